"""Giving a game to a campaign whose characters came before it."""

from dataclasses import replace

from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.live.news import News, Receive
from tableside.core.live.table import Table
from tableside.core.rulebook.book import Rulebook
from tableside.core.versions.matching import new_names, recorded_matches
from tableside.core.versions.moves import UseRulebook
from tableside.core.versions.updating import awaits
from tableside.saves.game_files import book_of
from tableside.saves.store import Store
from tableside.ui.open_campaign import OpenCampaign


def as_played(campaign: AnyCampaign) -> Rulebook:
    """Its game, with its house rules."""
    return book_of(campaign).under(campaign.settings)


def attach_where_awaited(book: Rulebook, store: Store, tab: OpenCampaign) -> list[str]:
    """The names of the campaigns that now play it."""
    here = (saved.history for saved in store.campaigns() if not saved.history.departure)
    waiting = [history for history in here if awaits(history.campaign, book)]
    for history in waiting:
        attach(book, history, tab)
    return [history.campaign.name for history in waiting]


def attach(book: Rulebook, history: Table, tab: OpenCampaign) -> None:
    """A player's copy takes it as it would from the GM, since the sheets there are not its own to change."""
    campaign = history.campaign
    if guest := history.guest:
        campaign = replace(campaign, book=book.for_players, made_for="", made_by="")
        news = News(campaign, rights=(guest.rights,), seats=history.seats, unlogged=history.unlogged)
        tab.submit_to(history, Receive(news, guest.heard, guest.behind))
    else:
        tab.submit_to(history, UseRulebook(book, new_names(recorded_matches(campaign, book))))
