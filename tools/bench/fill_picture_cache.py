"""Put a made-up printing of each card of cards-100.txt in the picture cache, with a picture as heavy as a real one."""

import io
from pathlib import Path
from random import Random

from PIL import Image

from printkit.cards.picture_cache import PictureCache
from printkit.cards.printings import PrintedSide, Printing, PrintingRequest
from printkit.cards.records import CardRecord, RecordFace
from printkit.reading.pictures import Jpeg

if __name__ == "__main__":
    cache, random = PictureCache(), Random(1)
    for number, line in enumerate(Path("cards-100.txt").read_text(encoding="utf-8").splitlines()):
        faces = line.partition(" ")[2].split(" // ")
        sides = tuple(PrintedSide(f"{number}/{side}", "", "", "") for side in range(len(faces)))
        printing = Printing(str(number), "set", str(number), "", "", CardRecord((RecordFace(faces[0]),)), sides, ())
        cache.save_printings({PrintingRequest(faces[0]): printing})
        for side in sides:
            noise = Image.frombytes("RGB", (168, 234), random.randbytes(168 * 234 * 3)).resize((672, 936))
            noise.save(file := io.BytesIO(), "JPEG", quality=60)
            cache.save_picture(side.whole, Jpeg(file.getvalue(), 672, 936, "#000000"))
