"""Personal data out of a request, and back into its reply. It finds only what a pattern describes: no names."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from labkit.chat.request import Json
from labkit.errors import RequestError

PATTERNS = {  # each begins with a cheap test, since it is tried at every character
    "EMAIL": r"(?<![\w.+%-])[\w.+%-]++(?:'[\w.+%-]++)?@[\w-]+(?:\.[\w-]+)+",
    "CARD": r"\d(?<!\d\d)\d{3}([ -]?)(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{5})(?!\d)",
    "IBAN": r"[A-Z][A-Z]\d\d(?: ?[A-Z0-9]{4}){3,7}(?: ?[A-Z0-9]{1,3})?\b",
    "PHONE": r"(?=[+(\d])(?:\+\d(?:[ ().-]{0,2}\d){7,14}|(?<![\d.])\(?(?:0\d{2,4}|\d{3})\)?[ -]\d{3,4}[ -]\d{4}(?!\d))",
}
UNFINISHED = re.compile(r"(?<![A-Z])[A-Z]+(?:_\d*)?\Z")  # even EMAIL_1 may yet become EMAIL_12
STRUCTURE = ("model", "role", "type")  # the format's own words, which must stay as they are
DATA = ("arguments", "metadata")
TEXTS = ("content", "reasoning_content", "reasoning", "refusal")


class Masker:
    """For one request. A placeholder is a bare word such as EMAIL_1, since models drop brackets when they copy."""

    def __init__(self, patterns: Mapping[str, str] = PATTERNS) -> None:
        # Text that only looks like a placeholder is masked too, or it would come back as someone's data.
        lookalikes = {kind: kind + r"_\d+" for kind in patterns}
        self._patterns = [(kind, re.compile(pattern)) for kind, pattern in [*patterns.items(), *lookalikes.items()]]
        self._any_placeholder = re.compile("|".join(lookalikes.values()))
        self.originals: dict[str, str] = {}
        self._placeholders: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._held: dict[tuple[int, str | int], str] = {}  # by choice, and by field or number of the call
        self._replies_in_json = False

    def mask(self, text: str) -> str:
        found = [(*hit.span(), kind) for kind, pattern in self._patterns for hit in pattern.finditer(text) if hit[0]]
        parts, done = [], 0
        for start, end, kind in sorted(found, key=lambda span: (span[0], -span[1])):
            if end > done:  # where two finds overlap, the later one hides what is left of it
                while text[end : end + 1].isdecimal():  # or that digit would join the placeholder's number
                    end += 1
                parts += [text[done:start], self._placeholder(kind, text[max(start, done) : end])]
                done = end
        return "".join(parts) + text[done:]

    def _placeholder(self, kind: str, value: str) -> str:
        if value not in self._placeholders:
            self._counts[kind] += 1
            placeholder = f"{kind}_{self._counts[kind]}"
            self._placeholders[value], self.originals[placeholder] = placeholder, value
        return self._placeholders[value]

    def mask_request(self, body: Json) -> Json:
        for parts in (message.get("content") for message in body["messages"]):
            if isinstance(parts, list) and not all(isinstance(part, dict) and "text" in part for part in parts):
                raise RequestError("Only text can be masked. Leave out images, sound and files.")
        form = body.get("response_format")
        self._replies_in_json = isinstance(form, dict) and form.get("type") != "text"
        return dict(self._masked(body, in_data=False))

    def _masked(self, value: Any, in_data: bool) -> Any:
        """Every string, however deep. In the user's data, as opposed to the request's, keys and numbers too."""
        if isinstance(value, list):
            return [self._masked(item, in_data) for item in value]
        if isinstance(value, dict) and in_data:
            return {self.mask(key): self._masked(item, True) for key, item in value.items()}
        if isinstance(value, dict):
            return {
                key: item if key in STRUCTURE and isinstance(item, str) else self._masked(item, key in DATA)
                for key, item in value.items()
            }
        if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
            with suppress(ValueError, RecursionError):  # arguments are JSON, whose escapes would fool a pattern
                parsed = json.loads(value)
                if (masked := self._masked(parsed, True)) != parsed:
                    return json.dumps(masked, ensure_ascii=False)
        if isinstance(value, str) or in_data and type(value) is int:
            return value if (masked := self.mask(str(value))) == str(value) else masked
        return value

    def restore(self, text: str, in_json: bool = False) -> str:
        def original(found: re.Match[str]) -> str:
            value = self.originals.get(found[0], found[0])
            return json.dumps(value, ensure_ascii=False)[1:-1] if in_json else value

        return self._any_placeholder.sub(original, text)

    def restore_reply(self, part: Json) -> None:
        """Mend a whole reply, or the next chunk of a stream. What may be half a placeholder waits for the rest."""
        for choice in part["choices"]:
            message, number = choice.get("message") or choice.setdefault("delta", {}), choice.get("index", 0)
            ended = choice.get("message") or choice.get("finish_reason")
            if ended:
                self._make_room(number, message)
            for place, holder, field in _texts(message):
                text = self._held.pop((number, place), "") + holder[field]
                if not ended and (half := UNFINISHED.search(text)):
                    text, self._held[number, place] = text[: half.start()], half[0]
                holder[field] = self.restore(text, field == "arguments" or field == "content" and self._replies_in_json)

    def _make_room(self, number: int, delta: Json) -> None:
        """The last chunk must carry out all that is still held, so it needs those fields."""
        for place in [place for choice, place in self._held if choice == number]:
            if isinstance(place, str):
                delta[place] = delta.get(place) or ""
            else:
                empty = {"index": place, "function": {"arguments": ""}}
                delta["tool_calls"] = [*(delta.get("tool_calls") or []), empty]


def _texts(message: Json) -> Iterator[tuple[str | int, Json, str]]:
    yield from ((field, message, field) for field in TEXTS if isinstance(message.get(field), str))
    for call in message.get("tool_calls") or []:
        if isinstance((call.get("function") or {}).get("arguments"), str):
            yield call.get("index", 0), call["function"], "arguments"
