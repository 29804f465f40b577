"""The grammar of a whole reply. Prose stays free; but once a call begins, only a valid one can follow."""

import json

from labkit.chat.markup import CALL, END_CALL, END_THINK, THINK
from labkit.chat.request import ChatRequest, Function
from labkit.chat.thinking import BudgetedGrammar
from labkit.engine.grammar import Grammar, json_rule
from labkit.engine.vocabulary import Vocabulary

# A lazy rule ends at its first match. `~` is "not", and `&` is "and".
SHARED_RULES = rf"""
opening[lazy]: "{THINK}"
thought[lazy]: /(?s:.*)/ "{END_THINK}"
lead[lazy]: /(?s:(.*\n)?)/ "{CALL}"
PROSE: /(?s:.*)/ & ~/(?s:(.*\n)?{CALL}.*)/
GAP: /\n\n?/
"""


def grammar_for(request: ChatRequest, vocabulary: Vocabulary, in_thinking: bool, may_think: bool) -> Grammar | None:
    if (lark := reply_grammar(request, in_thinking, may_think)) is None:
        return None
    if request.thinking_budget is None:
        return Grammar(lark, vocabulary)
    return BudgetedGrammar(lark, vocabulary, request.thinking_budget, in_thinking)


def reply_grammar(request: ChatRequest, in_thinking: bool, may_think: bool) -> str | None:
    """The grammar in Lark syntax, or None if any text will do."""
    tools, form = request.callable_tools, request.response_format
    if not request.grammar:
        return None if request.thinking_budget is None else "start: /(?s:.*)/"
    # With tool_choice="none" nothing is callable, but a grammar is still needed to keep calls out.
    if not request.tools and form.type == "text" and not in_thinking and request.thinking_budget is None:
        return None

    calls = "call" if not request.parallel_tool_calls else f'call ("\\n{CALL}" call)*'
    if request.must_call:
        bodies = [f'"{CALL}" {calls}']
    elif form.type == "text":
        bodies = ["PROSE", *([f"lead {calls}"] if tools else [])]
    else:
        bodies = ["answer", *([f'"{CALL}" {calls}'] if tools else [])]

    gap = "GAP" if request.must_call or form.type != "text" else ""  # prose brings its own line breaks
    thinking = f"thought {gap}" if in_thinking else f"(opening thought {gap})?" if may_think else ""
    rules = [f"start: {thinking} ({' | '.join(bodies)})"]
    if form.type != "text":
        rules.append("answer: " + json_rule(form.json_schema.body if form.json_schema else {"type": "object"}))
    if tools:
        choices = " | ".join(f"tool_{index}" for index in range(len(tools)))
        rules.append(f'call: "\\n{{\\"name\\": \\"" ({choices}) "}}\\n{END_CALL}"')
        rules += [rule for index, tool in enumerate(tools) for rule in _tool_rules(index, tool)]
    return "\n".join(rules) + SHARED_RULES


def _tool_rules(index: int, tool: Function) -> list[str]:
    schema = {"type": "object", "properties": {}, **(tool.parameters or {})}
    if not tool.parameters or "properties" in tool.parameters:
        schema.setdefault("additionalProperties", False)  # no invented arguments
    head = json.dumps(f'{tool.name}", "arguments": ')
    return [f"tool_{index}: {head} arguments_{index}", f"arguments_{index}: {json_rule(schema, not tool.strict)}"]
