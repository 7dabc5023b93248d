"""What the page's scripts ask for. These routes are private, and may change in any release."""

import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, request

from gamesheets.api.page import downloads, playing, preview, pupils, specs
from gamesheets.api.page.fields import Form
from gamesheets.problems import InputError, OutputError
from gamesheets.reading.class_reading import Layout
from gamesheets.web import messages
from gamesheets.web.messages import FormRequest, Json, PlayRequest, SheetRequest
from gamesheets.web.workers import Abandoned, Pool, Step, Task, Wanted
from gamesheets.web.workshop import ANSWER_SECONDS, BUILD_SECONDS, MOST_BUILDS, Workshop


def _still_wanted() -> Wanted:
    gone: Callable[[], bool] = request.environ.get("waitress.client_disconnected", lambda: False)
    return lambda: not gone()


def _ask(pool: Pool, task: Task, *arguments: object) -> Any:
    return pool.run(partial(task, *arguments), ANSWER_SECONDS, _still_wanted())


def _build_events(shop: Workshop, task: Task, wanted: Wanted) -> Iterator[Json]:
    if not shop.build_slots.acquire(blocking=False):
        yield messages.failure_json(f"{MOST_BUILDS} downloads are being made. Try again shortly.")
        return
    try:
        with (
            suppress(Abandoned),
            tempfile.TemporaryDirectory(dir=shop.scratch, ignore_cleanup_errors=True) as scratch,
        ):
            for event in shop.printers.follow(partial(task, Path(scratch)), BUILD_SECONDS, wanted):
                if isinstance(event, Step):
                    yield {"progress": asdict(event)}
                else:
                    yield {
                        "files": messages.files_json(event.result.documents, shop.shelf),
                        "codes": event.result.codes,
                        "warnings": messages.problems_json(event.result.warnings),
                        "notes": event.result.notes,
                    }
    except (InputError, OutputError) as error:
        yield messages.failure_json(error)
    finally:
        shop.build_slots.release()


def _build_response(shop: Workshop, task: Task) -> Response:
    """A line of JSON for each step, and a last one with the files or the problems."""
    events = _build_events(shop, task, _still_wanted())
    return Response((json.dumps(event) + "\n" for event in events), mimetype="application/x-ndjson")


def actions(shop: Workshop) -> Blueprint:
    routes = Blueprint("actions", __name__, url_prefix="/api")

    def printable(form: Form) -> Form:
        return form if shop.has_pango else {**form, "format": "html"}

    @routes.post("/preview")
    def show_sheet() -> Json:
        asked = SheetRequest.model_validate_json(request.get_data())
        order = (printable(asked.form), asked.pupils, shop.out)
        shown = _ask(shop.printers, preview.preview, *order, asked.week, asked.sheet)
        return messages.preview_json(shown, shop.shelf)

    @routes.post("/build")
    def build() -> Response:
        asked = SheetRequest.model_validate_json(request.get_data())
        form = printable(asked.form)
        if "code" in form:
            return _build_response(shop, partial(downloads.download_again, form, shop.out))
        return _build_response(shop, partial(downloads.download, form, asked.pupils, shop.out))

    @routes.post("/read-class")
    def read_class() -> Json:
        uses = request.args.get("uses")
        layout = None if uses is None else Layout(tuple(uses.split(",")), "headed" in request.args)
        return messages.reading_json(
            _ask(shop.solvers, pupils.look_at_class, request.get_data(), layout)
        )

    @routes.post("/open-spec")
    def open_spec() -> Json:
        return {"form": _ask(shop.solvers, specs.open_spec, request.get_data())}

    @routes.post("/save-spec")
    def save_spec() -> Json:
        asked = FormRequest.model_validate_json(request.get_data())
        saved = _ask(shop.printers, specs.save_spec, asked.form, shop.out)
        return {"files": messages.files_json([saved], shop.shelf)}

    @routes.post("/play")
    def play() -> Json:
        asked = PlayRequest.model_validate_json(request.get_data())
        turn = (asked.form, asked.moves, asked.computer, asked.reveal)
        return asdict(_ask(shop.solvers, playing.play, *turn))

    return routes
