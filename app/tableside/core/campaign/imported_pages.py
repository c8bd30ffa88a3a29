"""Pages that come with a party. They are as players know them, so the GM's parts here stay as they are."""

from dataclasses import replace

from tableside.core.basics import rows
from tableside.core.basics.names import name_key
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.notebook import Notebook, NotePage


def _updated(old: NotePage, new: NotePage) -> NotePage:
    if old.kept_back:  # all of it is the GM's
        return old
    tied = {tie.name for tie in new.ties}
    ties = (*new.ties, *(tie for tie in old.ties if tie.name in new.links - tied))
    ties = old.ties if set(ties) == set(old.ties) else ties
    return replace(new, gm_text=old.gm_text, ties=ties, gm_ties=old.gm_ties, showing=old.showing)


def news_among(pages: Notebook, here: Notebook) -> Notebook:
    """Those that are new, or would change a page."""
    known = {page.id: page for page in here}
    return tuple(page for page in pages if (old := known.get(page.id)) is None or _updated(old, page) != old)


def with_pages(campaign: AnyCampaign, pages: Notebook) -> AnyCampaign:
    if not pages:
        return campaign
    for page in pages:
        old = rows.find(campaign.notebook, page.id)
        if old and not old.kept_back and name_key(old.title) != name_key(page.title):
            campaign = replace(campaign, notebook=campaign.link_targets().before_renaming(old.id))
    notebook = {page.id: page for page in campaign.notebook}
    for page in pages:
        notebook[page.id] = _updated(notebook[page.id], page) if page.id in notebook else replace(page, showing=None)
    return replace(campaign, notebook=tuple(notebook.values()))
