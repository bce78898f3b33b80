"""Invented printings for the stand-in for Scryfall, with pictures that are generated from their addresses."""

import io
import uuid
from random import Random

from PIL import Image, ImageDraw

SIZES = {"large": (672, 936), "art_crop": (626, 457), "small": (146, 204)}
BORDER = (24, 21, 16)


def picture(path):
    """A blotchy painting; and for a whole card, a dark border whose round corners leave white."""
    kind, random = path.split("/")[2], Random(path.split("/", 3)[3])
    width, height = SIZES[kind]
    painting = Image.frombytes("RGB", (4, 5), random.randbytes(60)).resize((width, height), Image.Resampling.BICUBIC)
    if kind != "art_crop":
        card, inset = Image.new("RGB", (width, height), "white"), width // 24
        ImageDraw.Draw(card).rounded_rectangle((0, 0, width, height), width * 0.047, BORDER)
        card.paste(painting.crop((inset, inset, width - inset, height - inset)), (inset, inset))
        painting = card
    painting.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()


def printing(server, card, set="aaa", number="1", artist="Ines Painter", makes=(), **more):
    """Adds a printing of the card to the server. The first that is added of a name is its usual one."""
    id = str(uuid.uuid5(uuid.NAMESPACE_URL, f"{card['name']}/{set}/{number}"))

    def links(side):
        return {"image_uris": {kind: f"{server.address}/pictures/{kind}/{id}-{side}.jpg" for kind in SIZES}}

    printed = {"id": id, "set": set, "set_name": set.title(), "collector_number": number, "artist": artist}
    printed |= {"released_at": "2020-01-01", "image_status": "highres_scan", **card}
    if card["layout"] in ("transform", "modal_dfc"):
        printed["card_faces"] = [face | links(side) for side, face in enumerate(card["card_faces"])]
    else:
        printed |= links(0)
    printed["all_parts"] = [{"id": token["id"], "component": "token", "name": token["name"]} for token in makes]
    server.cards.append(printed | more)
    return server.cards[-1]


def path_of(printed, kind="large", side=0):
    return f"/pictures/{kind}/{printed['id']}-{side}.jpg"
