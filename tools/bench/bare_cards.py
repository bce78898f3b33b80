"""The floor for stat cards: a name, a type, four numbers, a grid and a wrapped reminder, in plain reportlab."""

from pathlib import Path

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

REMINDER = "Enters in your summon zone. Attack: show its path, up to its move. Block: meet a path that enters its zone."
CORNERS = [(38 + 179 * column, 520 - 249 * row) for row in range(3) for column in range(3)]

for font in ("Vera", "VeraBd"):
    registerFont(TTFont(font, f"{font}.ttf"))
canvas = Canvas("bare-cards.pdf", pagesize=(612, 792), initialFontName="Vera")  # type: ignore[arg-type]
canvas.beginForm("zones")
canvas.grid(range(35, 145, 12), range(12, 122, 12))
canvas.endForm()
lines = Path("cards-540.txt").read_text(encoding="utf-8").splitlines()
for start in range(0, len(lines), len(CORNERS)):
    for line, (x, y) in zip(lines[start:], CORNERS, strict=False):
        canvas.saveState()
        canvas.translate(x, y)
        canvas.rect(0, 0, 179, 249)
        canvas.doForm("zones")
        canvas.setFont("VeraBd", 11)
        canvas.drawString(9, 230, line.partition(" ")[2])
        for place in range(4):
            canvas.drawCentredString(30 + 40 * place, 188, str((len(line) + place) % 10))
        canvas.setFont("Vera", 7)
        canvas.drawString(9, 214, "Creature")
        words = canvas.beginText(9, 165)
        words.textLines(simpleSplit(REMINDER, "Vera", 7, 160))
        canvas.drawText(words)
        canvas.restoreState()
    canvas.showPage()
canvas.save()
