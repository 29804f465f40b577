"""Lab 06: splitting a completion into thought and answer, and holding a thought to a budget."""

import random
from collections.abc import Callable, Iterator
from typing import Any

from labkit.course.exercise import Exercise, Function
from labkit.course.quiz import Question
from labkit.engine.generation import Generation

Parts = tuple[str | None, str | None]
WORDS = ["add", "both", "carry", "count", "double", "halve", "rest", "split", "sum", "twice"]


def split_completion(completion: str, opened: bool) -> tuple[str | None, str | None]:
    if not opened and not completion.startswith("<think>"):
        return None, completion.strip() or None
    thought, _, answer = completion.removeprefix("<think>").partition("</think>")
    return thought.strip() or None, answer.strip() or None


def _unclosed_is_an_answer(completion: str, opened: bool) -> Parts:
    """This thought was cut off before its closing tag. It is still a thought, and there is no answer."""
    return split_completion(completion, opened) if "</think>" in completion else (None, completion.strip() or None)


def _always_in_a_thought(completion: str, opened: bool) -> Parts:
    """Neither the prompt nor the completion opened a thought here, so all of the text is the answer."""
    return split_completion(completion, True)


def _splits_at_the_last_tag(completion: str, opened: bool) -> Parts:
    """The first closing tag ends the thought. A later one is only part of the answer."""
    thought, answer = split_completion(completion, opened)
    if thought and answer and "</think>" in answer:
        before, _, after = completion.removeprefix("<think>").rpartition("</think>")
        return before.strip(), after.strip()
    return thought, answer


def _keeps_the_opening_tag(completion: str, opened: bool) -> Parts:
    """When the model writes `<think>` itself, the tag is markup. Leave it out of the thought."""
    thought, answer = split_completion(completion, opened)
    if completion.startswith("<think>"):
        thought = completion.partition("</think>")[0].strip()
    return thought, answer


def _gives_empty_texts(completion: str, opened: bool) -> Parts:
    """A part with nothing in it is None, not an empty text. `text.strip() or None` does that."""
    thought, answer = split_completion(completion, opened)
    return thought or "", answer or ""


def _completions(rng: random.Random) -> Iterator[tuple[str, bool]]:
    for length in (2, 4, 7):
        thought, answer = " ".join(rng.sample(WORDS, length)).capitalize(), f"It is {rng.randint(10, 99)}."
        yield f"{thought}.\n</think>\n{answer}", True
        yield f"<think>\n{thought}.\n</think>\n\n{answer}", False
        yield thought, True
        yield answer, False
        yield f"<think>\n{thought}", False
        yield f"{thought}.\n</think>\n", True
        yield f"\n</think>\n{answer}", True
        yield f"{thought}.\n</think>\nEnd it with </think> as usual.", True
        yield f"Start it with <think> and {thought}.", False


def think_within(generate: Callable[..., Any], prompt: str, budget: int, room: int) -> tuple[str, str]:
    thought = generate(prompt, max_tokens=budget, stop="</think>").text.strip()
    answer = generate(prompt + thought + "\n</think>\n", max_tokens=room).text.strip()
    return thought, answer


def _never_closes(generate: Function, prompt: str, budget: int, room: int) -> tuple[str, str]:
    """The second request starts inside the thought. Write the closing tag yourself, before you ask for the answer."""
    thought = generate(prompt, max_tokens=budget, stop="</think>").text.strip()
    return thought, generate(prompt + thought, max_tokens=room).text.strip()


def _forgets_the_thought(generate: Function, prompt: str, budget: int, room: int) -> tuple[str, str]:
    """The model answered without seeing its thought. It remembers nothing, so the second prompt must hold it."""
    thought, _ = think_within(generate, prompt, budget, room)
    return thought, generate(prompt + "\n</think>\n", max_tokens=room).text.strip()


def _runs_past_the_tag(generate: Function, prompt: str, budget: int, room: int) -> tuple[str, str]:
    """This thought ended within its budget, and your first request ran on into the answer. Give it a stop string."""
    thought = generate(prompt, max_tokens=budget).text.strip()
    return thought, generate(prompt + thought + "\n</think>\n", max_tokens=room).text.strip()


