import re
import shlex
import shutil
import tomllib

import jsonschema
import pytest
from pages import faults, made, words
from support import ROOT, build, kit_keys, part_laid_out, write

from printkit.cli import main
from printkit.common import limits
from printkit.pipeline import starters
from printkit.reading.files import TEMPLATES
from printkit.variants import VARIANTS
from printkit.variants.registry import load_variant

PAGES = {path.stem: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
TEXT = {name: path.read_text(encoding="utf-8") for name, path in PAGES.items()}


def commands(group=main, name="printkit"):
    yield name, group
    for word, command in getattr(group, "commands", {}).items():
        yield from commands(command, f"{name} {word}")


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_kit_key_is_documented(variant):
    manual = TEXT["kit-file"] + TEXT["event-reference"] + TEXT.get(variant, TEXT["seated"])
    keys = list(kit_keys(load_variant(variant).kit))
    leaves = [key for key in keys if not any(other.startswith(f"{key}.") for other in keys)]
    assert [key for key in leaves if f"`{key}`" not in manual] == []


def test_every_command_and_option_is_documented_and_has_an_example():
    manual = TEXT["commands"] + TEXT["event-reference"] + TEXT["war"] + TEXT["decks"]
    for name, command in commands():
        assert f"`{name}" in manual and re.search(rf"Examples?:\s+{name}", command.help)
        options = [option for parameter in command.params for option in parameter.opts if option.startswith("-")]
        assert [option for option in options if f"{option}`" not in manual] == []


def test_every_limit_is_stated_in_a_row_of_its_own():
    values = {name: value for name, value in vars(limits).items() if name.isupper() and name != "MIB"}
    stated = {name: f"{n // limits.MIB:,} MiB" if name.endswith("BYTES") else f"{n:,}" for name, n in values.items()}
    rows = re.findall(r"(?m)^\| [^|]+ \| (\d+(?:,\d{3})*(?: MiB)?)[^|]*\| `(\w+)` \|$", TEXT["limits"])
    assert sorted((name, figure) for figure, name in rows) == sorted(stated.items())


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", [*PAGES.values(), ROOT / "CHANGELOG.md"], ids=lambda path: path.stem)
def test_links_lead_to_a_file_and_its_heading(path):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        target = path.parent / file if file else path
        assert target.exists() and (not anchor or anchor in anchors(target)), (file, anchor)


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if page != "README" and f"(docs/{page}.md)" not in TEXT["README"]] == []


@pytest.mark.parametrize(("column", "paper"), list(enumerate(("letter", "a4", "a3"))))
def test_the_mat_has_as_many_tiles_as_the_manual_says(run, column, paper):
    rows = re.findall(r"^\| `(--square .*)` \| (\d+) \| (\d+) \| (\d+) \|", TEXT["printing"], re.MULTILINE)
    assert rows and "| `letter` | `a4` | `a3` |" in TEXT["printing"]
    for options, *tiles in rows:
        said = run("build", "tactics", "--only", "mat", "--format", "pdf", "--paper", paper, *options.split()).stderr
        assert f"\n{int(tiles[column]) + 1} sheets in all" in said, options


@pytest.mark.parametrize("page", PAGES)
def test_examples_build(run, page):
    shutil.copy(TEMPLATES / "starters/tactics/north.txt", "my-deck.txt")
    shutil.copy(TEMPLATES / "starters/tactics/south.txt", "your-deck.txt")
    shutil.copy(TEMPLATES / "starters/war/collection.csv", "collection.csv")
    blocks = re.findall(r"^```(\w+) ?(.*)\n([^`]*)```", TEXT[page], re.MULTILINE)
    for _, name, content in blocks:
        if name:
            write(name, content)
    for language, name, content in blocks:
        if language == "toml" and not name:
            assert build(content).manifest["parts"]
            jsonschema.validate(tomllib.loads(content), starters.schema())
        elif language == "python":
            exec(content, {})
        elif language == "sh":
            for line in re.findall(r"^printkit (.*)", content, re.MULTILINE):
                assert run(*shlex.split(line)).exit_code == 0, line


def test_the_sheet_in_the_architecture_page_lays_out():
    defined = {}
    exec(re.search(r"```python\n([^`]*)```", TEXT["architecture"])[1], defined)
    plan = made("tactics", "rules").plan
    printout = part_laid_out(plan, defined["score_log"](2))
    [page] = printout.pages
    assert faults(page) == [] and {"Score log", "2 players", "Wins"} <= {text for text, _, _ in words(page.shapes)}
