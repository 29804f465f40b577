"""Keyword search over the labs' prose, ranked by BM25: rare words count most, and long passages are marked down."""

import json
import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from labkit.chat.request import Json
from labkit.paths import NOTEBOOKS

STORE = "course"  # the one "vector store" that a request can name
SATURATION, LENGTH_WEIGHT = 1.2, 0.75  # BM25's usual k1 and b
FEWEST_WORDS = 20  # headings and captions answer nothing
LINK = r"\[[^]]*\]\([^)]*\)"  # nor does a pointer to another lab, so its words do not count


@dataclass(frozen=True)
class Passage:
    filename: str
    text: str
    words: Counter[str]


def search(query: str, most: int) -> list[Json]:
    """The best passages first. A score is the share of the most that a passage could get for this query."""
    passages = _passages()
    average = sum(passage.words.total() for passage in passages) / len(passages)
    holding = {word: sum(word in passage.words for passage in passages) for word in _words(query)}
    rarity = {word: math.log(1 + (len(passages) - n + 0.5) / (n + 0.5)) for word, n in holding.items()}

    def score(passage: Passage) -> float:
        damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * passage.words.total() / average)
        counts = {word: passage.words[word] for word in rarity if word in passage.words}
        return sum(rarity[word] * count / (count + damping) for word, count in counts.items())

    best = filter(score, sorted(passages, key=score, reverse=True)[:most])
    return [
        {"file_id": p.filename, "filename": p.filename, "text": p.text, "score": score(p) / sum(rarity.values())}
        for p in best
    ]


@cache
def _passages() -> list[Passage]:
    """Each paragraph and list item. A table's rows mean little without its heading, so tables are left out."""
    passages = []
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        for cell in json.loads(path.read_text(encoding="utf-8-sig"))["cells"]:
            if cell["cell_type"] == "markdown":
                for text in re.split(r"\n\s*\n|\n(?=- )", "".join(cell["source"])):
                    passages.append(Passage(path.name, text.strip(), Counter(_words(re.sub(LINK, "", text)))))
    return [passage for passage in passages if passage.words.total() >= FEWEST_WORDS and passage.text[0] != "|"]


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"\w+", text.lower())]  # so that plurals match
