"""The commands: parse, call, report. Each imports its work only when it runs, so that --help is instant."""

import gc

import click

from printkit import __version__
from printkit.cli import calibrate, campaign, cards, decks, event, event_players, kits, record, web
from printkit.cli.terminal import Commands


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="printkit")
def main() -> None:
    """Print everything needed to play Magic: The Gathering as a board game.

    \b
    Examples:
      printkit build tactics my-deck.txt your-deck.txt
      printkit init war campaign
    """


def run() -> None:
    """The program's entry point."""
    # A build makes many small shapes and hardly any cycles, so looking for cycles is mostly wasted time.
    gc.set_threshold(2_000_000)
    try:
        main(prog_name="printkit")
    finally:
        gc.freeze()


for _command in (kits.build, kits.check, kits.init, kits.schema, decks.deck, decks.stats, cards.cards):
    main.add_command(_command)
for _command in (record.printed, record.undo, event.event, campaign.campaign, calibrate.calibrate, web.web):
    main.add_command(_command)
for _command in (*event.COMMANDS, *event_players.COMMANDS):
    event.event.add_command(_command)
