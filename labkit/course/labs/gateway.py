"""Lab 18: a tool call in another format, fallback, and masking."""

import json
import random
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from labkit.course.exercise import Exercise, Function
from labkit.course.quiz import Question

Json = dict[str, Any]
Ask = Callable[[], tuple[int, str]]


def to_anthropic(message: dict[str, Any]) -> dict[str, Any]:
    if message["role"] == "tool":
        result = {"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": message["content"]}
        return {"role": "user", "content": [result]}
    blocks = [{"type": "text", "text": message["content"]}] if message.get("content") else []
    for call in message.get("tool_calls") or []:
        name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
        blocks.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments})
    return {"role": message["role"], "content": blocks}


def _input_is_a_string(message: Json) -> Json:
    """OpenAI's `arguments` is a string that holds JSON, but Anthropic's `input` is the dictionary itself.
    Use `json.loads`."""
    turn = to_anthropic(message)
    for block in turn["content"]:
        if block["type"] == "tool_use":
            block["input"] = json.dumps(block["input"])
    return turn


def _keeps_the_tool_role(message: Json) -> Json:
    """Anthropic's format has no role `tool`. A result travels in a message of the `user`."""
    return to_anthropic(message) | {"role": message["role"]}


def _empty_text(message: Json) -> Json:
    """This message has no text, so it needs no text block."""
    turn = to_anthropic(message)
    if not message["content"]:
        turn["content"].insert(0, {"type": "text", "text": message["content"]})
    return turn


def _first_call_only(message: Json) -> Json:
    """One message can hold several calls. Each needs a block of its own."""
    return to_anthropic(message | {"tool_calls": message.get("tool_calls", [])[:1]})


def _drops_the_text(message: Json) -> Json:
    """This message has both text and calls. The text block comes first, and the calls follow it."""
    return to_anthropic(message | {"content": None} if message.get("tool_calls") else message)


def _expects_calls(message: Json) -> Json:
    """A message without calls has no key `tool_calls`. Use `message.get("tool_calls") or []`."""
    return to_anthropic(message if message["role"] == "tool" else message | {"tool_calls": message["tool_calls"]})


def _messages(rng: random.Random) -> Iterator[tuple[Json]]:
    def call() -> Json:
        function = {"name": rng.choice(["track", "refund"]), "arguments": json.dumps({"order": rng.randrange(999)})}
        return {"id": f"call_{rng.randrange(99)}", "type": "function", "function": function}

    for count in (1, 2, 3):
        for text in (None, "One moment."):
            yield ({"role": "assistant", "content": text, "tool_calls": [call() for _ in range(count)]},)
        yield ({"role": "tool", "tool_call_id": call()["id"], "content": f"{rng.randrange(9)} days"},)
        yield ({"role": rng.choice(["user", "assistant"]), "content": f"It is order {rng.randrange(999)}."},)


def first_answer(upstreams: list[Callable[[], tuple[int, str]]], rounds: int) -> tuple[int, str]:
    for _ in range(rounds):
        for ask in upstreams:
            try:
                status, text = ask()
            except ConnectionError:
                continue
            if status != 429 and status < 500:
                return status, text
    return 502, "no upstream"


def _against_upstreams(function: Function, statuses: dict[str, list[int | str]], rounds: int) -> Any:
    """Each upstream answers with its statuses in turn, and then keeps to the last."""
    asked: list[str] = []

    def upstream(name: str) -> Ask:
        def ask() -> tuple[int, str]:
            status = statuses[name][min(asked.count(name), len(statuses[name]) - 1)]
            asked.append(name)
            if len(asked) > 99:
                raise RuntimeError("still asking after 99 tries")
            if isinstance(status, str):
                raise ConnectionError(f"{name} is down")
            return status, f"from {name}"

        return ask

    result = function([upstream(name) for name in statuses], rounds)
    return None if result is None else {"returned": result, "asked": asked}


