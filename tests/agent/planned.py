"""A model that is only `chat`, as a server is. It replies from a plan, and no grammar holds it back."""

from openai.types.chat import ChatCompletion


def completion(reply, usage=None, finish_reason=None, ids=None):
    """A string is an answer, and a list of (name, arguments) is calls."""
    message = {"role": "assistant", "content": reply if isinstance(reply, str) else None}
    if isinstance(reply, list):
        message["tool_calls"] = [
            {"id": own, "type": "function", "function": {"name": name, "arguments": arguments}}
            for own, (name, arguments) in zip(ids or [f"call-{n}" for n in range(len(reply))], reply, strict=True)
        ]
    finish_reason = finish_reason or ("tool_calls" if isinstance(reply, list) else "stop")
    choices = [{"index": 0, "message": message, "finish_reason": finish_reason}]
    usage = usage and {"prompt_tokens": usage[0], "completion_tokens": usage[1], "total_tokens": sum(usage)}
    return ChatCompletion.construct(
        id="1", object="chat.completion", created=0, model="planned", choices=choices, usage=usage
    )


class Planned:
    def __init__(self, *replies, window=4096):
        self.replies, self.context_window, self.requests = iter(replies), window, []

    def chat(self, messages, **options):
        self.requests.append({"messages": messages, **options})
        reply = next(self.replies)
        if isinstance(reply, BaseException):
            raise reply
        return reply if isinstance(reply, ChatCompletion) else completion(reply)


def assert_paired(messages):
    """Each reply's calls are followed at once by their results, and no result stands alone."""
    waiting = []
    for message in messages:
        if message["role"] == "tool":
            assert waiting and message["tool_call_id"] == waiting.pop(0)
        else:
            assert not waiting
            waiting = [call["id"] for call in message.get("tool_calls", [])]
            assert len(set(waiting)) == len(waiting) and all(waiting)
    assert not waiting
