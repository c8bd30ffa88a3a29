"""The keypad for real dice."""

from collections import Counter
from collections.abc import Iterable

import htpy as h

from tableside.core.basics.dice import Request
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.ui.navigation import Keypad
from tableside.ui.play_handlers import PlayHandlers
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, group
from tableside.widgets.dice import Die, DieState, die
from tableside.widgets.emblems import emblem
from tableside.widgets.markup import remembered
from tableside.widgets.words import dotted


def _purpose(request: Request) -> str:
    if request.role == "power":
        return "Power"
    if request.role == "defence":
        return say("{name} defends", name=request.roller) if request.roller else "A defender defends"
    return request.roller or ("A helper" if request.role == "help" else "")


def dice_named(requests: Iterable[Request]) -> str:
    counts = Counter[int]()
    for request in requests:
        counts[request.sides] += request.count
    return " and ".join(f"{count}d{sides}" for sides, count in counts.items())


def _roller(request: Request, campaign: AnyCampaign) -> h.Node:
    """A request holds only a name, so namesakes get no emblem rather than the wrong one."""
    named = [character for character in campaign.characters if character.name == request.roller]
    return len(named) == 1 and request.role != "power" and emblem(named[0])


def _dice_so_far(keypad: Keypad) -> list[Die]:
    known: list[tuple[int | None, DieState]] = []
    for call in keypad.called:
        if isinstance(call, int):
            known.append((call, ""))
        else:
            known += [(None, "succeeded" if n < call.successes else "failed") for n in range(call.dice)]
    known.append((None, "next"))
    return [Die(request.sides, *(known[n] if n < len(known) else (None, ""))) for n, request in enumerate(keypad.dice)]


def body(keypad: Keypad, campaign: AnyCampaign) -> h.Node:
    wanted, at, dice, may_count = keypad.wanted, keypad.answered, _dice_so_far(keypad), keypad.may_count
    if wanted.sides != 100:
        which = say(
            "die {n} of {count}" if len(dice) > 1 else "the d{sides}", n=at + 1, count=len(dice), sides=wanted.sides
        )
    else:
        which = "the tens" if keypad.tens is None else say("{tens} and the units", tens=f"{keypad.tens:02}")
    prompt = dotted(_purpose(wanted), which)
    counts = (
        button(str(n), act(PlayHandlers.call_successes, n), name=say("{n} succeeded", n=n), enabled=may_count)
        for n in range(wanted.count + 1)
    )
    return [
        h.div(".calling", data_repeats=True)[
            h.div(".dice")[map(die, dice)],
            button(
                "Take back",
                act(PlayHandlers.take_back),
                "delete",
                look="bare",
                enabled=bool(keypad.calls) or keypad.tens is not None,
            ),
        ],
        h.p(".label", aria_live="polite")[_roller(wanted, campaign), prompt[:1].upper() + prompt[1:]],
        _keys(wanted.sides, keypad.tens is None),
        wanted.succeeds_up_to is not None
        and h.div(class_=None if may_count else "spent", inert=not may_count)[
            group(say("Or just count those at {most} or under", most=wanted.succeeds_up_to), counts, look="strip")
        ],
    ]


@remembered
def _keys(sides: int, tens: bool) -> h.Node:
    if sides == 100:
        keys = {f"{n * 10:02}" if tens else str(n): n * 10 if tens else n for n in range(10)}
    else:
        keys = {str(face): face for face in range(1, sides + 1)}
    return h.div(".keys", data_repeats=True, role="group", aria_label="Faces")[
        (
            button(label, act(PlayHandlers.call, value), note="or 0" if value == sides == 10 else "")
            for label, value in keys.items()
        )
    ]
