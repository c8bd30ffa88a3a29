"""Log entries in words."""

from tableside.core.basics.facts import EntriesLost, Facts, HiddenEntry, HiddenRoll
from tableside.core.basics.vocabulary import reword
from tableside.core.fights.bestiary import BestiaryChanged
from tableside.core.fights.encounter_moves import EncounterChanged, EncounterEnded, EncounterStarted
from tableside.core.fights.turn_moves import Placed, TurnEnded, TurnsBegan, TurnsStopped
from tableside.core.gate.view import EntryView
from tableside.core.harm.by_hand import CounterChanged
from tableside.core.harm.effects import Affected
from tableside.core.harm.moves import ConditionAdded, ConditionEnded
from tableside.core.history.log import Corrected
from tableside.core.party.moves import Imported, Joined, OpponentsCleared, Removed, SheetEdited
from tableside.core.party.secrets import Revealed, SecrecyChanged
from tableside.core.rolls.group_check import GroupChecked
from tableside.core.rolls.settling import Withheld
from tableside.core.rolls.tray import TrayRoll
from tableside.core.story.moves import Noted, Renamed, SceneNamed
from tableside.core.story.time import EveningBegan, RoundBegan, TimePassed
from tableside.core.versions.moves import RulebookChanged, SettingsEdited
from tableside.game import AnyGame
from tableside.widgets.dice import Die
from tableside.widgets.differences import with_changes
from tableside.widgets.effects import condition_line, down_or_up, falls, impact_line, span
from tableside.widgets.report import Report, Tone
from tableside.widgets.words import dotted, number, plus

_IN_THE_BESTIARY = {"added": "is added to", "edited": "is edited in", "removed": "is removed from"}
CORRECTIONS = {"changed": "Corrected", "struck": "Struck out", "put_back": "Put back"}
MARKS = {"": "", "corrected": "corrected", "undone": "undone", "struck": "struck out"}


def report(game: AnyGame, facts: Facts) -> Report:
    match facts:
        case Corrected():
            return _correction(game, facts)
        case TrayRoll(sides, faces, modifier):
            dice = f"{len(faces)}d{sides} {plus(modifier) if modifier else ''}".strip()
            shown = tuple(Die(sides, face) for face in faces)
            return Report(dotted("Dice tray", dice), f"Total {number(facts.total)}", dice=shown)
        case Affected(impacts):
            return Report(_sentences(*map(impact_line, impacts)) or "Nothing comes of it.", highlights=falls(impacts))
        case CounterChanged(who, counter, cause, amount, left, down):
            change = f"takes {amount} damage" if cause == "harm" else f"gets {amount} repair"
            told = (
                f"{who.name}’s {counter} is set to {left}"
                if cause == "by_hand"
                else f"{who.name} {change}: {counter} is now {left}"
            )
            return Report(
                _sentences(told, down_or_up(who.name, down)), highlights=(f"{who.name} went down",) * bool(down)
            )
        case GroupChecked():
            return _group_check(game, facts)
        case RoundBegan(count):
            missed = tuple(f"{each.name} ran out of time" for each in facts.out_of_time)
            return Report(_sentences(f"Round {count} begins", *map(_ending, facts.ended), *missed), highlights=missed)
        case Withheld(roll):
            return Report(f"The GM lets a roll go with no effect: {report(game, roll).title}.")
        case HiddenRoll(None):
            return Report("Someone unseen rolls.")
        case HiddenRoll(succeeded):
            return Report(
                "Someone unseen", reword("Success") if succeeded else "Failure", "good" if succeeded else "bad"
            )
    sentence = _sentence(game, facts) or _fight_sentence(game, facts)
    return Report(sentence) if sentence else game.report(facts)


def _correction(game: AnyGame, facts: Corrected) -> Report:
    before, after = report(game, facts.before), report(game, facts.after)
    was = f" It was: {before.line}" if facts.how == "changed" and before.line != after.line else ""
    parts = tuple(Report(_knock_on(report(game, k.before), report(game, k.after))) for k in facts.knock_ons)
    later = "a later entry" if len(parts) == 1 else f"{len(parts)} later entries"
    also = f" This also changes {later}." if parts else ""
    return Report(f"{CORRECTIONS[facts.how]}: {after.line}{was}{also}", parts=parts)


