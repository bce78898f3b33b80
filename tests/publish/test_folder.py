import errno
from pathlib import Path

import pytest
from support import build, players, snapshot, write

from printkit.report import PrintkitError


def mat(columns, *only, format="both"):
    return build(f'variant = "tactics"\n[map]\ncolumns = {columns}\nrows = 2', *only, format=format)


def test_a_rebuild_removes_its_own_stale_pages_and_nothing_else():
    mat(12)
    write("out/notes.txt", "mine")
    write("out/svg/mat-99.svg", "mine too")
    mat(2)
    assert sorted(path.name for path in Path("out/svg").glob("mat-*")) == ["mat-01.svg", "mat-99.svg"]
    assert Path("out/notes.txt").read_text() == "mine"


def test_only_and_format_leave_the_other_files_alone():
    mat(12)
    before = snapshot("out")
    kit = mat(2, "mat", format="pdf")
    changed = {name for name, data in snapshot("out").items() if before[name] != data}
    assert changed == {"mat.pdf", "mat-poster.pdf", "index.html", "manifest.json", ".printkit.json"}
    assert snapshot("out").keys() == before.keys() and "rules" in kit.manifest["parts"]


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
    assert sorted(path.name for path in tmp_path.iterdir()) == ["box.txt", "kit.toml", "out"]
    books = sorted(path.name for path in (kit.folder / "decks").glob("spell*"))
    assert books == ["spellbook-1-x.txt", "spellbook-2-con.txt", "spellbook-3-1-1.txt", "spellbook-4-a-2jb.txt"]
    assert all(name in kit.text("pull-lists") for name in names[:3])
