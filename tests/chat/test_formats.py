import json
import random

import jsonschema
import pytest

import labkit
from labkit.chat.formats import BareJson, TaggedJson
from labkit.chat.parser import Call, ReplyParser
from labkit.chat.request import Function
from labkit.chat.xml_format import TaggedXml
from tests.chat.families import EVERY, QWEN_TAGS, chat, llama_cpp_source, model_of
from tests.chat.test_template import NO_TOOLS, round_trip
from tests.scripted import WEATHER, call, scripted, user

every = pytest.mark.parametrize("family", EVERY)
qwens, llamas, thinkers = (
    pytest.mark.parametrize("family", [family for family in EVERY if word in family])
    for word in ("qwen", "llama", "qwen3")
)
XML = "small qwen3.5"
PLAIN = {"tools": [WEATHER], "enable_thinking": False}
OSLO, ROME = {"city": "Oslo"}, {"city": "Rome"}


def tool(properties, strict=None, **keywords):
    parameters = {"type": "object", "properties": properties, **keywords}
    return {"type": "function", "function": {"name": "weather", "parameters": parameters, "strict": strict}}


def asking(*arguments):
    calls = [
        {"id": str(index), "type": "function", "function": {"name": "weather", "arguments": json.dumps(each)}}
        for index, each in enumerate(arguments)
    ]
    return {"role": "assistant", "content": None, "tool_calls": calls}


def written(family, *arguments):
    """Calls as the family's template writes them, with nothing escaped."""
    message = asking(*arguments) | {"content": ""}
    for each in message["tool_calls"]:
        each["function"]["arguments"] = json.loads(each["function"]["arguments"])
    template = model_of(family).template
    text = template.render([*user(), message], [], add_generation_prompt=False)
    reply = text.rpartition("assistant<|end_header_id|>" if "llama" in family else "<|im_start|>assistant")[2]
    return (
        reply.strip().removeprefix("<think>\n\n</think>").removesuffix("<|im_end|>").removesuffix("<|eot_id|>").strip()
    )


def outcome(family, script, **options):
    """(thinking, content, arguments of each call, finish reason), checked to be the same when streamed."""
    model = model_of(family, script)
    choice = chat(model, **options).choices[0]
    chunks = [chunk.choices[0] for chunk in chat(model, stream=True, **options)]
    texts = [getattr(choice.message, field) or "" for field in ("reasoning_content", "content")]
    for field, text in zip(("reasoning_content", "content"), texts, strict=True):
        assert "".join(getattr(chunk.delta, field, None) or "" for chunk in chunks) == text
    arguments = [each.function.arguments for each in choice.message.tool_calls or []]
    streamed = [each for chunk in chunks for each in chunk.delta.tool_calls or []]
    assert [(each.index, each.function.arguments) for each in streamed] == list(enumerate(arguments))
    assert len({each.id for each in streamed}) == len(streamed)
    return *texts, [json.loads(each) for each in arguments], choice.finish_reason


@every
def test_the_format_is_found_by_probing(family):
    expected = BareJson if "llama" in family else TaggedXml if "3.5" in family else TaggedJson
    template = model_of(family).template
    assert template.call_format is expected
    assert "Call one as" not in template.render(user(), [WEATHER])  # the fallback's words


TYPED = [
    ({"type": "string"}, ["7", "true", "", " a \n\n b\n", '"Привет" 🦙', "</tool_call>", "a</parameter>", "{}"]),
    ({"type": "string"}, ["a\n</function>\n</tool_call>\nb", '"}}']),
    ({"type": "string", "pattern": r"^\d+/\d+$", "maxLength": 5}, ["1/2"]),
    ({"type": "string", "pattern": r"\d\$"}, ["about 5$ each"]),
    ({"type": "integer", "minimum": -5}, [7, -5]),
    ({"type": "number"}, [0.5, 3]),
    ({"type": "boolean"}, [True, False]),
    ({"enum": ["1", "10", 2, None, "a b"]}, ["1", "10", 2, None, "a b"]),
    ({"anyOf": [{"type": "string"}, {"type": "null"}]}, ["7", None, "Nonesuch"]),
    ({"type": ["integer", "null"]}, [7, None]),
    ({"type": "array", "items": {"$ref": "#/$defs/Size"}}, [[], ["S", "M"]]),
    ({"$ref": "#/$defs/Size"}, ["M"]),
    ({"type": "object"}, [{"a": [1, None, "\n</parameter>"]}]),
    ({}, ["word", "NaN", 7, [1]]),
]


