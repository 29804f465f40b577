"""A run as plain text: what was said, or what was billed."""

from collections.abc import Iterable

from labkit.agent.prices import Prices
from labkit.agent.trace import Run


def transcript(run: Run) -> str:
    lines = []
    for number, step in enumerate(run.steps, start=1):
        rows = [("thinks", getattr(step.message, "reasoning_content", None)), ("says", step.message.content)]
        for result in step.results:
            rows += [("calls", f"{result.name}({result.arguments})"), ("gets", result.output)]
        rows += [("wants", str(call)) for call in step.calls[len(step.results) :]]
        rows += [("note", note) for note in step.notes]
        lines += [f"Request {number}", *in_columns(rows)]
    return "\n".join([*lines, _ending(run)])


def in_columns(rows: Iterable[tuple[str | None, str | None]]) -> list[str]:
    return [f"  {verb:<7}" + text.replace("\n", "\n" + " " * 9) for verb, text in rows if verb and text]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def request_log(run: Run, prices: Prices | None) -> str:
    """A ~ marks counts that are estimates, because the server reported none."""

    def row(label: object, messages: object, read: int, written: int, cached: int) -> str:
        dollars = f"{prices.cost(read, written, cached):>10.6f}" if prices else ""
        return f"{label:>7}{messages:>10}{read:>9,}{cached:>9,}{written:>8,}{dollars}"

    lines = ["request  messages    input   cached  output" + ("   dollars" if prices else "") + "  reply"]
    for number, step in enumerate(run.steps, start=1):
        reply = ", ".join(call.name for call in step.calls) or step.finish_reason
        label = f"{'' if step.usage else '~'}{number}"
        lines.append(row(label, len(step.request["messages"]), *step.tokens) + f"  {reply}")
        lines += [f"{'':>9}note: {note}" for note in step.notes]
    totals = [sum(step.tokens[column] for step in run.steps) for column in range(3)]
    return "\n".join([*lines, row("total", "", *totals), _ending(run)])


def _ending(run: Run) -> str:
    return f"Stopped: {run.stop_reason or 'unfinished'}" + (f". {run.error}" if run.error else "")
