"""The question that a GM is asked when the table has gone further than their copy of the campaign."""

import htpy as h

from tableside.core.basics.sentences import plural, say
from tableside.core.live.standing import Lack
from tableside.core.live.table import Table
from tableside.features.live.hosting_handlers import HostingHandlers
from tableside.saves.formats import game_of
from tableside.ui.parts import Pane, card, heading
from tableside.ui.wording import report
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link, row


def pane(table: Table, lack: Lack) -> Pane:
    game = game_of(table.campaign)
    problem = plural(
        lack.size,
        "You are not live. This copy is older than the table: it lacks at least {n} entry that players have seen.",
        "You are not live. This copy is older than the table: it lacks at least {n} entries that players have seen.",
    )
    if not lack.size:
        problem = "You are not live. This copy is older than the table: it lacks a later change, such as an Undo."
    titles = [h.li[h.p(dir="auto")[report(game, facts).title]] for facts in lack.newest]
    body = [
        heading("Live table", table.campaign.name),
        h.p(".problem", role="alert")[say(problem, n=lack.size)],
        h.p["To lose nothing, go live on the device that held the table last, or restore a newer backup here."],
        row(
            link("Restore a backup", routes.DATA),
            button("Go on from this copy", act(HostingHandlers.go_live), look="danger", note="The players are told"),
        ),
        bool(titles) and card("The newest that it lacks", h.ul(".listing")[titles]),
    ]
    return Pane("Live table", body)
