"""The `cards` commands, which manage the store of card data: sync, import and status."""

import sys
import time
from pathlib import Path

import click

from printkit.cli.terminal import TerminalReport, offline_option, plain, say, table
from printkit.common.report import PrintkitError, counted

_ORIGINS = {"sync": "Synced from Scryfall", "import": "Imported", "lookup": "Looked up on Scryfall"}
_BAR_STEPS = 1000


@click.group()
def cards() -> None:
    """Keep more card data than is built in: new cards, second faces, rules text.

    \b
    Example:
      printkit cards sync
    """


@cards.command()
@offline_option
def sync(offline: bool) -> None:
    """Download every card from Scryfall (about 25 MB) into the store.

    \b
    Example:
      printkit cards sync
    """
    from printkit.cards.library import offline_by_default
    from printkit.cards.scryfall import bulk_records
    from printkit.cards.store import Store

    if offline or offline_by_default():
        raise PrintkitError("Syncing needs the network. Leave out --offline, and unset PRINTKIT_OFFLINE.")
    received = 0
    with click.progressbar(length=_BAR_STEPS, label="Downloading from Scryfall", file=sys.stderr) as bar:

        def advance(chunk: int, total: int) -> None:
            nonlocal received
            received += chunk
            bar.update(min(_BAR_STEPS, _BAR_STEPS * received // max(total, 1)) - bar.pos)

        count = Store().save(bulk_records(TerminalReport(), advance), "sync")
    say(f"Stored {counted(count, 'card')}.")


@cards.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def import_file(file: Path) -> None:
    """Add Scryfall JSON or JSON Lines, or MTGJSON, to the store.

    FILE may be packed as .gz, .xz, .bz2 or .zip.

    \b
    Example:
      printkit cards import oracle-cards.jsonl.gz
    """
    from printkit.cards.datafile import read_records
    from printkit.cards.store import Store
    from printkit.reading.files import Files

    say(f"Stored {counted(Store().save(read_records(file, Files()), 'import'), 'card')}.")


@cards.command()
def status() -> None:
    """Say what card data there is, and how old it is.

    \b
    Example:
      printkit cards status
    """
    from printkit.cards import index
    from printkit.cards.picture_cache import PictureCache
    from printkit.cards.store import FORMAT_VERSION, Store
    from printkit.common import limits

    store = Store()
    rows = [("Built in (MTGJSON, no rules text)", f"{sum(1 for _ in index.Index().all_cards()):,}", index.DATE)]
    for origin, count, saved in store.holdings():
        days = int((time.time() - saved) // 86400)
        age = f"{counted(days, 'day')} old" if days > 0 else "under a day old"
        rows.append((_ORIGINS[origin], f"{count:,}", f"{time.strftime('%Y-%m-%d', time.localtime(saved))}, {age}"))
    click.echo(table(("Source", "Cards", "Date"), rows, right=(1,)))
    state = f"format {FORMAT_VERSION}" if len(rows) > 1 else 'empty; "printkit cards sync" fills it'
    click.echo(f"Store: {plain(str(store.path))} ({state})")
    cache = PictureCache()
    count, size = cache.holdings()
    held = f"{counted(count, 'picture')}, {size / limits.MIB:,.0f} MiB of {limits.PICTURE_CACHE_BYTES // limits.MIB:,}"
    click.echo(f"Pictures: {plain(str(cache.path))} ({held})")
