"""The log entries that are only a sentence or two, with no dice and nothing for the recap."""

from tableside.core.basics.facts import EntriesAwaited, EntriesLost, Facts, HiddenEntry
from tableside.core.basics.sentences import plural, say
from tableside.core.fights.bestiary import BestiaryChanged
from tableside.core.fights.encounter_moves import EncounterChanged, EncounterEnded, EncounterStarted
from tableside.core.fights.turn_moves import Placed, TurnEnded, TurnsBegan, TurnsStopped
from tableside.core.harm.moves import ConditionEnded
from tableside.core.party.absences import AbsenceSet
from tableside.core.party.moves import Imported, Joined, OpponentsCleared, Removed, SheetEdited
from tableside.core.party.secrets import Revealed, SecrecyChanged
from tableside.core.story.moves import Noted, Renamed, SceneNamed
from tableside.core.story.time import EveningBegan, TimePassed
from tableside.core.versions.moves import RulebookChanged, SettingsEdited
from tableside.game import AnyGame
from tableside.widgets.differences import with_changes
from tableside.widgets.effects import span
from tableside.widgets.words import sentences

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


def ending(ended: ConditionEnded) -> str:
    line = "{condition} ({use}) ends for {name}" if ended.limited_to else "{condition} ends for {name}"
    return say(line, condition=ended.name, use=ended.limited_to, name=ended.who.name)


def sentence_for(game: AnyGame, facts: Facts) -> str | None:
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
            return sentences(say(used, version=version, name=name), *renamed)
        case TimePassed(time):
            return sentences(say("Time passes: {duration}", duration=span(time)), *map(ending, facts.ended))
        case ConditionEnded():
            return sentences(ending(facts))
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
    return _fight_sentence(game, facts)


def _fight_sentence(game: AnyGame, facts: Facts) -> str | None:
    match facts:
        case BestiaryChanged(name, how, changed):
            return with_changes(say(_BESTIARY[how], name=name), changed, game.field_words)
        case EncounterChanged(name, how):
            return say(_ENCOUNTERS[how], name=name)
        case EncounterStarted(name, put_away=put_away):
            earlier = say("Put away from its last start: {names}", names=", ".join(put_away)) if put_away else ""
            return sentences(say("The encounter “{name}” starts", name=name), earlier)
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
