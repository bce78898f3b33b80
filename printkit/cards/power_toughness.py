"""Which power and toughness stand for a face on a sheet, where the printed ones would mislead."""

from printkit.cards.card import Face, Form

_FORM_TITLES = {"may enter": "If it enters with counters", "changed": "It can change"}


def leading_form(face: Face) -> Form | None:
    """The form whose power and toughness to show, where the printed ones never apply in play (a Vehicle, a 0/0)."""
    if face.power is None:
        return None
    if not face.is_a("Creature"):
        return next((form for form in face.forms if form.when in ("crewed", "stationed", "on your turn")), None)
    if face.toughness == "0":
        entering = (form for form in face.forms if form.when == "as it enters")
        return next((form for form in entering if (form.toughness or "").isdecimal()), None)
    return None


def lives_on_counters(face: Face) -> bool:
    """Whether the face is a 0/0 creature whose text does not say what size it is in play."""
    return size_is_unknown(face) and not face.varies and all(form.when != "as a copy" for form in face.forms)


def size_is_unknown(face: Face) -> bool:
    """Whether the face is a 0/0 creature with no leading form, so that its numbers are boxes to write in."""
    return face.is_a("Creature") and face.power == face.toughness == "0" and not leading_form(face)


def other_forms(face: Face) -> list[Form]:
    """The face's forms that neither its leading form nor its write-in boxes already show."""
    boxed = ("as it enters",) if size_is_unknown(face) else ()
    return [form for form in face.forms if form != leading_form(face) and form.when not in boxed]


def form_title(form: Form) -> str:
    return _FORM_TITLES.get(form.when, form.when.capitalize())
