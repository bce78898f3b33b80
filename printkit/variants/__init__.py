"""The variants. Each is a folder of pure rules and the sheets that draw them. `registry` loads one by its name."""

# Each of these formats is a file in templates/formats.
FORMATS = ("allegiances", "emperor", "star", "two-headed-giant", "commander", "magic")
VARIANTS = ("tactics", "zones", "war", *FORMATS, "playtest")
STARTERS = (*VARIANTS, "tournament")
# This format's kit has every key that a group's own format could take, so the schema uses it for those.
WIDEST_FORMAT = "allegiances"
