"""A name for each region, to suit its colours."""

from collections.abc import Collection
from itertools import count, pairwise
from random import Random

_WORDS = {
    "W": (
        "Dawn Ivory Golden Bright Pilgrim Lark Sunlit Marble Harvest Banner",
        "Fields Downs Meadow Steppe Heath Mesa",
    ),
    "U": ("Azure Misty Pearl Tidal Glass Gull Silver Siren Coral Drowned", "Isle Shoals Bay Sound Reach Lagoon"),
    "B": ("Ashen Raven Hollow Gloom Bone Dusk Wither Sable Gallows Silent", "Mire Fen Bog Barrows Marsh Moor"),
    "R": ("Ember Cinder Iron Thunder Scarlet Anvil Broken Dragon Flint Smoking", "Peaks Crags Ridge Pass Gorge Tor"),
    "G": ("Elder Moss Thorn Fern Wild Stag Emerald Bramble Oaken Tangled", "Wood Glade Vale Thicket Weald Grove"),
}


def place_name(colors: str, taken: Collection[str], random: Random) -> str:
    """A region name that is not yet taken. One of the region's colours gives the first word, and another the second."""
    for attempt in count():
        first, second = random.sample(colors, 2) if len(colors) > 1 else (colors, colors)
        name = f"{random.choice(_WORDS[first][0].split())} {random.choice(_WORDS[second][1].split())}"
        if attempt > 20:
            name = f"{random.choice(('Upper', 'Lower', 'Old', 'Far', 'Great', 'Little'))} {name}"
        if attempt > 200:
            name += f" {attempt}"
        if name not in taken:
            break
    return name


def is_place_name(name: str) -> bool:
    """Whether `place_name` could have made this name."""
    firsts, seconds = (" ".join(words).split() for words in zip(*_WORDS.values(), strict=True))
    return any(first in firsts and second in seconds for first, second in pairwise(name.split()))
