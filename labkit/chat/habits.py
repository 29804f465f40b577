"""Stock phrases of a reply: a cue, and what usually follows it. They save passes, and never change what is chosen."""

from labkit.chat.markup import CALL, END_THINK, THINK

_ANSWER = f"\n{END_THINK}\n"
_CALL = f"{_ANSWER}{CALL}\n"

# The first cue that fits is used.
HABITS = {
    # The course models think in a fixed routine.
    f"{THINK}\n": "Wanted:",
    " gives that.": _CALL,
    " does that.": _CALL,
    ". One": f" call.{_CALL}",
    " calls.": _CALL,
    " first.": _CALL,
    ". Still": " needed:",
    ". That": f" is all that was asked.{_ANSWER}",
    ", a different": f" thing. No tool fits.{_ANSWER}",
    ". No tool is": f" needed, it is general knowledge.{_ANSWER}",
    " is not given": f", and no tool finds it. I must ask.{_ANSWER}",
    " takes events": " and a measurement, so",
    ".\n": f"{END_THINK}\n",
    # In SmolLM2 a tag is several tokens.
    "\n</": "think>\n",
    ">\n<": "tool_call>\n",
}
