"""Lab 12: an approval gate, a detector of loops, and a fixed workflow."""

import json
import random
from collections.abc import Callable, Iterator
from typing import Any

from labkit.course.exercise import Exercise
from labkit.course.quiz import Question

Json = dict[str, Any]
History = list[tuple[str, str, str]]


def gate(
    name: str, arguments: str, risky: set[str], approve: Callable[[str, str], bool], run_tool: Callable[[str, str], str]
) -> str:
    if name in risky and not approve(name, arguments):
        return f"Error: the user refused, so {name} was not run."
    return run_tool(name, arguments)


def _runs_first(name: str, arguments: str, risky: set[str], approve: Any, run_tool: Any) -> str:
    """The tool ran before the person had decided. A blocked card stays blocked: ask first."""
    result = run_tool(name, arguments)
    return gate(name, arguments, risky, approve, lambda *_: result)


def _asks_about_everything(name: str, arguments: str, risky: set[str], approve: Any, run_tool: Any) -> str:
    """You ask about harmless calls too. People who are asked all day stop reading: ask only if `name in risky`."""
    return gate(name, arguments, {name}, approve, run_tool)


def _refuses_in_silence(name: str, arguments: str, risky: set[str], approve: Any, run_tool: Any) -> str:
    """The model cannot tell that the call was refused, and may report success. Start the result with `Error:`."""
    result = gate(name, arguments, risky, approve, run_tool)
    return "" if result.startswith("Error:") else result


def _with_a_person(function: Callable[..., Any], name: str, arguments: str, risky: set[str], says_yes: bool) -> Json:
    events = []

    def approve(name: str, arguments: str) -> bool:
        events.append(f"asked about {name}({arguments})")
        return says_yes

    def run_tool(name: str, arguments: str) -> str:
        events.append(f"ran {name}({arguments})")
        return f"result of {name}"

    result = str(function(name, arguments, risky, approve, run_tool))
    told = "Error: ..." if result.startswith("Error:") else result if "result of" in result else "nothing useful"
    return {"what happened": events, "the model is told": told}


def _proposals(rng: random.Random) -> Iterator[tuple[str, str, set[str], bool]]:
    names = ["block_card", "get_balance", "send_money", "list_cards"]
    yield from [("block_card", '{"card": 4821}', {"block_card"}, says_yes) for says_yes in (False, True)]
    for _ in range(12):
        arguments = json.dumps({"card": rng.randint(1000, 9999)})
        yield rng.choice(names), arguments, set(rng.sample(names, 2)), rng.random() < 0.5


def in_a_loop(history: list[tuple[str, str, str]], limit: int) -> bool:
    calls = [(name, json.loads(arguments), result) for name, arguments, result in history]
    return any(calls.count(call) >= limit for call in calls)


def _only_in_a_row(history: History, limit: int) -> bool:
    """A model can go back and forth between two calls. Count each over the whole history, not only in a row."""
    return any(in_a_loop(history[start : start + limit], limit) for start in range(len(history)))


def _ignores_results(history: History, limit: int) -> bool:
    """The same call with a new result is progress, as when you wait for a transfer. Compare the results too."""
    return in_a_loop([(name, arguments, "") for name, arguments, _ in history], limit)


def _compares_text(history: History, limit: int) -> bool:
    """The same arguments can be written in another order, or with other spacing. Parse the JSON before you compare."""
    return any(history.count(call) >= limit for call in history)


def _ignores_arguments(history: History, limit: int) -> bool:
    """One tool with new arguments is a new call, even if the result is the same. Compare the arguments too."""
    return in_a_loop([(name, "{}", result) for name, _, result in history], limit)


def _histories(rng: random.Random) -> Iterator[tuple[History, int]]:
    balance, cards = ("balance", "{}", "12.50"), ("cards", "{}", "debit")
    yield [balance] * 3, 3
    yield [balance] * 2, 3
    yield [balance, cards] * 3, 3
    yield [("transfer", "{}", state) for state in ("queued", "sent", "arrived")], 3
    yield [("pay", '{"to": 1, "sum": 5}', "no"), ("pay", '{"sum":5,"to":1}', "no")], 2
    yield [("find", json.dumps({"day": day}), "nothing") for day in (1, 2, 3)], 3
    yield [], 2
    for _ in range(15):
        calls = [(rng.choice("ab"), json.dumps({"n": rng.randint(1, 2)}), rng.choice("xy")) for _ in range(7)]
        yield calls, rng.randint(2, 4)