def _knock_on(before: Report, after: Report) -> str:
    """Of a roll that keeps its title and its dice, only what differs."""
    if before.line == after.line:
        return after.line
    if after.verdict and not after.parts and (before.title, before.dice) == (after.title, after.dice):
        same = set(before.details) & set(after.details)
        before, after = (
            each._replace(dice=(), details=tuple(d for d in each.details if d not in same)) for each in (before, after)
        )
        return f"{after.line} It was: {before.verdict}. {before.particulars}".rstrip()
    return f"{after.line} It was: {before.line}"


def _group_check(game: AnyGame, check: GroupChecked) -> Report:
    title, parts = dotted("Group check", check.label), tuple(report(game, roll.facts) for roll in check.rolls)
    passed, failed = (
        [roll.who.name for roll, part in zip(check.rolls, parts, strict=True) if part.tone == tone]
        for tone in ("good", "bad")
    )
    if not passed and not failed:
        return Report(title, "The GM will say", parts=parts)
    details = tuple(f"{how}: {', '.join(names)}" for how, names in (("Passed", passed), ("Failed", failed)) if names)
    tone: Tone = "good" if not failed else "plain" if passed else "bad"
    return Report(title, f"{len(passed)} of {len(parts)} passed", tone, details=details, parts=parts)


def _sentences(*parts: str) -> str:
    return " ".join(f"{part}." for part in parts if part)


def _ending(ended: ConditionEnded) -> str:
    return f"{ended.name} ends for {ended.who.name}"


def _sentence(game: AnyGame, facts: Facts) -> str | None:
    match facts:
        case Renamed(name):
            return f"The campaign is now called {name}."
        case SettingsEdited(changed):
            return with_changes("The house rules are edited.", changed, game.field_words)
        case RulebookChanged(name, version):
            used = (
                f"version {version} of {name}" if version else name if facts.is_first else f"another version of {name}"
            )
            return _sentences(
                f"The campaign now uses {used}", *(f"{each.old} is now {each.new}" for each in facts.names)
            )
        case TimePassed(time):
            return _sentences(f"Time passes: {span(time)}", *map(_ending, facts.ended))
        case ConditionAdded(who, condition, already):
            return _sentences(condition_line(who.name, condition, already))
        case ConditionEnded():
            return _sentences(_ending(facts))
        case EveningBegan(count):
            return f"Evening {count} begins."
        case SceneNamed(name):
            return f"Scene: {name}" if name else "The scene ends."
        case Noted(text):
            return f"Note: {text}"
        case Joined(who, opponent):
            return f"{who.name} appears." if opponent else f"{who.name} joins the party."
        case SheetEdited(who, new_name, changed):
            renamed = new_name and f", and the name is now {new_name}"
            return with_changes(f"{who.name}’s sheet is edited{renamed}.", changed, game.field_words)
        case Removed(who):
            return f"{who.name} is removed."
        case OpponentsCleared():
            return "The opponents are cleared away."
        case Imported(someone, changed, with_settings):
            party = "A party and its house rules are" if with_settings else "A party is"
            return with_changes(f"{f'{someone.name} is' if someone else party} imported.", changed, game.field_words)
        case SecrecyChanged(subject, secret):
            return f"{subject.name} is kept secret." if secret else f"{subject.name} is no longer secret."
        case Revealed():
            return "The GM reveals a secret."
        case HiddenEntry():
            return "An earlier entry."
        case EntriesLost(count):
            return f"{count} entries here were damaged in storage, and cannot be read."
    return None


def _fight_sentence(game: AnyGame, facts: Facts) -> str | None:
    match facts:
        case BestiaryChanged(name, how, changed):
            return with_changes(f"{name} {_IN_THE_BESTIARY[how]} the bestiary.", changed, game.field_words)
        case EncounterChanged(name, how):
            return f"The encounter “{name}” is {'prepared' if how == 'added' else how}."
        case EncounterStarted(name, put_away=put_away):
            earlier = f"Put away from its last start: {', '.join(put_away)}" if put_away else ""
            return _sentences(f"The encounter “{name}” starts", earlier)
        case EncounterEnded(name):
            return f"The encounter “{name}” ends."
        case TurnsBegan():
            return "A turn order begins."
        case TurnsStopped():
            return "The turn order ends."
        case Placed(who, place):
            return f"{who.name or 'Someone'} moves to place {place + 1} in the turn order."
        case TurnEnded(who):
            return f"{who.name}’s turn ends." if who.name else "A turn ends."
    return None


def marks(entry: EntryView) -> str:
    return dotted(MARKS[entry.mark], "secret" if entry.secret else "")


def when(entry: EntryView) -> str:
    return dotted(f"Evening {entry.evening}, round {entry.round}", entry.scene)
