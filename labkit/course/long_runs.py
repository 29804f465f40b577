"""Lab 13's two experiments: a long conversation about a code base, and a help desk with thirty tools.

The conversation takes minutes, so the lab reads recordings of it. data/context/record.py makes those.
"""

import re
import shutil
from collections.abc import Sequence
from typing import Any

from labkit.agent.loading import read_runs
from labkit.agent.loop import Agent
from labkit.agent.tools import Tool
from labkit.agent.trace import Run
from labkit.course.codebase import SYSTEM, Codebase
from labkit.paths import DATA

FOLDER = DATA / "context"

# Each question, and the number that a right answer holds.
ABOUT_CODE = {
    "Read baskets.py and tell me the value of BASKET_HOURS.": "72",
    "Read coupons.py and tell me the value of COUPON_DAYS.": "45",
    "Read stock.py and tell me the value of REORDER_LEVEL.": "18",
    "Read reviews.py and tell me the value of MAX_WORDS.": "350",
    "Read logins.py and tell me the value of LOCK_MINUTES.": "25",
    "Read parcels.py and tell me the value of MAX_KILOS.": "31",
    "Read points.py and tell me the value of WELCOME_POINTS.": "640",
    "Read search.py and tell me the value of PAGE_SIZE.": "24",
}
AT_THE_DESK = {
    "What is the weight of parcel 17?": "377",
    "What is the total of invoice 52?": "347",
}
FACTS = {
    "order": ["total", "items", "discount", "tax", "age"],
    "customer": ["points", "orders", "returns", "credit", "reviews"],
    "product": ["price", "stock", "weight", "sales", "rating"],
    "invoice": ["total", "tax", "paid", "owed", "age"],
    "parcel": ["weight", "length", "postage", "items", "delay"],
    "coupon": ["value", "uses", "minimum", "limit", "age"],
}


def converse(model: Any, questions: Sequence[str], **options: Any) -> list[Run]:
    """One run for each question, each with the history of the one before. `options` are the agent's."""
    runs: list[Run] = []
    with Codebase() as codebase:
        shutil.copytree(FOLDER / "modules", codebase.folder, dirs_exist_ok=True)
        agent = Agent(model, [codebase.read_file], system=SYSTEM, max_steps=4, max_tokens=120, **options)
        for question in questions:
            # After a few turns, a small model guesses instead of looking. So a turn's first request must be a call.
            agent.options |= {"tool_choice": "required", "parallel_tool_calls": False}
            history = runs[-1].messages if runs else []
            runs.append(agent.run(question, history=history, on_step=lambda _: agent.options.pop("tool_choice", None)))
    return runs


def desk_tools() -> list[Tool]:
    """One for each of the FACTS, such as get_parcel_weight. Their figures are invented."""

    def tool(thing: str, fact: str, offset: int) -> Tool:
        def look_up(number: int) -> str:
            return f"The {fact} of {thing} {number} is {offset + number}."

        look_up.__name__, look_up.__doc__ = f"get_{thing}_{fact}", f"Look up the {fact} of one {thing}."
        return Tool(look_up)

    pairs = [(thing, fact) for thing, facts in FACTS.items() for fact in facts]
    return [tool(thing, fact, 100 + 13 * index) for index, (thing, fact) in enumerate(pairs)]


def solved(run: Run) -> bool:
    """Whether the answer holds the right number."""
    question = [message["content"] for message in run.messages if message["role"] == "user"][-1]
    return (ABOUT_CODE | AT_THE_DESK)[question] in re.findall(r"\d+", run.answer or "")


def recorded(name: str) -> list[Run]:
    return read_runs(FOLDER / f"{name}.jsonl")
