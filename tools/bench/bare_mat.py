"""The floor for the mat: a numbered 20 × 20 grid of 3 in squares over 48 Letter pages, in plain reportlab."""

from itertools import product

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

LINES = [216 * n for n in range(21)]

registerFont(TTFont("Vera", "Vera.ttf"))
canvas = Canvas("bare-mat.pdf", pagesize=(612, 792), initialFontName="Vera")  # type: ignore[arg-type]
canvas.beginForm("whole", upperx=LINES[-1], uppery=LINES[-1])
canvas.grid(LINES, LINES)
for column, row in product(range(20), repeat=2):
    canvas.drawString(LINES[column] + 9, LINES[row] + 9, f"{column + 1},{row + 1}")
canvas.endForm()
for number, (down, across) in enumerate(product(range(6), range(8)), 1):
    canvas.drawString(20, 6, f"Tile {number}")
    printable = canvas.beginPath()
    printable.rect(18, 18, 576, 756)
    canvas.clipPath(printable, stroke=0)
    canvas.translate(18 - 558 * across, 18 - 738 * down)
    canvas.doForm("whole")
    canvas.showPage()
canvas.save()
