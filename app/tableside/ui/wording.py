"""Log entries in words."""

from tableside.core.basics.facts import Ensued, Facts, HiddenRoll
from tableside.core.basics.sentences import plural, say
from tableside.core.belongings.moves import ItemChanged, LootFound, LootLeft
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.gate.view import EntryView, View
from tableside.core.harm.by_hand import CounterChanged
from tableside.core.harm.effects import Affected
from tableside.core.harm.moves import ConditionAdded
from tableside.core.history.log import Corrected
from tableside.core.notebook.handouts import PageShown
from tableside.core.notebook.writing import PageChanged
from tableside.core.party.building import Learnt
from tableside.core.party.experience import Advanced, Awarded
from tableside.core.party.money import PartyCountersEdited, Tallied
from tableside.core.rolls.closing import NotRolled
from tableside.core.rolls.group_check import GroupChecked
from tableside.core.rolls.settling import Withheld
from tableside.core.rolls.tray import TrayRoll
from tableside.core.story.time import RoundBegan
from tableside.game import AnyGame
from tableside.ui.event_wording import ending, sentence_for
from tableside.ui.item_wording import item_report, loot_report
from tableside.widgets.builds import learnt_report
from tableside.widgets.dice import Die
from tableside.widgets.effects import condition_line, down_or_up, lasting, memorable, went_down
from tableside.widgets.following import ensued, with_steps
from tableside.widgets.report import Report
from tableside.widgets.story import (
    ANYONE,
    Cost,
    Reader,
    Tone,
    armour_sentence,
    cost_sentence,
    fallen,
    impact_sentence,
    step_sentence,
)
from tableside.widgets.upkeep_words import upkeep_report
from tableside.widgets.words import dotted, listed, number, plus, sentences, spaced

_COUNTERS = {
    "harm": "{name} takes {amount} damage: {counter} is now {left}",
    "healing": "{name} gets {amount} repair: {counter} is now {left}",
    "by_hand": "{name}’s {counter} is set to {left}",
}
_PAGES = {
    "saved": "The page “{title}” is saved.",
    "removed": "The page “{title}” is removed.",
    "added_to": "The page “{title}” has an addition.",
    "kept_back": "The page “{title}” is kept back.",
    "shared": "Players can now read “{title}”.",
    "closed": "The thread “{title}” is closed.",
    "reopened": "The thread “{title}” is open again.",
    "put_away": "The handout is put away.",
}
_NOT_ROLLED = {
    "declined": "{name} declines the GM’s call for a roll.",
    "no_help": "{helper} does not help, so {name}’s roll is not made, and costs nothing.",
    "let_go": "The GM lets {name}’s roll go, and it costs nothing.",
    "impossible": "{name}’s roll can no longer be made, and costs nothing.",
    "waited": "{name} rolls, and waits for someone’s dice.",
}
_CORRECTIONS = {"changed": "Corrected: {entry}", "struck": "Struck out: {entry}", "put_back": "Put back: {entry}"}
_MARKS = {"": "", "corrected": "corrected", "undone": "undone", "struck": "struck out"}


def reader_of(view: View) -> Reader:
    """Only at a seat is the reader one character. Any other device speaks to the whole table."""
    you = view.player.character if view.player and view.player.seat else ""
    return Reader(you, frozenset(each.id for each in view.campaign.characters if not each.is_foe))


def report(game: AnyGame, facts: Facts, reader: Reader = ANYONE) -> Report:
    if isinstance(facts, Ensued):
        return ensued(facts.followed, reader)
    told = _report(game, facts, reader)
    return with_steps(told, facts.followed, reader) if facts.followed else told


