"""Pages to PDF bytes. pydyf makes the document, and the shapes go into it as operators."""

import io
from collections.abc import Sequence

import pydyf

from printkit.layout.page import Duplex, Page
from printkit.render.pdf_fonts import packed
from printkit.render.pdf_operators import Operators

# A stamp is cut off at its box, so it gets one as large as the largest page.
_ANYWHERE = b"[-14400 -14400 14400 14400]"
_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def pdf_bytes(pages: Sequence[Page], title: str, duplex: Duplex | None = None) -> bytes:
    document = _Document()
    bookmarks = [(page.bookmark, document.add_page(page)) for page in pages]
    document.define_resources()
    document.add_bookmarks([(name, page) for name, page in bookmarks if name])
    pdf = document.pdf
    pdf.info.update(Title=pydyf.String(title), Creator=pydyf.String("printkit"))
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None", "Duplex": _DUPLEX[duplex]})
    file = io.BytesIO()
    pdf.write(file)
    return file.getvalue()


class _Document:
    def __init__(self) -> None:
        self.pdf, self._operators = pydyf.PDF(), Operators()
        self._resources = pydyf.Dictionary()
        self.add(self._resources)
        self._contents: dict[tuple[int, float], bytes] = {}

    def add(self, item: pydyf.Object) -> bytes:
        self.pdf.add_object(item)
        return bytes(item.reference)

    def add_page(self, page: Page) -> bytes:
        # Every copy of a page shares one stream.
        if (key := (id(page.shapes), page.height)) not in self._contents:
            content = f"1 0 0 -1 0 {page.height:.4f} cm\n{self._operators.draw(page.shapes)}"
            self._contents[key] = self.add(packed(content.encode()))
        whole = pydyf.Array([0, 0, page.width, page.height])
        keys = {"Type": "/Page", "Parent": self.pdf.pages.reference, "MediaBox": whole}
        keys |= {"Resources": self._resources.reference, "Contents": self._contents[key]}
        if page.bleed is not None:
            trim = [page.bleed, page.bleed, page.width - page.bleed, page.height - page.bleed]
            keys |= {"BleedBox": whole, "TrimBox": pydyf.Array(trim)}
        self.pdf.add_page(added := pydyf.Dictionary(keys))
        return bytes(added.reference)

    def define_resources(self) -> None:
        operators, objects = self._operators, dict[str, bytes]()
        # Defining a stamp can meet more of them.
        while undefined := [(stamp, name) for stamp, name in operators.stamps.items() if name not in objects]:
            for stamp, name in undefined:
                keys = {"Type": "/XObject", "Subtype": "/Form", "Resources": self._resources.reference}
                objects[name] = self.add(packed(operators.draw(stamp.shapes).encode(), BBox=_ANYWHERE, **keys))
        objects |= {name: self._picture(data) for data, name in operators.pictures.items()}
        fonts = {font.name: font.write(self.add) for font in operators.fonts.values()}
        self._resources.update(Font=pydyf.Dictionary(fonts), XObject=pydyf.Dictionary(objects))

    def _picture(self, data: bytes) -> bytes:
        from PIL import Image

        picture = Image.open(io.BytesIO(data))
        keys = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
        keys |= {"Width": picture.width, "Height": picture.height}
        space = "/DeviceGray" if picture.mode == "L" else "/DeviceRGB"
        if picture.format == "JPEG":
            return self.add(pydyf.Stream([data], keys | {"ColorSpace": space, "Filter": "/DCTDecode"}))
        if picture.has_transparency_data:
            alpha = picture.convert("RGBA").getchannel("A")
            keys["SMask"] = self.add(packed(alpha.tobytes(), ColorSpace="/DeviceGray", **keys))
        pixels = picture if picture.mode == "L" else picture.convert("RGBA").convert("RGB")
        return self.add(packed(pixels.tobytes(), ColorSpace=space, **keys))

    def add_bookmarks(self, bookmarks: Sequence[tuple[str, bytes]]) -> None:
        if not bookmarks:
            return
        outline = pydyf.Dictionary({"Count": len(bookmarks)})
        self.pdf.catalog["Outlines"] = self.add(outline)
        before = None
        for name, page in bookmarks:
            keys = {"Title": pydyf.String(name), "Parent": outline.reference, "Dest": pydyf.Array([page, "/Fit"])}
            outline["Last"] = self.add(entry := pydyf.Dictionary(keys))
            outline.setdefault("First", entry.reference)
            if before is not None:
                before["Next"], entry["Prev"] = entry.reference, before.reference
            before = entry
