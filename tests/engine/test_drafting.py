import random

import numpy as np

from labkit.engine.drafting import Drafter, copied
from tests.scripted import ScriptedEngine


class Fingerprinting(ScriptedEngine):
    """Each row says exactly which ids it was computed from."""

    def _row(self, ids):
        return np.array([hash(tuple(ids))])


def test_a_guess_continues_the_longest_earlier_match():
    assert copied([1, 2, 3, 4, 5, 9, 2, 3, 7, 1, 2, 3]) == ([4, 5, 9, 2, 3, 7, 1, 2], 3)
    assert copied([1, 2, 3]) == copied([1]) == ([], 0)


def test_a_habit_is_checked_in_one_pass():
    engine = Fingerprinting("")
    ids, rest = engine.vocabulary.encode("Good"), engine.vocabulary.encode(" morning")
    drafter = Drafter(engine, {"Good": " morning"})
    for length in range(len(rest) + 1):
        assert drafter.logits(ids + rest[:length])[0] == hash(tuple(ids + rest[:length]))
    assert drafter.passes == 1


def test_guessing_saves_passes_and_never_changes_the_logits():
    rng, passes, tokens = random.Random(0), 0, 0
    for _ in range(50):
        engine, ids = Fingerprinting("", window=80, can_cut=rng.random() < 0.8), rng.choices([1, 2, 3], k=10)
        drafter = Drafter(engine, {"\x02\x03": "\x01\x02\x03"})
        while len(ids) < 80:
            assert drafter.logits(ids)[0] == hash(tuple(ids))
            ids, tokens = ids + rng.choice([[ids[-5]]] * 12 + [[1], [2, 3]]), tokens + 1
        passes += drafter.passes
    assert passes < 0.9 * tokens