def _report(game: AnyGame, facts: Facts, reader: Reader) -> Report:
    match facts:
        case Corrected():
            return _correction(game, facts)
        case TrayRoll(sides, faces, modifier):
            dice = f"{len(faces)}d{sides} {plus(modifier) if modifier else ''}".strip()
            shown = tuple(Die(sides, face) for face in faces)
            return Report(dotted("Dice tray", dice), say("Total {total}", total=number(facts.total)), dice=shown)
        case Affected(impacts):
            told = spaced(*(impact_sentence(each, reader) for each in impacts), sentences(fallen(impacts, reader)))
            return Report(told or ("" if facts.followed else "Nothing comes of it."), highlights=memorable(impacts))
        case CounterChanged(who, counter, cause, amount, left, down):
            told = say(_COUNTERS[cause], name=who.name, amount=amount, counter=counter, left=left)
            return Report(
                spaced(armour_sentence(who, facts.armour, ANYONE), sentences(told, down_or_up(who.name, down))),
                highlights=(went_down(who.name),) * bool(down),
            )
        case ConditionAdded(who, condition, already):
            told = sentences(condition_line(who.name, condition, already))
            return Report(told, highlights=lasting(who.name, condition, already))
        case Tallied() | PartyCountersEdited() | Awarded() | Advanced():
            return upkeep_report(facts)
        case Learnt():
            return learnt_report(facts)
        case ItemChanged():
            return item_report(facts)
        case LootFound():
            return loot_report(facts)
        case LootLeft():
            return Report("The loot is left behind.")
        case GroupChecked():
            return _group_check(game, facts, reader)
        case RoundBegan(count):
            missed = tuple(say("{name} ran out of time", name=each.name) for each in facts.out_of_time)
            return Report(
                sentences(say("Round {count} begins", count=count), *map(ending, facts.ended), *missed),
                highlights=missed,
            )
        case Withheld(roll):
            return Report(say("The GM lets a roll go with no effect: {title}.", title=report(game, roll).title))
        case NotRolled(who, why, helper, reason):
            told = say(_NOT_ROLLED[why], name=who.name or "Someone", helper=helper.name if helper else "")
            return Report(spaced(told, reason))
        case PageChanged(title, how, by_player):
            return Report("The notebook is changed." if by_player and not title else say(_PAGES[how], title=title))
        case PageShown(_, title):
            told = say("The GM showed “{title}”", title=title)
            return Report(say("The GM shows “{title}”.", title=title), highlights=(told,))
        case HiddenRoll():
            return _hidden_roll(facts, reader)
    sentence = sentence_for(game, facts)
    return Report(sentence) if sentence else game.report(facts).told_to(reader)


def _hidden_roll(roll: HiddenRoll, reader: Reader) -> Report:
    dice = tuple(Die(each.sides, face) for each in roll.defences for face in each.faces)
    names = ("you" if reader.is_(each.who) else each.who.name for each in roll.defences)
    title = say("Someone unseen rolls against {names}.", names=listed(names)) if dice else "Someone unseen rolls."
    own = (each for each in roll.defences if each.spent and reader.is_(each.who))
    spent = tuple(cost_sentence(Cost(each.who, f"{each.spent} {each.pool}"), reader) for each in own)
    if roll.succeeded is None:
        return Report(title, "The defence", dice=dice, lead=title, consequences=spent) if dice else Report(title)
    outcome = say("{Success}") if roll.succeeded else "Failure"
    return Report(title, outcome, "bad" if roll.succeeded else "good", dice, lead=title, consequences=spent)


def _correction(game: AnyGame, facts: Corrected) -> Report:
    before, after = report(game, facts.before), report(game, facts.after)
    was = _it_was(before.line) if facts.how == "changed" and before.line != after.line else ""
    parts = tuple(Report(_knock_on(report(game, k.before), report(game, k.after))) for k in facts.knock_ons)
    later = plural(len(parts), "This also changes a later entry.", "This also changes {n} later entries.")
    also = say(later, n=len(parts)) if parts else ""
    return Report(spaced(say(_CORRECTIONS[facts.how], entry=after.line), was, also), parts=parts)


def _it_was(line: str) -> str:
    return say("It was: {entry}", entry=line)


def _knock_on(before: Report, after: Report) -> str:
    """Of a roll that keeps its title and its dice, only what differs."""
    if before.line == after.line:
        return after.line
    if after.verdict and not after.parts and (before.title, before.dice) == (after.title, after.dice):
        same = {*before.details, *before.consequences} & {*after.details, *after.consequences}

        def apart(lines: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(line for line in lines if line not in same)

        before, after = (
            each._replace(dice=(), details=apart(each.details), consequences=apart(each.consequences))
            for each in (before, after)
        )
        return spaced(after.line, _it_was(f"{before.verdict}."), *before.consequences, before.particulars)
    return spaced(after.line, _it_was(before.line))


def _group_check(game: AnyGame, check: GroupChecked, reader: Reader) -> Report:
    title = dotted("Asked to roll", check.label)
    parts = tuple(report(game, roll.facts, Reader(reader.you)) for roll in check.rolls)
    passed, failed = (
        [roll.who.name for roll, part in zip(check.rolls, parts, strict=True) if part.tone == tone]
        for tone in ("good", "bad")
    )
    if not passed and not failed:
        return Report(title, "The GM will say", parts=parts)
    lists = (("Passed: {names}", passed), ("Failed: {names}", failed))
    details = tuple(say(line, names=", ".join(names)) for line, names in lists if names)
    details += tuple(
        spaced(f"{roll.who.name}:", *(step_sentence(step, ANYONE) for step in roll.facts.followed))
        for roll in check.rolls
        if roll.facts.followed
    )
    tone: Tone = "good" if not failed else "plain" if passed else "bad"
    return Report(
        title, say("{n} of {count} passed", n=len(passed), count=len(parts)), tone, details=details, parts=parts
    )


def marks(entry: EntryView) -> str:
    return dotted(_MARKS[entry.mark], "secret" if entry.secret else "")


def when(now: EntryView | AnyCampaign) -> str:
    return dotted(say("Evening {evening}, round {round}", evening=now.evening, round=now.round), now.scene)
