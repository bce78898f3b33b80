"""The picture of each part in index.html: one of its own files where a browser can show that."""

from collections.abc import Collection

from printkit.publish.files.part_files import first_file
from printkit.publish.output.folder import OutputFolder
from printkit.publish.output.results import BuiltPart

_PIXELS, _QUALITY = 480, 75


def preview(folder: OutputFolder, name: str, part: BuiltPart, kept: set[str], drawn: Collection[str]) -> str:
    """The preview's file name, or "". A part that is only a PDF gets a small JPEG, which is staged or `kept`."""
    # A board is shown whole.
    for file in (f"{name}.svg", f"{name}.png", first_file(name, ".svg"), first_file(name, ".png")):
        if file in part.files:
            return file
    jpeg, pdf = f"previews/{name}.jpg", f"{name}-poster.pdf" if f"{name}-poster.pdf" in part.files else f"{name}.pdf"
    if name not in drawn and folder.is_intact(jpeg):
        kept.add(jpeg)
    elif folder.has(pdf, kept):
        # Imported late, so that other builds load no rasteriser.
        from printkit.render.png import screen_jpeg

        folder.write(jpeg, screen_jpeg(folder.read(pdf), _PIXELS, _QUALITY))
    else:
        return ""
    return jpeg
