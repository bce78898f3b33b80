"""The most that printkit accepts. Each limit is well above real use, and docs/limits.md states them."""

MIB = 1 << 20

KIT_BYTES = 1 * MIB
LIST_BYTES = 32 * MIB
IMAGE_BYTES = 5 * MIB
IMAGE_PIXELS = 25_000_000
UNPACKED_BYTES = 4096 * MIB
RECORD_BYTES = 64 * MIB

ROWS = 200_000
LINE_LENGTH = 5_000
NAME_LENGTH = 80
COPIES = 100_000
DECK_CARDS = 10_000
DECK_COPIES = 250
KIT_CARDS = 60_000
COLLECTION_CARDS = 500_000
SCRYFALL_NAMES = 3_000

SQUARES = 100
REGIONS = 1_000
PLAYERS = 512
ROUNDS = 40

# Acrobat cannot show a page over 200 in, and a poster adds its bleed.
BOARD_INCHES = 199
TILES = 400
PAGES = 10_000
