"""The offer to bring a campaign up to a game: what would change, and which rows are taken to be renamed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import htpy as h

from tableside.core.basics.edits import Json
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import same_name
from tableside.core.basics.plain import plain
from tableside.core.basics.rows import called
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.rulebook.book import LISTS, Rulebook
from tableside.core.versions.matching import Choices, Match, new_names
from tableside.core.versions.renaming import rows_in
from tableside.core.versions.updating import awaits, matches_for, renaming_of, seems_made_for, updated
from tableside.features.shelf.attaching import as_played
from tableside.features.shelf.changes import changes, house_rules, new_name_in_words
from tableside.features.shelf.handlers import DesignHandlers
from tableside.saves.game_files import base_book
from tableside.saves.site_games import Cover, SiteGames
from tableside.ui.parts import card
from tableside.widgets.actions import Action, act
from tableside.widgets.buttons import button, row
from tableside.widgets.fields import pick

Update = Callable[[str, Json], Action]  # given the campaign's id and the new names


@dataclass(frozen=True)
class Updates:
    campaigns: Sequence[AnyCampaign]
    open_id: str
    chosen: Mapping[str, Choices]  # by campaign

    def cards(self, book: Rulebook, update: Update, made_from: str = "", is_own: bool = False) -> h.Node:
        """One for each campaign that could take this book, the open one first. `is_own` if it was edited here."""
        ordered = sorted(self.campaigns, key=lambda campaign: campaign.id != self.open_id)
        return [
            self._offer_to_its_origin(campaign, book, update)
            if campaign.id == made_from and not (campaign.book and campaign.book.is_a_version_of(book))
            else _could_take(campaign, book, is_own) and self._card(campaign, book, update)
            for campaign in ordered
        ]

    def from_the_site(self, site: SiteGames) -> h.Node:
        """An example is offered only in place of an earlier version, since a campaign may play its own take on it."""

        def offers(cover: Cover) -> h.Node:
            playing = [each for each in self.campaigns if each.book and same_name(each.book.name, cover.name)]
            if not (book := site.book(cover.key) if playing or site.own else None):
                return None
            behind = [each for each in playing if each.book and _is_earlier(each.book, book)]
            updates = self if site.own else replace(self, campaigns=behind)
            return updates.cards(book, lambda to, names: act(DesignHandlers.update_campaign, cover.key, to, names))

        return [*map(offers, site.covers)]

    def _offer_to_its_origin(self, campaign: AnyCampaign, book: Rulebook, update: Update) -> h.Node:
        title = "{name} can be this game’s first campaign"
        try:
            return self._card(replace(campaign, book=campaign.book or as_played(campaign)), book, update, title)
        except RuleError as reason:
            return _refusal(say(title, name=campaign.name), reason)

    def _card(self, campaign: AnyCampaign, book: Rulebook, update: Update, title: str = "") -> h.Node:
        found = matches_for(campaign, book, self.chosen.get(campaign.id, {}))
        names = new_names(found)
        renaming = renaming_of(campaign, book, names)
        lines = [new_name_in_words(each, book) for each in renaming.names]
        if old := campaign.book:
            title = title or "{name} plays another version"
            hint = "Sheets follow, and get new scores and counters. Their owners’ changes stay. Undo takes it all back."
        else:
            title = (
                "{name} is waiting for this game" if awaits(campaign, book) else "{name} seems to be made for this game"
            )
            hint = "It gets the game’s words, lists and chapters, and keeps its sheets and house rules."
        title = say(title, name=campaign.name)
        try:
            lines += changes(old, book, renaming) if old else ()
            kept = house_rules(book, updated(campaign, book, renaming).settings)
        except RuleError as reason:
            return _refusal(title, reason)
        doubts = [_doubt(campaign.id, book, index, each) for index, each in enumerate(found) if _is_open(each)]
        return card(
            title,
            bool(lines) and h.ul(".changes")[(h.li[line] for line in lines)],
            bool(doubts) and [h.p[h.b["Check what each of these has become."]], h.div(".fields.form")[doubts]],
            kept and h.p[say("Your house rules stay: {rules}.", rules=kept)],
            h.p(".hint")[hint],
            row(button(say("Update {name}", name=campaign.name), update(campaign.id, plain(names)), "check")),
        )


def _refusal(title: str, reason: RuleError) -> h.Node:
    return card(title, h.p(".problem")[say("It cannot be updated. {reason}", reason=reason)])


def _could_take(campaign: AnyCampaign, book: Rulebook, is_own: bool) -> bool:
    if (old := campaign.book) is None:
        return awaits(campaign, book) or seems_made_for(campaign, book, base_book(book.base))
    is_a_version = old.is_a_version_of(book) or (is_own and _is_signed_anew(old, book))
    return is_a_version and old != book and replace(old, renames=book.renames) != book


def _is_signed_anew(old: Rulebook, new: Rulebook) -> bool:
    """It has another author, but the same name and most of the same rows."""
    kept = [bool(called(row.name, rows_in(new, among))) for among in LISTS for row in rows_in(old, among)]
    return replace(old, author=new.author).is_a_version_of(new) and 2 * sum(kept) >= len(kept)


def _is_earlier(old: Rulebook, new: Rulebook) -> bool:
    return old.author == new.author and old.version_numbers < new.version_numbers


def _is_open(match: Match) -> bool:
    return bool(match.options) and (match.basis != "record" or match.new not in ("", match.old))


def _doubt(campaign_id: str, book: Rulebook, index: int, match: Match) -> h.Node:
    options = (
        (
            act(DesignHandlers.choose_match, campaign_id, match.among, match.old, new),
            new or "Not in the game",
            new == match.new,
        )
        for new in (*match.options, "")
    )
    return pick(f"match-{campaign_id}-{index}", f"{match.old} ({book.titles[match.among].lower()})", options)
