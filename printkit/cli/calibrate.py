"""The `calibrate` command: print a test sheet, and save or list printer profiles."""

from pathlib import Path

import click

from printkit.cli.terminal import TerminalReport, plain, say, table


@click.command()
@click.option("-o", "--out", metavar="DIR", type=click.Path(path_type=Path), default="output/calibrate")
@click.option("--paper", metavar="P", default="letter", show_default=True, help="The paper to test.")
@click.option("--duplex", type=click.Choice(["long", "short"], False), default="long", help="The edge it flips on.")
@click.option("--printer", metavar="NAME", help="Print the sheet with this profile applied, to check it.")
@click.option("--save", "name", metavar="NAME", help="Save the measurements below as a profile.")
@click.option("--across", metavar="LENGTH", help="What the 100 mm line measured.")
@click.option("--down", metavar="LENGTH", help="What the 150 mm line measured.")
@click.option("--back-x", metavar="LENGTH", help="Where the back's cross falls on the front's scale, left to right.")
@click.option("--back-y", metavar="LENGTH", help="The same, top to bottom.")
@click.option("--ends", metavar="LENGTH", help="How near it prints to the short edges, if not within 6 mm.")
@click.option("--list", "show", is_flag=True, help="List the saved profiles.")
def calibrate(
    out: Path, paper: str, duplex: str, printer: str | None, name: str | None, show: bool, **measured: str | None
) -> None:
    """Print a test sheet, then save what you measure on it as a printer profile.

    \b
    Examples:
      printkit calibrate --paper a4
      printkit calibrate --save office --across 99mm --down 150mm --back-x 1mm --back-y -0.5mm
      printkit build tactics --printer office
    """
    from printkit.kit.lengths import MM
    from printkit.kit.printers import save_profile, saved_profiles
    from printkit.publish.actions import calibrate
    from printkit.reading.files import Files

    given = {key: value for key, value in measured.items() if value is not None}
    if bool(name) != bool(given):
        raise click.UsageError("--save NAME goes with at least one of --across, --down, --back-x, --back-y and --ends.")
    if name:
        save_profile(name, calibrate.profile_from(given, duplex, printer))
        say(plain(f'Saved. Use it with --printer "{name}", or with printer = "{name}" under [print].'))
    elif show:
        rows = [
            (key, *(f"{s:.2%}" for s in profile.scale), *(f"{d / MM:+.1f} mm" for d in profile.back_offset))
            for key, profile in saved_profiles(Files()).items()
        ]
        click.echo(table(("Profile", "Across", "Down", "Back right", "Back down"), rows, right=(1, 2, 3, 4)))
    else:
        path = calibrate.write_sheet(out, paper, "long" if duplex == "long" else "short", printer, TerminalReport())
        say(f"Print {plain(str(path))} at 100%, on both sides of one sheet. It says what to measure.")
