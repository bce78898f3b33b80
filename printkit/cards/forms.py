"""The other sets of numbers that a card's own text gives it, from its regular rules text (see wording.py)."""

import re
from collections.abc import Iterator, Sequence

from printkit.cards import mana, traits, wording
from printkit.cards.card import UNREAD, Face, Form, Varies
from printkit.cards.evasion import evasion
from printkit.cards.wording import AMOUNT

_SIZE = r"(?<![+\-\w])([\dx*]{1,2})/([\dx*]{1,2})\b"
_BECOMES = re.compile(
    r"(?<!other than )(?<!blocked by )(?<!blocking )(?<!\bif )(?<!as long as )(?<!unless )(?<!when )(?<!whenever )"
    r"(?P<who>~|\bit|\bhe|\bshe)(?: and [\w ]+? each)?(?: perpetually)?"
    r"(?:(?: loses [\w ]+ and)? becomes?| is|'s| has(?= base)| have(?= base)|(?<=~) gets [^.,]* and becomes)"
    r" (?P<what>(?:an? |base |legendary |\w+ and has base )[^.]*)"
)
_BETWEEN_ABILITIES = re.compile(r"(?:,? and|,) (?:it )?(?:gains |has )?| with | until | in addition| that's")
_BASE_BECOMES = re.compile(r"(?:~'s|its) base (?:power|toughness)(?: and toughness)? (?:each )?(?:becomes?|to) ([^.]*)")
_ENTERS = re.compile(
    r"(?:~|\bit|\bhe|\bshe) (?P<verb>enters?|escapes)(?: tapped)?(?: and)? with (?P<amount>twice x|[\w ]*?)"
    r" ?(?:additional )?(?P<power>[+-]\d)/(?P<toughness>[+-]\d) counters?(?P<rest>[^.]*)"
)
_ENTERS_BY_KEYWORD = re.compile(r"(modular|graft|bloodthirst|tribute|amplify|devour)\b[ —\w]*?(\d*|x)$")
_CHOSEN_COUNTER = ("riot", "unleash")
_LEVEL = re.compile(r"^level (\d+)(?:-(\d+)|\+)\n([\d*]+)/([\d*]+)((?:\n(?!level \d).*)*)", re.MULTILINE)
_COPIES = re.compile(r"(?:~|\bit) enters?(?: the battlefield)?(?: tapped)? as a copy|~ (?:becomes?|is) a copy of")
_DEPENDS = re.compile(
    r"^(?:(?:as long as|during) [^.]*, )?(?:~|(?<=, )it)(?: has [^.,]* and)? gets [+-](?![^.]*until)"
    r"|(?:~|it) (?:isn't|is not) a creature\b(?!,)|^impending \d"
)


def forms(face: Face, text: str) -> tuple[Form, ...]:
    """`face` has the printed numbers and abilities, which a form keeps unless it says otherwise."""
    own = wording.without_grants(text)
    if face.is_spell:
        costs = re.findall(r"^overload ((?:\{[^{}]+\})+)", own, re.MULTILINE)
        return tuple(Form("overloaded", cost=cost.upper()) for cost in costs)
    if not face.is_permanent:
        return ()
    lines = own.split("\n")
    found = [*_entering(face, lines), *_crewed(face, own), *_changed(face, lines), *_by_keyword(face, own)]
    return tuple(dict.fromkeys(found))


def varies(face: Face, text: str) -> Varies | None:
    """Why the printed numbers may not be the ones in play, where no form can say what they are."""
    if face.is_permanent and _COPIES.search(wording.without_grants(text)):
        return "copy"
    lines = map(wording.without_ability_word, wording.unconditional_lines(text))
    if face.is_a("Creature") and any(_DEPENDS.search(line) for line in lines if ": " not in line):
        return "game"
    return None


def _form(face: Face, when: str, size: Sequence[str], gained: Sequence[str] = ()) -> Form:
    """`gained` are lines of the abilities that it has only in this form."""
    return Form(
        when,
        size[0].upper(),
        size[1].upper(),
        tuple(dict.fromkeys((*face.abilities, *traits.abilities(gained)))),
        tuple(dict.fromkeys((*face.evasion, *evasion(gained)))),
    )


def _crewed(face: Face, own: str) -> Iterator[Form]:
    if face.power is None or face.toughness is None or face.is_a("Creature"):
        return
    charged = re.split(r"^(?:station )?\d+\+(?: \| |\n)", own, flags=re.MULTILINE)[1:]
    gained = [line for text in charged for line in text.split("\n")]
    yield _form(face, "stationed" if charged else "crewed", (face.power, face.toughness), gained)


def _by_keyword(face: Face, own: str) -> Iterator[Form]:
    for low, high, power, toughness, lines in _LEVEL.findall(own):
        yield _form(face, f"level {low}–{high}" if high else f"level {low}+", (power, toughness), lines.split("\n"))
    if prototype := re.search(rf"^prototype (\S+) — {_SIZE}", own, re.MULTILINE):
        yield Form("prototype", prototype[2], prototype[3], face.abilities, face.evasion, mana.braced(prototype[1]))
    if re.search(r"(?:^|, )(?:morph|megamorph|disguise)(?: \{|—)", own, re.MULTILINE):
        yield Form("face down", "2", "2", cost="{0}")


