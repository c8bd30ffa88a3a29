"""The card that a new evening opens on. It lies above the screen's own controls, and leaves the dock as it is."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.trackers import Tracker
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import EntryView, View
from tableside.core.history.history import History
from tableside.features.play.whose_turn import own_turn
from tableside.game import AnyGame
from tableside.ui import recap
from tableside.ui.settings_handlers import SettingsHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link
from tableside.widgets.effects import condition_terms
from tableside.widgets.markup import remembered
from tableside.widgets.words import dotted, out_of

_MOST_MOMENTS = 12


@dataclass
class Offer:
    stands: bool = False  # so whoever rolls has had the chance to read it
    card: h.Node = None
    drawn_from: tuple[History | None, bool] = (None, False)  # and whether for the GM

    def is_drawn_from(self, history: History, view: View) -> bool:
        """A tap that is no move need not draw the card again."""
        return self.drawn_from[0] is history and self.drawn_from[1] == view.gm


def gives_way(view: View, who: str) -> bool:
    """To a call, to a roll that waits for dice, and to a player's turn."""
    campaign = view.campaign
    is_awaited = rows.find(campaign.calls, who) or any(view.gm or held.wanted_from(who) for held in campaign.held)
    return bool(is_awaited or own_turn(campaign, view.player))


def card(view: View, game: AnyGame, entries_of: Callable[[int], tuple[EntryView, ...]]) -> h.Node:
    """None if there is nothing to say."""
    campaign = view.campaign
    threads = [
        [h.a(href=f"#/{routes.NOTEBOOK.of(page.id).path}")[page.title], _secret(page.kept_back)]
        for page in campaign.notebook
        if page.topic == "thread" and not page.closed
    ]
    running = [
        [_progress(each), _secret(each.id in campaign.secrets)]
        for each in campaign.trackers
        if each.name and not each.is_finished
    ]
    playing = (each for each in campaign.party if each.absence != "retired")
    hurt = [f"{each.name}: {hurts}" for each in playing if (hurts := ", ".join(_hurts(each)))]
    story = [
        _last_time(game, campaign.evening - 1, entries_of(campaign.evening - 1)),
        _part("Open threads", threads),
        _part("Still running", running),
    ]
    # A lone character's hurts show just below the card.
    if not any(story) and not (hurt and len(campaign.party) > 1):
        return None
    away = button("Play on", act(SettingsHandlers.put_previously_away), "x", name="Play on, and put Previously away")
    return h.section(
        ".card.recap.previously.sought.screen-only",
        id=f"previously-{campaign.evening}",
        tabindex=-1,
        aria_label="Previously",
    )[h.div(".head")[h.h2["Previously"], away], story, _part("Still hurt", hurt)]


def _secret(is_secret: bool) -> h.Node:
    return is_secret and [" ", h.em["secret"]]


def _part(title: str, items: Iterable[h.Node]) -> h.Node:
    listed = [h.li(dir="auto")[item] for item in items]
    return bool(listed) and h.div[h.h3[title], h.ul[listed]]


@remembered
def _last_time(game: AnyGame, evening: int, entries: tuple[EntryView, ...]) -> h.Node:
    """A long evening is told from near its end, which is where the story goes on."""
    told: list[h.Node] = [
        line
        for scene in recap.scenes(game, entries)
        for line in ([h.b[scene.name]] if scene.name else []) + [moment.text for moment in scene.moments]
    ]
    if not told:
        return None
    earlier = len(told) - _MOST_MOMENTS
    more = say(plural(earlier, "All of it, with {n} earlier line", "All of it, with {n} earlier lines"), n=earlier)
    return [
        _part(say("Evening {n}", n=evening), told[-_MOST_MOMENTS:]),
        earlier > 0 and link(more, routes.RECAP.of(str(evening)), "book-open", look="quiet"),
    ]


def _progress(tracker: Tracker) -> str:
    return dotted(tracker.name, out_of(*tracker.progress) if tracker.progress else "")


def _hurts(character: AnyCharacter) -> Iterator[str]:
    """Having few arrows left is no hurt, so of the counters only the vital one counts."""
    sheet = character.sheet
    bodily = set(sheet.harmable()) - {counter.name for counter in sheet.counters if not counter.vital}
    whole = dict(sheet.fresh().points_left())
    if sheet.is_down:
        yield "down"
    for name, left in sheet.points_left():
        if name in bodily and left < whole[name]:
            yield f"{name} {out_of(left, whole[name])}"
    for condition in character.conditions:
        if condition.modifier <= 0:
            terms = condition_terms(condition)
            yield f"{condition.name} ({terms})" if terms else condition.name
