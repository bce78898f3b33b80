"""The `web` command, which serves the browser interface."""

import gc
from pathlib import Path

import click

from printkit.cli.terminal import offline_option, plain, say


@click.command()
@click.argument("kit", required=False)
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8642, or any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@offline_option
def web(kit: str | None, port: int | None, no_browser: bool, offline: bool) -> None:
    """Make, mend and print kits, and run events and campaigns, in your browser.

    KIT is a kit file, a folder of kits or a starter. With none, it is this folder if it has a kit, and otherwise
    my-kit. Only this computer can reach the page.

    \b
    Examples:
      printkit web
      printkit web friday.toml
    """
    import webbrowser

    from printkit.web.server import serving

    with serving(kit, Path.cwd(), port, offline) as server:
        say(f"Your kits are saved in {plain(str(server.folder))}. Press Ctrl-C to stop.")
        gc.freeze()
        click.echo(server.address)
        if not no_browser:
            webbrowser.open(server.address)
        server.wait()
