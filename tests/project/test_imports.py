import ast
import re

from support import ROOT

SOURCE = ROOT / "printkit"
MANUAL = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("## ")[0]
# The order of the table in the manual.
ORDER = [name for row in re.findall(r"^\| (`.*?) \|", MANUAL, re.MULTILINE) for name in re.findall(r"`(\w+)`", row)]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers(prefix):
    paths = (path for path in SOURCE.rglob("*.py") if any(name.startswith(prefix) for name in imports(path)))
    return {path.relative_to(SOURCE).as_posix() for path in paths}


def test_imports_run_one_way():
    assert set(ORDER) == {path.stem for path in SOURCE.iterdir() if path.name[0] != "_"} - {"py"}
    for at, stage in enumerate(ORDER):
        users = {re.split(r"[/.]", path)[0] for path in importers(f"printkit.{stage}")}
        assert not users & set(ORDER[:at]), stage


def test_layout_knows_no_magic_and_rules_know_no_paper():
    assert not [path for path in importers("printkit.cards") if path.startswith(("drawing/", "layout/", "render/"))]
    drawn = importers(("printkit.drawing", "printkit.layout", "printkit.sheets"))
    rules = r"/(rules|numbers|fights|design|dealer|arrange|legality|territories|schedule|swiss|standings)\.py"
    assert not [path for path in drawn if re.search(rules, path)]


def test_no_variant_uses_another():
    for folder in ("tactics", "zones", "allegiances", "war"):
        assert all(
            path.startswith((f"variants/{folder}/", "cli/")) for path in importers(f"printkit.variants.{folder}")
        )


def test_each_outside_library_stays_behind_its_adapter():
    assert importers("svgwrite") == {"render/svg.py"}
    assert importers("reportlab") == {"render/pdf.py", "drawing/fonts.py"}
    assert importers("scrython") == {"cards/scryfall.py"}
    assert all(path.startswith("cli/") for path in importers("click"))
