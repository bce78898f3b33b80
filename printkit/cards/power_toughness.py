"""Which power and toughness stand for a face on a sheet, where the printed ones would mislead."""

from printkit.cards.card import Face, Form

_FORM_TITLES = {"may enter": "If it enters with counters", "changed": "It can change"}


def leading_form(face: Face) -> Form | None:
    """The form whose numbers stand for the card's, where it has none of its own that can be in play."""
    if face.power is None:
        return None
    if not face.is_a("Creature"):
        return next((form for form in face.forms if form.when in ("crewed", "stationed", "on your turn")), None)
    if face.toughness == "0":
        entering = (form for form in face.forms if form.when == "as it enters")
        return next((form for form in entering if (form.toughness or "").isdecimal()), None)
    return None


def lives_on_counters(face: Face) -> bool:
    """A 0/0 whose text does not say what it is in play."""
    return size_is_unknown(face) and not face.varies and all(form.when != "as a copy" for form in face.forms)


def size_is_unknown(face: Face) -> bool:
    """Its 0/0 is never what it is in play, so its numbers are boxes to write in."""
    return face.is_a("Creature") and face.power == face.toughness == "0" and not leading_form(face)


def other_forms(face: Face) -> list[Form]:
    """The forms that neither the leading numbers nor the boxes already stand for."""
    boxed = ("as it enters",) if size_is_unknown(face) else ()
    return [form for form in face.forms if form != leading_form(face) and form.when not in boxed]


def form_title(form: Form) -> str:
    return _FORM_TITLES.get(form.when, form.when.capitalize())