def _first_that_passes(upstreams: list[Ask], rounds: int, passes: Callable[[int], bool]) -> tuple[int, str]:
    for ask in upstreams * rounds:
        with suppress(ConnectionError):
            if passes((answer := ask())[0]):
                return answer
    return 502, "no upstream"


def _retries_everything(upstreams: list[Ask], rounds: int) -> tuple[int, str]:
    """You asked again after a 400. The request is at fault, so every upstream would refuse it. Return it at once."""
    return _first_that_passes(upstreams, rounds, lambda status: status == 200)


def _gives_up_on_429(upstreams: list[Ask], rounds: int) -> tuple[int, str]:
    """429 is in the 400s, but it means only that this upstream is busy. Another may have room."""
    return _first_that_passes(upstreams, rounds, lambda status: status < 500)


def _lets_the_error_out(upstreams: list[Ask], rounds: int) -> tuple[int, str]:
    """A server that is down sends no status at all: the call raises `ConnectionError`. Catch it, and go on."""
    for ask in upstreams * rounds:
        status, text = ask()
        if status != 429 and status < 500:
            return status, text
    return 502, "no upstream"


def _insists_on_one(upstreams: list[Ask], rounds: int) -> tuple[int, str]:
    """You ask the same upstream again before you have tried the next. Make the rounds the outer loop."""
    return first_answer([ask for ask in upstreams for _ in range(rounds)], 1)


def _one_round(upstreams: list[Ask], rounds: int) -> tuple[int, str]:
    """You gave up after one round. A failure may pass, so go through the list `rounds` times."""
    return first_answer(upstreams, 1)


def _outages(rng: random.Random) -> Iterator[tuple[dict[str, list[int | str]], int]]:
    for first in (200, 500, "down", 429, 400):
        yield {"a": [first], "b": [200]}, 1
    yield {"a": [503], "b": [200]}, 2
    yield {"a": [503, 200]}, 2
    kinds: list[int | str] = [200, 400, 429, 500, 503, "down", "down"]
    for _ in range(20):
        yield {name: rng.choices(kinds, k=3) for name in "abc"[: rng.randint(1, 3)]}, rng.randint(1, 3)


def ask_masked(ask: Callable[[str], str], text: str, pattern: str) -> str:
    found = list(dict.fromkeys(re.findall(pattern, text)))
    originals = {f"EMAIL_{number}": address for number, address in enumerate(found, start=1)}
    reply = ask(re.sub(pattern, lambda match: f"EMAIL_{found.index(match[0]) + 1}", text))
    return re.sub(r"EMAIL_\d+", lambda match: originals.get(match[0], match[0]), reply)


