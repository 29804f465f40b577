from concurrent.futures import ThreadPoolExecutor

import pytest

from labkit.course.bank import Bank
from labkit.course.codebase import MOST_MATCHES, Codebase


@pytest.fixture
def bank():
    with Bank() as bank:
        yield bank


@pytest.fixture
def code():
    with Codebase() as code:
        yield code


def test_a_payment_leads_to_its_fee(bank):
    assert bank.find_payment("the hotel lisboa").endswith("Fee of 6.60, code F3.")
    assert "2.75%" in bank.explain_fee("f3") and bank.find_payment("bakery").endswith("No fee.")


def test_a_card_is_blocked_once_from_any_thread_and_only_in_its_own_bank(bank):
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(bank.block_card, ["4821"] * 40))
    assert replies.count("Card 4821 is now blocked.") == 1 and "4821: blocked" in bank.list_cards()
    with Bank() as other:
        assert bank.state == other.state | {"4821": "blocked"} != other.state


@pytest.mark.parametrize("text", ["' OR '1'='1", "%", "4821'; DROP TABLE cards; --", "482"])
def test_a_models_text_never_becomes_sql(bank, text):
    for tool in (bank.block_card, bank.find_payment, bank.explain_fee):
        with pytest.raises(ValueError, match="no "):
            tool(text)
    assert list(bank.state.values()) == ["active"] * 3


def test_an_edit_changes_one_place_in_a_copy_that_is_then_deleted():
    with Codebase() as code, Codebase() as other:
        code.edit_file("./settings.py", "= 20", "= 22")
        assert code.state == other.state | {"settings.py": other.read_file("settings.py").replace("20", "22")}
        assert code.search_code("tax_percent =") == "settings.py: TAX_PERCENT = 22"
    assert not code.folder.parent.exists()


@pytest.mark.parametrize(
    ("old", "new", "error"), [("", "x", "not"), ("x", "y", "not"), ("=", ":", "4 times"), ("GBP", "\ud800", "encode")]
)
def test_a_bad_edit_changes_nothing(code, old, new, error):
    before = code.state
    with pytest.raises(ValueError, match=error):
        code.edit_file("settings.py", old, new)
    assert code.state == before


def test_the_tools_cannot_leave_the_folder(code):
    (outside := code.folder.parent / "outside.txt").write_text("private", encoding="utf-8")
    (code.folder / "link.txt").symlink_to(outside)
    (code.folder / "door").symlink_to(outside.parent, target_is_directory=True)
    for path in ["../outside.txt", "..\\outside.txt", str(outside), "link.txt", "door/outside.txt", "", ".", "a\0"]:
        for attempt in (code.read_file, lambda path: code.edit_file(path, "private", "changed")):
            with pytest.raises(ValueError, match="there is no file"):
                attempt(path)
    assert code.search_code("private").startswith("No file") and len(code.list_files().split()) == 5
    assert outside.read_text(encoding="utf-8") == "private"


def test_a_long_search_is_cut_and_a_windows_file_reads_like_any_other(code):
    (code.folder / "more.txt").write_bytes(b"\xef\xbb\xbf" + b"needle\r\n" * 20)
    assert code.read_file("more.txt") == "needle\n" * 20
    assert code.search_code("needle").splitlines()[MOST_MATCHES:] == ["... and 12 more lines"]
