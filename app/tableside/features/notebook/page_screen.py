"""One page of the notebook: its parts, what others have added, and the pages that mention it."""

import htpy as h

from tableside.core.basics.edits import Edit, Json
from tableside.core.basics.sentences import say
from tableside.core.campaign.notebook import Addition, NotePage
from tableside.core.gate.view import View
from tableside.core.notebook.handouts import PutHandoutAway, ShowPage, handout
from tableside.core.notebook.writing import EditPage, RemoveAddition, RemovePage
from tableside.features.notebook.contents import page_list
from tableside.features.notebook.forms import TOPICS, writer
from tableside.features.notebook.prose import Prose
from tableside.ui.parts import Pane, heading
from tableside.ui.status import Status
from tableside.widgets import routes
from tableside.widgets.actions import Action, play
from tableside.widgets.buttons import button, link, row
from tableside.widgets.icons import icon
from tableside.widgets.words import dotted


def pane(page: NotePage, view: View, status: Status) -> Pane:
    prose, who = Prose(page, view), writer(view)
    mentions = prose.targets.mentioning(page.id)
    may_edit = who is not None and view.allows(EditPage(who, page.id, ()))
    shared = "Everyone reads, once it is shared" if page.kept_back else "Everyone reads"
    body = [
        h.div(".log-head.page-head")[
            link("Back to the notebook", routes.NOTEBOOK, "chevron-left", look="bare"),
            heading(page.title, _about(page, view)),
            may_edit and link("Edit", routes.EDIT_PAGE.of(page.id), "pencil", look="bare", name="Edit the page"),
        ],
        page.text and h.section(".card")[h.h2(".label" if view.gm else ".unseen")[shared], prose.shared(page.text)],
        [_addition(each, prose, who) for each in page.additions],
        page.gm_text
        and h.section(".card.gm-part")[h.h2(".label")[icon("eye-off"), " Only the GM reads"], prose.for_the_gm()],
        who is not None and row(*_tools(page, view, who, may_edit)),
        bool(mentions) and page_list("Mentioned in", mentions),
    ]
    return Pane(page.title, body, status.last_change(), "notebook")


def _about(page: NotePage, view: View) -> str:
    author = view.campaign.named(page.author).name
    return dotted(
        "Closed thread" if page.closed else page.topic and dict(TOPICS)[page.topic],
        author and say("By {author}", author=author),
        "Kept back" * page.kept_back,
    )


def _addition(addition: Addition, prose: Prose, who: str | None) -> h.Node:
    name = prose.view.campaign.named(addition.who.id).name or addition.who.name or "The GM"
    removal = RemoveAddition(who or "", prose.page.id, addition.id)
    return h.section(".card")[
        h.div(".card-head")[
            h.h2(".label")[say("{name} adds", name=name)],
            prose.view.allows(removal)
            and button(say("Remove what {name} added", name=name), play(removal), "trash-2", look="bare"),
        ],
        prose.shared(addition.text),
    ]


def _tools(page: NotePage, view: View, who: str, may_edit: bool) -> list[h.Node]:
    def setting(field: str, value: bool) -> Action:
        return play(EditPage(who, page.id, (Edit((Json(field),), Json(value)),)))

    removal = RemovePage(who, page.id)
    return [
        not view.gm and link("Add to this page", routes.ADD_TO_PAGE.of(page.id), "plus"),
        view.gm
        and [
            button("Show to the table", play(ShowPage(page.id)), "tv"),
            handout(view.campaign) is page and button("Put the handout away", play(PutHandoutAway()), "x"),
            button("Let players read it", setting("kept_back", False), "eye")
            if page.kept_back
            else button("Keep back", setting("kept_back", True), "eye-off"),
        ],
        (may_edit and page.topic == "thread")
        and button(
            "Reopen the thread" if page.closed else "Close the thread", setting("closed", not page.closed), "check"
        ),
        view.allows(removal) and button("Remove the page", play(removal), "trash-2", look="danger"),
    ]
