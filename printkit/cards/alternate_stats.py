"""A card's forms (its other sets of numbers), from its normalised rules text (see text_normalising.py)."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from printkit.cards import mana, text_normalising, traits
from printkit.cards.card import FACE_DOWN, UNREAD, Face, Form, Scope, Varies
from printkit.cards.evasion import evasion
from printkit.cards.text_normalising import AMOUNT, SIZE

_BECOMES = re.compile(
    r"(?<!other than )(?<!blocked by )(?<!blocking )(?<!\bif )(?<!as long as )(?<!unless )(?<!when )(?<!whenever )"
    r"(?P<who>~|\bit|\bhe|\bshe)(?: and [\w ]+? each)?(?: perpetually)?"
    r"(?:(?: loses [\w ]+ and)? becomes?| is|'s| has(?= base)| have(?= base)|(?<=~) gets [^.,]* and becomes)"
    r" (?P<what>(?:an? |base |legendary |\w+ and has base )[^.]*)"
)
_BETWEEN_ABILITIES = re.compile(r"(?:,? and|,) (?:it )?(?:gains |has )?| with | until | in addition| that's")
_BASE_BECOMES = re.compile(r"(?:~'s|its) base power and toughness (?:each )?(?:perpetually )?(?:becomes?|to) ([^.]*)")
_ENTERS = re.compile(
    r"(?:~|\bit|\bhe|\bshe) (?P<verb>enters?|escapes)(?: tapped)?(?: and)? with (?P<amount>twice x|[\w ]*?)"
    r" ?(?:additional )?(?P<power>[+-]\d)/(?P<toughness>[+-]\d) counters?(?P<rest>[^.]*)"
)
_ENTERS_BY_KEYWORD = re.compile(r"(modular|graft|bloodthirst|tribute|fabricate|amplify|devour)\b[ —\w]*?(\d*|x)$")
_GROWS = re.compile(rf"\. put ({AMOUNT}) \+1/\+1 counters? on it( for each)?")
_CHOSEN_COUNTER = ("riot", "unleash")
_LEVEL = re.compile(r"^level (\d+)(?:-(\d+)|\+)\n([\d*]+)/([\d*]+)((?:\n(?!level \d).*)*)", re.MULTILINE)
_COPIES = re.compile(
    r"(?P<who>~|\bit|\bhe|\bshe) (?:enters?(?: the battlefield)?(?: tapped)? as|becomes?|is) a copy\b(?P<rest>[^.]*)"
)
_BASE_HALF = re.compile(
    r"(?:~ has|~'s|as ~ enters[^.]*\. its) base (?P<half>power|toughness) (?!and toughness|or )"
    r"(?:(?:perpetually )?(?:becomes?|to) |(?=\d|and base))(?P<number>\d+\b(?!/| plus))?(?P<rest>[^.]*)"
)
_OTHER_CASTINGS: dict[str, tuple[str, Scope]] = {"overload": ("overloaded", "area"), "awaken": ("awakened", "targeted")}
_DEPENDS = re.compile(
    r"^(?:(?:as long as|during) [^.]*, )?(?:~|(?<=, )it)(?: has [^.,]* and| and [\w ]+ each)? gets? [+-]"
    r"(?![^.]*until)"
    r"|(?:~|it) (?:isn't|is not) a creature\b(?!,)|^impending \d"
)


def forms(face: Face, text: str) -> tuple[Form, ...]:
    """The face's forms. Each keeps the printed numbers and abilities of `face` unless the text says otherwise."""
    own = text_normalising.without_grants(text)
    if face.is_spell:
        return tuple(_other_castings(own))
    if not face.is_permanent:
        return ()
    lines = own.split("\n")
    found = [*_entering(face, text), *_crewed(face, own), *_changed(face, lines), *_by_keyword(face, own)]
    found += [_sized_copy(size) for size in _copy_sizes(face, lines) if size]
    return tuple(dict.fromkeys(found))


def varies(face: Face, text: str) -> Varies | None:
    """Why the printed numbers may not be the ones in play, where no form can say what they are."""
    if face.is_permanent and None in _copy_sizes(face, text_normalising.without_grants(text).split("\n")):
        return "copy"
    lines = map(text_normalising.without_ability_word, text_normalising.unconditional_lines(text))
    if face.is_a("Creature") and any(_DEPENDS.search(line) for line in lines if ": " not in line):
        return "game"
    return None


