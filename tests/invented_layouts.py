"""An invented card of each layout, as Scryfall would give it."""


def card(name, type_line, text, cost="{1}{U}", layout="normal", **more):
    fields = {"name": name, "type_line": type_line, "oracle_text": text, "mana_cost": cost}
    return {"object": "card", "layout": layout, **fields, **more}


def token(name, size, text):
    return card(name, f"Token Creature — {name}", text, "", "token", power=size, toughness=size, colors=["W"])


def faced(layout, *faces):
    faces = [{key: value for key, value in face.items() if key not in ("object", "layout")} for face in faces]
    return {
        "object": "card",
        "layout": layout,
        "name": " // ".join(face["name"] for face in faces),
        "card_faces": faces,
    }


def body(name, text, size="2", **more):
    return card(name, "Creature — Wolf", text, power=size, toughness=size, **more)


LONG = "Whenever another ferry crosses the marsh, each opponent may pay {2} or lose a lantern counter. " * 8
LAYOUTS = {
    "normal": body("Marsh Warden", f"Vigilance (It stays awake.)\n{LONG}"),
    "planeswalker": card(
        "Orla of Tolls", "Planeswalker — Orla", "+1: Gain a coin.\n−7: Close the bridge.", loyalty="4"
    ),
    "saga": card("The Thaw", "Enchantment — Saga", "I, II — Melt a glacier.\nIII — Flood the valley.", layout="saga"),
    "class": card("Pilot Class", "Enchantment — Class", "Row.\n{2}{U}: Level 2\nSteer the barge.", layout="class"),
    "leveler": body("Deckhand", "Level up {2}\nLEVEL 1-2\n3/3\nLEVEL 3+\n5/5\nVigilance", layout="leveler"),
    "split": faced("split", card("Ebb", "Instant", "Lower the tide."), card("Surge", "Sorcery", "Raise the river.")),
    "adventure": faced("adventure", body("Old Ferrier", "Reach"), card("Cast Off", "Sorcery — Adventure", "Untie it.")),
    "flip": faced("flip", body("Oar Novice", "Flip when tired."), body("Oar Master", "Never tires.", "4", cost="")),
    "transform": faced("transform", body("Day Wolf", "Sleeps at noon."), body("Night Wolf", "Hunts", "5", cost="")),
    "modal_dfc": faced("modal_dfc", body("Reed Cutter", "Haste"), card("Reed Bed", "Land", "{T}: Add {G}.", "")),
    "battle": faced(
        "transform",
        card("Siege of Fen", "Battle — Siege", "Drain the moat.", defense="6"),
        body("Fen King", "Menace", cost=""),
    ),
}
