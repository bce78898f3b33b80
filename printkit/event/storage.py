"""An event in the record: a section for its settings, and one each for a round's tables, results and rows taken in."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import msgspec

from printkit.common import limits
from printkit.event.rules.event import Event, EventSettings
from printkit.event.rules.round_plan import is_swiss
from printkit.event.rules.rounds import Round
from printkit.event.rules.score_parsing import Score, parse_score
from printkit.kit.model import EventOptions
from printkit.saved.record import damaged_record
from printkit.variants.setup import SavedState, Setup, TableSizes

SETTINGS_SECTION, _OUTDATED = "event", "outdated rows"


def saved_event(setup: Setup[Any], options: EventOptions, tables: TableSizes) -> Event:
    """The event as recorded, or a new one. It is read with --redraw too, since the rounds already played must stay."""
    sections, is_old = setup.recorded, bool(setup.discarded)
    settings = setup.saved_section(SETTINGS_SECTION, EventSettings, is_old)
    fresh = EventSettings(setup.seed_for_lots(None), is_swiss(options), options.table_size, follows_addenda=True)
    event = Event(options, tables, setup.report, setup.file.path.parent, settings or fresh, [], {}, {})
    if settings is None:
        return event
    while round := setup.saved_section(f"round {len(event.rounds) + 1}", Round, is_old):
        event.rounds.append(round)
    event.outdated = (setup.saved_section(_OUTDATED, str, is_old) or "").split()
    scores: dict[str, Score] = {}
    try:
        check_rounds(event.rounds)
        _check_names(
            [*settings.added, *settings.teams, *chain(*settings.awarded.values(), *settings.seeds, *settings.lots)]
        )
        for key in sections:
            if found := re.fullmatch(r"results (\d\d?)", key):
                written = setup.saved_section(key, dict[str, str], is_old) or {}
                _check_names(written)
                scores |= {text: _score(text) for text in set(written.values()) - scores.keys()}
                event.scores[int(found[1])] = {name: scores[text] for name, text in written.items()}
            elif found := re.fullmatch(r"(results|form) rows (\d\d?)", key):
                marks = setup.saved_section(key, str, is_old) or ""
                event.taken_in.setdefault(found[1], {})[int(found[2])] = set(marks.split())
    except ValueError as error:
        raise damaged_record(setup.past.record, error) from error
    return event


def players_in(saved_state: SavedState) -> list[str]:
    """Everyone whom the record knows, even while the event cannot go on."""
    try:
        return msgspec.convert(saved_state.get(SETTINGS_SECTION), EventSettings, str_keys=True).liveries
    except msgspec.ValidationError:
        return []


def event_sections(event: Event) -> dict[str, object]:
    event.settings.awarded = {number: names for number, names in event.settings.awarded.items() if names}
    sections: dict[str, object] = {SETTINGS_SECTION: event.settings}
    sections |= {f"round {number}": round for number, round in enumerate(event.rounds, 1)}
    texts = {score: _text(score) for score in {score for own in event.scores.values() for score in own.values()}}
    for number, own in sorted(event.scores.items()):
        if own:
            sections[f"results {number}"] = {name: texts[score] for name, score in own.items()}
    for file, rounds in event.taken_in.items():
        sections |= {f"{file} rows {number}": " ".join(sorted(marks)) for number, marks in rounds.items() if marks}
    if event.outdated:
        sections[_OUTDATED] = " ".join(event.outdated)
    return sections


def _text(score: Score) -> str:
    return f"{score.outcome} {'-'.join(map(str, score.given))}" if score.given else score.outcome


def _score(text: str) -> Score:
    if (score := parse_score(text)) is None:
        raise ValueError(f"{text!r} is not a result")
    return score


def check_rounds(rounds: Sequence[Round]) -> None:
    if len(rounds) > limits.ROUNDS + limits.CUT.bit_length():
        raise ValueError(f"the limit is {limits.ROUNDS} rounds and a cut")
    for number, round in enumerate(rounds, 1):
        _check_names(everyone := round.everyone())
        is_seated = round.tables and min(map(len, round.tables)) > 1 and len(round.numbered()) == len(round.tables)
        if not is_seated or len(set(everyone)) < len(everyone):
            raise ValueError(f"round {number} does not seat each player once, with an opponent")


def _check_names(names: Iterable[str]) -> None:
    for name in names:
        if not (0 < len(name) <= limits.NAME_LENGTH and name.strip() and unicodedata.is_normalized("NFC", name)):
            raise ValueError(f"{name[: limits.NAME_LENGTH]!a} is not a player's name as printkit writes them")
