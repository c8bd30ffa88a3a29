"""What is worth retelling of an evening: scenes, notes, checks, criticals, and each report's highlights."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tableside.core.basics.facts import Facts
from tableside.core.gate.view import EntryView
from tableside.core.rolls.group_check import GroupChecked, MemberRoll
from tableside.core.story.moves import Noted, SceneNamed
from tableside.game import AnyGame
from tableside.ui import wording
from tableside.widgets.report import Report

NOTHING = "No scenes, notes or great moments were logged."


class Moment(NamedTuple):
    text: str
    secret: bool


class Scene(NamedTuple):
    name: str  # none, for what happened outside any scene
    moments: tuple[Moment, ...]


def scenes(game: AnyGame, entries: Iterable[EntryView]) -> list[Scene]:
    """Of entries in the order they happened. A scene left over from an earlier evening needs a moment to be listed."""
    found, counting = [], _standing(entries)
    answers: dict[int, list[EntryView]] = {}
    for entry in counting:
        answers.setdefault(entry.call, []).append(entry)

    def moments_of(entry: EntryView) -> Iterator[Moment]:
        asked = answers[entry.call] if entry.call else [entry] * isinstance(entry.facts, GroupChecked)
        if asked and asked[0] is entry and (result := together(game, asked)).details:
            yield Moment(f"{result.headline}. {result.sums}", any(each.secret for each in asked))
        yield from (Moment(text, entry.secret) for text in _told(game, entry.facts))

    for name, run in groupby(counting, lambda entry: entry.scene):
        of_scene = list(run)
        moments = tuple(moment for entry in of_scene for moment in moments_of(entry))
        if moments or (name and isinstance(of_scene[0].facts, SceneNamed)):
            found.append(Scene(name, moments))
    return found


def _standing(entries: Iterable[EntryView]) -> list[EntryView]:
    """Those that count, less the results that a push has taken back."""
    counting = [entry for entry in entries if entry.counts]
    pushed = {step.replaces for entry in counting for step in entry.facts.followed}
    return [entry for entry in counting if entry.id not in pushed]


def is_story(game: AnyGame, entry: EntryView) -> bool:
    """Whether a recap would tell of it."""
    return entry.counts and (bool(entry.call) or _is_worth_telling(game, entry.facts))


@lru_cache(maxsize=1024)
def _is_worth_telling(game: AnyGame, facts: Facts) -> bool:
    return isinstance(facts, SceneNamed | GroupChecked) or any(_told(game, facts))


def together(game: AnyGame, answers: Iterable[EntryView]) -> Report:
    """The answers to one call as one group check, whichever phones they came from."""
    rolls: list[MemberRoll] = []
    label = ""
    for entry in _standing(answers):
        if isinstance(entry.facts, GroupChecked):
            rolls += entry.facts.rolls
            label = label or entry.facts.label
        elif deed := wording.report(game, entry.facts).deed:
            rolls.append(MemberRoll(deed.actor, entry.facts))
            label = label or deed.purpose
    return wording.report(game, GroupChecked(tuple(rolls), label))


def _told(game: AnyGame, facts: Facts) -> Iterator[str]:
    if isinstance(facts, Noted):
        yield facts.text
        return
    whole = wording.report(game, facts)
    for report in whole.parts or (whole,):
        if report.critical:
            yield f"{report.headline}."
        yield from (f"{highlight}." for highlight in report.highlights)
