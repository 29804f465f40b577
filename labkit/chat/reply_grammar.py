"""The grammar of a whole reply. Prose stays free; but once a call begins, only a valid one can follow."""

from labkit.chat.formats import TaggedJson
from labkit.chat.markup import CALL, END_THINK, THINK
from labkit.chat.request import ChatRequest
from labkit.chat.thinking import BudgetedGrammar
from labkit.engine.grammar import Grammar, json_rule
from labkit.engine.vocabulary import Vocabulary

# A lazy rule ends at its first match.
SHARED_RULES = rf"""
opening[lazy]: "{THINK}"
thought[lazy]: /(?s:.*)/ "{END_THINK}"
GAP: /\n\n?/
"""


def grammar_for(
    request: ChatRequest, calls: TaggedJson, vocabulary: Vocabulary, in_thinking: bool, may_think: bool
) -> Grammar | None:
    if (lark := reply_grammar(request, calls, in_thinking, may_think)) is None:
        return None
    if request.thinking_budget is None:
        return Grammar(lark, vocabulary)
    return BudgetedGrammar(lark, vocabulary, request.thinking_budget, in_thinking)


def reply_grammar(request: ChatRequest, calls: TaggedJson, in_thinking: bool, may_think: bool) -> str | None:
    """The grammar in Lark syntax, or None if any text will do."""
    tools, form = calls.tools, request.response_format
    if not request.grammar:
        return None if request.thinking_budget is None else "start: /(?s:.*)/"
    # With tool_choice="none" nothing is callable, but a grammar is still needed to keep calls out.
    if not request.tools and form.type == "text" and not in_thinking and request.thinking_budget is None:
        return None

    more = f'("\\n{CALL}" call)*' if request.parallel_tool_calls and not calls.stands_alone else ""
    if request.must_call:
        bodies = [f"begin call {more}"]
    elif form.type == "text":
        bodies = ["PROSE", *([f"lead call {more}"] if tools else [])]
    else:
        bodies = ["answer", *([f"begin call {more}"] if tools else [])]

    gap = "GAP" if request.must_call or form.type != "text" else ""  # prose brings its own line breaks
    thinking = f"thought {gap}" if in_thinking else f"(opening thought {gap})?" if may_think else ""
    rules = [f"start: {thinking} ({' | '.join(bodies)})"]
    if form.type != "text":
        rules.append("answer: " + json_rule(form.json_schema.body if form.json_schema else {"type": "object"}))
    if tools:
        rules += calls.rules()
    return "\n".join(rules) + calls.opening_rules + SHARED_RULES
