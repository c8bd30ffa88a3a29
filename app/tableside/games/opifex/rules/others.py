"""The others in a roll: helpers, who buy the lead dice, and defenders, who roll against them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from tableside.core.basics import limits
from tableside.core.basics.dice import Request, Tally, Throw
from tableside.core.basics.facts import Named
from tableside.core.basics.sentences import say
from tableside.core.characters.character import Character
from tableside.core.characters.effect import Does
from tableside.games.opifex.rules import effort
from tableside.games.opifex.rules.settings import POOL
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet, Pool

NO_DEFENCE = 0


@dataclass(frozen=True)
class Helper:
    who: str
    pool: int
    effort: int = 1

    def __post_init__(self) -> None:
        limits.check_number("A helper’s {effort}", self.effort, 1, POOL)

    def request(self, campaign: OpifexCampaign, seat: int) -> Request:
        """For no dice: a helper with a phone of their own is only asked whether they will spend the effort."""
        name, secret = campaign.character(self.who).name, self.who in campaign.secrets
        return Request("help", campaign.settings.die, 0, seat, name, telling=secret, who=self.who)

    def helped(self, campaign: OpifexCampaign) -> "Helped":
        character = campaign.character(self.who)
        return Helped(character.named, self.effort, character.sheet.pool(self.pool).name)


@dataclass(frozen=True)
class Defence:
    """How one target meets a roll."""

    who: str
    pool: int | None = None  # None for what they would do by themselves
    effort: int = 1
    seat: int = 1  # keeps their dice theirs, when a correction changes the other targets
    shrinks: bool = False  # their own choice, which they may have spent by the time that everyone has answered

    def __post_init__(self) -> None:
        limits.check_number("A defender’s {effort}", self.effort, 1, POOL)


@dataclass(frozen=True)
class Boost:
    """Dice from gear or a talent."""

    name: str
    dice: int

    def __post_init__(self) -> None:
        limits.check_number("Dice from gear or a talent", self.dice, -POOL, POOL)


@dataclass(frozen=True)
class Helped:
    who: Named
    effort: int
    pool: str = ""  # older entries do not say


@dataclass(frozen=True)
class Defended:
    who: Named
    pool: str
    maximum: int
    effort: int
    faces: tuple[int, ...] = ()
    tally: Tally | None = None

    @property
    def successes(self) -> int:
        return effort.count_successes(self.faces, self.maximum, self.tally)


class Defender(NamedTuple):
    """A target, and what they will spend. With no effort, they roll nothing."""

    character: Character[OpifexSheet]
    pool: Pool
    effort: int
    seat: int
    may_choose: bool = False  # they are asked, even if they would spend nothing

    @property
    def dice(self) -> int:
        return effort.defence_dice(self.effort, self.character.modifier_for(self.pool.name))

    def request(self, campaign: OpifexCampaign) -> Request:
        who, name = self.character.id, self.character.name
        die, secret = campaign.settings.die, who in campaign.secrets
        return Request("defence", die, self.dice, self.seat, name, self.pool.maximum, telling=secret, who=who)

    def defended(self, throw: Throw) -> Defended:
        return Defended(self.character.named, self.pool.name, self.pool.maximum, self.effort, throw.faces, throw.tally)


def pay(campaign: OpifexCampaign, who: str, pool_id: int, points: int) -> OpifexCampaign:
    character = campaign.character(who)
    pool = character.sheet.pool(pool_id)
    effort.check_effort(points, pool.current, say("{name}’s {ability}", name=character.name, ability=pool.name))
    return campaign.with_sheet(who, character.sheet.with_pool(pool.changed_by(-points)))


def resists(target: Character[OpifexSheet], actor: Character[OpifexSheet], does: Does) -> bool:
    """Whether a target defends unasked. Nobody resists healing, or a friend's blessing."""
    return target.id != actor.id and does != "heal" and (does != "last" or target.is_foe != actor.is_foe)


def defenders(
    campaign: OpifexCampaign,
    actor: Character[OpifexSheet],
    does: Does,
    targets: Iterable[str],
    chosen: Sequence[Defence],
) -> Iterator[Defender]:
    """One for each target. A usual defence shrinks to what its pool has left; one that the roller set does not."""
    by_target = {defence.who: defence for defence in chosen}
    free_seats = count(1 + max((defence.seat for defence in chosen), default=0))
    for who in targets:
        target, defence = campaign.character(who), by_target.get(who) or Defence(who, seat=next(free_seats))
        sheet = target.sheet
        if defence.pool and who != actor.id:
            pool = sheet.pool(defence.pool)
            points = min(defence.effort, pool.current) if defence.shrinks else defence.effort
            yield Defender(target, pool, points, defence.seat)
        elif defence.pool is None and resists(target, actor, does):
            usual = sheet.defends_with
            points = min(sheet.defence_effort, usual.current) if usual else 0
            may_choose = not target.opponent and any(each.current for each in sheet.pools)
            yield Defender(target, usual or sheet.pools[0], points, defence.seat, may_choose)
        else:
            yield Defender(target, sheet.pools[0], 0, defence.seat)
