"""Approve and Deny buttons for a run that waits for a person."""

import html
from typing import Any

import ipywidgets
from IPython.display import display

from labkit.agent.trace import Run


class Approval(ipywidgets.VBox):  # type: ignore[misc]
    """A click resumes the run, and shows how it went on. The new run is `agent.last_run`."""

    def __init__(self, run: Run, *above: Any) -> None:
        self.run, self.outcome = run, ipywidgets.Output()
        # The model wrote this text, and an invisible character could make it read as another call.
        call = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(run.pending))
        style = "white-space: pre-wrap; overflow-wrap: anywhere"
        question = ipywidgets.HTML(f'The agent wants to run <code style="{style}">{html.escape(call)}</code>')
        self.approve = ipywidgets.Button(description="Approve", button_style="primary")
        self.deny = ipywidgets.Button(description="Deny")
        self.approve.on_click(self._decide)
        self.deny.on_click(self._decide)
        super().__init__([*above, question, ipywidgets.HBox([self.approve, self.deny]), self.outcome])

    def _decide(self, button: Any) -> None:
        if self.approve.disabled or self.run.ticket is None:
            return  # the second half of a double click
        self.approve.disabled = self.deny.disabled = True
        button.icon = "check"
        with self.outcome:  # it shows what the tools print, and any exception
            resumed = self.run.ticket.agent.resume(self.run, approve=button is self.approve)
            print(resumed.message)
            if resumed.pending:
                display(Approval(resumed))


def with_buttons(result: object, view: Any) -> dict[str, Any]:
    """The live form of a paused run: its view, and the buttons below. Nothing for any other result."""
    if isinstance(result, Run) and result.pending and result.ticket and not result.ticket.punched.locked():
        return dict(Approval(result, view)._repr_mimebundle_())
    return {}
