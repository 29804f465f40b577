import asyncio
import traceback

import pytest
from fastapi import FastAPI, Request, Response

import labkit
from labkit.course.downloads import chat_model
from labkit.serve.server import Server
from tests.scripted import call, scripted, user

REPLY = '{"choices": [{"index": 0, "finish_reason": "stop", "message": {"content": "Hi", "reasoning": "Hm"}}]}'
SECRET = "very-secret-key"


def mock_server(*replies, delay=0):
    """Answers each request with the next (status, media type, body)."""
    app, seen = FastAPI(), []

    @app.post("/v1/chat/completions")
    async def answer(request: Request):
        seen.append(request.headers)
        status, media_type, body = replies[len(seen) - 1]
        await asyncio.sleep(delay)
        return Response(body, status, {"retry-after-ms": "1"}, media_type)

    return Server(app, "127.0.0.1", 0), seen


def test_an_agent_runs_on_a_remote_model(monkeypatch):
    def weather(city: str):
        return f"Rain in {city}"

    local = scripted(lambda prompt: "Take a coat." if "Rain in" in prompt else call(), window=3000)
    with labkit.start_server(local) as server:
        monkeypatch.setenv("LABKIT_BASE_URL", server.url)
        run = labkit.Agent(chat_model(), [weather], enable_thinking=False).run("Oslo?")
    assert (run.answer, run.context_window, run.results[0].output) == ("Take a coat.", 3000, "Rain in Oslo")
    assert run.steps[0].prompt is None


def test_streams_and_reports_a_full_context():
    with labkit.start_server(scripted("Hello", window=100)) as server, labkit.connect(server.url) as model:
        assert "".join(chunk.choices[0].delta.content or "" for chunk in model.chat(user(), stream=True)) == "Hello"
        with pytest.raises(labkit.ContextFullError, match="100"):
            model.chat(user("x" * 200), stream=True)
    with pytest.raises(labkit.ModelError, match="closed"):
        model.chat(user())


def test_retries_a_busy_server_and_keeps_openais_key_to_itself(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    monkeypatch.setenv("OPENAI_ORG_ID", SECRET)
    server, seen = mock_server((503, None, ""), (429, None, ""), (200, "application/json", REPLY))
    with server:
        assert labkit.connect(server.url, "m").chat(user()).choices[0].message.reasoning_content == "Hm"
    assert len(seen) == 3
    assert SECRET not in str(seen)


@pytest.mark.parametrize(
    ("reply", "options", "cause"),
    [
        ((401, None, f"bad key {SECRET}"), {}, "LABKIT_API_KEY"),
        ((200, "text/html", "<html>"), {}, "/v1"),
        ((200, "application/json", "{cut"), {}, "/v1"),
        ((200, "text/event-stream", "data: {cut\n\n"), {"stream": True}, "/v1"),
        (
            (200, "text/event-stream", 'data: {"choices": [{"delta": {"content": "Ha"}}]}\n\n'),
            {"stream": True},
            "ended",
        ),
    ],
)
def test_a_bad_reply_is_a_clear_error_without_the_key(reply, options, cause):
    server, _ = mock_server(reply)
    with server, pytest.raises(labkit.ModelError, match=cause) as caught:
        list(labkit.connect(server.url, "m", api_key=SECRET).chat(user(), **options))
    assert SECRET not in "".join(traceback.format_exception(caught.value))


def test_a_silent_or_absent_server():
    server, _ = mock_server((200, "application/json", REPLY), delay=0.8)
    with server, pytest.raises(labkit.ModelError, match="in time"):
        labkit.connect(server.url, "m", timeout=0.1, retries=0).chat(user())
    with pytest.raises(labkit.ModelError, match="Cannot reach"):
        labkit.connect(server.url, "m", retries=0).chat(user())


@pytest.mark.parametrize(
    "url", ["localhost:8000", "ftp://localhost", "http://localhost:port", f"http://me:{SECRET}@localhost", 8000]
)
def test_a_bad_address(url):
    with pytest.raises(labkit.LabkitError, match="http://localhost:8000/v1") as caught:
        labkit.connect(url, "m")
    assert SECRET not in str(caught.value)


def test_nothing_is_cut_for_a_server_that_does_not_report_its_window():
    server, _ = mock_server((200, "application/json", REPLY))
    history = [*user("word " * 9000), {"role": "assistant", "content": "Noted."}]
    with server, labkit.connect(server.url, "large") as model:
        run = labkit.Agent(model).run("And now?", history=history)
    assert (run.answer, run.messages[:2], run.steps[0].notes) == ("Hi", history, [])