def _other_castings(own: str) -> Iterator[Form]:
    for keyword, cost in re.findall(r"^(overload|awaken) (?:\w+—)?((?:\{[^{}]+\})+)", own, re.MULTILINE):
        when, scope = _OTHER_CASTINGS[keyword]
        yield Form(when, cost=cost.upper(), scope=scope)


def _copy_sizes(face: Face, lines: Sequence[str]) -> Iterator[tuple[str, str] | None]:
    """For each way that the face copies something, the size that it keeps, or None if it copies the size too."""
    for line in lines:
        for copy in _COPIES.finditer(line):
            # "You may choose another creature" names what is copied, and not what copies.
            before = re.sub(r"you may (?:choose|exile) [^.]*\.", "", line[: copy.start()])
            if copy["who"] == "~" or _means_itself(before):
                exceptions = copy["rest"].partition("except")[2]
                if size := re.search(SIZE, exceptions):
                    yield size[1], size[2]
                elif "power and toughness are equal to ~" in exceptions:
                    yield face.power or UNREAD, face.toughness or UNREAD
                else:
                    yield None


def _sized_copy(size: tuple[str, str]) -> Form:
    if size[1] == "0":
        # A copy with toughness 0 survives only by its +1/+1 counters, so its size is unknown.
        size = (UNREAD, UNREAD)
    return Form("as a copy", size[0].upper(), size[1].upper(), cost=UNREAD)


def _form(face: Face, when: str, size: Sequence[str], gained: Sequence[str] = ()) -> Form:
    """A form of `face` with a new size. `gained` holds the lines of the abilities that only this form has."""
    return Form(
        when,
        size[0].upper(),
        size[1].upper(),
        tuple(dict.fromkeys((*face.abilities, *traits.abilities(gained)))),
        tuple(dict.fromkeys((*face.evasion, *evasion(gained)))),
    )


def _crewed(face: Face, own: str) -> Iterator[Form]:
    # A 0/0 Vehicle is a creature only by another of its abilities.
    if face.power is None or face.toughness is None or face.toughness == "0" or face.is_a("Creature"):
        return
    charged = re.split(r"^(?:station )?\d+\+(?: \| |\n)", own, flags=re.MULTILINE)[1:]
    gained = [line for text in charged for line in text.split("\n")]
    uncharged = "on your turn" if face.has("living metal") else "crewed"
    yield _form(face, "stationed" if charged else uncharged, (face.power, face.toughness), gained)


def _by_keyword(face: Face, own: str) -> Iterator[Form]:
    for low, high, power, toughness, lines in _LEVEL.findall(own):
        yield _form(face, f"level {low}–{high}" if high else f"level {low}+", (power, toughness), lines.split("\n"))
    if prototype := re.search(rf"^prototype (\S+) — {SIZE}", own, re.MULTILINE):
        yield Form("prototype", prototype[2], prototype[3], face.abilities, face.evasion, mana.braced(prototype[1]))
    if re.search(r"(?:^|, )(?:morph|megamorph|disguise)(?: \{|—)", own, re.MULTILINE):
        yield FACE_DOWN


def _changed(face: Face, lines: Sequence[str]) -> Iterator[Form]:
    """The forms in which the face is animated, or is a creature with a new base power and toughness."""
    when = "changed" if face.is_a("Creature") else "animated"
    for line in lines:
        yield from _becoming(face, when, line)
        yield from _with_new_base(face, when, line)
        if re.search(r"(?:as ~ enters|as ~ is turned face up)[^.]*(?:becomes|choice)", line):
            yield from (_form(face, when, size) for size in re.findall(SIZE, line))


def _becoming(face: Face, when: str, line: str) -> Iterator[Form]:
    for change in _BECOMES.finditer(line):
        what = change["what"]
        if change["who"] != "~" and not _means_itself(line[: change.start()]):
            continue
        if what.startswith("a copy") or re.search(r"a copy of [^.]*except", line[: change.start()]):
            continue
        what = re.split(r", (?:create|put|you|it deals)|\btokens?\b|\bcreates?\b", what)[0]
        gained = [", ".join(_BETWEEN_ABILITIES.split(what))]
        if re.search(r"(?:it|~|and) can't be blocked this turn", line[change.start() :]):
            gained.append("~ can't be blocked.")
        if size := re.search(SIZE, what):
            yield _form(_without_lost(face, change[0]), when, size.groups(), gained)
        elif not face.is_a("Creature") and face.power and (grows := _GROWS.match(line, change.end())):
            yield _form(face, when, _grown(face, UNREAD if grows[2] else _counters(grows[1])), gained)
        elif "power and toughness" in what or (
            face.power is None and re.match(r"an? [\w ]*(?<!enchant )creature", what)
        ):
            yield _form(face, when, (UNREAD, UNREAD), gained)


