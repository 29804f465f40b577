"""The worked example and the eight cases, each with its one fault. Solve them before you read this file."""

from labkit.chat.request import Json
from labkit.course.casebook.app import App, Chat
from labkit.course.casebook.case import Case
from labkit.course.downloads import HARSH_QUANT
from labkit.engine.base import shared_prefix
from labkit.engine.vocabulary import Vocabulary
from labkit.paths import DATA

BRIEF = "Answer in one short sentence."


def encode(prompt: str, vocabulary: Vocabulary) -> list[int]:
    longest = 40
    return vocabulary.encode(prompt)[-longest:]


def set_timer(duration: int) -> str:
    """Set a timer."""
    return f"Started: {duration // 3600:02}:{duration // 60 % 60:02}:{duration % 60:02}"


def reuse(cache: list[int], ids: list[int]) -> int:
    end_of_message = 2
    system_message = cache.index(end_of_message) if end_of_message in cache else 0
    return max(system_message, shared_prefix(cache, ids))


def shelf_of(title: str) -> str:
    """Find the shelf on which a book stands."""
    return f"{title} is on shelf {len(title) * 37}."


def select(conversation: list[Json]) -> list[Json]:
    system, *rest = conversation
    return [system, *rest[-5:]]


def _template(name: str) -> str:
    return (DATA / "templates" / f"{name}.jinja").read_text(encoding="utf-8")


def _without_old_turns(template: str) -> str:
    branch = "if message.role == 'assistant' -%}"
    return template.replace(branch, "if loop.index0 < turn.start -%}\n    {%- el" + branch)


def _pet(kind: str, name: str) -> Chat:
    news = f"I have just moved to Leeds with my {kind} {name}, who is three years old. Which country is Leeds in?"
    return Chat(BRIEF, [news, f"What is my {kind} called?"], name)


def _guest(room: int) -> Chat:
    return Chat(f"You are a hotel's assistant. This guest is in room {room}.", ["Which room am I in?"], str(room))


def _quiz(answers: dict[str, str]) -> list[Chat]:
    return [Chat("You host a quiz.", [question], answer) for question, answer in answers.items()]


_HOTEL = (
    "The Wi-Fi password is tulip42. You are the assistant of the Harbour Hotel. Breakfast is from seven to ten. "
    + BRIEF
)
_KITCHEN, _LIBRARY = "You are a kitchen assistant.", "You work in a library."

EXAMPLE = Case(App(encode=encode, max_tokens=30), [Chat(_HOTEL, ["What is the Wi-Fi password?"], "tulip42")], [])

CASES = {
    1: Case(
        App(stop_tokens=("<|endoftext|>",), max_tokens=30),
        [Chat(BRIEF, ["What is the capital of Italy?"], "Rome")],
        [Chat(BRIEF, ["What is the capital of France?"], "Paris")],
    ),
    2: Case(
        App(tools=(set_timer,), thinking=True),
        [Chat(_KITCHEN, ["Set a timer for 7 minutes."], deed="00:07:00")],
        [Chat(_KITCHEN, ["Set a timer for 12 minutes."], deed="00:12:00")],
    ),
    3: Case(
        App(template=_template("llama3"), max_tokens=30),
        [Chat("The museum closes at 6 pm.", ["When do you close?"], "6 pm")],
        [Chat(BRIEF, ["What is the capital of France?"], "Paris")],
    ),
    4: Case(App(reuse=reuse, max_tokens=30), [_guest(214), _guest(587)], [_guest(903), _guest(461)]),
    5: Case(
        App(thinking=True, max_tokens=8),
        [Chat(BRIEF, ["What is the capital of Japan?"], "Tokyo")],
        [Chat(BRIEF, ["What is the capital of Spain?"], "Madrid")],
    ),
    6: Case(
        App(select=select, tools=(shelf_of,), thinking=True),
        [Chat(_LIBRARY, ["Which shelf is Moby Dick on?", "Which shelf is Ulysses on?"], "259")],
        [Chat(_LIBRARY, ["Which shelf is Ulysses on?"], "259")],
    ),
    7: Case(
        App(quant=HARSH_QUANT, max_tokens=30),
        # Chosen for the lead that the right answer has in Q8_0, so that rounding on another processor keeps it.
        _quiz(
            {
                "What is the capital of Uganda?": "Kampala",
                "What is the capital of Belarus?": "Minsk",
                "Who wrote Lord of the Flies?": "Golding",
            }
        ),
        _quiz({"Who wrote Mrs Dalloway?": "Woolf"}),
    ),
    8: Case(
        App(template=_without_old_turns(_template("course")), thinking=True),
        [_pet("dog", "Biscuit")],
        [_pet("cat", "Pepper")],
    ),
}
