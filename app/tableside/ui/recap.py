"""What is worth retelling of an evening: its scenes, notes and criticals, who went down and what was finished."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from tableside.core.basics.facts import Facts
from tableside.core.gate.view import EntryView
from tableside.core.story.moves import Noted, SceneNamed
from tableside.game import AnyGame
from tableside.ui import wording

NOTHING = "No scenes, notes or great moments were logged."


class Moment(NamedTuple):
    text: str
    secret: bool


class Scene(NamedTuple):
    name: str  # none, for what happened outside any scene
    moments: tuple[Moment, ...]


def scenes(game: AnyGame, entries: Iterable[EntryView]) -> list[Scene]:
    """Of entries in the order they happened. A scene left over from an earlier evening needs a moment to be listed."""
    found = []
    for name, run in groupby((e for e in entries if e.counts), lambda entry: entry.scene):
        of_scene = list(run)
        moments = tuple(Moment(text, entry.secret) for entry in of_scene for text in _told(game, entry.facts))
        if moments or (name and isinstance(of_scene[0].facts, SceneNamed)):
            found.append(Scene(name, moments))
    return found


def _told(game: AnyGame, facts: Facts) -> Iterator[str]:
    if isinstance(facts, Noted):
        yield facts.text
        return
    whole = wording.report(game, facts)
    for report in whole.parts or (whole,):
        if report.critical:
            yield f"{report.headline}."
        yield from (f"{highlight}." for highlight in report.highlights)
