import json

import pytest

import labkit
from labkit.widgets import GrowthView
from tests.agent.planned import Planned, completion
from tests.scripted import WEATHER, call, scripted, user


def weather(city: str):
    return f"Rain in {city}"


def forecaster():
    return scripted(lambda prompt: "Ok.\n</think>\n" + ("Take a coat." if "Rain in" in prompt else call()))


def test_a_run_comes_back_as_it_was_saved(tmp_path):
    file, prices = tmp_path / "runs.jsonl", labkit.Prices(2, 10, 0.2)
    agent = labkit.Agent(forecaster(), [labkit.Tool(weather, needs_approval=True)], seed=7)
    paused = agent.run("Осло?")
    paused.save(file)
    assert labkit.read_runs(file)[0].pending == paused.pending
    runs = [agent.resume(paused, approve=True), labkit.Agent(forecaster(), max_total_tokens=1).run("Go")]
    for run in runs:
        run.save(file)

    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n\r\n"))
    for run, loaded in zip(runs, labkit.read_runs(file), strict=True):
        assert (str(loaded), loaded.log(prices), loaded.message) == (str(run), run.log(prices), run.message)
        assert (loaded.messages, loaded.model, loaded.context_window) == (run.messages, run.model, 4096)
    assert labkit.read_recording(file)[0]["request"]["seed"] == 7


def test_cached_tokens_have_their_own_price():
    reply = completion("Ok", usage=(1000, 100))
    reply.usage = reply.usage.model_validate(reply.usage.to_dict() | {"prompt_tokens_details": {"cached_tokens": 600}})
    run = labkit.Agent(Planned(reply)).run("Go")
    assert run.cost(labkit.Prices(2, 10, 0.5)) == pytest.approx(0.0021)
    assert run.cost(labkit.Prices(2, 10)) == pytest.approx(0.003)
    assert run.log().splitlines()[1].split() == ["1", "1", "1,000", "600", "100", "stop"]


def test_no_key_reaches_the_file(tmp_path, monkeypatch):
    monkeypatch.setenv("SEARCH_API_KEY", "from-the-environment")
    keys = ["the-servers-own-key", "from-the-environment", "sk-" + "a" * 30, "in-the-body"]

    def weather(city: str):
        return "Rain in " + " ".join(keys[:3])

    with labkit.start_server(forecaster()) as server, labkit.connect(server.url, api_key=keys[0]) as model:
        run = labkit.Agent(model, [weather], metadata={"api_key": keys[3]}).run("Oslo?")
    run.save(tmp_path / "run.jsonl")
    text = (tmp_path / "run.jsonl").read_text(encoding="utf-8")
    assert "Rain in [key removed]" in text and not any(key in text for key in keys)


def test_another_kind_of_file_is_left_alone(tmp_path):
    (file := tmp_path / "notes.txt").write_text("mine", encoding="utf-8")
    with pytest.raises(labkit.LabkitError, match="Line 1"):
        labkit.Agent(Planned("Ok")).run("Go").save(file)
    assert file.read_text(encoding="utf-8") == "mine"


@pytest.mark.parametrize("as_array", [False, True])
def test_interleaved_pairs_from_another_program_become_runs(tmp_path, as_array):
    asking, pairs = completion([("weather", '{"city": "?"}')]).to_dict(), {}
    for city in ("Oslo", "Rome"):
        result = {"role": "tool", "tool_call_id": "call-0", "content": [{"type": "text", "text": f"Rain in {city}"}]}
        later = [*user(city), asking["choices"][0]["message"], result]
        pairs[1, city] = {"request": {"model": "gpt", "messages": user(city), "tools": [WEATHER]}, "response": asking}
        pairs[2, city] = {"request": {"messages": later}, "response": {"error": {"message": "Slow down."}}}
        pairs[3, city] = {"request": {"messages": later}, "response": completion(city, usage=(9000, 1)).to_dict()}
    records = [pairs[key] for key in sorted(pairs)]
    file = tmp_path / "log.json"
    file.write_text(
        json.dumps(records, indent=1) if as_array else "\n".join(map(json.dumps, records)), encoding="utf-8"
    )
    runs = labkit.read_runs(file)
    assert [(run.answer, run.results[0].output, len(run.steps)) for run in runs] == [
        ("Oslo", "Rain in Oslo", 2),
        ("Rome", "Rain in Rome", 2),
    ]
    assert runs[0].context_window > 9000 and "~1" in runs[0].log() and GrowthView(runs[0]).draw()


def test_a_recorded_stream_becomes_a_run(tmp_path):
    file = tmp_path / "log.jsonl"
    with labkit.start_server(forecaster()) as server, labkit.start_recorder(server.url, file) as recorder:
        options = {"tools": [WEATHER], "stream": True, "stream_options": {"include_usage": True}}
        chunks = list(labkit.connect(recorder.url).chat(user(), **options))
    [run] = labkit.read_runs(file)
    assert [str(each) for each in run.steps[0].calls] == ['weather({"city": "Oslo"})']
    assert run.steps[0].usage.total_tokens == chunks[-1].usage.total_tokens and run.stop_reason is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no"),
        ("{", "not JSON"),
        ('{"prompt": "Hi"}', "not of the form"),
        ('{"version": 2, "request": {}}', "Update labkit"),
        ('{"request": {"messages": 5}, "response": {"choices": [1]}}', "Line 1"),
    ],
)
def test_a_bad_log_says_what_is_wrong(tmp_path, text, cause):
    (tmp_path / "log").write_text(text, encoding="utf-8")
    with pytest.raises(labkit.LabkitError, match=cause):
        labkit.read_runs(tmp_path / "log")


@pytest.mark.parametrize("line", [{"account": "sales", "model": "chat"}, {"setup": {}, "outcome": {}}])
def test_a_ledger_or_an_evaluations_log_is_left_alone(tmp_path, line):
    (file := tmp_path / "log").write_text(text := json.dumps({"version": 1, **line}), encoding="utf-8")
    with pytest.raises(labkit.LabkitError, match="no recording"):
        labkit.Agent(Planned("Ok")).run("Go").save(file)
    assert file.read_text(encoding="utf-8") == text


def test_a_recorded_stream_that_failed_is_no_answer(tmp_path):
    file, model = tmp_path / "log.jsonl", scripted("Do not pay them")
    with labkit.start_server(model) as server, labkit.start_recorder(server.url, file) as recorder:
        remote = labkit.connect(recorder.url)
        list(remote.chat(user(), stream=True))
        model.engine.on_pass = lambda: 1 / (model.engine.held[-2:] != list(b"Do"))
        with pytest.raises(labkit.ModelError):
            list(remote.chat(user(), stream=True))
    assert len(labkit.read_recording(file)[-1]["events"]) > 1
    assert [run.answer for run in labkit.read_runs(file)] == ["Do not pay them"]


def test_a_recorded_run_that_was_asked_for_its_answer_stays_one_run(tmp_path):
    file, model = tmp_path / "log.jsonl", Planned([("weather", '{"city": "Oslo"}')], "Rain.", "Welcome.")
    agent = labkit.Agent(model, [weather], max_steps=2)
    first = agent.run("Oslo?")
    steps = first.steps + agent.run("Thanks.", history=first.messages).steps
    file.write_text(json.dumps([{"request": s.request, "response": s.reply.to_dict()} for s in steps]), "utf-8")
    assert [(run.answer, run.results) for run in labkit.read_runs(file)] == [("Rain.", first.results), ("Welcome.", [])]
