"""Token counts for a model whose tokenizer is out of reach."""

import json
import string
from collections.abc import Iterable

from labkit.chat.request import Json

WORDY = (string.ascii_letters + " ").encode()
MARKUP = 8  # tokens that a template puts around a message or a call


def estimate(messages: Iterable[Json], tools: Iterable[Json] = ()) -> int:
    """A token for four letters or spaces, and one for any other character. That errs high for most text."""
    texts = [json.dumps(tool["function"], separators=(" ", " ")).replace('"', "") for tool in tools]
    for message in messages:
        texts.append(f"{message.get('reasoning_content') or ''}{message.get('content') or ''}")
        for call in message.get("tool_calls") or ():
            texts.append(f"{call['function']['name']}{call['function']['arguments']}")
    characters = "".join(texts).encode("ascii", "replace")
    others = len(characters.translate(None, WORDY))
    return (len(characters) - others) // 4 + others + MARKUP * len(texts)
