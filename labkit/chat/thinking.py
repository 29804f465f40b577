"""A thinking budget. A model cannot be asked to stop thinking, so the runtime writes the closing tag for it."""

from labkit.chat.markup import END_THINK, THINK
from labkit.engine.grammar import Grammar
from labkit.engine.text_stream import unfinished
from labkit.engine.vocabulary import Vocabulary

CLOSING = "\n" + END_THINK


class BudgetedGrammar(Grammar):
    """A reply's grammar in which, once a thought has had `budget` tokens, only its closing tag can follow."""

    def __init__(self, lark: str, vocabulary: Vocabulary, budget: int, in_thinking: bool) -> None:
        super().__init__(lark, vocabulary)
        self._pieces, self._left = vocabulary.pieces, budget
        self._written = bytearray(THINK.encode() if in_thinking else b"")

    @property
    def _thinking(self) -> bool:
        return self._written.startswith(THINK.encode()) and END_THINK.encode() not in self._written

    def advance(self, token: int) -> None:
        super().advance(token)
        self._left -= self._thinking
        self._written += self._pieces[token]

    def forced(self) -> list[int]:
        if self._left > 0 or not self._thinking:
            return super().forced()
        begun = unfinished(self._written.decode(errors="replace"), [CLOSING])
        closing = self.spell(CLOSING[begun:])
        return closing if self.allowed()[closing[0]] else []  # in the middle of a character, let it finish that