def _one_limit_for_both(generate: Function, prompt: str, budget: int, room: int) -> tuple[str, str]:
    """The answer has a limit of its own. Give the second request `max_tokens=room`."""
    thought, _ = think_within(generate, prompt, budget, room)
    return thought, generate(prompt + thought + "\n</think>\n", max_tokens=budget).text.strip()


def _with_a_stand_in_model(function: Function, whole_thought: str, budget: int, room: int) -> Any:
    """Each word is a token, and so is the closing tag. The answer says how much of the thought the model could see."""
    prompt = "How many?\n<think>\n"

    def generate(text: str, max_tokens: int = 256, stop: str | list[str] | None = None, **_: Any) -> Generation:
        if not text.startswith(prompt):
            raise ValueError("each request must start with the prompt, since the model remembers nothing")
        so_far, closed, _answer = text.removeprefix(prompt).partition("</think>")
        seen = len(so_far.split())
        to_come = [] if closed else [f" {word}" for word in whole_thought.split()[seen:]]
        answer = [f" {word}" for word in f"I read {seen + len(to_come)} words of thought.".split()]
        tokens = answer if closed else [*to_come, "\n</think>\n", *answer]
        written = whole = "".join(tokens[:max_tokens])
        for ending in [stop] if isinstance(stop, str) else stop or []:
            written = written.partition(ending)[0]
        return Generation(written, "length" if written == whole and len(tokens) >= max_tokens else "stop")

    return function(generate, prompt, budget, room)


def _budgets(rng: random.Random) -> Iterator[tuple[str, int, int]]:
    sizes = [(9, 3, 8), (2, 7, 8), (4, 4, 8), (6, 5, 3)]
    for length, budget, room in sizes + [(rng.randint(1, 10), rng.randint(1, 10), rng.randint(2, 9)) for _ in range(8)]:
        yield " ".join(rng.sample(WORDS, length)), budget, room


EXERCISES = [
    Exercise(
        split_completion,
        _completions,
        hints=[
            "There is a thought if `opened` is true or the completion starts with `<think>`. Deal with neither first.",
            "`text.partition('</think>')` gives what is before the first tag, the tag, and what is after it. "
            "With no tag, everything is before it.",
            "`removeprefix('<think>')` drops the opening tag, and `part.strip() or None` tidies each part.",
        ],
        mistakes=[
            _unclosed_is_an_answer,
            _always_in_a_thought,
            _splits_at_the_last_tag,
            _keeps_the_opening_tag,
            _gives_empty_texts,
        ],
    ),
    Exercise(
        think_within,
        _budgets,
        hints=[
            "The first request has two ways to end: `max_tokens=budget`, and `stop='</think>'`.",
            "Either way, its text has no closing tag. So the second prompt is always the first prompt, the thought, "
            "and `'\\n</think>\\n'`.",
        ],
        mistakes=[_never_closes, _forgets_the_thought, _runs_past_the_tag, _one_limit_for_both],
        trial=_with_a_stand_in_model,
    ),
]

QUESTIONS = [
    Question(
        "A reply has no content, and `finish_reason` is `length`. Which change makes room for an answer, "
        "at no higher cost?",
        right=(
            "A thinking budget well below `max_tokens`",
            "The runtime closes the thought in time, and what is left of the limit goes to the answer.",
        ),
        wrong=[
            ("Hiding the thought from the user", "A hidden thought is still written, and still uses up the limit."),
            ("Asking the model to think briefly", "That makes a short thought likelier at best. Nothing enforces it."),
        ],
    ),
    Question(
        "A dialogue only ever grows, yet one request has fewer `prompt_tokens` than the one before. What happened?",
        right=(
            "The earlier prompt held a thought, and a user message has come since",
            "The template keeps thoughts only after the last user message, so the later prompt has lost it.",
        ),
        wrong=[
            ("The KV cache held part of the prompt", "Cached tokens save time, but still count in `prompt_tokens`."),
            ("The model thought for less time", "A new thought is part of the completion, not of that prompt."),
        ],
    ),
    Question(
        "A model's thought says that it checked its sum twice. What do you know?",
        right=(
            "Only that those words were likely next tokens",
            "A thought is generated like any other text. To know that a sum is right, check the sum.",
        ),
        wrong=[
            ("That the sum was checked", "A thought is not a log. Nothing ties its claims to what the network did."),
            ("That the thought had no effect on the answer", "It may well have had one: it is in the context."),
        ],
    ),
]
