"""Guessing ahead. Replies repeat stock phrases and copy the prompt, and one pass can check several guessed tokens.

A guess is never trusted: its logits are used only if the sampler goes on to choose that very token.
"""

from collections.abc import Mapping

import numpy as np

from labkit.engine.base import Engine, Logits

SURE_MATCH, LONGEST_MATCH = 5, 8  # after a shorter match, too many guesses are wrong to repay their cost
TILE = 4  # llama.cpp multiplies four tokens at a time, so a pass over three takes longer than one over four


def copied(ids: list[int]) -> tuple[list[int], int]:
    """What followed the last time that the text ended as it does now, and for how many tokens the two agree."""
    tokens = np.array(ids)
    ends, matched = np.arange(len(ids) - 1), 0
    while matched < min(LONGEST_MATCH, len(ids) - 1):
        longer = ends[(ends >= matched) & (tokens[ends - matched] == tokens[-1 - matched])]
        if not len(longer):
            break
        ends, matched = longer, matched + 1
    return (ids[ends[-1] + 1 : ends[-1] + 1 + LONGEST_MATCH] if matched else []), matched


class Drafter:
    """Gives the logits for one growing text, from a pass made earlier if it guessed right."""

    def __init__(self, engine: Engine, habits: Mapping[str, str] | None) -> None:
        """`habits` says what usually follows what. With None, nothing is guessed."""
        self.engine, self.habits, self.passes = engine, habits, 0
        self._start = 0
        self._draft: list[int] = []
        self._rows: Logits | None = None

    def logits(self, ids: list[int]) -> Logits:
        ahead = len(ids) - self._start
        if self._rows is None or ids[self._start :] != self._draft[:ahead]:
            room = min(self.engine.context_window - len(ids), self.engine.batch_size - 1)
            self._draft = self._guess(ids)[:room]
            self._rows = self.engine.logits(ids + self._draft, rows=1 + len(self._draft))
            self._start, self.passes, ahead = len(ids), self.passes + 1, 0
        row: Logits = self._rows[ahead]
        return row

    def _guess(self, ids: list[int]) -> list[int]:
        if self.habits is None:
            return []
        unread = len(ids) - self.engine.rewind(ids[:-1])
        if not self.engine.can_go_back:  # a wrong guess must be cut from the cache again
            return []
        ending = self.engine.vocabulary.decode(ids[-LONGEST_MATCH:])
        if habit := next((rest for cue, rest in self.habits.items() if ending.endswith(cue)), None):
            guess = self.engine.vocabulary.encode(habit)
            worth = len(guess)
        else:
            guess, matched = copied(ids)
            # Forced tokens match any earlier call, and say nothing about what follows them.
            worth = min(matched - 2, len(guess)) if matched >= SURE_MATCH and unread == 1 else 0
        wanted = max(0, (unread + worth + TILE // 2) // TILE * TILE - unread)  # to the nearest whole tile
        return (guess + ids[-1:] * TILE)[:wanted]
