"""A player's move that waits for the GM's leave. No move touches these, so Undo never rewinds them."""

from dataclasses import dataclass

from tableside.core.basics.facts import Facts
from tableside.core.campaign.move import Move, Player


@dataclass(frozen=True)
class LeaveRequest:
    id: str  # that of the log entry which it will become
    player: Player
    facts: Facts  # what it would have done when it was asked for
    move: Move | None = None  # a declined one has none, and the players' view has no edits
    after: str = ""  # the player's last entry when they asked, which gives it its place for Undo
    declined: bool = False  # and kept until its player has read that
    game_version: str = ""  # whose names the move uses

    @property
    def who(self) -> str:
        return self.player.character
