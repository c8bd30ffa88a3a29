"""The form that corrects a log entry: its effect, its terms and its dice."""

from typing import Any

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.dice import Role, Throw
from tableside.core.basics.sentences import say
from tableside.core.following.chain import MOST_ROLLS
from tableside.core.gate.view import EntryView, View
from tableside.core.harm.effects import EffectMove
from tableside.core.history.history import Correction
from tableside.core.rolls.settling import Settle
from tableside.features.log import story_forms
from tableside.game import AnyGame
from tableside.ui import wording
from tableside.widgets.buttons import chip, group
from tableside.widgets.fields import choice, number
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot, put_and_save
from tableside.widgets.words import dotted

_ROLES: dict[Role, str] = {
    "roll": "The d{sides}",
    "power": "Power d{sides}",
    "help": "Helper’s d{sides}",
    "defence": "Defender’s d{sides}",
    "table": "Table’s d{sides}",
}


def correction_form(game: AnyGame, view: View, entry: EntryView, played: Correction, then: Route) -> AnyForm:
    def fields(slot: Slot[Correction]) -> h.Node:
        move: Slot[Any] = slot.at(lambda c: c.move)
        amount = wording.report(game, entry.facts).effect
        faces = [field for throw in slot.at(lambda c: c.throws).rows() for field in _face_fields(throw, view)]
        parts = [
            view.gm and isinstance(played.move, EffectMove) and amount is not None and _ruling(move, amount),
            isinstance(played.move, Settle) and _verdict(move),
            game.move_fields(played.move, move, view.campaign, view.gm) if played.move else None,
            story_forms.move_fields(played.move, move, view, game),
            bool(faces) and group("Faces rolled", faces, look="fields"),
        ]
        return parts if any(parts) else None

    return Form("Correct an entry", played, fields, "Save the correction" if entry.counts else "Put it back", then)


def _ruling(move: Slot[EffectMove], amount: int) -> h.Node:
    halved, ruled = move.at(lambda m: m.halved), move.at(lambda m: m.ruled)
    rulings = {"In full": (False, None), "Halve": (True, None), "Withhold": (False, 0)}
    chips = [
        chip(
            label,
            put_and_save(halved.address.to(half), ruled.address.to(fixed)),
            (half, fixed) == (halved.value, ruled.value),
        )
        for label, (half, fixed) in rulings.items()
    ]
    return [
        group("The effect", chips, "S2"),
        number(ruled, "Another amount", 0, limits.AMOUNT, blank="As rolled", start=amount),
    ]


def _verdict(move: Slot[Settle]) -> h.Node:
    return [
        move.value.number is None
        and choice(move.at(lambda m: m.succeeded), "Verdict", ((True, say("{Success}")), (False, "Failure"))),
        number(move.at(lambda m: m.number), "Number to reach", blank="None"),
    ]


def _face_fields(slot: Slot[Throw], view: View) -> list[h.Node]:
    throw = slot.value
    member = rows.find(view.campaign.characters, throw.member)
    name = say("{name}’s d{sides}" if member else _ROLES[throw.role], name=member and member.name, sides=throw.sides)
    seat, book = throw.seat, view.campaign.book
    if throw.role == "table":
        place, earlier = divmod(throw.seat, MOST_ROLLS)
        name = dotted(*(each.name for each in (book.tables if book else ())[place : place + 1]), name)
        seat = earlier + 1
    name = f"{name} ({seat})" if seat > 1 else name
    fields = [
        number(face, say("{name}, die {n}", name=name, n=n) if len(throw.faces) > 1 else name, 1, throw.sides)
        for n, face in enumerate(slot.at(lambda t: t.faces).rows(), 1)
    ]
    if throw.tally:
        tally: Slot[Any] = slot.at(lambda t: t.tally)
        label = say("{name}’s {successes}", name=member.name) if member else say("{Successes}")
        fields.append(number(tally.at(lambda t: t.successes), label, 0, throw.tally.dice))
    return fields
