"""Moves that prepare, start and end an encounter. Players hear only that a turn order begins and ends."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.edits import Edit
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Secrecy
from tableside.core.campaign import turns
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.encounters import Encounter, Plan, Running
from tableside.core.campaign.loot import with_loot
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.fights.bestiary import How, bestiary_entry, with_opponent
from tableside.core.fights.turn_moves import TurnsBegan, TurnsStopped


@dataclass(frozen=True)
class EncounterChanged(Facts):
    kind = "encounter_changed"
    name: str
    how: How

    @property
    def is_quiet(self) -> bool:
        """Preparation is no part of the story."""
        return True

    def for_players(self, secrecy: Secrecy) -> None:
        """What is prepared is the GM's alone."""


def _encounter(campaign: AnyCampaign, encounter_id: str) -> Encounter:
    return rows.need(campaign.encounters, encounter_id, "encounter")


def _with_moves(campaign: AnyCampaign, encounter: Encounter, context: MoveContext) -> AnyCampaign:
    """Its clocks or jobs start afresh, as its opponents do."""
    campaign = replace(
        campaign, trackers=tuple(each for each in campaign.trackers if each.id not in encounter.set_going)
    )
    parts = [context.derived(f"m{number}") for number in range(len(encounter.plan.moves))]
    for move, part in zip(encounter.plan.moves, parts, strict=True):
        campaign = move.apply(campaign, part).campaign
    started = replace(encounter, set_going=tuple(part.id for part in parts), finished=False)
    return campaign if started == encounter else replace(campaign, encounters=rows.put(campaign.encounters, started))


def _kept(campaign: AnyCampaign, encounter: Encounter, how: How, context: MoveContext) -> Result:
    """A fault in the plan is refused now, rather than with the players waiting."""
    for squad in encounter.plan.squads:
        bestiary_entry(campaign, squad.entry)
    _with_moves(replace(campaign, running=Running(encounter.id, encounter.plan.name)), encounter, context)
    after = replace(campaign, encounters=rows.put(campaign.encounters, encounter))
    return Result(after, EncounterChanged(encounter.plan.name, how))


@dataclass(frozen=True)
class PrepareEncounter(Move):
    kind = "prepare_encounter"
    plan: Plan

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        return _kept(campaign, Encounter(context.id, self.plan), "added", context)


@dataclass(frozen=True)
class EditEncounter(Move):
    kind = "edit_encounter"
    encounter: str
    edits: tuple[Edit, ...]

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        old = _encounter(campaign, self.encounter)
        return _kept(campaign, replace(old, plan=context.edited(old.plan, self.edits, Plan)), "edited", context)


@dataclass(frozen=True)
class RemoveEncounter(Move):
    kind = "remove_encounter"
    encounter: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        facts = EncounterChanged(_encounter(campaign, self.encounter).plan.name, "removed")
        return Result(replace(campaign, encounters=rows.without(campaign.encounters, self.encounter)), facts)


@dataclass(frozen=True)
class EncounterStarted(Facts):
    kind = "encounter_started"
    name: str
    began_turns: bool
    put_away: tuple[str, ...] = ()  # the names of what its last start had left

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        return TurnsBegan() if self.began_turns else None


@dataclass(frozen=True)
class StartEncounter(Move):
    kind = "start_encounter"
    encounter: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if campaign.running:
            raise RuleError("End “{name}” first.", name=campaign.running.name)
        encounter = _encounter(campaign, self.encounter)
        after, plan = campaign, encounter.plan
        # The secret ones come last, so that the others' ids do not count them.
        squads = [squad for squad in sorted(plan.squads, key=lambda each: each.secret) for _ in range(squad.count)]
        ids = tuple(context.derived(f"o{number}").id for number in range(len(squads)))
        for who, squad in zip(ids, squads, strict=True):
            after = with_opponent(after, squad, who, context)
        order = after.turns or turns.Turns(began=context.id)
        after = replace(after, running=Running(self.encounter, plan.name, ids), turns=order)
        after = turns.past_the_fallen(_with_moves(after, encounter, context))
        put_away = tuple(each.name for each in campaign.trackers if each.id in encounter.set_going)
        return Result(after, EncounterStarted(plan.name, campaign.turns is None, put_away))


@dataclass(frozen=True)
class EncounterEnded(Facts):
    kind = "encounter_ended"
    name: str

    def for_players(self, secrecy: Secrecy) -> Facts:
        return TurnsStopped()


@dataclass(frozen=True)
class EndEncounter(Move):
    kind = "end_encounter"

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if (running := campaign.running) is None:
            raise RuleError("No encounter is running.")
        staying = tuple(c for c in campaign.characters if not (c.opponent and c.id in running.opponents))
        encounter = rows.find(campaign.encounters, running.encounter)
        leaving = (c for c in campaign.opponents if c.id in running.opponents)
        campaign = with_loot(campaign, leaving, encounter.plan.loot if encounter else ())
        if encounter:
            campaign = replace(campaign, encounters=rows.put(campaign.encounters, replace(encounter, finished=True)))
        return Result(replace(campaign, characters=staying, turns=None, running=None), EncounterEnded(running.name))
