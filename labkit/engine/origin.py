"""Where a result came from, so that it can be taken further: another token, or another ending."""

from collections.abc import Callable, Sequence
from weakref import ref

from labkit.engine.base import Engine
from labkit.engine.grammar import Grammar
from labkit.errors import ModelError, RequestError


class Origin:
    """Notebooks keep every result, so this holds the engine weakly, and keeps no weights alive."""

    def __init__(self, engine: Engine, prompt: list[int], new_grammar: Callable[[], Grammar | None]) -> None:
        self._engine, self.vocabulary, self.prompt, self.new_grammar = (
            ref(engine),
            engine.vocabulary,
            prompt,
            new_grammar,
        )

    @property
    def engine(self) -> Engine:
        if (engine := self._engine()) is None:
            raise ModelError("This model is no longer loaded. Keep it in a variable, and run this cell again.")
        engine.check_open()
        return engine

    def grammar_after(self, written: Sequence[int]) -> Grammar | None:
        """The grammar, if there was one, once these tokens have followed the prompt."""
        if grammar := self.new_grammar():
            for token in written:
                if not grammar.allowed()[token]:
                    raise RequestError(f"The grammar forbids {self.vocabulary.label(token)!r} here. Choose another.")
                grammar.advance(token)
        return grammar
