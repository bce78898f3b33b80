import errno
import json
from pathlib import Path

import pypdfium2
import pytest
from support import build, players, snapshot, write

from printkit.common.report import PrintkitError
from printkit.publish.output.folder import is_inside


def mat(columns, *only, format="both"):
    return build(f'variant = "tactics"\n[map]\ncolumns = {columns}\nrows = 2', *only, format=format)


def test_a_rebuild_removes_its_own_stale_pages_and_nothing_else():
    mat(12)
    write("out/notes.txt", "mine")
    write("out/svg/mat-99.svg", "mine too")
    mat(2)
    assert sorted(path.name for path in Path("out/svg").glob("mat-*")) == ["mat-01.svg", "mat-99.svg"]
    assert Path("out/notes.txt").read_text() == "mine"


def test_only_and_format_leave_alone_what_is_still_true():
    mat(4)
    before = snapshot("out")
    mat(4, "mat", format="pdf")
    assert snapshot("out") == before


def test_no_stale_part_passes_as_current():
    mat(12)
    before = snapshot("out")
    kit = mat(2, "mat", format="pdf")
    after = snapshot("out")
    assert {name for name in after if name.startswith(("mat", "svg/mat"))} == {"mat.pdf", "mat-poster.pdf"}
    assert "rules" not in kit.manifest["parts"] and "rules.pdf" not in after and kit.manifest["jobs"] == []
    assert any("Removed" in note.message and "rules" in note.message for note in kit.result.notes)
    assert after["counters.pdf"] == before["counters.pdf"] and not [name for name in after if name.startswith("print-")]


def test_the_needed_parts_are_joined_by_kind_of_paper(starter):
    kit = starter("tournament")
    needed = [name for name, part in kit.manifest["parts"].items() if not part["optional"]]
    assert len(kit.manifest["jobs"]) <= 3
    assert sorted(name for job in kit.manifest["jobs"] for name in job["parts"]) == sorted(needed)
    for job in kit.manifest["jobs"]:
        document = pypdfium2.PdfDocument(str(kit.folder / job["file"]))
        assert len(document) == job["sheets"] * (2 if job["double_sided"] else 1)
        titles = [kit.manifest["parts"][name]["title"] for name in job["parts"]]
        assert [mark.get_title() for mark in document.get_toc()] == titles


def test_two_kits_of_one_name_keep_their_own_output_even_when_moved(run):
    def title_in(folder):
        return json.loads(Path(f"output/{folder}/manifest.json").read_bytes())["title"]

    for day in ("fri", "sat", "fri"):
        run("build", write(f"{day}/kit.toml", f'variant = "tactics"\ntitle = "{day}"'), "--only", "rules")
    assert (title_in("kit"), title_in("sat-kit")) == ("fri", "sat")
    for old, new in (("sat", "sun"), ("fri", "thu")):
        Path(old).rename(new)
        run("build", write(f"{new}/kit.toml", f'variant = "tactics"\ntitle = "{new}"'), "--only", "rules")
    assert (title_in("kit"), title_in("sat-kit")) == ("thu", "sun") and len(list(Path("output").iterdir())) == 2


def test_a_file_that_was_read_is_never_removed():
    write("box.txt", "80 Savannah Lions\n40 Disenchant")
    dealt = build('variant = "war"\ncollection = "box.txt"\n[map]\nlayout = "W W W W"', "pull-lists").folder / "decks"
    deck = next(path for path in sorted(dealt.iterdir()) if "spell" not in path.name)
    before = deck.read_bytes()
    for _ in range(2):
        build('variant = "tactics"\n' + players("A", "B", deck=[deck.as_posix(), ""]), "cards")
        assert deck.read_bytes() == before


@pytest.mark.parametrize("name", ["/Users/x.pdf", "C:x.pdf", "C:/x.pdf", "..\\x.pdf", "\\x.pdf", "svg/../../x.pdf", ""])
def test_a_ledger_cannot_name_a_file_outside_the_folder(name):
    assert not is_inside(name) and is_inside("svg/x.svg")


def test_a_lost_ledger_costs_one_message_and_leftovers_are_cleared():
    mat(3, "mat")
    write("out/.printkit-abc123/old-1", "left by a run that was killed")
    Path("out/.printkit.json").unlink()
    with pytest.raises(PrintkitError) as caught:
        mat(4, "mat")
    assert len(caught.value.problems) == 1 and not list(Path("out").glob(".printkit-*"))
    mat(3, "mat")
    assert mat(4, "mat").manifest["game"]["columns"] == 4


def test_when_the_rollback_fails_too_no_old_file_is_lost_or_called_unchanged(monkeypatch):
    mat(6, "mat")
    before, real, calls = snapshot("out"), Path.replace, iter(range(999))

    def failing(*arguments):
        if next(calls) >= 4:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(*arguments)

    with monkeypatch.context() as patch, pytest.raises(PrintkitError, match="part old and part new"):
        patch.setattr(Path, "replace", failing)
        mat(2, "mat")
    mat(2, "mat")
    lost = {name for name, data in before.items() if data not in snapshot("out").values()}
    assert "svg/mat-02.svg" not in lost and any(Path("out/earlier-files-1").iterdir())


@pytest.mark.parametrize("built_before", [False, True])
def test_a_file_that_printkit_did_not_write_is_never_replaced(built_before):
    if built_before:
        mat(2)
    write("out/mat.pdf", "mine")
    before = snapshot("out")
    with pytest.raises(PrintkitError, match="did not write this file"):
        mat(3)
    assert snapshot("out") == before


FAULTS = {
    "full disk": ("write_bytes", OSError(errno.ENOSPC, "No space left on device")),
    "locked file": ("replace", PermissionError(errno.EACCES, "Permission denied")),
    "interrupt while drawing": ("write_bytes", KeyboardInterrupt()),
    "interrupt while swapping": ("replace", KeyboardInterrupt()),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("at", [2, 3, 6, 7])
def test_a_failure_at_any_point_leaves_the_last_kit_whole(monkeypatch, fault, at):
    mat(6, "mat")
    before, (method, error) = snapshot("out"), FAULTS[fault]
    real, calls = getattr(Path, method), iter(range(1, 999))

    def failing(*arguments):
        if next(calls) == at:
            raise error
        return real(*arguments)

    monkeypatch.setattr(Path, method, failing)
    with pytest.raises(PrintkitError if isinstance(error, OSError) else KeyboardInterrupt):
        mat(2, "mat")
    assert snapshot("out") == before


def test_a_folder_that_cannot_be_written_is_a_clear_error(run):
    write("taken", "a file")
    result = run("build", "tactics", "-o", "taken/kit")
    assert result.exit_code == 1 and "choose another folder" in result.stderr


def test_awkward_names_stay_text_inside_the_folder(tmp_path):
    write("box.txt", "80 Savannah Lions\n40 Disenchant")
    names = ["../x", "CON", "=1+1", "a\x1b[2Jb"]
    kit = build('variant = "war"\ncollection = "box.txt"\n[map]\nlayout = "W W W W"\n' + players(*names), "pull-lists")
    assert sorted(path.name for path in tmp_path.iterdir()) in (
        ["box.txt", "kit.toml", "out"],
        ["box.txt", "kit.record.json", "kit.toml", "out"],
    )
    books = sorted(path.name for path in (kit.folder / "decks").glob("spell*"))
    assert books == ["spellbook-1-x.txt", "spellbook-2-con.txt", "spellbook-3-1-1.txt", "spellbook-4-a-2jb.txt"]
    assert all(name in kit.text("pull-lists") for name in names[:3])