def lost_card(
    message: str,
    cards: dict[str, str],
    choose: Callable[[str, list[str]], str],
    confirm: Callable[[str], bool],
    block: Callable[[str], object],
) -> str:
    kind = choose(message, [*cards, "unclear"])
    if kind == "unclear":
        return "unclear"
    if not confirm(cards[kind]):
        return "cancelled"
    block(cards[kind])
    return "blocked"


def _no_way_out(message: str, cards: dict[str, str], choose: Any, confirm: Any, block: Any) -> str:
    """The model must pick one of the options, even if none is right. Offer it "unclear" as well."""
    return lost_card(message, cards, lambda text, options: choose(text, options[:-1]), confirm, block)


def _never_confirms(message: str, cards: dict[str, str], choose: Any, confirm: Any, block: Any) -> str:
    """The model can pick the wrong card. Call `confirm`, and block only if it returns True."""
    return lost_card(message, cards, choose, lambda _: True, block)


def _passes_the_kind(message: str, cards: dict[str, str], choose: Any, confirm: Any, block: Any) -> str:
    """`confirm` and `block` take the card's digits, not its kind. Look them up in `cards`."""
    return lost_card(message, {kind: kind for kind in cards}, choose, confirm, block)


def _with_a_customer(function: Callable[..., Any], message: str, cards: dict[str, str], says_yes: bool) -> Json:
    events: list[str] = []

    def choose(text: str, options: list[str]) -> str:
        named = [kind for kind in options if kind in text]
        return named[0] if named else "unclear" if "unclear" in options else next(iter(options))

    def confirm(digits: str) -> bool:
        events.append(f"asked about {digits}")
        return says_yes

    outcome = function(message, cards, choose, confirm, lambda digits: events.append(f"blocked {digits}"))
    return {"returned": outcome, "what happened": events}


def _reports(rng: random.Random) -> Iterator[tuple[str, dict[str, str], bool]]:
    for index in range(12):
        cards = {kind: str(rng.randint(1000, 9999)) for kind in rng.sample(["debit", "credit", "travel", "fuel"], 2)}
        yield f"I lost my {rng.choice(list(cards)) + ' ' if index % 3 < 2 else ''}card.", cards, index % 2 == 0


EXERCISES = [
    Exercise(
        gate,
        _proposals,
        hints=[
            "There is one case in which the tool does not run: the name is risky, and the person says no.",
            "`if name in risky and not approve(name, arguments):` return the error. Otherwise run the tool.",
        ],
        mistakes=[_runs_first, _asks_about_everything, _refuses_in_silence],
        trial=_with_a_person,
    ),
    Exercise(
        in_a_loop,
        _histories,
        hints=[
            "`json.loads(arguments)` gives a dict, and two dicts are equal whatever their order.",
            "Make a list of (name, parsed arguments, result). Does `.count` reach `limit` for any of them?",
        ],
        mistakes=[_only_in_a_row, _ignores_results, _compares_text, _ignores_arguments],
    ),
    Exercise(
        lost_card,
        _reports,
        hints=[
            'The options are `[*cards, "unclear"]`. Deal with "unclear" first, by returning it.',
            "`cards[kind]` gives the digits. Pass them to `confirm`, and to `block` only if that returned True.",
        ],
        mistakes=[_no_way_out, _never_confirms, _passes_the_kind],
        trial=_with_a_customer,
    ),
]

QUESTIONS = [
    Question(
        "An agent must never refund more than 100 pounds. Where does that rule go?",
        right=("In the refund tool's code", "Code runs the same way whatever the model has read or written."),
        wrong=[
            ("In the system prompt, in capitals", "That makes a large refund less likely, but never impossible."),
            (
                "In the tool's description",
                "A description is part of the prompt too. Put it there as well, not instead.",
            ),
        ],
    ),
    Question(
        "A call of `send_money` times out. What should the harness do?",
        right=(
            "Say that the outcome is unknown",
            "The money may have gone, or may be about to. Somebody has to look before it is sent again.",
        ),
        wrong=[
            ("Try it again", "If the first call was only slow, the money goes twice."),
            ("Report that the transfer failed", "Nobody knows that. A timeout ends the waiting, not the work."),
        ],
    ),
    Question(
        "Your agent reads email, and can forward it. What best protects you from an instruction inside a message?",
        right=("Approval before each forward", "The model may still be fooled, but then all that it can do is ask."),
        wrong=[
            ("Escaping control tokens", "Necessary, but the instruction can be plain English, with no such token."),
            ("Telling the model to ignore instructions in email", "It helps, and a stranger can try many wordings."),
        ],
    ),
]
