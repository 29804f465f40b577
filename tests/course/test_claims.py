import pytest

from labkit.course import Lab
from labkit.course.downloads import LAB_MODEL


@pytest.mark.parametrize("model", ["", LAB_MODEL, f"{LAB_MODEL}:F16"])
def test_a_false_claim_about_the_labs_model_fails(model, monkeypatch):
    monkeypatch.setenv("LABKIT_MODEL", model)
    with pytest.raises(AssertionError, match="^It calls the clock.$"):
        Lab("start").claim([], "It calls the clock.")


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("LABKIT_MODEL", "course-1.7b"),
        ("LABKIT_MODEL", "my.gguf"),
        ("LABKIT_BASE_URL", "http://me:secret@127.0.0.1/v1"),
    ],
)
def test_another_model_gets_a_note_only_where_it_differs(setting, value, monkeypatch, capsys):
    monkeypatch.setenv(setting, value)
    Lab("start").claim(True, "It answers.")
    Lab("start").claim(False, "It calls the clock.")
    shown = capsys.readouterr().out
    assert shown.count("This model did otherwise") == 1
    assert "the text expects: It calls the clock." in shown
    assert setting in shown
    assert value not in shown
