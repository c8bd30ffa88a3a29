"""Log entries in words."""

from tableside.core.basics.facts import Ensued, EntriesAwaited, EntriesLost, Facts, HiddenEntry, HiddenRoll
from tableside.core.basics.sentences import plural, say
from tableside.core.belongings.moves import ItemChanged, LootFound, LootLeft
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.fights.bestiary import BestiaryChanged
from tableside.core.fights.encounter_moves import EncounterChanged, EncounterEnded, EncounterStarted
from tableside.core.fights.turn_moves import Placed, TurnEnded, TurnsBegan, TurnsStopped
from tableside.core.gate.view import EntryView, View
from tableside.core.harm.by_hand import CounterChanged
from tableside.core.harm.effects import Affected
from tableside.core.harm.moves import ConditionAdded, ConditionEnded
from tableside.core.history.log import Corrected
from tableside.core.notebook.handouts import PageShown
from tableside.core.notebook.writing import PageChanged
from tableside.core.party.absences import AbsenceSet
from tableside.core.party.building import Learnt
from tableside.core.party.experience import Advanced, Awarded
from tableside.core.party.money import PartyCountersEdited, Tallied
from tableside.core.party.moves import Imported, Joined, OpponentsCleared, Removed, SheetEdited
from tableside.core.party.secrets import Revealed, SecrecyChanged
from tableside.core.rolls.closing import NotRolled
from tableside.core.rolls.group_check import GroupChecked
from tableside.core.rolls.settling import Withheld
from tableside.core.rolls.tray import TrayRoll
from tableside.core.story.moves import Noted, Renamed, SceneNamed
from tableside.core.story.time import EveningBegan, RoundBegan, TimePassed
from tableside.core.versions.moves import RulebookChanged, SettingsEdited
from tableside.game import AnyGame
from tableside.ui.item_wording import item_report, loot_report
from tableside.widgets.builds import learnt_report
from tableside.widgets.dice import Die
from tableside.widgets.differences import with_changes
from tableside.widgets.effects import condition_line, down_or_up, lasting, memorable, span, went_down
from tableside.widgets.following import ensued, with_steps
from tableside.widgets.report import Report
from tableside.widgets.story import ANYONE, Reader, Tone, armour_sentence, fallen, impact_sentence, step_sentence
from tableside.widgets.upkeep_words import upkeep_report
from tableside.widgets.words import dotted, listed, number, plus, spaced

_BESTIARY = {
    "added": "{name} is added to the bestiary.",
    "edited": "{name} is edited in the bestiary.",
    "removed": "{name} is removed from the bestiary.",
}
_ENCOUNTERS = {
    "added": "The encounter “{name}” is prepared.",
    "edited": "The encounter “{name}” is edited.",
    "removed": "The encounter “{name}” is removed.",
}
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
            told = spaced(*(impact_sentence(each, reader) for each in impacts), _sentences(fallen(impacts, reader)))
            return Report(told or ("" if facts.followed else "Nothing comes of it."), highlights=memorable(impacts))
        case CounterChanged(who, counter, cause, amount, left, down):
            told = say(_COUNTERS[cause], name=who.name, amount=amount, counter=counter, left=left)
            return Report(
                spaced(armour_sentence(who, facts.armour, ANYONE), _sentences(told, down_or_up(who.name, down))),
                highlights=(went_down(who.name),) * bool(down),
            )
        case ConditionAdded(who, condition, already):
            told = _sentences(condition_line(who.name, condition, already))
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
                _sentences(say("Round {count} begins", count=count), *map(_ending, facts.ended), *missed),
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
    sentence = _sentence(game, facts) or _fight_sentence(game, facts)
    return Report(sentence) if sentence else game.report(facts).told_to(reader)


def _hidden_roll(roll: HiddenRoll, reader: Reader) -> Report:
    dice = tuple(Die(each.sides, face) for each in roll.defences for face in each.faces)
    names = ("you" if reader.is_(each.who) else each.who.name for each in roll.defences)
    title = say("Someone unseen rolls against {names}.", names=listed(names)) if dice else "Someone unseen rolls."
    if roll.succeeded is None:
        return Report(title, "The defence", dice=dice, lead=title) if dice else Report(title)
    outcome = say("{Success}") if roll.succeeded else "Failure"
    return Report(title, outcome, "bad" if roll.succeeded else "good", dice, lead=title)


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