def _through_a_model(function: Function, text: str, reply: str) -> Any:
    seen: list[str] = []

    def ask(masked: str) -> str:
        seen.append(masked)
        return reply

    result = function(ask, text, r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
    return None if result is None else {"the model saw": seen, "returned": result}


def _never_restores(ask: Callable[[str], str], text: str, pattern: str) -> str:
    """The placeholders are still in your result. Put the addresses back into the reply."""
    found = list(dict.fromkeys(re.findall(pattern, text)))
    return ask(re.sub(pattern, lambda match: f"EMAIL_{found.index(match[0]) + 1}", text))


def _numbers_each_mention(ask: Callable[[str], str], text: str, pattern: str) -> str:
    """One address got two placeholders, so the model takes it for two people. Reuse its number."""
    numbers = iter(range(1, len(text)))
    return ask_masked(
        lambda masked: ask(re.sub(r"EMAIL_\d+", lambda _: f"EMAIL_{next(numbers)}", masked)), text, pattern
    )


def _replaces_in_turn(ask: Callable[[str], str], text: str, pattern: str) -> str:
    r"""`EMAIL_1` is also the start of `EMAIL_10`. Match the whole number, with `EMAIL_\d+`."""
    reply = _never_restores(ask, text, pattern)
    for number, address in enumerate(dict.fromkeys(re.findall(pattern, text)), start=1):
        reply = reply.replace(f"EMAIL_{number}", address)
    return reply


def _trusts_the_model(ask: Callable[[str], str], text: str, pattern: str) -> str:
    """The model made up a placeholder that you never gave it. Leave that one as it is."""
    reply = ask_masked(ask, text, pattern)
    if invented := re.search(r"EMAIL_\d+", reply):
        raise KeyError(invented[0])
    return reply


def _letters(rng: random.Random) -> Iterator[tuple[str, str]]:
    yield "Write to shop@example.org.", "I wrote to EMAIL_1."
    yield "Hello.", "Hello to you."
    yield "Is b@example.org the same as a@example.org, or b@example.org?", "Sorry, I cannot tell."
    yield "Write to shop@example.org.", "I wrote to EMAIL_2."
    for count in (2, 3, 5, 11, 12):
        addresses = [f"u{number}@example.org" for number in rng.sample(range(10, 99), count)]
        yield "Invite " + ", ".join(addresses), f"Invited EMAIL_{count}, then EMAIL_1 (yes, EMAIL_1)."


EXERCISES = [
    Exercise(
        to_anthropic,
        _messages,
        hints=[
            'Deal with `message["role"] == "tool"` first. It becomes a user message with one block.',
            "For the rest, start a list of blocks with the text, if there is any. Then add a block for each call.",
            'A call\'s `input` is `json.loads(call["function"]["arguments"])`.',
        ],
        mistakes=[
            _input_is_a_string,
            _keeps_the_tool_role,
            _empty_text,
            _first_call_only,
            _drops_the_text,
            _expects_calls,
        ],
    ),
    Exercise(
        first_answer,
        _outages,
        hints=[
            "Use two loops: the rounds outside, and the upstreams inside. The 502 comes after both.",
            "Put the call in `try`, and `continue` on a `ConnectionError`. Return unless the status is 429, or 500 up.",
        ],
        mistakes=[_retries_everything, _gives_up_on_429, _lets_the_error_out, _insists_on_one, _one_round],
        trial=_against_upstreams,
    ),
    Exercise(
        ask_masked,
        _letters,
        hints=[
            "`re.findall(pattern, text)` lists the addresses, and `dict.fromkeys` drops repeats but keeps the order.",
            "`re.sub(pattern, function, text)` replaces each match with `function(match)`. Its text is `match[0]`.",
            r"Restore with a second `re.sub`, on `EMAIL_\d+`, and look each match up with `.get`.",
        ],
        mistakes=[_never_restores, _numbers_each_mention, _replaces_in_turn, _trusts_the_model],
        trial=_through_a_model,
    ),
]

QUESTIONS = [
    Question(
        "An upstream dies after streaming half a reply. A second one is healthy. What should the gateway do?",
        right=("End the stream with an error", "Only the client can take back what it has shown, and ask again."),
        wrong=[
            ("Carry on with the second one's stream", "That starts afresh, so the client would join two replies."),
            ('Send `finish_reason` "stop"', "Half a reply would then pass for a whole one."),
        ],
    ),
    Question(
        "Every request succeeds, but since Tuesday the answers are worse. No code has changed. Where do you look?",
        right=(
            "At which upstream answered, in the ledger",
            "A fallback hides an outage so well that a weaker model can be answering for days.",
        ),
        wrong=[
            ("At the number of retries", "A retry sends the same request again. It costs time, not quality."),
            ("At the clients' keys", "A wrong key gives a 401. It does not change what a model writes."),
        ],
    ),
    Question(
        "The gateway masks email addresses and card numbers. What can you tell your customers?",
        right=(
            "Those two are replaced when they are written in the usual way",
            "A pattern finds what it describes. A name, an illness or an address spelt out in words gets through.",
        ),
        wrong=[
            ("No personal data leaves the building", "Most of what identifies a person follows no pattern."),
            ("The provider cannot read their messages", "It reads every word that was not replaced."),
        ],
    ),
]
