"""Messages to the one string, and the ids, that a model reads."""

import re
from dataclasses import replace
from functools import cached_property
from typing import Any

from transformers.utils.chat_template_utils import render_jinja_template

from labkit.chat.formats import BareJson, TaggedJson
from labkit.chat.markup import BREAK, END_THINK, PYTHON_TAG, TAG, THINK, any_of, defuse, ends_in_open_thought
from labkit.chat.prompt import Prompt, find_sections
from labkit.chat.request import ChatRequest, Json
from labkit.chat.xml_format import TaggedXml
from labkit.engine.vocabulary import Vocabulary
from labkit.errors import ContextFullError, RequestError
from labkit.models.catalogue import COURSE_TEMPLATE

FORMATS = (TaggedJson, TaggedXml, BareJson)
CHATML_MESSAGE = re.compile(r"<\|im_start\|>(\w+)\n(.*?)<\|im_end\|>", re.DOTALL)


def check_length(text: str, vocabulary: Vocabulary, context_window: int) -> None:
    """Refuse at once a text that no tokenization could fit, since tokenizing it could take long."""
    if (at_least := len(text) // vocabulary.longest_piece) > context_window:
        raise ContextFullError.between(f"over {at_least}", context_window)


class ChatTemplate:
    def __init__(self, source: str, vocabulary: Vocabulary) -> None:
        self.source, self.vocabulary = source, vocabulary
        self._control_ids = {vocabulary.label(token): token for token in vocabulary.control_ids}
        self._control_tokens = any_of({*self._control_ids, "<|im_start|>", "<|im_end|>"} - {""})
        named = {"bos_token": vocabulary.bos_id, "eos_token": vocabulary.eos_id}
        self._variables = {name: "" if token is None else vocabulary.label(token) for name, token in named.items()}

    def prompt(self, request: ChatRequest, context_window: int | None = None) -> Prompt:
        """Render a request. Given a window, refuse a hopelessly long one before tokenizing it."""
        if request.enable_thinking and THINK not in self.source:
            raise RequestError("This model's template has no thinking. Leave enable_thinking out.")
        # A model that is shown tools will try to call them, so "none" hides them.
        shown = [] if request.tool_choice == "none" else request.tools
        dumped = [[part.model_dump(exclude_none=True) for part in parts] for parts in (request.messages, shown)]
        messages, tools = defuse(dumped, self.call_format.tags, self._control_tokens)
        options = {} if request.enable_thinking is None else {"enable_thinking": request.enable_thinking}
        text = self.render(messages, tools, **options)
        if context_window:
            check_length(text, self.vocabulary, context_window)
        bare = self._try_render(messages, **options) if tools else text  # a few templates need tools
        sections = find_sections(text, messages, bare or text, self.call_format.in_prompt)
        return Prompt(text.replace(BREAK, ""), self._encode(text), self.vocabulary, sections, request, self)

    def render(self, messages: list[Json], tools: list[Json], **options: Any) -> str:
        uses_tools = tools or any("tool_calls" in message for message in messages)
        if uses_tools and not self._own_format:
            messages, tools = self._as_plain_messages(messages, tools), []
        text = self._jinja(self.source, self.call_format.fit(messages), tools, **options)
        if options.get("enable_thinking") is False and ends_in_open_thought(text):  # the template has no such switch
            return f"{text}\n{END_THINK}\n\n"
        return text

    def _try_render(self, messages: list[Json], **options: Any) -> str:
        """The prompt without tools, or nothing if the template refuses."""
        try:
            return self.render(messages, [], **options)
        except RequestError:
            return ""

    def _jinja(self, source: str, messages: list[Json], tools: list[Json], **options: Any) -> str:
        options = {"add_generation_prompt": True, **self._variables, **options}
        try:
            return str(render_jinja_template([messages], tools or None, chat_template=source, **options)[0][0])
        except Exception as error:  # a template is a program, and can fail in any way
            raise RequestError(f"The chat template cannot render these messages or tools: {error}") from error

    @cached_property
    def leaves_thinking_to_model(self) -> bool:
        """Whether the model writes the opening tag itself, as Qwen3 does. The course's template writes it."""
        hello = [{"role": "user", "content": "Hello"}]
        return THINK in self.source and not ends_in_open_thought(self._try_render(hello, enable_thinking=True))

    @cached_property
    def reply_vocabulary(self) -> Vocabulary:
        """The vocabulary for a reply's grammar, which bars control tokens: some models count their tags among those."""
        tags = {token for label, token in self._control_ids.items() if TAG.fullmatch(label) or label == PYTHON_TAG}
        return replace(self.vocabulary, control_ids=self.vocabulary.control_ids - tags) if tags else self.vocabulary

    @property
    def call_format(self) -> type[TaggedJson]:
        """How the model is asked to write calls: as its template does, or else as the course model does."""
        return self._own_format or TaggedJson

    @cached_property
    def _own_format(self) -> type[TaggedJson] | None:
        """Render one call, and look at what comes out. None if the tool is not listed, or the form is unknown."""
        tool = {"name": "probe", "description": "a listed tool", "parameters": {"type": "object", "properties": {}}}
        call = {"id": "call_0001", "type": "function", "function": {"name": "probe", "arguments": {}}}
        messages: list[Json] = [
            {"role": "user", "content": "Go."},
            {"role": "assistant", "content": "", "tool_calls": [call]},
            {"role": "tool", "content": "Done.", "tool_call_id": "call_0001"},
        ]
        try:
            text = self._jinja(self.source, messages, [{"type": "function", "function": tool}])
        except RequestError:
            return None
        return next((each for each in FORMATS if "a listed tool" in text and re.search(each.probe, text)), None)

    @cached_property
    def _has_system_role(self) -> bool:
        messages = [{"role": "system", "content": "a system text"}, {"role": "user", "content": "Hello"}]
        return "a system text" in self._try_render(messages)

    def _as_plain_messages(self, messages: list[Json], tools: list[Json]) -> list[Json]:
        """Tools, calls and results written into ordinary messages, as the course's template would write them."""
        course = COURSE_TEMPLATE.read_text(encoding="utf-8")
        text = self._jinja(course, messages, tools, add_generation_prompt=False)
        plain = [{"role": role, "content": content} for role, content in CHATML_MESSAGE.findall(text)]
        if [each["role"] for each in plain[:2]] == ["system", "user"] and not self._has_system_role:
            plain[:2] = [{"role": "user", "content": f"{plain[0]['content']}\n\n{plain[1]['content']}"}]
        return plain

    def _encode(self, text: str) -> list[int]:
        if BREAK not in text:
            return self.vocabulary.with_bos(self.vocabulary.encode(text))
        ids: list[int] = []
        for part in self._control_tokens.split(text):  # only the template's own control tokens are still whole
            if part in self._control_ids:
                ids.append(self._control_ids[part])
            else:
                ids += self.vocabulary.encode(part.replace(BREAK, ""), special=False)
        return self.vocabulary.with_bos(ids)
