"""Views of the layers' plain records: a live widget in Jupyter, and a picture wherever no kernel runs."""

from collections.abc import Callable
from typing import Any

from labkit.agent.trace import Run
from labkit.chat.prompt import Prompt
from labkit.engine.generation import Generation
from labkit.engine.kv_cache import CacheTrace
from labkit.engine.quants import QuantComparison
from labkit.engine.results import Distribution, Stream, Tokens
from labkit.engine.tokenizers import TokenComparison
from labkit.models.files import ModelFile
from labkit.widgets.approval import with_buttons
from labkit.widgets.cache import CacheView
from labkit.widgets.distribution import DistributionView
from labkit.widgets.files import FileView
from labkit.widgets.generation import GenerationView, streamed
from labkit.widgets.growth import GrowthView
from labkit.widgets.prompt import PromptView
from labkit.widgets.quants import QuantsView
from labkit.widgets.tokens import TokensView
from labkit.widgets.trace import TraceView
from labkit.widgets.view import View

__all__ = [
    "CacheView",
    "DistributionView",
    "FileView",
    "GenerationView",
    "GrowthView",
    "PromptView",
    "QuantsView",
    "TokensView",
    "TraceView",
    "mime_bundle",
]

VIEWS: dict[type, Callable[[Any], View]] = {
    Prompt: PromptView,  # before Tokens, of which it is a kind
    Tokens: TokensView,
    TokenComparison: TokensView,
    Distribution: DistributionView,
    Generation: GenerationView,
    Stream: streamed,
    CacheTrace: CacheView,
    ModelFile: FileView,
    QuantComparison: QuantsView,
    Run: TraceView,
}


def mime_bundle(result: object) -> dict[str, Any]:
    view = next(view for record, view in VIEWS.items() if isinstance(result, record))(result)
    return dict(view._repr_mimebundle_()) | with_buttons(result, view) | {"text/plain": repr(view)}
