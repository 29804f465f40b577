"""A whole chat app in which every layer is a part that can be swapped, and every layer's output is kept.

It is a patient, not a product: it has no grammar, no streaming and no sampling, and only one limit on its loop.
"""

import atexit
import json
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any

from labkit.agent.tools import Tool
from labkit.chat.loading import load
from labkit.chat.markup import CALL, END_THINK, ends_in_open_thought
from labkit.chat.model import Model
from labkit.chat.request import Json, checked_request
from labkit.chat.template import ChatTemplate
from labkit.course.claims import other_model
from labkit.course.downloads import LAB_MODEL, lab_model
from labkit.engine.base import shared_prefix
from labkit.engine.vocabulary import Vocabulary
from labkit.errors import LabkitError, RequestError
from labkit.models.catalogue import COURSE_TEMPLATE

END = "<|im_end|>"
WINDOW = 1024
MOST_REQUESTS = 3  # in one turn
APOLOGY = "Sorry, something went wrong."


def select(conversation: list[Json]) -> list[Json]:
    return conversation


def encode(prompt: str, vocabulary: Vocabulary) -> list[int]:
    return vocabulary.encode(prompt)


def reuse(cache: list[int], ids: list[int]) -> int:
    return shared_prefix(cache, ids)


def parse(completion: str, in_thought: bool) -> Json:
    thought, _, text = completion.partition(END_THINK) if in_thought else ("", "", completion)
    text = re.sub(r"<\|(im_start|im_end|endoftext)\|>", "", text)  # control tokens are not for the screen
    message: Json = {"role": "assistant", "reasoning_content": thought.strip(), "content": text.strip()}
    if found := re.search(rf"^{CALL}\n(.*)$", text, re.MULTILINE):
        try:
            call = json.loads(found[1])
            function = {"name": call["name"], "arguments": json.dumps(call["arguments"])}
        except (ValueError, KeyError, TypeError):
            return message
        return message | {"content": "", "tool_calls": [{"type": "function", "function": function}]}
    return message


@dataclass(frozen=True)
class Chat:
    """One user's visit, and what would have satisfied them."""

    system: str
    questions: Sequence[str]
    wanted: str = ""  # in the last answer
    deed: str = ""  # in the last tool result


@dataclass(repr=False)
class Request:
    """What each layer made of one request, in order. After an `error`, the later fields stay empty."""

    conversation: list[Json]
    messages: list[Json]
    schemas: list[Json]
    error: str | None = None
    prompt: str = ""
    ids: list[int] = field(default_factory=list)
    cache: list[int] = field(default_factory=list)  # whose keys and values were there when the request arrived
    cached_tokens: int = 0
    written: list[int] = field(default_factory=list)
    completion: str = ""
    finish_reason: str | None = None
    message: Json = field(default_factory=dict)
    results: list[str] = field(default_factory=list)

    @property
    def usage(self) -> dict[str, int]:
        read, written = len(self.ids), len(self.written)
        return {"prompt_tokens": read, "cached_tokens": self.cached_tokens, "completion_tokens": written}

    def __repr__(self) -> str:
        return f"<Request with {', '.join(each.name for each in fields(self))}, usage>"


@dataclass(repr=False)
class Visit:
    chat: Chat
    answers: list[str] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)

    @property
    def deed_done(self) -> bool:
        results = ["", *(result for request in self.requests for result in request.results)]
        return self.chat.deed in results[-1]

    @property
    def went_well(self) -> bool:
        """The deed was done, and the last answer is one plain line that says what was wanted."""
        plain = APOLOGY not in self.answers and re.fullmatch(r"[^\n<]+", self.answers[-1])
        return bool(plain) and self.chat.wanted.lower() in self.answers[-1].lower() and self.deed_done

    def __repr__(self) -> str:
        turns = zip(self.chat.questions, self.answers, strict=True)
        return "\n".join(f"User: {asked}\nApp:  " + said.replace("\n", "\n      ") for asked, said in turns)


@dataclass(frozen=True, repr=False)
class Record:
    """It prints as what the users saw. The evidence is in `requests`."""

    app: "App"
    visits: list[Visit]

    @property
    def requests(self) -> list[Request]:
        return [request for visit in self.visits for request in visit.requests]

    @property
    def went_well(self) -> bool:
        return all(visit.went_well for visit in self.visits)

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self.visits))


