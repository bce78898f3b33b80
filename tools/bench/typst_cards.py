"""The bare cards in Typst."""

from pathlib import Path

import typst

CARDS = """
#set page("us-letter", margin: (x: 37pt, y: 22pt))
#set text(7pt)
#let lines = range(10).map(step => step * 12pt)
#let zones = curve(
  ..lines.map(x => (curve.move((x, 0pt)), curve.line((x, 108pt)))).flatten(),
  ..lines.map(y => (curve.move((0pt, y)), curve.line((108pt, y)))).flatten(),
)
#let card(name) = rect(width: 179pt, height: 249pt, inset: 9pt)[
  #text(11pt, strong(name)) \\ Creature
  #grid(columns: 4 * (1fr,), ..range(4).map(place => text(11pt, str(calc.rem(name.len() + place, 10)))))
  Enters in your summon zone. Attack: show its path, up to its move. Block: meet a path that enters its zone.
  #align(center, zones)
]
#grid(columns: 3, ..sys.inputs.list.trim().split("\\n").map(line => card(line.slice(2))))
"""

inputs = {"list": Path("cards-540.txt").read_text(encoding="utf-8")}
Path("typst-cards.pdf").write_bytes(typst.compile(CARDS.encode(), sys_inputs=inputs, ignore_system_fonts=True))
