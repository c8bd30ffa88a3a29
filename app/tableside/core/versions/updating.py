"""A campaign under another version of its game."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.rows import called
from tableside.core.basics.values import amended
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.conditions import Condition
from tableside.core.characters.items import Item
from tableside.core.rulebook.book import Rulebook
from tableside.core.versions.counters import of_the_party
from tableside.core.versions.house_rules import carried_over
from tableside.core.versions.matching import Choices, Match, matches, new_names, recorded_matches
from tableside.core.versions.renaming import NewName, Renaming, in_rules, names_in, rows_in, with_loose_items
from tableside.core.versions.stock_rows import Stock


def matches_for(campaign: AnyCampaign, book: Rulebook, chosen: Choices) -> list[Match]:
    return matches(campaign.book, book, chosen) if campaign.book else recorded_matches(campaign, book)


def arriving(campaign: AnyCampaign, theirs: Rulebook | None, book: Rulebook) -> AnyCampaign:
    """Sheets from a link, as `book` has them. Without the version that they were sent from, only names can follow."""
    if theirs:
        sent = replace(campaign, book=theirs)
        with suppress(RuleError):
            renaming = renaming_of(sent, book, new_names(matches(theirs, book, {})))
            return replace(updated(sent, book, renaming), book=None)
    return Renaming(type(book), new_names(recorded_matches(campaign, book))).campaign(campaign)


def renaming_of(campaign: AnyCampaign, book: Rulebook, names: Iterable[NewName]) -> Renaming:
    """With those names, and others for the house rules and dropped rows that are in their way."""
    renaming = Renaming(type(book), names)
    for among in book.tied_lists():
        renaming = renaming.with_room_in(among, in_rules(campaign.settings, among))
        renaming = renaming.with_room_in(among, rows_in(campaign.book, among) if campaign.book else ())
    return renaming


def updated(campaign: AnyCampaign, book: Rulebook, renaming: Renaming) -> AnyCampaign:
    """A campaign that had no book keeps its house rules and its rows, since nothing tells which were changed."""
    after = replace(renaming.campaign(campaign), book=book, made_for="", made_by="")
    shared = renaming.counters(campaign.book.party_counters) if campaign.book else ()
    after = replace(after, counters=of_the_party(after.counters, shared, book.party_counters))
    if (old := campaign.book) is None:
        return after
    settings = carried_over(renaming.rules(old.rules), after.settings, book.rules)
    added = {among: _added(old, book, renaming, among) for among in book.scored}

    def followed(before: AnyCharacter, renamed: AnyCharacter) -> AnyCharacter:
        earlier = Stock(old, campaign.settings, before.sheet, before.opponent)
        sheet = Stock(book, settings, renamed.sheet, renamed.opponent).gaining(added).following(earlier)
        pairs = zip(before.conditions, renamed.conditions, strict=True)
        return amended(renamed, sheet=sheet, conditions=tuple(_followed(*pair, old, book) for pair in pairs))

    earlier_gear = renaming.rows_of(old, "gear")

    def followed_item(item: Item) -> Item:
        now: Item | None = called(item.name, book.gear)
        return now.held_as(item) if now and any(map(item.is_like, earlier_gear)) else item

    return replace(
        with_loose_items(after, lambda items: tuple(map(followed_item, items))),
        settings=settings,
        characters=tuple(map(followed, campaign.characters, after.characters)),
        bestiary=tuple(map(followed, campaign.bestiary, after.bestiary)),
    )


def _added(old: Rulebook, new: Rulebook, renaming: Renaming, among: str) -> list[str]:
    known = {name_key(renaming.name(row.name, among)) for row in rows_in(old, among)}
    known -= {name_key(each.name) for each in renaming.counters(old.party_counters)}  # no sheet has had those
    return [row.name for row in rows_in(new, among) if name_key(row.name) not in known]


def _followed(before: Condition, renamed: Condition, old: Rulebook, new: Rulebook) -> Condition:
    """Each of its terms follows the game, unless it was changed when the condition was given."""
    was, now = called(before.name, old.conditions), called(renamed.name, new.conditions)
    if not (was and now):
        return renamed
    terms = (term for term in ("modifier", "limited_to") if getattr(was, term) == getattr(before, term))
    return amended(renamed, **{term: getattr(now, term) for term in terms})


def awaits(campaign: AnyCampaign, book: Rulebook) -> bool:
    """Whether its characters came from this game, before the game did. A player's copy may have a stand-in."""
    return book.goes_by(campaign.game, campaign.made_for, campaign.made_by)


def seems_made_for(campaign: AnyCampaign, book: Rulebook, base: Rulebook) -> bool:
    """For a campaign that does not say: whether most of its names that the base game lacks are this game's."""
    if campaign.made_for or campaign.game != book.base:
        return False
    known = [
        bool(called(name, rows_in(book, among)))
        for among in book.tied_lists()
        for name in set(names_in(campaign, type(book), among))
        if not called(name, rows_in(base, among))
    ]
    return 2 * sum(known) > len(known)
