"""Which of the current format's kinds and fields a value fills. A set of them is a number, with a bit for each."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache

from tableside.core.basics.facts import Facts
from tableside.games.registry import GAMES
from tools.formats import Shapes

_GMS_COMMANDS = (
    "admit allow change_key change_relays decline decline_seat deliver end_table free_seat grant_seat put_seat_away "
    "redo remove_seat set_hosting set_terms with_phones"
)
# By a place's name, or by its shape's, the reason why no save can fill it.
NEVER_FILLED = {
    **{f"command {kind}": "Only an outbox stores commands, and this is the GM's." for kind in _GMS_COMMANDS.split()},
    "facts time_passed: out_of_time": "Only a round can run a tracker out of time, and that is `round_began`.",
    "campaign.closed.held.wanted: telling": "Dice that would give a secret away are never asked of a phone.",
    "campaign.closed.held.questions": "It is only the base of each game's questions.",
    "campaign.closed.held.wanted: member": "A group check calls on phones, and never waits for their dice.",
    **{
        f"campaign.waiting.offered: {field}": "Only an amount of damage or repair is ever offered."
        for field in ("condition", "counter", "modifier", "unit")
    },
    **{
        f"opifex facts rested: {field}": "Only a rest from before an upgrade has it."
        for field in ("exceptions", "points")
    },
}


def _places():
    """Named as in the description. What both games store in the same class is one place, and so is `followed`."""
    shapes, places = {game.id: Shapes(game) for game in GAMES.values()}, {}
    for game, own in shapes.items():
        for cls, name in own.names.items():
            if name in own.found and (cls, "") not in places:
                places[cls, ""] = name = (
                    name if all(cls in each.names for each in shapes.values()) else f"{game} {name}"
                )
                for field in fields(cls):
                    is_of_all_facts = issubclass(cls, Facts) and field.name == "followed"
                    places[cls, field.name] = f"{'facts' if is_of_all_facts else name}: {field.name}"
    return places


_NAMES = _places()
PLACES = sorted(set(_NAMES.values()))
_BITS = {name: 1 << number for number, name in enumerate(PLACES)}
_BIT_OF = {place: _BITS[name] for place, name in _NAMES.items()}
EVERYTHING = (1 << len(PLACES)) - 1
FILLABLE = sum(bit for name, bit in _BITS.items() if NEVER_FILLED.keys().isdisjoint([name, name.split(":")[0]]))


def named(places):
    return [name for name in PLACES if places & _BITS[name]]


@cache
def places_of(cls):
    return sum(_BIT_OF.get((cls, name), 0) for name in ("", *(field.name for field in fields(cls))))


@cache
def _layout(cls):
    own = fields(cls) if is_dataclass(cls) else ()
    return _BIT_OF.get((cls, ""), 0), [(each.name, each.default, _BIT_OF.get((cls, each.name), 0)) for each in own]


def filled(value, known=None):
    """A field is filled if it is not at its default or, having none, not empty. `known` saves looking twice."""
    known = {} if known is None else known
    if id(value) in known:
        return known[id(value)][1]
    if hasattr(value, "facts_only"):  # a page of the log
        return filled(value.entries(), known)
    found, layout = _layout(type(value))
    for item in value if type(value) is tuple else ():
        found |= filled(item, known)
    for name, default, bit in layout:
        item = getattr(value, name)
        if item if default is MISSING else item != default:
            found |= bit
        if item and not isinstance(item, int | str):
            found |= filled(item, known)
    known[id(value)] = value, found
    return found
