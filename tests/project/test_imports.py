"""The shape of the code: which way imports run, and habits that no linter checks."""

import ast
import re

import networkx as nx
from support import ROOT

from printkit.variants import VARIANTS

SOURCE = ROOT / "printkit"
MANUAL = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("## ")[0]
ORDER = [name for row in re.findall(r"^\| (`.*?) \|", MANUAL, re.MULTILINE) for name in re.findall(r"`(\w+)`", row)]
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(path.read_bytes())
    for path in SOURCE.rglob("*.py")
}


def imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in TREES else node.module for name in names)


# The package's own front door is for users, and gives the rest only its version.
IMPORTS = nx.DiGraph((module, name) for module, tree in TREES.items() for name in imported(tree) if name != "printkit")


def within(module, *packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def users(*packages, directly=False):
    """The modules that import any of these, through however many others."""
    targets = [module for module in IMPORTS if within(module, *packages)]
    found = (IMPORTS.predecessors(each) if directly else nx.ancestors(IMPORTS, each) for each in targets)
    return {module.removeprefix("printkit.") for modules in found for module in modules}


def test_imports_run_one_way():
    assert set(ORDER) == {path.stem for path in SOURCE.iterdir() if path.name[0] != "_"} - {"py"}
    for at, stage in enumerate(ORDER):
        assert [module for module in users(f"printkit.{stage}") if within(module, *ORDER[:at])] == [], stage


def test_layout_knows_no_magic():
    assert [module for module in users("printkit.cards") if within(module, "drawing", "layout", "render")] == []


def test_rules_know_no_paper():
    rules = {
        name.removeprefix("printkit.")
        for name in TREES
        if re.search(r"\.(rules|numbers|same_square_combat)(\.|$)", name)
    }
    assert len(rules) > 25
    assert sorted(rules & users("printkit.drawing", "printkit.layout", "printkit.art", "printkit.sheets")) == []


def test_no_modules_import_each_other_in_a_circle():
    assert [sorted(each) for each in nx.strongly_connected_components(IMPORTS) if len(each) > 1] == []


def test_only_the_registry_the_migration_and_a_variants_own_commands_know_it():
    allowed = ("publish.storage.migration", "cli.campaign", "cli.campaign_status", "cli.decks", "web.screens.campaign")
    for name in VARIANTS:
        outside = {each for each in users(f"printkit.variants.{name}", directly=True) if not within(each, "variants")}
        others = {each for each in users(f"printkit.variants.{name}") if within(each, "variants")}
        assert all(within(each, *allowed) for each in outside)
        assert all(within(each, f"variants.{name}", "variants.registry") for each in others)


def test_a_variant_does_not_know_whether_it_is_at_an_event():
    variants = (tree for module, tree in TREES.items() if within(module, "printkit.variants"))
    assert not [node for tree in variants for node in ast.walk(tree) if getattr(node, "attr", "") == "event"]


def test_each_outside_library_stays_behind_its_adapter():
    homes = {
        "reportlab": "render",
        "svgwrite": "render.svg",
        "scrython": "cards.scryfall",
        "click": "cli",
        "flask": "web",
    }
    homes |= {"pypdfium2": "render", "ezdxf": "render.dxf"}
    for library, home in homes.items():
        assert {within(module, home) for module in users(library, directly=True)} == {True}, library


def test_no_cache_outlives_a_build():
    def is_cached(node):
        made = [node.value] if isinstance(node, ast.Assign | ast.AnnAssign) else getattr(node, "decorator_list", [])
        return any(re.match(r"(functools\.)?(lru_)?cache\b", ast.unparse(each)) for each in filter(None, made))

    scopes = ((module, scope) for module, tree in TREES.items() for scope in ast.walk(tree))
    lasting = ((module, scope.body) for module, scope in scopes if isinstance(scope, ast.Module | ast.ClassDef))
    assert [f"{module}:{node.lineno}" for module, body in lasting for node in body if is_cached(node)] == []
