"""The `campaign` commands: record the play of a War Magic campaign, and show its status."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.cli.campaign_status import status_blocks
from printkit.cli.step_commands import DIRECTIONS, KitInPlay, say_step, step_help
from printkit.cli.summary import say_what_changed
from printkit.cli.terminal import TerminalReport, json_option, offline_option, out_option, plain, print_json, say
from printkit.common.report import PrintkitError, Problem, Report, listed

if TYPE_CHECKING:
    from printkit.publish.actions.undo import Direction
    from printkit.publish.output.results import BuiltKit

# The outcomes of an attack are repeated here, so that --help need not import the game.
_OUTCOMES = ("taken", "ceded", "won", "lost", "retreated", "defender-retreated", "drawn")


class _Quiet(TerminalReport):
    """Hides notes about the kit's files: the build gave them already, and they would bury what each command did."""

    def show_note(self, note: Problem) -> None:
        if not note.file:
            super().show_note(note)


def _on_a_kit(command: Callable[..., None]) -> Callable[..., None]:
    return click.argument("kit")(out_option(offline_option(command)))


def _cards_option(name: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(name, metavar="CARD", multiple=True, help=help)


def _give(verb: str, kit: str, out: Path | None, offline: bool, **fields: object) -> None:
    """Carries out a campaign command and reports it. Each click argument is named after a field of that command."""
    import msgspec

    from printkit.variants.war.rules.play.commands import CampaignCommand

    command = msgspec.convert({"command": verb, **fields}, CampaignCommand)
    built = _campaign(kit, out, offline).draw(command, "both")
    say_step(built.step, built.moves)
    _say_the_sheets(built)


def _say_the_sheets(built: "BuiltKit") -> None:
    if built.changed_pages is None and built.drawn:
        say(plain(f"Updated {listed(built.drawn)} in {built.folder}."))
    say_what_changed(built)


def _campaign(kit: str, out: Path | None, offline: bool) -> KitInPlay:
    from printkit.pipeline.loading import Request, load
    from printkit.reading.files import Files

    loaded = load(Request(kit), Files(), Report())
    if loaded.kit.event or not loaded.variant.has_campaign:
        what = "an event" if loaded.kit.event else f"for {loaded.variant.title}"
        raise PrintkitError(
            f'This kit is {what}, and has no campaign. "printkit init war" starts one.', loaded.file.path
        )
    return KitInPlay(kit, out, offline, _Quiet())


@click.group()
def campaign() -> None:
    """Record a War Magic campaign as it is played. Name a region, player or card by its id or first letters.

    \b
    Examples:
      printkit campaign attack war.toml B2 C2 won --capture shock
      printkit campaign status war.toml
    """


@campaign.command()
@_on_a_kit
@click.argument("origin", metavar="FROM")
@click.argument("target", metavar="TO")
def move(**given: Any) -> None:
    """Move a Mage to an adjacent region of its own player's.

    \b
    Example:
      printkit campaign move war.toml A1 A2
    """
    _give("move", **given)


@campaign.command()
@_on_a_kit
@click.argument("origin", metavar="FROM")
@click.argument("target", metavar="TO")
@click.argument("outcome", metavar="[OUTCOME]", required=False, type=click.Choice(_OUTCOMES, False))
@click.option("--withdraw", metavar="REGION", multiple=True, help="Where Mages fall back to. Or printkit chooses.")
@_cards_option("--capture", "A spell of the loser's that fortifies the region.")
@_cards_option("--keep", "A spell of the loser's that joins the winner's Spellbook.")
@_cards_option("--added", "In a draw, a spell that the attacker added from their Spellbook.")
@_cards_option("--defender-added", "In a draw, one that the defender added.")
def attack(**given: Any) -> None:
    """Attack an adjacent region, and say how it ended.

    OUTCOME is ceded, won, lost, retreated, defender-retreated or drawn. An unowned region is taken, and needs none.

    \b
    Examples:
      printkit campaign attack war.toml A1 B1
      printkit campaign attack war.toml B1 C1 won --capture "2 Shock" --withdraw C2
    """
    _give("attack", **given)


@campaign.command()
@_on_a_kit
@click.argument("region")
@click.argument("put", metavar="[CARD]...", nargs=-1)
@_cards_option("--take", "A spell to take back into the Spellbook.")
def fortify(**given: Any) -> None:
    """Put spells from its owner's Spellbook into a region, or take them back.

    \b
    Example:
      printkit campaign fortify war.toml B2 shock "2 giant growth" --take terror
    """
    _give("fortify", **given)


@campaign.command("end-turn")
@_on_a_kit
def end_turn(**given: Any) -> None:
    """Pass the turn to the next player who is still in the war.

    \b
    Example:
      printkit campaign end-turn war.toml
    """
    _give("end-turn", **given)


@campaign.command("end-evening")
@_on_a_kit
def end_evening(**given: Any) -> None:
    """Close tonight's chronicle. The next evening takes up the turn where it stands.

    \b
    Example:
      printkit campaign end-evening war.toml
    """
    _give("end-evening", **given)


@campaign.command("set")
@_on_a_kit
@click.argument("realms", metavar="[PLAYER=REGIONS]...", nargs=-1)
@click.option("--turn", metavar="PLAYER", default="", help="Whose turn it is.")
def set_realms(realms: tuple[str, ...], **given: Any) -> None:
    """Set the owners and Mages as they stand. List all of a player's regions; B1+2 has two Mages.

    \b
    Example:
      printkit campaign set war.toml North=A1,A2+1,B1+2 South=D3+3 --turn South
    """
    _give("set", realms=list(map(_realm, realms)), **given)


def _realm(written: str) -> dict[str, object]:
    player, equals, listing = written.rpartition("=")
    regions, mages = [], dict[str, int]()
    for entry in filter(None, map(str.strip, listing.split(","))):
        region, plus, count = entry.partition("+")
        regions.append(region)
        if count and not (count.isdecimal() and len(count) < 4):
            raise click.BadParameter(f"{entry!r} needs a number of Mages after the +, as in B1+2.")
        if plus:
            mages[region] = mages.get(region, 0) + int(count or 1)
    if not equals:
        raise click.BadParameter(f"{written!r} needs a player and regions with no spaces, as in North=A1,B1+2.")
    return {"player": player, "regions": regions, "mages": mages or None}


@campaign.command()
@_on_a_kit
@click.argument("origin", metavar="FROM")
@click.argument("target", metavar="TO")
@click.argument("cards", metavar="[CARD]...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Every spell that is there.")
def spells(**given: Any) -> None:
    """Say where spells now lie, whatever the rules. FROM and TO are regions, or players for their Spellbooks.

    \b
    Example:
      printkit campaign spells war.toml North C2 shock terror
    """
    _give("spells", **given)


@campaign.command()
@_on_a_kit
@json_option
def status(kit: str, out: Path | None, offline: bool, as_json: bool) -> None:
    """Show the players, the spells in regions, the latest events, and what each Mage may do now.

    \b
    Example:
      printkit campaign status war.toml
    """
    import msgspec

    from printkit.variants.war.rules.play.status_view import campaign_state

    state = campaign_state(_campaign(kit, out, offline).status().state)
    if as_json:
        print_json(msgspec.to_builtins(state))
    else:
        click.echo("\n\n".join(filter(None, status_blocks(state))))


def _stepping(direction: "Direction") -> click.Command:
    @click.command(direction, help=step_help(direction, f"printkit campaign {direction} war.toml"))
    @_on_a_kit
    def step(kit: str, out: Path | None, offline: bool) -> None:
        play = _campaign(kit, out, offline)
        play.undo_or_redo(direction)
        built = play.draw(format="both")
        say_step("", built.moves)
        _say_the_sheets(built)

    return step


for _direction in DIRECTIONS:
    campaign.add_command(_stepping(_direction))