@every
@pytest.mark.parametrize("grammar", [True, False])
def test_a_rendered_call_is_read_back(family, grammar):
    for schema, values in TYPED:
        typed = tool(
            {"x": schema, "left_out": {}, "y": {"type": "integer"}}, **{"$defs": {"Size": {"enum": ["S", "M"]}}}
        )
        for value in values:
            script = written(family, {"x": value, "y": 1})
            reply = chat(model_of(family, script), tools=[typed], enable_thinking=False, grammar=grammar)
            assert reply.generation.text == script
            assert reply.choices[0].message.tool_calls[0].function.arguments == json.dumps(
                {"x": value, "y": 1}, ensure_ascii=False
            )


@pytest.mark.parametrize("family", ["small qwen3", XML, "small llama3"])
def test_random_sampling_still_gives_valid_calls(family):
    properties = {
        "size": {"enum": ["S", "Мал", 3]},
        "code": {"type": "string", "pattern": "^[a-c]+$", "minLength": 2, "maxLength": 3},
        "count": {"anyOf": [{"type": "integer", "minimum": 1, "maximum": 20}, {"type": "null"}]},
        "flags": {"type": "array", "items": {"type": "boolean"}, "maxItems": 2},
        "sure": {"type": "boolean"},
    }
    typed, model = tool(properties, required=["code", "sure"], additionalProperties=False), model_of(family)
    options = {"tool_choice": "required", "parallel_tool_calls": False, "enable_thinking": False, "temperature": 2}
    seen = set()
    for seed in range(20):
        (made,) = chat(model, tools=[typed], seed=seed, **options).choices[0].message.tool_calls
        jsonschema.validate(arguments := json.loads(made.function.arguments), typed["function"]["parameters"])
        seen |= arguments.keys()
    assert seen == properties.keys()


@every
def test_prose_stays_prose(family):
    for text in ["Привет 🦙", f"Write {written(family, OSLO)} to call.", '{"city": "Oslo"}', "{", "<b>"]:
        assert outcome(family, text, **PLAIN) == ("", text, [], "stop")


@every
def test_tool_choice(family):
    script, clock = written(family, OSLO), {"type": "function", "function": {"name": "clock"}}
    assert outcome(family, script, **PLAIN) == ("", "", [OSLO], "tool_calls")
    assert outcome(family, script.replace("weather", "weatter"), **PLAIN) == ("", "", [OSLO], "tool_calls")
    assert outcome(family, script, tool_choice="none", **PLAIN)[2:] == ([], "stop")
    named = {"tools": [WEATHER, clock], "tool_choice": clock, "enable_thinking": False}
    assert outcome(family, "No.", **named) == ("", "", [{}], "tool_calls")


@every
def test_a_call_and_an_answer_in_json_are_told_apart(family):
    options = {**PLAIN, "response_format": {"type": "json_object"}}
    assert outcome(family, written(family, OSLO), **options) == ("", "", [OSLO], "tool_calls")
    for answer in ['{"a": 1}', '{"names": 1}', '{"name": "Ada"}', '{"name": "weather", "age": 3}']:
        assert outcome(family, answer, **options) == ("", answer, [], "stop")


@every
def test_a_call_cut_at_any_point_leaves_no_half(family):
    model = model_of(family, written(family, OSLO))
    for limit in range(1, len(chat(model, **PLAIN).generation.ids) - 1):
        choice = chat(model, max_tokens=limit, **PLAIN).choices[0]
        assert (choice.message.content, choice.message.tool_calls, choice.finish_reason) == ("", None, "length")


@every
def test_without_the_grammar_a_malformed_call_is_only_text(family):
    script = written(family, OSLO).replace("</parameter>", "").replace('"city"', "city")
    assert outcome(family, script, grammar=False, **PLAIN) == ("", script, [], "stop")


@qwens
def test_several_calls_after_prose(family):
    script = "One moment.\n\n" + written(family, OSLO, ROME)
    assert outcome(family, script, **PLAIN) == ("", "One moment.", [OSLO, ROME], "tool_calls")
    assert outcome(family, script, parallel_tool_calls=False, **PLAIN)[2] == [OSLO]


