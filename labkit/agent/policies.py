"""Ways to make a request smaller. Each does no more than it must, and none parts a call from its result."""

from collections.abc import Callable
from dataclasses import dataclass

from labkit.agent.context import Context
from labkit.agent.limits import check_positive
from labkit.agent.printing import counted

CUT = "\n[... part of this result was cut ...]\n"
SUMMARY = "[Summary] "


@dataclass(frozen=True)
class Trim:
    """Cut the middle out of the longest results, down to `keep` characters at the least."""

    keep: int = 400

    def __post_init__(self) -> None:
        check_positive(keep=self.keep or 0)

    def __call__(self, context: Context) -> None:
        whole = {index: context.messages[index]["content"] for index in context.results()}
        length, cut = min(max(map(len, whole.values()), default=0), 8 * context.room), []
        while length > self.keep and not context.fits():
            length = max(int(self.keep), length * 3 // 4)
            cut = [index for index, text in whole.items() if len(text) > length + len(CUT)]
            for index in cut:
                head, tail = whole[index][: length - length // 3], whole[index][-(length // 3) or -1 :]
                context.rewrite(index, head + CUT + tail)
        if cut:
            context.notes.append(f"Trimmed {counted(len(cut), 'result')} to {length:,} characters.")


def opening(result: str) -> str:
    """The default summary. It costs no request, and cannot invent anything."""
    return " ".join(result[:400].split())[:80] + " ..."


@dataclass(frozen=True)
class Summarise:
    """Shrink old steps, oldest first: each keeps its calls, loses its thinking, and has `by(result)` for a result."""

    by: Callable[[str], str] = opening

    def __call__(self, context: Context) -> None:
        messages, shrunk = context.messages, set()
        for index in context.old_results():
            step = next(i for i in range(index, -1, -1) if messages[i]["role"] != "tool")
            before, text = messages[step : index + 1], messages[index]["content"]
            messages[step] = {key: value for key, value in messages[step].items() if not key.startswith("reasoning")}
            if not text.startswith(SUMMARY) and len(summary := SUMMARY + self.by(text)) < len(text):
                context.rewrite(index, summary)
            if messages[step : index + 1] != before:
                shrunk.add(step)
                if context.fits():
                    break
        if shrunk:
            context.notes.append(f"Summarised {counted(len(shrunk), 'old step')}.")


@dataclass(frozen=True)
class Forget:
    """Drop earlier turns, and then this turn's old steps. The system prompt, the question and the last step stay."""

    def __call__(self, context: Context) -> None:
        messages, before = context.messages, len(context.messages)
        while not context.fits():
            starts = [index for index, message in enumerate(messages) if message["role"] == "user"]
            if len(starts) < 2:
                starts = [index for index, message in enumerate(messages) if message.get("tool_calls")]
            if len(starts) < 2:
                break
            span = slice(starts[0], starts[1])
            instructions = [m for m in messages[span][1:] if m["role"] not in ("assistant", "tool")]
            messages[span] = instructions
        if dropped := before - len(messages):
            context.notes.append(f"Dropped the {counted(dropped, 'oldest message')}.")


# The least harm first: a huge result, then what is old, and only then the rest of what the model has yet to read.
DEFAULT_POLICIES = (Trim(keep=2000), Summarise(), Forget(), Trim(keep=100))
