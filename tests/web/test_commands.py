"""Recording play from a page, with nothing drawn until someone asks for paper."""

import json
from pathlib import Path

import msgspec
import pytest
from support import snapshot, write

from printkit.common.report import PrintkitError, Report
from printkit.variants.setup import StatusCommand
from printkit.variants.war.rules.play.commands import CampaignCommand
from printkit.web.kit_folder import ChangedElsewhere
from printkit.web.open_kit import OpenKit

KIT = 'variant = "war"\n[map]\ncolumns = 3\nrows = 3\n[[players]]\nname = "Ann"\n[[players]]\nname = "Bo"\n'
BUILD = ("build", "kits/kit.toml", "-o", "kits/output/kit", "--only", "overview", "--format", "pdf")
COMMAND = msgspec.convert({"command": "set", "realms": [], "turn": "Bo"}, CampaignCommand)


@pytest.fixture
def opened(client):
    write("kits/kit.toml", KIT)

    def watching():
        kit = OpenKit("kit.toml")
        kit.watch_record()
        return kit

    with client.application.app_context():
        yield watching


def test_a_command_and_its_undoing_change_only_the_record(opened, run):
    run(*BUILD)
    kit, drawn = opened(), snapshot("kits/output")
    stale = dict(kit.versions)
    outcome = kit.give(COMMAND, stale)
    plan, record = outcome.plan, outcome.record
    assert (plan.state.turn, record.steps[-1].what) == ("Bo", plan.step)
    assert json.loads(run("campaign", "status", "kits/kit.toml", "--json").stdout)["turn"] == "Bo"
    for refused in (lambda: kit.give(COMMAND, stale), lambda: kit.step("undo", stale, Report())):
        with pytest.raises(ChangedElsewhere):
            refused()
    kit.step("undo", kit.versions, Report())
    assert kit.draft(StatusCommand()).plan.state.turn is None
    with pytest.raises(PrintkitError, match="nothing to undo"):
        kit.step("undo", kit.versions, Report())
    assert snapshot("kits/output") == drawn


def test_a_sheet_that_play_has_overtaken_does_not_pass_as_current(opened, client, run):
    run(*BUILD)
    kit, address = opened(), "/kits/kit.toml/output/overview.pdf"
    kit.give(COMMAND, kit.versions)
    assert client.get(address).status_code == client.get("/kits/kit.toml/everything.zip").status_code == 422
    assert "record has changed since" in run("printed", *BUILD[1:4]).output
    client.post("/kits/kit.toml/campaign/build", json={"sheet": "overview"})
    with client.get(address) as answer:
        assert answer.status_code == 200
    kit.step("undo", kit.versions, Report())
    assert client.get(address).status_code == 422


def test_the_last_builds_options_count_but_not_its_files_outside_the_folder(opened, run):
    run(*BUILD, "--paper", "a5")
    assert opened().draft(StatusCommand()).plan.kit.paper == "a5" != opened().draft().plan.kit.paper
    write("outside.txt", "1 Shock\n")
    record = Path("kits/kit.record.json")
    write(record, json.dumps(json.loads(record.read_text()) | {"options": {"collection": {"value": "../outside.txt"}}}))
    with pytest.raises(PrintkitError, match="only files in the kit's folder"):
        opened().give(COMMAND, opened().versions)
