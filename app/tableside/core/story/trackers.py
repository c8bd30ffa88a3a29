"""The moves that start, edit and put away a tracker, in any game."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.differences import differences
from tableside.core.basics.edits import Difference, Edit
from tableside.core.basics.facts import Facts
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Result


@dataclass(frozen=True, kw_only=True)
class StartTracker(Move):
    secret: bool = False

    @abstractmethod
    def start(self, campaign: AnyCampaign, tracker_id: str) -> Result:
        """The game's part: the campaign with the new tracker in it, and whoever is involved beside it."""

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        after, facts, about, *_ = self.start(campaign, context.id)
        if self.secret:
            after = replace(after, secrets=(*after.secrets, context.id))
        return Result(after, facts, (*about, context.id))


@dataclass(frozen=True)
class TrackerEdited(Facts):
    kind = "tracker_edited"
    name: str
    changed: tuple[Difference, ...] = ()
    ran_out: bool = False  # its new limit has passed already


@dataclass(frozen=True)
class EditTracker(Move):
    kind = "edit_tracker"
    tracker: str
    edits: tuple[Edit, ...]

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        old = campaign.tracker(self.tracker)
        terms = context.edited(old.terms(), self.edits, type(old.terms()))
        new = old.with_terms(terms)
        facts = TrackerEdited(new.name, differences(old.terms(), terms), new.is_out_of_time and not old.is_out_of_time)
        return Result(campaign.with_tracker(new), facts, (self.tracker,))


@dataclass(frozen=True)
class TrackerRemoved(Facts):
    kind = "tracker_removed"
    name: str


@dataclass(frozen=True)
class RemoveTracker(Move):
    kind = "remove_tracker"
    tracker: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        facts = TrackerRemoved(campaign.tracker(self.tracker).name)
        return Result(replace(campaign, trackers=rows.without(campaign.trackers, self.tracker)), facts, (self.tracker,))
