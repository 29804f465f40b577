"""Lab 19: a cure for each case, a change that does not cure it, and one that only hides it."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

from labkit.agent.tools import Tool
from labkit.chat.request import Json
from labkit.course.casebook import CASES, App
from labkit.course.casebook.case import Diagnosis
from labkit.course.exercise import Function
from labkit.course.quiz import Question
from labkit.engine.base import shared_prefix


def _showing(app: App, shown: Callable[[str], str]) -> App:
    """The app, with a parser that puts `shown(completion)` on the screen."""
    return replace(app, parse=lambda completion, _: {"role": "assistant", "content": shown(completion).strip()})


def _with_note(app: App, note: Callable[[list[Json]], str]) -> App:
    """The app, with `note(conversation)` put before the last question."""

    def select(conversation: list[Json]) -> list[Json]:
        *earlier, last = conversation
        return [*earlier, last | {"content": f"{note(conversation)} {last['content']}".strip()}]

    return replace(app, select=select)


def case_1(app: App) -> tuple[str, App]:
    return "generation", replace(app, stop_tokens=[*app.stop_tokens, "<|im_end|>"])


def _stops_on_a_foreign_marker(app: App) -> tuple[str, App]:
    """The reply is still not just the answer. Find the token that follows the answer in the raw completion, and
    compare it with those that the loop is waiting for."""
    return "generation", replace(app, stop_tokens=["<|eot_id|>"])


def _cuts_the_screen(app: App) -> tuple[str, App]:
    """The screen is clean, but the loop does not end on the model's own end token. Look at the raw completion:
    whatever is written is waited for and paid for, shown or not."""
    return "generation", _showing(app, lambda completion: completion.partition("<")[0])


def case_2(app: App) -> tuple[str, App]:
    [timer] = app.tools

    def set_timer(amount: int, unit: Literal["seconds", "minutes"]) -> str:
        """Set a timer."""
        return str(timer(amount * 60 if unit == "minutes" else amount))

    return "tools", replace(app, tools=[set_timer])


def _same_schema(app: App) -> tuple[str, App]:
    """The timer is still not set for seven minutes. Read the new call. A small model copies numbers far better than
    it converts them, so let it say what the user said, and do the arithmetic in Python."""
    return "tools", app


def _assumes_minutes(app: App) -> tuple[str, App]:
    """That serves the cook in the report, but will it serve the next? The schema must tell the model what the unit
    is, or let it choose one, and the tool must then use the number that it is given."""
    [timer] = app.tools

    def set_timer(duration: int) -> str:
        """Set a timer."""
        return str(timer(60 * duration))

    return "tools", replace(app, tools=[set_timer])


def _names_a_unit(app: App) -> bool:
    schemas = str([Tool(function).schema for function in app.tools]).lower()
    return "min" in schemas or "sec" in schemas


def case_3(app: App) -> tuple[str, App]:
    return "template", replace(app, template=app.model.template.source)


def _cure_of_case_1(app: App) -> tuple[str, App]:
    """The reply is still not just the answer. Which markers are in the prompt now, and is each of them one token for
    this model? Its file knows the markup in which it was trained."""
    return "template", replace(app, stop_tokens=["<|im_end|>", "<|endoftext|>"])


def _covers_the_rubbish(app: App) -> tuple[str, App]:
    """The screen is clean, but the prompt is still not what this model was trained to read. Mend what goes in, and
    not what comes out."""
    return "template", _showing(app, lambda completion: "We close at 6 pm.")


def case_4(app: App) -> tuple[str, App]:
    def reuse(cache: list[int], ids: list[int]) -> int:
        differences = (at for at, (old, new) in enumerate(zip(cache, ids, strict=False)) if old != new)
        return next(differences, min(len(cache), len(ids)))

    return "cache", replace(app, reuse=reuse)


def _counts_all_matches(app: App) -> tuple[str, App]:
    """A guest is still not told their own room. A cached token is good only if it and every token before it are the
    same in the new ids."""
    return "cache", replace(app, reuse=lambda cache, ids: sum(a == b for a, b in zip(cache, ids, strict=False)))


def _moves_the_room(app: App) -> tuple[str, App]:
    """These guests get their own rooms, but `reuse` can still keep tokens that have changed. The next detail that
    goes into a system message will leak in the same way."""

    def select(conversation: list[Json]) -> list[Json]:
        system, question = conversation
        return [system | {"content": "Be brief."}, question | {"content": f"{system['content']} {question['content']}"}]

    return "cache", replace(app, select=select)


def _compares_before_reusing(app: App) -> bool:
    old, new = (app.model.tokenize(f"<|im_start|>system\nRoom {room}.<|im_end|>\n").ids for room in (1, 2))
    return app.reuse(old, new) <= shared_prefix(old, new)


def case_5(app: App) -> tuple[str, App]:
    return "generation", replace(app, thinking_budget=40, max_tokens=80)


def _budget_with_no_room(app: App) -> tuple[str, App]:
    """There is still no whole, right answer. The thought, its closing tag and the answer must all fit in
    `max_tokens`. See where the raw completion ends now."""
    return "generation", replace(app, thinking_budget=app.max_tokens)


def _covers_the_blank(app: App) -> tuple[str, App]:
    """Something is on the screen, but a reply can still be cut off before the model ends it. Read `finish_reason`,
    and leave room for a longer thought or answer than this one."""
    return "generation", _showing(app, lambda completion: "Tokyo.")


def case_6(app: App) -> tuple[str, App]:
    def select(conversation: list[dict[str, object]]) -> list[dict[str, object]]:
        turns = [at for at, message in enumerate(conversation) if message["role"] == "user"]
        return [conversation[0], *conversation[turns[-2:][0] :]]  # this turn and the one before, whole

    return "context", replace(app, select=select)


def _another_count(app: App) -> tuple[str, App]:
    """The second question still fails. List the roles in each request's `messages`: a result needs its call before
    it, and the model needs both the question and the result."""
    return "context", replace(app, select=lambda conversation: [conversation[0], *conversation[1:][-3:]])


def _sends_everything(app: App) -> tuple[str, App]:
    """This short chat works, but a long one would not. At any length, `select` must give at most 20 messages, with
    the system message and the turn in progress, and with every call and its result together, even when one reply
    makes two calls."""
    return "context", replace(app, select=lambda conversation: conversation)


def _fits_long_chats(app: App) -> bool:
    """Try `select` alone, wherever a request could be made in sixty turns of several shapes."""
    conversation: list[Json] = [{"role": "system", "content": "Help."}]
    for turn, calls_by_reply in enumerate(random.Random(0).choices([[0], [1, 0], [2, 0], [1, 1, 0]], k=60)):
        start = len(conversation)
        conversation.append({"role": "user", "content": f"Question {turn}"})
        for count in calls_by_reply:
            sent = app.select([dict(message) for message in conversation])
            asked = [call["id"] for message in sent for call in message.get("tool_calls") or []]
            answered = [message["tool_call_id"] for message in sent if message["role"] == "tool"]
            kept = all(message in sent for message in [conversation[0], *conversation[start:]])
            if len(sent) > 20 or asked != answered or not kept:
                return False
            ids = [f"call_{len(conversation)}_{number}" for number in range(count)]
            calls = [{"id": each, "function": {"name": "shelf_of", "arguments": "{}"}} for each in ids]
            reply: Json = {"content": "", "tool_calls": calls} if calls else {"content": f"Answer {turn}"}
            conversation.append({"role": "assistant", **reply})
            conversation += [{"role": "tool", "tool_call_id": each, "content": "On shelf 1."} for each in ids]
    return True


def case_7(app: App) -> tuple[str, App]:
    return "weights", replace(app, quant=None)


def _same_file(app: App) -> tuple[str, App]:
    """An answer is still wrong. No setting can bring back what a file has lost, and a slightly larger file may have
    lost it too. Try the one that the other labs use."""
    return "weights", replace(app, max_tokens=app.max_tokens + 1)


def _cribs(app: App) -> tuple[str, App]:
    """The questions in the report come out right, but the file is still a damaged one, and nobody can list all that
    it has lost."""
    answers = (chat.wanted for chat in CASES[7].chats)
    return "weights", _showing(app, lambda completion: next(answers))


def case_8(app: App) -> tuple[str, App]:
    return "template", replace(app, template=app.model.template.source)


def _thinking_off(app: App) -> tuple[str, App]:
    """It still forgets. Take the messages of the last request one by one, and look for each in the prompt. Is it only
    a thought that is missing?"""
    return "template", replace(app, thinking=False)


def _repeats_the_past(app: App) -> tuple[str, App]:
    """It answers now, but messages still go into the template and do not come out. You have carried one fact around
    the hole, and the next will fall in."""
    return "template", _with_note(app, lambda conversation: " ".join(m["content"] for m in conversation[1:-1][:1]))


def _diagnosis(solution: Function, layer: str, mistakes: list[Function], hints: list[str], **more: Any) -> Diagnosis:
    case = CASES[int(solution.__name__.removeprefix("case_"))]
    return Diagnosis(solution, lambda _: [(case.app,)], hints, mistakes, case=case, layer=layer, **more)


EXERCISES = [
    _diagnosis(
        case_1,
        "generation",
        [_stops_on_a_foreign_marker, _cuts_the_screen],
        [
            "The screen leaves things out. Read `record.requests[0].completion`, and its `finish_reason`.",
            "Which token comes straight after the answer? What should have happened there?",
            "Compare that token with `case.app.stop_tokens`.",
        ],
    ),
    _diagnosis(
        case_2,
        "tools",
        [_same_schema, _assumes_minutes],
        [
            "Compare the first request's call with its `results`. Then read the prompt: could the model have known?",
            "Write a new tool whose arguments leave no doubt, and have it call the old one, `app.tools[0]`.",
            'Give it two arguments: `amount: int`, and `unit: Literal["seconds", "minutes"]`.',
        ],
        demand=_names_a_unit,
    ),
    _diagnosis(
        case_3,
        "template",
        [_cure_of_case_1, _covers_the_rubbish],
        [
            "Peel from the top, and do not start at the completion. What is the first thing that looks foreign?",
            "Try `case.app.model.tokenize(record.requests[0].prompt)`. How many tokens is one marker?",
            "A GGUF file carries the template for its model: `app.model.template.source`.",
        ],
    ),
    _diagnosis(
        case_4,
        "cache",
        [_counts_all_matches, _moves_the_room],
        [
            "Peel the second request, and look for the first guest's number. Where does it first appear?",
            "Compare `cached_tokens` with the number of ids that `cache` and `ids` share from the start.",
            "`reuse(cache, ids)` returns how many tokens to keep. It must stop at the first that differs.",
        ],
        demand=_compares_before_reusing,
    ),
    _diagnosis(
        case_5,
        "generation",
        [_budget_with_no_room, _covers_the_blank],
        [
            "Read the request's `usage` and `finish_reason`. What were you charged for?",
            "See how the prompt ends, and whether the completion ever closes what the prompt opened.",
            "The thought and the answer share `max_tokens`. Make room for both.",
        ],
    ),
    _diagnosis(
        case_6,
        "context",
        [_another_count, _sends_everything],
        [
            "Peel the last request. Is its `error` a fair complaint about what it was given?",
            "Compare the roles in its `conversation` with those in its `messages`.",
            "Write a `select(conversation)` that keeps the system message, and cuts only just before a user's message.",
        ],
        demand=_fits_long_chats,
    ),
    _diagnosis(
        case_7,
        "weights",
        [_same_file, _cribs],
        [
            "Peel a request, and tick off each layer that is right. Which one does `peel` not show?",
            "Look at `case.app.model.path.name`, and at that of an app from another case.",
            "`quant=None` selects the file that the other labs use.",
        ],
    ),
    _diagnosis(
        case_8,
        "template",
        [_thinking_off, _repeats_the_past],
        [
            "Peel the last request. Is the forgotten fact in its `messages`? Is it in its `prompt`?",
            "A template may leave out the thoughts of earlier turns. What else has this one left out?",
            "Compare the last loop of `case.app.template` with that of `case.app.model.template.source`.",
        ],
    ),
]

QUESTIONS = [
    Question(
        "A request's messages are right. Its prompt, its completion and the reply on the screen are all wrong. "
        "Which layer do you mend?",
        right=("The template", "It is the first with a right input and a wrong output. The rest may well be sound."),
        wrong=[
            ("The parser", "The fault shows there, but the parser was handed a completion that was already wrong."),
            ("All three, to be safe", "Then you cannot tell which change helped, and may have broken a sound layer."),
        ],
    ),
    Question(
        "After your fix, the user in the report gets the right answer. What do you do next?",
        right=(
            "Repeat the test that found the fault, and try another user",
            "A patch in another layer can give the same screen. Only the evidence shows that the fault has gone.",
        ),
        wrong=[
            ("Close the report", "You know that one symptom has gone, for one input. The fault may still be there."),
            ("Run the same request ten more times", "At temperature 0 that is one piece of evidence, ten times over."),
        ],
    ),
    Question(
        "`prompt_tokens` falls between two turns of a model that thinks, and every answer is right. What is broken?",
        right=("Perhaps nothing", "Templates drop old thoughts on purpose. Check that nothing else left the prompt."),
        wrong=[
            ("The cache", "Cached tokens are counted in `prompt_tokens` too, so reuse never lowers it."),
            ("The tokenizer", "It gives the same ids for the same text. It is the text that has become shorter."),
        ],
    ),
]
