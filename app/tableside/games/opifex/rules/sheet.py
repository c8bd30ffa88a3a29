"""A character's pools, saved actions and usual defence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key, same_name
from tableside.core.campaign.campaign import Campaign
from tableside.core.characters.conditions import TimeUnit
from tableside.core.characters.counters import outlined
from tableside.core.characters.effect import Does
from tableside.core.characters.recovery import Period
from tableside.core.characters.sheet import Sheet, Strengths
from tableside.games.opifex.rules.clocks import Clock
from tableside.games.opifex.rules.effort import check_maximum
from tableside.games.opifex.rules.settings import POOL, Settings


@dataclass(frozen=True)
class Points:
    current: int
    maximum: int

    def __post_init__(self) -> None:
        check_maximum(self.maximum)
        limits.check_number("Points left", self.current, 0, self.maximum)


@dataclass(frozen=True)
class Pool:
    id: int
    name: str
    maximum: int
    spent: int = 0
    before_advancing: Points | None = None  # until points are next spent or restored

    def __post_init__(self) -> None:
        limits.check_name("{A_pool}", self.name)
        check_maximum(self.maximum)
        limits.check_number("Points spent", self.spent, 0, self.maximum)

    @property
    def current(self) -> int:
        return self.maximum - self.spent

    def changed_by(self, points: int) -> Self:
        return replace(self, spent=limits.clamp(self.spent - points, 0, self.maximum), before_advancing=None)

    def with_maximum(self, maximum: int) -> Self:
        """A higher maximum brings its points with it; a lower one caps the points left.

        Changes in a row count as one, so that going up and down again gives nothing.
        """
        start = self.before_advancing or Points(self.current, self.maximum)
        current = min(maximum, start.current + max(0, maximum - start.maximum))
        settled = maximum == start.maximum or start.current == start.maximum
        return replace(self, maximum=maximum, spent=maximum - current, before_advancing=None if settled else start)


@dataclass(frozen=True)
class SavedAction:
    owners_fields: ClassVar = ("plays_as",)

    id: int
    name: str
    pool: int
    effort: int = 1
    needed: int = 1
    benefit: int = 0  # for each success
    unit: str = ""
    does: Does = ""
    counter: str = ""  # the counter or pool that it harms or heals; none means the vital counter
    time_unit: TimeUnit = "rounds"
    modifier: int = 0  # circumstance dice, while it lasts
    plays_as: str = ""  # the game's action whose costs and outcomes it keeps under another name

    def __post_init__(self) -> None:
        limits.check_name("An action", self.name)
        limits.check_number("Usual {effort}", self.effort, 1, POOL)
        limits.check_number("{Successes} needed", self.needed, 1, POOL)
        limits.check_number("The benefit", self.benefit, 0)
        limits.check_text("A unit", self.unit)
        limits.check_text("A name", self.counter)
        limits.check_text("A name", self.plays_as)
        limits.check_number("A condition’s modifier", self.modifier, -POOL, POOL)
        if self.does and not self.benefit:
            raise RuleError("{name} would do nothing. Give it at least 1 per {success}.", name=self.name)


@dataclass(frozen=True)
class OpifexSheet(Sheet):
    pointers: ClassVar = {"pool": "pools", "defence_pool": "pools"}
    from_a_template: ClassVar = ("defence_pool", "defence_effort")

    pools: tuple[Pool, ...]
    actions: tuple[SavedAction, ...] = ()
    defence_pool: int = 0  # none means no usual defence
    defence_effort: int = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.pools:
            raise RuleError("A character needs at least one {pool}.")
        limits.check_rows("{pools}", [pool.id for pool in self.pools])
        limits.check_rows("actions", [action.id for action in self.actions])
        limits.check_number("The {effort} of a defence", self.defence_effort, 1, POOL)
        for action in self.actions:
            if rows.find(self.pools, action.pool) is None:
                raise RuleError(
                    "{name} uses {a_pool} that would be gone. Change or remove that action first.", name=action.name
                )

    def pool(self, pool_id: int) -> Pool:
        return rows.need(self.pools, pool_id, "{pool}")

    @property
    def defends_with(self) -> Pool | None:
        return rows.find(self.pools, self.defence_pool)

    def rollable(self) -> tuple[tuple[Pool, ...], tuple[SavedAction, ...]]:
        return self.pools, self.actions

    def named_by_actions(self) -> set[str]:
        return {name_key(action.counter) for action in self.actions if action.does in ("harm", "heal")}

    def harmable(self) -> tuple[str, ...]:
        return (*super().harmable(), *(pool.name for pool in self.pools))

    def changed_by(self, name: str, points: int) -> tuple[Self, str, int, int] | None:
        """A pool can be harmed or healed too, by its name."""
        if of_a_counter := super().changed_by(name, points):
            return of_a_counter
        for pool in self.pools:
            if same_name(pool.name, name):
                changed = pool.changed_by(points)
                return self.with_pool(changed), pool.name, changed.current, changed.current - pool.current
        return None

    def with_pool(self, pool: Pool) -> Self:
        return replace(self, pools=rows.put(self.pools, pool))

    def replenished(self, points: Callable[[str], int]) -> Self:
        """Given the points for a pool of each name."""
        due = [(pool, (pool.spent or pool.before_advancing) and points(pool.name)) for pool in self.pools]
        if not any(back for _, back in due):
            return self
        return replace(self, pools=tuple(pool.changed_by(back) if back else pool for pool, back in due))

    def recovered(self, settings: Settings, passed: Period) -> Self:
        return super().recovered(settings, passed).replenished(lambda pool: settings.recovered(pool, passed))

    def revised(self, edited: Self) -> Self:
        def carried_over(pool: Pool) -> Pool:
            old = rows.find(self.pools, pool.id)
            return replace(old.with_maximum(pool.maximum), name=pool.name) if old else pool

        pools, defence = tuple(map(carried_over, edited.pools)), edited.defence_pool if edited.defends_with else 0
        return replace(super().revised(edited), pools=pools, defence_pool=defence)

    def fresh(self) -> Self:
        return super().fresh().replenished(lambda _: POOL)

    def scores(self) -> Iterator[tuple[str, int]]:
        yield from ((pool.name, pool.maximum) for pool in self.pools)
        yield from super().scores()

    def points_left(self) -> Iterator[tuple[str, int]]:
        yield from super().points_left()
        yield from ((pool.name, pool.current) for pool in self.pools)

    def strengths(self) -> Strengths:
        yield from super().strengths()
        for pool in self.pools:
            yield ("pool", name_key(pool.name)), pool.maximum
            yield ("left", name_key(pool.name)), pool.current
        for action in self.actions:
            if action.does:  # any other only saves choices that each roll offers
                key = (action.id, action.does, action.counter, action.time_unit, action.pool, action.needed)
                yield ("action", *key), action.benefit
                yield ("while it lasts", *key), abs(action.modifier)

    def outline(self) -> Self:
        pools = tuple(Pool(pool.id, pool.name, pool.maximum, pool.spent) for pool in self.pools)
        return type(self)(
            pools,
            (),
            self.defence_pool,
            self.defence_effort,
            counters=outlined(self.counters),
            gear=self.outlined_gear(),
        )


OpifexCampaign = Campaign[Settings, OpifexSheet, Clock]
