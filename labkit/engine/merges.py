"""Replaying byte-pair encoding from the vocabulary alone.

Training appends each merged token to the vocabulary, so a lower id means an earlier merge. No list of merges is needed.
"""

from dataclasses import dataclass
from itertools import pairwise

from labkit.engine.vocabulary import Vocabulary
from labkit.errors import RequestError

CHECKED = 1000  # a vocabulary of another kind gives itself away within a few tokens


@dataclass(frozen=True)
class Merge:
    rank: int
    id: int  # of the token that it makes
    position: int  # of that token in `pieces`
    left: bytes
    right: bytes
    pieces: list[bytes]  # the whole word, afterwards


def replay(vocabulary: Vocabulary, word: list[int]) -> list[Merge]:
    """The merges that turn the bytes of these tokens into the tokens, in the order in which they happen."""
    made = [t for t, piece in enumerate(vocabulary.pieces) if len(piece) > 1 and t not in vocabulary.control_ids]
    ranks = {vocabulary.pieces[token]: rank for rank, token in enumerate(made)}
    early = [vocabulary.pieces[token] for token in made[:CHECKED]]
    if not all(_joins_earlier_pieces(piece, ranks) for piece in early):
        raise RequestError("This tokenizer has no byte-pair merges to replay. Try one that has, such as GPT-2's.")

    # No merge crosses the edge of a finished token, or that edge would not be there.
    tokens = [[bytes([byte]) for byte in vocabulary.pieces[token]] for token in word]
    merges = []
    while pairs := [
        (ranks[left + right], which, at)
        for which, parts in enumerate(tokens)
        for at, (left, right) in enumerate(pairwise(parts))
        if left + right in ranks
    ]:
        rank, which, at = min(pairs)
        left, right = tokens[which][at : at + 2]
        tokens[which][at : at + 2] = [left + right]
        position = sum(map(len, tokens[:which])) + at
        merges.append(Merge(rank, made[rank], position, left, right, [part for parts in tokens for part in parts]))
    if len(whole := [vocabulary.pieces[token] for token in word]) != sum(map(len, tokens)):
        raise RequestError(f"No merges make {b''.join(whole)!r}: it was added by hand. Choose another word.")
    return merges


def _joins_earlier_pieces(piece: bytes, ranks: dict[bytes, int]) -> bool:
    def earlier(part: bytes) -> bool:
        return len(part) == 1 or ranks.get(part, len(ranks)) < ranks[piece]

    return any(earlier(piece[:cut]) and earlier(piece[cut:]) for cut in range(1, len(piece)))
