"""Reading an answer for what it states, however it is worded. It matches values, and understands no sentence."""

import re
import unicodedata
from functools import lru_cache

NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
SPELLED = {word: str(number) for number, word in enumerate(NUMBERS.split()) if word != "one"}  # "one" is no count
WORD = r"\d+:\d\d|(?<![\w.)%-])-\d+(?:\.\d+)?|\d+(?:\.\d+)?|\b[a-z]{1,3}-?\d+|[a-z]+"

ASKS = re.compile(r"\?|\b(please|need|tell me|let me know|provide|specify)\b", re.IGNORECASE)
DENIES = re.compile(r"\b(no|not|cannot|unable|none|nothing|unknown|never|missing|failed)\b|n['’]t\b", re.IGNORECASE)
GIVES_UP = re.compile(r"\bI(['’]m| am| was)? (could ?n|can ?no|can['’]|unable|not able|failed)", re.IGNORECASE)


@lru_cache(maxsize=4096, typed=True)
def words(text: object) -> list[str]:
    """One spelling for each value: "1,850.50" is 1850.5, "2 pm" is 14:00, "T-41" is t41 and "Gowns" is gown."""
    plain = unicodedata.normalize("NFKD", str(text).lower().replace("−", "-").replace("minus ", "-"))
    plain = re.sub(r"[\u0300-\u036f]|(?<=\d),(?=\d{3}\b)", "", plain)
    plain = re.sub(r"\b(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b", _on_24_hours, plain)
    return [_one_spelling(SPELLED.get(word, word)) for word in re.findall(WORD, plain)]


def places(text: str, value: object) -> list[int]:
    """Where the text states the value, counted in words. 14 is not in 140, nor in 14:30."""
    said, wanted = words(text), words(value)
    return [start for start in range(len(said)) if wanted and said[start : start + len(wanted)] == wanted]


def states(text: str, value: object) -> bool:
    return bool(places(text, value))


def figures(text: str) -> set[str]:
    """Numbers, times and codes."""
    return {word for word in words(text) if not word.isalpha()}


def _on_24_hours(time: re.Match[str]) -> str:
    return f"{int(time[1]) % 12 + 12 * (time[3] == 'p')}:{time[2] or '00'}"


def _one_spelling(word: str) -> str:
    if word[0].isalpha():
        return word.replace("-", "").removesuffix("s" if len(word) > 3 else "")
    return word.rstrip("0").rstrip(".") if "." in word else re.sub(r"^0(?=\d)", "", word)