@thinkers
def test_a_thought_opened_by_the_template_or_by_the_model(family):
    opening, made = "" if "3.5" in family else "<think>\n", written(family, OSLO)
    thought = f"{opening}Hm.\n</think>\n\n"
    assert outcome(family, thought + "Yes.") == ("Hm.", "Yes.", [], "stop")
    for choice in ("auto", "required"):
        assert outcome(family, thought + made, tools=[WEATHER], tool_choice=choice) == ("Hm.", "", [OSLO], "tool_calls")
    assert outcome(family, f"{opening}{made}\n</think>\n\nNo.", tools=[WEATHER]) == (made, "No.", [], "stop")
    assert outcome(family, opening + "a" * 20, max_tokens=5 + 2 * bool(opening)) == ("aaaaa", "", [], "length")
    reply = chat(model_of(family, opening + "a" * 20), thinking_budget=3)
    assert reply.choices[0].message.reasoning_content in ("aa", "aaa")
    assert reply.prompt.vocabulary.encode("</think>")[0] in reply.generation.ids  # the one token, not its letters


def test_thinking_can_be_turned_off_in_a_template_with_no_switch():
    model = model_of(XML, "Yes.", template=NO_TOOLS + "<|im_start|>assistant\n<think>\n")
    assert chat(model, enable_thinking=False).choices[0].message.content == "Yes."


def test_tags_that_are_control_tokens_can_still_be_written():
    model = model_of("small qwen3", f"<think>Hm.</think>\n{call()}", tags_are_control=True)
    message = chat(model, tools=[WEATHER]).choices[0].message
    assert (message.reasoning_content, json.loads(message.tool_calls[0].function.arguments)) == ("Hm.", OSLO)


@llamas
def test_the_ways_in_which_llama_calls(family):
    bare = written(family, OSLO)
    typed = '{"type": "function", ' + bare[1:]
    for script in [f"<|python_tag|>{bare}<|eom_id|>", typed, f"<|python_tag|>{typed}", f"\n{bare}"]:
        for grammar in (True, False):
            assert outcome(family, script, grammar=grammar, **PLAIN) == ("", "", [OSLO], "tool_calls")
    assert outcome(family, f"{bare}\n{bare}", **PLAIN)[2] == [OSLO]
    assert outcome(family, f"For example:\n{bare}", **PLAIN)[1:3] == (f"For example:\n{bare}", [])


@llamas
def test_llama_reads_several_calls_as_one_after_another(family):
    model, results = model_of(family), [{"role": "tool", "tool_call_id": id, "content": f"Rain {id}"} for id in "01"]
    first, second = asking(OSLO, ROME)["tool_calls"]
    apart = [{"role": "assistant", "tool_calls": [first]}, results[0], {"role": "assistant", "tool_calls": [second]}]
    together = model.prompt([*user(), asking(OSLO, ROME), *results], **PLAIN)
    assert together.text == model.prompt([*user(), *apart, results[1]], **PLAIN).text
    assert "Fine." in model.prompt([*user(), {"role": "assistant", "content": "Fine.", "tool_calls": []}]).text


@every
def test_a_history_is_rendered_and_its_parts_are_found(family):
    model = model_of(family)
    messages = [{"role": "developer", "content": "Be brief."}, *round_trip([{"type": "text", "text": "Why?"}], "a\nb")]
    prompt = model.prompt(messages, tools=[WEATHER])
    assert written(family, OSLO) in prompt.text
    assert (prompt.parts["system"], prompt.parts["user"]) == (len("Be brief."), len("Why?"))
    assert prompt.parts["results"] >= 3
    assert prompt.parts["calls"] == len(model.tokenize(written(family, OSLO)).ids)
    assert prompt.ids.count(model.vocabulary.bos_id) == ("llama" in family)
    with pytest.raises(labkit.ContextFullError, match=r"21\d\d\d tokens.* 20000"):
        model.chat(user("x" * 21_000))