def _sentences(*parts: str) -> str:
    return " ".join(f"{part}." for part in parts if part)


def _ending(ended: ConditionEnded) -> str:
    line = "{condition} ({use}) ends for {name}" if ended.limited_to else "{condition} ends for {name}"
    return say(line, condition=ended.name, use=ended.limited_to, name=ended.who.name)


def _sentence(game: AnyGame, facts: Facts) -> str | None:
    match facts:
        case Renamed(name):
            return say("The campaign is now called {name}.", name=name)
        case SettingsEdited(changed):
            return with_changes("The house rules are edited.", changed, game.field_words)
        case RulebookChanged(name, version):
            used = (
                "The campaign now uses version {version} of {name}"
                if version
                else "The campaign now uses {name}"
                if facts.is_first
                else "The campaign now uses another version of {name}"
            )
            renamed = (say("{old} is now {new}", old=each.old, new=each.new) for each in facts.names)
            return _sentences(say(used, version=version, name=name), *renamed)
        case TimePassed(time):
            return _sentences(say("Time passes: {duration}", duration=span(time)), *map(_ending, facts.ended))
        case ConditionEnded():
            return _sentences(_ending(facts))
        case EveningBegan(count):
            return say("Evening {count} begins.", count=count)
        case SceneNamed(name):
            return say("Scene: {name}", name=name) if name else "The scene ends."
        case Noted(text):
            return say("Note: {text}", text=text)
        case AbsenceSet(who, absence):
            lines = {"": "{name} is back.", "away": "{name} is away tonight.", "retired": "{name} retires."}
            return say(lines[absence], name=who.name)
        case Joined(who, opponent):
            return say("{name} appears." if opponent else "{name} joins the party.", name=who.name)
        case SheetEdited(who, new_name, changed):
            edited = "{name}’s sheet is edited, and the name is now {new}." if new_name else "{name}’s sheet is edited."
            return with_changes(say(edited, name=who.name, new=new_name), changed, game.field_words)
        case Removed(who):
            return say("{name} is removed.", name=who.name)
        case OpponentsCleared():
            return "The opponents are cleared away."
        case Imported(someone, changed, with_settings):
            party = "A party and its house rules are imported." if with_settings else "A party is imported."
            imported = say("{name} is imported.", name=someone.name) if someone else party
            return with_changes(imported, changed, game.field_words)
        case SecrecyChanged(subject, secret):
            return say("{name} is kept secret." if secret else "{name} is no longer secret.", name=subject.name)
        case Revealed():
            return "The GM reveals a secret."
        case HiddenEntry():
            return "An earlier entry."
        case EntriesAwaited():
            return "Some entries have not reached this device yet. They come when the GM is connected."
        case EntriesLost(count):
            lost = plural(
                count,
                "{n} entry here was damaged in storage, and cannot be read.",
                "{n} entries here were damaged in storage, and cannot be read.",
            )
            return say(lost, n=count)
    return None


def _fight_sentence(game: AnyGame, facts: Facts) -> str | None:
    match facts:
        case BestiaryChanged(name, how, changed):
            return with_changes(say(_BESTIARY[how], name=name), changed, game.field_words)
        case EncounterChanged(name, how):
            return say(_ENCOUNTERS[how], name=name)
        case EncounterStarted(name, put_away=put_away):
            earlier = say("Put away from its last start: {names}", names=", ".join(put_away)) if put_away else ""
            return _sentences(say("The encounter “{name}” starts", name=name), earlier)
        case EncounterEnded(name):
            return say("The encounter “{name}” ends.", name=name)
        case TurnsBegan():
            return "A turn order begins."
        case TurnsStopped():
            return "The turn order ends."
        case Placed(who, place):
            return say("{name} moves to place {n} in the turn order.", name=who.name or "Someone", n=place + 1)
        case TurnEnded(who):
            return say("{name}’s turn ends.", name=who.name) if who.name else "A turn ends."
    return None


def marks(entry: EntryView) -> str:
    return dotted(_MARKS[entry.mark], "secret" if entry.secret else "")


def when(now: EntryView | AnyCampaign) -> str:
    return dotted(say("Evening {evening}, round {round}", evening=now.evening, round=now.round), now.scene)
