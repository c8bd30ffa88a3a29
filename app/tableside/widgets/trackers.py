"""The GM's list of clocks or jobs."""

from collections.abc import Callable, Sequence

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.trackers import T, Tracker
from tableside.core.party.secrets import KeepSecret
from tableside.core.story.trackers import RemoveTracker
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, chip, fold, link, row
from tableside.widgets.routes import Route


def finished(cards: Sequence[h.Node], key: str) -> h.Node:
    """What is over is folded away."""
    title = say("Finished: {n}", n=len(cards))
    return bool(cards) and fold(title, "archive", h.div(".stack")[cards], id=f"finished-{key}")


def tracker_list(
    title: str, new: str, form: Route, trackers: Sequence[T], secrets: Sequence[str], shown: Callable[[T], h.Node]
) -> h.Node:
    def card(tracker: T) -> h.Node:
        return h.div(".card")[shown(tracker), _buttons(tracker, tracker.id in secrets, form)]

    return [
        h.h2[title],
        [card(each) for each in trackers if not each.is_finished],
        row(link(new, form, "plus")),
        finished([card(each) for each in trackers if each.is_finished], "trackers"),
    ]


def _buttons(tracker: Tracker, secret: bool, form: Route) -> h.Node:
    name, remove = tracker.name, play(RemoveTracker(tracker.id))
    return row(
        chip("Secret", play(KeepSecret(tracker.id, not secret)), secret, name=say("Keep {name} secret", name=name)),
        link("Edit", form.of(tracker.id), "pencil", look="quiet", name=say("Edit {name}", name=name)),
        button("Put away", remove, "archive", look="quiet", name=say("Put away {name}", name=name)),
    )
