"""The tags that give a completion its structure, and how other people's text is kept from forging them."""

import re
from collections.abc import Iterable
from typing import Any

THINK, END_THINK = "<think>", "</think>"
CALL, END_CALL = "<tool_call>", "</tool_call>"
PYTHON_TAG = "<|python_tag|>"
TAG_NAMES = "/?(?:think|tool_call|tool_response)"
TAG = re.compile(f"<({TAG_NAMES})>")
# Unicode keeps this code point for a program's internal use. Inside a control token, it stops that from matching.
BREAK = "\ufdd0"


def ends_in_open_thought(prompt: str) -> bool:
    return prompt.rstrip().endswith(THINK)


def any_of(tokens: Iterable[str]) -> re.Pattern[str]:
    return re.compile(f"({'|'.join(map(re.escape, sorted(tokens, key=len, reverse=True)))})")


def defuse(value: Any, tags: re.Pattern[str], control_tokens: re.Pattern[str]) -> Any:
    """Every string in `value`, with its tags visibly escaped and its control tokens invisibly broken."""
    if isinstance(value, str):
        escaped = tags.sub(r"&lt;\1&gt;", value.replace(BREAK, ""))
        return control_tokens.sub(lambda token: token[0][0] + BREAK + token[0][1:], escaped)
    if isinstance(value, dict):
        return {defuse(key, tags, control_tokens): defuse(item, tags, control_tokens) for key, item in value.items()}
    if isinstance(value, list):
        return [defuse(item, tags, control_tokens) for item in value]
    return value
