"""Showing a page to the table. One is shown at a time, and only what everyone reads of it."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.facts import Facts
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.campaign.notebook import Notebook, NotePage, Showing
from tableside.core.notebook.writing import PageChanged


def handout(campaign: AnyCampaign) -> NotePage | None:
    return next((page for page in campaign.notebook if page.showing and page.showing.evening == campaign.evening), None)


def _none_showing(notebook: Notebook) -> Notebook:
    return tuple(replace(page, showing=None) if page.showing else page for page in notebook)


@dataclass(frozen=True)
class PageShown(Facts):
    kind = "page_shown"
    page: str
    title: str


@dataclass(frozen=True)
class ShowPage(Move):
    """A page that was kept back is the players' to read from then on."""

    kind = "show_page"
    page: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        page = rows.need(campaign.notebook, self.page, "page")
        shown = replace(page, kept_back=False, showing=Showing(context.id, campaign.evening))
        notebook = rows.put(_none_showing(campaign.notebook), shown)
        return Result(replace(campaign, notebook=notebook), PageShown(page.id, page.title))


@dataclass(frozen=True)
class PutHandoutAway(Move):
    kind = "put_handout_away"

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        return Result(replace(campaign, notebook=_none_showing(campaign.notebook)), PageChanged(how="put_away"))
