"""Views of the layers' plain records: a live widget in Jupyter, and a picture wherever no kernel runs."""

from typing import Any

from labkit.agent.trace import Run
from labkit.engine.results import Distribution, Tokens
from labkit.widgets.approval import with_buttons
from labkit.widgets.distribution import DistributionView
from labkit.widgets.growth import GrowthView
from labkit.widgets.picture import png
from labkit.widgets.tokens import TokensView
from labkit.widgets.view import View

__all__ = ["DistributionView", "GrowthView", "TokensView", "mime_bundle"]

VIEWS: dict[type, type[View]] = {Tokens: TokensView, Distribution: DistributionView, Run: GrowthView}


def mime_bundle(result: object) -> dict[str, Any]:
    """One result in three forms. A front end shows the richest that it can."""
    if not isinstance(result, tuple(VIEWS)):
        return {}
    view = next(view for record, view in VIEWS.items() if isinstance(result, record))(result)
    live, _ = view._repr_mimebundle_() or ({}, {})
    return live | with_buttons(result, view) | {"image/png": png(view.draw), "text/plain": repr(result)}
