"""A player's move that was made under one version of the game, and is carried out under a later one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar
from zlib import crc32

from tableside.core.basics.names import name_key
from tableside.core.belongings.moves import AddItem, BuyItem, HeldItemMove
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Command
from tableside.core.harm.moves import AddCondition, Affect
from tableside.core.history.history import History
from tableside.core.party.building import LearnTalent
from tableside.core.rolls.commands import Roll
from tableside.core.rulebook.book import Rulebook
from tableside.core.versions.moves import RulebookChanged
from tableside.core.versions.renaming import NewName, Renaming, rows_in

C = TypeVar("C", bound=Command)


def edition_of(campaign: AnyCampaign) -> str:
    """Its game's version and a mark of its names, since a designer can rename things and leave the version alone."""
    if campaign.made_for:
        return ""
    book = campaign.book
    names = [row.name for among in book.tied_lists() for row in rows_in(book, among)] if book else []
    return f"{campaign.game_version}#{crc32(' '.join(names).encode(errors='replace')):x}"


def with_new_names(command: C, made_under: str, history: History) -> C:
    book = history.campaign.book
    if not (book and made_under) or made_under == edition_of(history.campaign):
        return command
    for names in reversed([*_renames_since(made_under.rpartition("#")[0], history, book)]):
        command = _renamed(command, Renaming(type(book), names))
    return command


def _renames_since(version: str, history: History, book: Rulebook) -> Iterator[tuple[NewName, ...]]:
    """Newest first. An update with the move's own version may be the older, so it moves only names that are gone."""
    in_use = {(among, name_key(row.name)) for among in book.tied_lists() for row in rows_in(book, among)}
    updates = ((each.facts, each.counts) for each in reversed(history.log) if isinstance(each.facts, RulebookChanged))
    may_be_older = False
    for update, counts in updates:
        if update.version != version:
            if counts and may_be_older:
                return
            yield update.names if counts else ()
            continue
        may_be_older = True
        names = update.names if counts else tuple(NewName(each.among, each.new, each.old) for each in update.names)
        in_use |= {(each.among, name_key(each.new)) for each in names}
        yield tuple(each for each in names if (each.among, name_key(each.old)) not in in_use)


def _renamed(move: Any, renaming: Renaming) -> Any:
    """The other moves know rows by their ids."""
    if isinstance(move, AddItem | BuyItem):
        item = replace(renaming.mentions(move.item), name=renaming.name(move.item.name, "gear"))
        return replace(move, item=item)
    if isinstance(move, HeldItemMove):
        return replace(renaming.mentions(move), item=renaming.name(move.item, "gear"))
    if isinstance(move, AddCondition):
        return replace(renaming.mentions(move), name=renaming.name(move.name, "conditions"))
    if isinstance(move, LearnTalent):
        return replace(move, talent=renaming.name(move.talent, "talents"))
    return renaming.mentions(move) if isinstance(move, Roll | Affect) else move