@dataclass(frozen=True, repr=False)
class App:
    """The parts, in the order in which a request meets them. Change one with `dataclasses.replace`."""

    select: Callable[[list[Json]], list[Json]] = select
    tools: Sequence[Callable[..., Any]] = ()
    template: str = field(default_factory=lambda: COURSE_TEMPLATE.read_text(encoding="utf-8"))
    thinking: bool = False
    encode: Callable[[str, Vocabulary], list[int]] = encode
    reuse: Callable[[list[int], list[int]], int] = reuse
    quant: str | None = None  # None: the file that the other labs use
    stop_tokens: Collection[str] = (END,)
    max_tokens: int = 80
    thinking_budget: int | None = None
    parse: Callable[[str, bool], Json] = parse

    def __post_init__(self) -> None:
        if isinstance(self.stop_tokens, str) or not all(isinstance(token, str) for token in self.stop_tokens):
            raise LabkitError("stop_tokens is a list of tokens, each as its text: stop_tokens=['<|endoftext|>'].")
        if callable(self.tools):
            raise LabkitError("tools is a list of functions. Put yours in brackets: tools=[my_tool].")
        if not isinstance(self.template, str):
            raise LabkitError("template is the text of a Jinja template. Give a str.")
        if not isinstance(self.max_tokens, int) or self.max_tokens < 1:
            raise LabkitError(f"max_tokens is {self.max_tokens!r}. Give a whole number, 1 or more.")

    @property
    def model(self) -> Model:
        """The loaded file. Only one is in memory at a time, so ask again after you have run another quant."""
        return _model(self.quant)

    def run(self, chats: Sequence[Chat]) -> Record:
        """Start with an empty cache, and serve these users one after another."""
        cache: list[int] = []
        visits = [Visit(chat) for chat in chats]
        for visit in visits:
            conversation: list[Json] = [{"role": "system", "content": visit.chat.system}]
            for question in visit.chat.questions:
                conversation.append({"role": "user", "content": question})
                visit.answers.append(self._turn(conversation, cache, visit.requests))
        return Record(self, visits)

    def _turn(self, conversation: list[Json], cache: list[int], requests: list[Request]) -> str:
        tools = {tool.name: tool for tool in map(Tool, self.tools)}
        for _ in range(MOST_REQUESTS):
            request = self._request(conversation, [tool.schema for tool in tools.values()], cache)
            requests.append(request)
            if request.error:
                break
            conversation.append(request.message)
            if not (calls := request.message.get("tool_calls")):
                return str(request.message["content"])
            for call in calls:
                call["id"], name = f"call_{len(conversation)}", call["function"]["name"]
                result = tools[name].run(call["function"]["arguments"]) if name in tools else "Error: no such tool."
                request.results.append(result)
                conversation.append({"role": "tool", "tool_call_id": call["id"], "content": result})
        return APOLOGY

    def _request(self, conversation: list[Json], schemas: list[Json], cache: list[int]) -> Request:
        vocabulary = self.model.vocabulary
        request = Request(list(conversation), self.select([dict(each) for each in conversation]), schemas)
        try:
            checked = checked_request(request.messages, {"tools": schemas, "enable_thinking": self.thinking})
            request.prompt = ChatTemplate(self.template, vocabulary).prompt(checked).text
        except RequestError as error:  # a server's status 400
            request.error = str(error)
            return request
        request.ids, request.cache = list(self.encode(request.prompt, vocabulary)), list(cache)
        kept = request.cached_tokens = max(0, min(self.reuse(list(cache), request.ids), len(cache), len(request.ids)))
        read = cache[:kept] + request.ids[kept:]  # kept keys and values stand for the tokens that made them
        in_thought = ends_in_open_thought(request.prompt)
        budget = self.thinking_budget if in_thought else None
        limit = min(self.max_tokens, WINDOW - len(read))
        written, request.finish_reason = _write(self.quant, tuple(read), frozenset(self.stop_tokens), limit, budget)
        request.written, request.completion = list(written), vocabulary.decode(written)
        cache[:] = read + request.written[:-1]
        request.message = self.parse(request.completion, in_thought)
        return request

    def __repr__(self) -> str:
        shown = {"template": "a Jinja text", "tools": f"[{', '.join(tool.__name__ for tool in self.tools)}]"}
        parts = {each.name: getattr(self, each.name) for each in fields(self)}
        return "\n".join(
            f"{name:16} {shown.get(name) or ('a function' if callable(part) else repr(part))}"
            for name, part in parts.items()
        )


_loaded: dict[str | None, Model] = {}


@atexit.register  # later than this, llama.cpp's own clean-up fails noisily
def _unload() -> None:
    while _loaded:
        _loaded.popitem()[1].close()


def _model(quant: str | None) -> Model:
    if quant not in _loaded:
        _unload()  # a student may try every quant, and they do not fit in memory together
        if quant or other_model():  # the faults were chosen for this model, and another might not show them
            _loaded[quant] = load(LAB_MODEL, quant=quant, context_window=WINDOW)
        else:
            _loaded[quant] = lab_model(context_window=WINDOW)
    return _loaded[quant]


@lru_cache(maxsize=512)  # decoding is greedy, so the same file, ids and limits need not be run twice
def _write(
    quant: str | None, ids: tuple[int, ...], stop_tokens: frozenset[str], limit: int, budget: int | None
) -> tuple[tuple[int, ...], str]:
    model, written = _model(quant), list[int]()
    while len(written) < limit:
        if len(written) == budget and END_THINK not in model.vocabulary.decode(written):
            written += model.vocabulary.encode(f"\n{END_THINK}\n")
            continue
        written.append(int(model.engine.logits([*ids, *written])[0].argmax()))
        if model.vocabulary.label(written[-1]) in stop_tokens:
            return tuple(written), "stop"
    return tuple(written[:limit]), "length"