def _with_new_base(face: Face, when: str, line: str) -> Iterator[Form]:
    if face.power and (base := _BASE_BECOMES.search(line)):
        sizes = re.findall(SIZE, base[1]) or [(UNREAD, UNREAD)]
        yield from (_form(face, when, size) for size in sizes if "~" in line[: base.end()])
    for half in _BASE_HALF.finditer(line):
        new = half["number"] or UNREAD
        if "base toughness" in half["rest"]:
            yield _form(face, when, (UNREAD, UNREAD))
        elif half["half"] == "power":
            yield _form(face, when, (new, face.toughness or UNREAD))
        else:
            yield _form(face, when, (face.power or UNREAD, new))


def _means_itself(before: str) -> bool:
    """Whether "it" stands for the card, and not for something that the ability has named since."""
    _, itself, since = before.rpartition("~")
    others = r"\b(?:target|enchanted|equipped|cards?|tokens?|another|other|each|that|an? (?:\w+ )?(?:creature|land))\b"
    return bool(itself) and not re.search(others, re.sub(r"^ (?:is|isn't) [^,]*,", "", since))


def _without_lost(face: Face, change: str) -> Face:
    lost = re.search(r"\bloses (all(?: other)? abilities|[\w ]+?)(?:,| and| until|$)", change)
    if not lost:
        return face

    def kept(abilities: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in abilities if name != lost[1] and (name in change or "abilities" not in lost[1]))

    return structs.replace(face, abilities=kept(face.abilities), evasion=kept(face.evasion))


def _entering(face: Face, text: str) -> Iterator[Form]:
    if face.power is None:
        return
    lines = text_normalising.without_grants(text).split("\n")
    if re.search(r"counters? on it and with \"~ can attack as though it didn't have defender", text):
        face = _without_lost(face, "loses defender")
    for line in lines:
        for entry in _ENTERS.finditer(line):
            before, rest = line[: entry.start()].rpartition(". ")[2], entry["rest"]
            if not entry[0].startswith("~") and not _means_itself(line[: entry.start()]):
                continue
            written = entry["amount"].strip()
            counters = UNREAD if re.search(r"for each|equal to|\bplus\b|where x", rest) else _counters(written)
            if re.search(r"\bkicked\b", before):
                when = "kicked"
            elif entry["verb"] == "escapes":
                when = "escaped"
            else:
                when = "may enter" if re.search(r"\b(?:if|unless|may)\b", before + rest) else "as it enters"
            gained = [", ".join(re.split(r" and (?:with )?|, ", rest))]
            yield _form(face, when, _grown(face, counters, int(entry["power"]), int(entry["toughness"])), gained)
    yield from _entering_by_keyword(face, lines)


def _entering_by_keyword(face: Face, lines: Sequence[str]) -> Iterator[Form]:
    for keyword in traits.keywords(line.replace("modular—", "") for line in lines):
        if keyword in _CHOSEN_COUNTER:
            yield _form(face, "may enter", _grown(face, 1), ["~ can't block."] if keyword == "unleash" else [])
        elif keyword in ("sunburst", "ravenous") and face.is_a("Creature"):
            yield _form(face, "as it enters", _grown(face, "X" if keyword == "ravenous" else UNREAD))
        elif named := _ENTERS_BY_KEYWORD.match(keyword):
            ability, amount = named.groups()
            is_fixed = amount.isdecimal() and ability not in ("amplify", "devour")
            when = "as it enters" if ability in ("modular", "graft") else "may enter"
            yield _form(face, when, _grown(face, int(amount) if is_fixed else UNREAD))


def _counters(written: str) -> int | str:
    if re.fullmatch(AMOUNT, written):
        return text_normalising.amount(written) or "X"
    return "2X" if written == "twice x" else UNREAD


def _grown(face: Face, counters: int | str, power: int = 1, toughness: int = 1) -> tuple[str, str]:
    """The face's power and toughness with this many counters, each of which adds `power` and `toughness`."""

    def one(printed: str | None, step: int) -> str:
        if printed is None or not re.fullmatch(r"-?[0-9]{1,9}", printed) or counters == UNREAD:
            return UNREAD
        if isinstance(counters, int):
            return str(int(printed) + step * counters)
        if not step:
            return printed
        if step != 1:
            return UNREAD
        return counters if printed == "0" else f"{printed}+{counters}"

    return one(face.power, power), one(face.toughness, toughness)
