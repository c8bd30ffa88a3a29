"""Buying a new character with points, and a talent with experience (S19)."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import get_args

from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named
from tableside.core.basics.names import name_key
from tableside.core.basics.rows import called
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Player, Result, UpkeepMove
from tableside.core.characters.character import AnyCharacter
from tableside.core.party.moves import AddCharacter, may_join
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.builds import TalentPrice, scores_on
from tableside.core.rulebook.parts import Score, Template


def _book(campaign: AnyCampaign) -> Rulebook:
    if campaign.book is None:
        raise RuleError("This campaign’s game has no prices.")
    return campaign.book


def _gone(name: str) -> RuleError:
    return RuleError("The game does not offer {name} any more.", name=name)


def starting_point(book: Rulebook, archetype: str) -> Template:
    """With no name, a blank sheet."""
    if archetype:
        if found := called(archetype, book.archetypes):
            return found
        raise _gone(archetype)
    kind: type[Template] = next(get_args(each.type)[0] for each in fields(book) if each.name == "archetypes")
    return kind("Blank", scores=scores_on(book.blank_sheet(book.rules)))


def actions_using(item: str, book: Rulebook) -> list[str]:
    return [each.name for each in book.actions if name_key(item) in (name_key(cost.item) for cost in each.costs)]


@dataclass(frozen=True)
class BuildCharacter(Move):
    """What has no price is as the archetype has it."""

    kind = "build_character"
    name: str
    archetype: str = ""
    scores: tuple[Score, ...] = ()
    actions: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    overruled: bool = False

    @classmethod
    def starting_as(cls, archetype: str, book: Rulebook) -> "BuildCharacter":
        start, build = starting_point(book, archetype), book.build
        held = scores_on(book.sheet(start, book.rules, False))
        scores = tuple(called(each.name, held) or Score(each.name, 0) for each in build.scores)
        return cls("", archetype, scores, start.actions, start.gear, start.talents)

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return not self.overruled and may_join(player, campaign)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        book = _book(campaign)
        template = self.template(book)
        if not self.overruled and (objection := next(self.objections(book), "")):
            raise RuleError("{reason} Only the GM can overrule that.", reason=objection)
        sheet = book.sheet(template, campaign.settings, False)
        return AddCharacter(self.name, sheet, look=template.look, description=template.pitch).apply(campaign, context)

    def objections(self, book: Rulebook) -> Iterator[str]:
        """Under the game's own rules, in which its prices are set."""
        scores = scores_on(book.sheet(self.template(book), book.rules, False))
        return book.build.objections(scores, self.gear, self.talents)

    def template(self, book: Rulebook) -> Template:
        start, build = starting_point(book, self.archetype), book.build
        for chosen, offered in (
            ([each.name for each in self.scores], [each.name for each in build.scores]),
            (self.actions, [each.name for each in book.actions]),
            (self.gear, [*start.gear, *(each.name for each in build.gear)]),
            (self.talents, [*start.talents, *(each.name for each in build.talents if each.points is not None)]),
        ):
            for name in chosen:
                if name_key(name) not in map(name_key, offered):
                    raise _gone(name)
        fixed = (each for each in start.scores if not called(each.name, self.scores))
        bought = (each for each in self.scores if each.value or called(each.name, book.counters))
        actions = (*self.actions, *(name for item in self.gear for name in actions_using(item, book)))
        return replace(
            start,
            name=self.name.strip() or start.name,
            scores=(*bought, *fixed),
            actions=tuple({name_key(name): name for name in actions}.values()),
            gear=self.gear,
            talents=self.talents,
        )


def obstacles(price: TalentPrice, character: AnyCharacter, campaign: AnyCampaign) -> Iterator[str]:
    """Why they cannot buy that talent now."""
    sheet = character.sheet
    if lacking := price.lacking(scores_on(sheet), (each.name for each in sheet.talents)):
        yield say("It needs {needs}.", needs=", ".join(lacking))
    if price.experience and campaign.settings.experience is None:
        yield say("This campaign plays without experience.")
    elif (short := (price.experience or 0) - sheet.experience) > 0:
        yield say("It takes {n} more experience.", n=short)


@dataclass(frozen=True)
class Learnt(Facts):
    kind = "learnt"
    who: Named
    talent: str
    cost: int = 0  # in experience
    overruled: bool = False


@dataclass(frozen=True)
class LearnTalent(UpkeepMove):
    """Overruled, it is free and needs nothing."""

    kind = "learn_talent"
    talent: str
    overruled: bool = False

    def is_a_free_gain(self, before: AnyCampaign, after: AnyCampaign) -> bool:
        return self.overruled

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        book, character = _book(campaign), campaign.character(self.who)
        talent, price = called(self.talent, book.talents), called(self.talent, book.build.talents)
        if talent is None or price is None or price.experience is None:
            raise _gone(self.talent)
        sheet, names = character.sheet, {"name": character.name, "talent": talent.name}
        if called(talent.name, sheet.talents):
            raise RuleError("{name} has {talent} already.", **names)
        if not self.overruled and (reasons := " ".join(obstacles(price, character, campaign))):
            raise RuleError("{name} cannot learn {talent} yet. {reasons}", reasons=reasons, **names)
        cost = 0 if self.overruled else price.experience
        sheet = replace(sheet, talents=(*sheet.talents, talent), experience=sheet.experience - cost)
        facts = Learnt(character.named, talent.name, cost, self.overruled)
        return Result(campaign.with_sheet(self.who, sheet), facts, (self.who,))
