"""What the page may do about a kit's record when it is in doubt, or keeps options that are not wanted."""

from typing import Literal

from flask import Blueprint
from flask.typing import ResponseReturnValue
from msgspec import Struct, structs

from printkit.common.report import PrintkitError
from printkit.publish.actions.build import record_command
from printkit.publish.storage.stored_kit import locked_kit, orphans_beside
from printkit.variants.setup import StatusCommand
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
    request, files, report = kit.session.request(kit.path), FolderFiles(kit.folder), kit.session.report()
    with kit.session.working():
        if sent.choice == "forget":
            record_command(kit.output, structs.replace(request, command=StatusCommand(), forget=True), files, report)
            return {}
        with locked_kit(kit.output, structs.replace(request, trust_record=True), files, report) as stored:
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
