"""A player's move that was made under one version of the game, and is carried out under a later one."""

from dataclasses import replace
from typing import Any, TypeVar

from tableside.core.belongings.moves import AddItem, BuyItem, HeldItemMove
from tableside.core.campaign.move import Command
from tableside.core.harm.moves import AddCondition, Affect
from tableside.core.history.history import History
from tableside.core.party.building import LearnTalent
from tableside.core.rolls.commands import Roll
from tableside.core.versions.moves import RulebookChanged
from tableside.core.versions.renaming import Renaming

C = TypeVar("C", bound=Command)


def with_new_names(command: C, made_under: str, history: History) -> C:
    campaign = history.campaign
    if not (campaign.book and made_under) or made_under == campaign.game_version:
        return command
    renamings = []
    for entry in reversed(history.log):
        if isinstance(facts := entry.facts, RulebookChanged):
            if facts.version == made_under:
                break
            if entry.counts:
                renamings.append(Renaming(type(campaign.book), facts.names))
    for renaming in reversed(renamings):
        command = _renamed(command, renaming)
    return command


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
