"""When the cards cannot fill the map: a starter takes a map that fits, and a kit file is told what would."""

from collections.abc import Sequence

from printkit.common.remedies import Remedy, SetKeys, run, set_key
from printkit.common.report import PrintkitError, counted
from printkit.reading.files import TEMPLATES
from printkit.variants.setup import Setup
from printkit.variants.war.kit import WarKit
from printkit.variants.war.rules.inputs import Inputs
from printkit.variants.war.rules.map_fitting import MapFitter, changed
from printkit.variants.war.rules.playtest_fill import MOST_FILLED, filled


def fit_or_refuse(setup: Setup[WarKit], inputs: Inputs, needs: Sequence[str]) -> tuple[Setup[WarKit], Inputs]:
    kit, fitter = setup.kit, MapFitter(setup, inputs)
    regions, lacking = counted(len(inputs.borders), "region"), ", and ".join(needs)
    cards = "The collection" if inputs.collections else "The list of lands"
    file = kit.only_collection if inputs.collections else kit.map.lands
    maps, with_playtest = fitter.maps(), None if kit.cards.playtest else filled(setup, inputs)
    playtest = counted(with_playtest.playtest.total(), "playtest card") if with_playtest else ""
    if kit.cards.playtest:
        lacking += f", which playtest cards cannot make up: they fill up to {MOST_FILLED:.0%} of the decks"
    starter = setup.file.path.is_relative_to(TEMPLATES)
    map_was_asked_for = any(("map", key) in setup.file.overridden for key in ("rows", "columns", "layout"))
    if maps and starter and not map_was_asked_for:
        setup.report.note(
            f"The map was fitted to the collection, and has {counted(maps[0].regions, 'region')}. The starter's "
            f"{regions} in even colours would need {lacking}.",
            file,
            remedies=[
                *(
                    [set_key(f"To fill it with {playtest} instead, use {{}}.", "cards.playtest", True)]
                    if playtest
                    else []
                ),
                run("For a kit file to change, {}.", "init war"),
            ],
        )
        return changed(setup, inputs, maps[0].change)
    options = [option.keys() for option in (*maps, *fitter.deals())]
    if playtest:
        options.append(SetKeys(f"Fill it with {playtest}: {regions}", (("cards.playtest", True),)))
    if not options:
        advice = "No smaller map or decks were found that suit the rest of the kit. Add cards."
    elif starter:
        advice = 'Run "printkit init war", and in its kit file name your collection and set any one of these.'
    else:
        advice = "It builds with any one of these changes to the kit file."
    message = f"{cards} cannot fill this map of {regions}. It needs {lacking}. {advice}"
    raise PrintkitError(message, file, remedies=[Remedy("", option) for option in options])