def _changed(face: Face, lines: Sequence[str]) -> Iterator[Form]:
    """Animated, or a creature with a new base power and toughness."""
    when = "changed" if face.is_a("Creature") else "animated"
    for line in lines:
        for change in _BECOMES.finditer(line):
            what = change["what"]
            if change["who"] != "~" and not _means_itself(line[: change.start()]):
                continue
            if what.startswith("a copy"):
                continue
            what = re.split(r", (?:create|put|you|it deals)|\btokens?\b|\bcreates?\b", what)[0]
            gained = [", ".join(_BETWEEN_ABILITIES.split(what))]
            if re.search(r"(?:it|~|and) can't be blocked this turn", line[change.start() :]):
                gained.append("~ can't be blocked.")
            if size := re.search(_SIZE, what):
                yield _without_lost(_form(face, when, size.groups(), gained), change[0])
            elif "power and toughness" in what or (
                face.power is None and re.match(r"an? [\w ]*(?<!enchant )creature", what)
            ):
                yield _form(face, when, (UNREAD, UNREAD), gained)
        if base := _BASE_BECOMES.search(line):
            sizes = re.findall(_SIZE, base[1]) or [(UNREAD, UNREAD)]
            yield from (_form(face, when, size) for size in sizes if "~" in line[: base.end()])
        if re.search(r"(?:as ~ enters|as ~ is turned face up)[^.]*(?:becomes|choice)", line):
            yield from (_form(face, when, size) for size in re.findall(_SIZE, line))


def _means_itself(before: str) -> bool:
    """Whether "it" stands for the card, and not for something that the ability has named since."""
    _, itself, since = before.rpartition("~")
    others = r"\b(?:target|enchanted|equipped|cards?|tokens?|another|other|each|that|an? (?:\w+ )?(?:creature|land))\b"
    return bool(itself) and not re.search(others, re.sub(r"^ (?:is|isn't) [^,]*,", "", since))


def _without_lost(form: Form, change: str) -> Form:
    lost = re.search(r"\bloses (all(?: other)? abilities|[\w ]+?)(?:,| and| until|$)", change)
    if not lost:
        return form

    def kept(abilities: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in abilities if name != lost[1] and (name in change or "abilities" not in lost[1]))

    return Form(form.when, form.power, form.toughness, kept(form.abilities), kept(form.evasion))


def _entering(face: Face, lines: Sequence[str]) -> Iterator[Form]:
    if face.power is None:
        return
    for line in lines:
        for entry in _ENTERS.finditer(line):
            before, rest = line[: entry.start()].rpartition(". ")[2], entry["rest"]
            if not entry[0].startswith("~") and not _means_itself(line[: entry.start()]):
                continue
            written = entry["amount"].strip()
            counted = re.fullmatch(AMOUNT, written) and not re.search(r"for each|equal to|\bplus\b|where x", rest)
            counters = (wording.amount(written) or "X") if counted else UNREAD
            if re.search(r"\bkicked\b", before):
                when = "kicked"
            elif entry["verb"] == "escapes":
                when = "escaped"
            else:
                when = "may enter" if re.search(r"\b(?:if|unless|may)\b", before + rest) else "as it enters"
            gained = [", ".join(re.split(r" and (?:with )?|, ", rest))]
            yield _form(face, when, _grown(face, counters, int(entry["power"]), int(entry["toughness"])), gained)
    for keyword in traits.keywords(line.replace("modular—", "") for line in lines):
        if keyword in _CHOSEN_COUNTER:
            yield _form(face, "may enter", _grown(face, 1), ["~ can't block."] if keyword == "unleash" else [])
        elif keyword in ("sunburst", "ravenous") and face.is_a("Creature"):
            yield _form(face, "as it enters", _grown(face, "X" if keyword == "ravenous" else UNREAD))
        elif named := _ENTERS_BY_KEYWORD.match(keyword):
            fixed = named[2].isdecimal() and named[1] not in ("amplify", "devour")
            when = "as it enters" if named[1] in ("modular", "graft") else "may enter"
            yield _form(face, when, _grown(face, int(named[2]) if fixed else UNREAD))


def _grown(face: Face, counters: int | str, power: int = 1, toughness: int = 1) -> tuple[str, str]:
    """The size with so many counters, each of which adds `power` and `toughness`."""

    def one(printed: str | None, step: int) -> str:
        if printed is None or not re.fullmatch(r"-?[0-9]{1,9}", printed) or counters == UNREAD:
            return UNREAD
        if isinstance(counters, int) or not step:
            return str(int(printed) + step * (counters if isinstance(counters, int) else 0))
        return UNREAD if step != 1 else "X" if printed == "0" else f"{printed}+X"

    return one(face.power, power), one(face.toughness, toughness)