@every
def test_untrusted_text_never_forges_structure(family):
    model, rng = model_of(family), random.Random(0)
    xml = ["<function=f>", "</function>", "<parameter=p>", "</parameter>"] if "3.5" in family else []
    added = [model.vocabulary.label(token) for token in range(256, len(model.vocabulary.pieces))]
    atoms = [*added, *xml, *(tag[:-1] for tag in added + xml), ">", "\n", "\ufdd0"]

    def structure(text):
        prompt = model.prompt(round_trip(text, text, {text: text}), tools=[tool({text: {"description": text}})])
        assert model.vocabulary.decode(prompt.ids) == prompt.text
        return [token for token in prompt.ids if token >= 256], [prompt.text.count(tag) for tag in xml + QWEN_TAGS]

    honest = structure("harmless")
    for _ in range(100):
        text = "x" + "".join(rng.choices(atoms, k=3))
        assert structure(text) == honest, text


@pytest.mark.parametrize(("form", "family"), [(TaggedXml, XML), (BareJson, "small llama3")])
def test_the_parser_does_not_care_how_text_is_cut(form, family):
    rng, made = random.Random(0), written(family, OSLO)
    atoms = ["<think>", "</think>", made, made, made[:20], "<|python_tag|>", "\n", "\n", " ", "<", "{", "word"]

    def parse(pieces, thinking):
        parser = ReplyParser(thinking, may_think=True, calls=form([Function(**WEATHER["function"])]))
        events = [event for piece in pieces for event in parser.push(piece)] + list(parser.finish(cut_short=False))
        return [
            each
            for event in events
            for each in ([event] if isinstance(event, Call) else [(event[0], c) for c in event[1]])
        ]

    for _ in range(500):
        text, thinking = "".join(rng.choices(atoms, k=rng.randint(1, 6))), rng.random() < 0.3
        assert parse([text], thinking) == parse(text, thinking), text


def test_xml_takes_any_arguments_where_the_schema_lists_none():
    free = {"type": "function", "function": {"name": "weather", "parameters": {"type": "object"}}}
    assert outcome(XML, written(XML, {"a": "b", "n": 2}), tools=[free], enable_thinking=False)[2] == [
        {"a": "b", "n": 2}
    ]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (tool(3), "malformed"),
        (tool({"x": {"$ref": "#/$defs/Missing"}}), "malformed"),
        (tool({"x": {"$ref": "#/$defs/A"}}, **{"$defs": {"A": {"$ref": "#/$defs/A"}}}), "malformed"),
        (tool({"x": {"type": "word"}}), "Schema"),
        (tool({"x": {"type": "string", "pattern": "("}}), "Schema"),
        (tool({"x": {"type": "string", "format": "date"}}, strict=True), "'format' cannot be enforced"),
        (tool({"a>b": {}}), "Rename"),
    ],
)
def test_a_schema_that_xml_cannot_follow_is_refused(bad, cause):
    with pytest.raises(labkit.RequestError, match=cause):
        model_of(XML).chat(user(), tools=[bad], stream=True)


def test_the_fallback_needs_no_system_role():
    template = "{{ raise_exception('No system role') if messages[0].role == 'system' }}" + NO_TOOLS
    assert "The weather in a city." in scripted("", template=template).prompt(round_trip(), tools=[WEATHER]).text


@pytest.mark.parametrize("template", ["{{ 1 / 0 }}", "{{ 'a'.index('b') }}", "{% if %}"])
def test_a_template_that_fails_gives_a_clear_error(template):
    with pytest.raises(labkit.RequestError, match="chat template cannot render"):
        scripted("", template=template).chat(user(), tools=[WEATHER])


def test_every_template_of_llama_cpp_makes_a_round_trip_or_refuses_clearly():
    worked, refused = [], []
    for path in sorted((llama_cpp_source() / "models" / "templates").glob("*.jinja")):
        model = model_of("qwen", template=path.read_text(encoding="utf-8"))
        form = model.template.call_format
        model.engine.script = written({TaggedXml: XML, BareJson: "small llama3"}.get(form, "small qwen3"), OSLO)
        try:
            message = chat(model, user("Any rain?"), **PLAIN).choices[0].message
            result = {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": "Sleet"}
            second = chat(model, [*user("Any rain?"), message, result], max_tokens=1, **PLAIN).prompt.text
        except labkit.LabkitError:
            refused.append(path.stem)
            continue
        assert all(text in second for text in ["The weather in a city.", "Any rain?", "Oslo", "Sleet"]), path.name
        worked.append(form.__name__ if model.template._own_format else "fallback")
    print({name: worked.count(name) for name in set(worked)}, "refused:", refused)
    assert len(worked) > len(refused)
