import json
import random
from itertools import pairwise

import pytest

import labkit
from labkit.serve.masking import PATTERNS, Masker
from tests.scripted import user

PRIVATE = {
    "first.o'last+shop@mail.example.org": "EMAIL_1",
    "покупатель@example.org": "EMAIL_1",
    "4111 1111 1111 1111": "CARD_1",
    "4111111111111111": "CARD_1",
    "3782-822463-10005": "CARD_1",
    "GB82 WEST 1234 5698 7654 32": "IBAN_1",
    "+44 (0)20 7946 0958": "PHONE_1",
    "020 7946 0958": "PHONE_1",
    "(202) 555-0143": "PHONE_1",
}
AWKWARD = PATTERNS | {"PATH": r'C:\\"\w"'}  # its finds need escaping in JSON


@pytest.mark.parametrize(("value", "placeholder"), PRIVATE.items())
def test_each_kind_is_found_whole(value, placeholder):
    assert Masker().mask(f"It is {value}. Yes, '{value}'") == f"It is {placeholder}. Yes, '{placeholder}'"


def test_what_is_left_alone():
    ordinary = "Order 5521 of 2026-03-14 at 14:29 cost 1,250.00; ids 10 20 30 40 50 60 70, v1.2.3, @home."
    missed = "Ada Lovelace, buyer at example dot org, 02079460958"  # as docs/gateway.md admits
    assert Masker().mask(ordinary + missed) == ordinary + missed


def test_arguments_results_and_parts_are_masked():
    arguments = json.dumps({"note": "to\nzoë@example.org", "card": 4111111111111111, "count": 2})
    messages = [
        *user([{"type": "text", "text": "I am zoë@example.org"}]),
        {"role": "assistant", "tool_calls": [{"id": "a", "function": {"name": "f", "arguments": arguments}}]},
        {"role": "tool", "tool_call_id": "a", "content": json.dumps({"b@example.org": {"type": "020 7946 0958"}})},
    ]
    body = {
        "messages": messages,
        "user": "b@example.org",
        "seed": 4111111111111111,
        "metadata": {"type": "b@example.org"},
    }
    before, masked = json.dumps(body), Masker().mask_request(body)
    question, asked, result = masked["messages"]
    assert question["content"][0]["text"] == "I am EMAIL_1"
    assert asked["tool_calls"][0]["function"]["arguments"] == '{"note": "to\\nEMAIL_1", "card": "CARD_1", "count": 2}'
    assert result["content"] == '{"EMAIL_2": {"type": "PHONE_1"}}'
    assert (masked["user"], masked["metadata"], masked["seed"]) == ("EMAIL_2", {"type": "EMAIL_2"}, body["seed"])
    assert json.dumps(body) == before  # the next upstream may be one that sees the original


def test_an_image_cannot_be_masked():
    with pytest.raises(labkit.RequestError, match="Only text"):
        Masker().mask_request({"messages": user([{"type": "image_url", "image_url": {"url": "data:,"}}])})


def test_a_reply_in_json_stays_json():
    masker = Masker(AWKWARD)
    masker.mask_request({"messages": user('C:\\"a"'), "response_format": {"type": "json_object"}})
    reply = {"choices": [{"message": {"content": '["PATH_1", "PATH_2"]'}, "finish_reason": "stop"}]}
    masker.restore_reply(reply)
    assert json.loads(reply["choices"][0]["message"]["content"]) == ['C:\\"a"', "PATH_2"]


def cut(rng, text):
    cuts = sorted(rng.choices(range(len(text) + 1), k=rng.choice([0, 3, len(text)])))
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def test_a_stream_cut_anywhere_is_restored():
    rng = random.Random(0)
    filler = [" ", " ", "\n", '"', "\\", "7", "_", "EMAIL", "EMAIL_1", "CARD_", "É🦙", 'C:\\"a"']
    for _ in range(300):
        private = [f" {value} " for value in [*PRIVATE, *(f"u{n}@example.org" for n in range(15))]]
        text, masker = "".join(rng.choices(filler * 2 + private, k=rng.randint(1, 50))), Masker(AWKWARD)
        masked = masker.mask(text)
        assert not any(value.strip() in masked for value in private)

        def arguments(index, piece):
            return {"tool_calls": [{"index": index, "function": {"arguments": piece}}]}

        whole, cut_short = json.dumps({"text": masked}), json.dumps(masked)[:-1]
        queues = [[{field: piece} for piece in cut(rng, masked)] for field in ("content", "reasoning_content")]
        queues += [[arguments(n, piece) for piece in cut(rng, each)] for n, each in enumerate([whole, cut_short])]
        deltas = [{}] * rng.randint(0, 1)
        while queues := [queue for queue in queues if queue]:
            deltas.insert(0, rng.choice(queues).pop())
        for delta in deltas:
            masker.restore_reply({"choices": [{"delta": delta, "finish_reason": delta is deltas[-1] and "length"}]})

        calls = [each for delta in deltas for each in delta.get("tool_calls", [])]
        first, second = ("".join(each["function"]["arguments"] for each in calls if each["index"] == n) for n in (0, 1))
        texts = ["".join(delta.get(field, "") for delta in deltas) for field in ("content", "reasoning_content")]
        assert [*texts, json.loads(first)["text"], json.loads(second + '"')] == [text] * 4


def test_a_whole_reply_with_no_finish_reason_keeps_its_end():
    masker = Masker()
    reply = {"choices": [{"message": {"content": masker.mask("Write to a@example.org")}}]}
    masker.restore_reply(reply)
    assert reply["choices"][0]["message"]["content"] == "Write to a@example.org"
