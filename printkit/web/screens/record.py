"""What the page may do about a kit's record when it is in doubt, or keeps options that are not wanted."""

from typing import Literal

from flask import Blueprint
from flask.typing import ResponseReturnValue
from msgspec import Struct, structs

from printkit.publish.build import record_order
from printkit.publish.stored import holding, orphans_beside
from printkit.report import PrintkitError
from printkit.variants.setup import Status
from printkit.web.kit_folder import FolderFiles
from printkit.web.open_kit import OpenKit, posted

routes = Blueprint("record", __name__, url_prefix="/kits/<name>")


class _Choice(Struct):
    choice: Literal["forget", "trust", "use"]
    # For "use", the name of a record whose kit has gone.
    record: str = ""


@routes.post("/go-on")
def go_on(name: str) -> ResponseReturnValue:
    kit, sent = OpenKit(name), posted(_Choice)
    request, files, report = kit.workshop.request(kit.path), FolderFiles(kit.folder), kit.workshop.report()
    with kit.workshop.working():
        if sent.choice == "forget":
            record_order(kit.output, structs.replace(request, order=Status(), forget=True), files, report)
            return {}
        with holding(kit.output, structs.replace(request, trust_record=True), files, report) as stored:
            if sent.choice == "trust":
                stored.save(stored.record)
                return {}
            orphans = {path.name: path for path in orphans_beside(stored.places, request, files)}
            if sent.record not in orphans or stored.places.record.exists():
                raise PrintkitError("That record is no longer there to use. Reload the page.")
            try:
                kit.folder.within(orphans[sent.record]).rename(stored.places.record)
            except OSError as error:
                raise PrintkitError(f"Cannot rename it: {error.strerror}.", orphans[sent.record]) from error
    return {}
