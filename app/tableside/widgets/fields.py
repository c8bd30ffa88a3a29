"""The controls that show and change one value, alike in a form and on the play screen."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.names import name_key, same_name
from tableside.core.basics.sentences import say
from tableside.widgets import words
from tableside.widgets.actions import Action, FieldHandlers, act_on_text
from tableside.widgets.buttons import button, chip, explain, group
from tableside.widgets.icons import Icon
from tableside.widgets.markup import box, remembered
from tableside.widgets.slots import Address, Slot, Typo

T = TypeVar("T")
N = TypeVar("N", int, int | None)
Options = tuple[tuple[T, str], ...]


def _labelled(field_id: str, label: str, rule: str, control: h.Node, problem: str, look: str) -> h.Node:
    return box(h.div, f"field {look}")(
        box(h.div, "field-head")(box(h.label, "label", for_=field_id)(label), explain(label, rule)),
        control,
        problem and h.p(".problem", id=f"{field_id}-problem", role="alert")[problem],
    )


def id_of(address: Address[T]) -> str:
    return f"{address.store}-{address.path}"


def _validity(field_id: str, problem: str) -> dict[str, str]:
    return {"aria-invalid": "true", "aria-describedby": f"{field_id}-problem"} if problem else {}


def text(
    slot: Slot[str],
    label: str,
    longest: int = limits.NAME,
    *,
    required: bool = True,
    lines: bool = False,
    example: str = "",
) -> h.Node:
    problem = ""
    if len(slot.value) > longest:
        problem = say("Use at most {most} characters; this has {n}.", most=f"{longest:,}", n=f"{len(slot.value):,}")
    elif slot.editing.submitted and required and not slot.value.strip():
        problem = "Fill this in."
    elif slot.typo:
        problem = slot.typo.message
    return _text(slot.address, slot.value, label, problem, lines, example)


@remembered
def _text(address: Address[str], value: str, label: str, problem: str, lines: bool, example: str) -> h.Node:
    attributes = {
        "id": id_of(address),
        "data-input": act_on_text(FieldHandlers.typing, address.store, address.path),
        "data-change": act_on_text(FieldHandlers.type_text, address.store, address.path),
        "placeholder": example or None,
        "autocomplete": "off",
        "dir": "auto",
        **_validity(id_of(address), problem),
    }
    control = h.textarea(attributes, rows=4)[value] if lines else h.input(attributes, type="text", value=value)
    return _labelled(id_of(address), label, "", control, problem, "text")


class _Stepper(NamedTuple):
    label: str
    low: int
    high: int
    rule: str
    signed: bool
    blank: str
    start: int | None

    def stepped(self, value: int | None, by: int) -> int | None:
        if value is None and self.start is None:
            return self.low if by > 0 else None
        moved = (self.start or 0 if value is None else value) + by
        return None if self.blank and moved < self.low else limits.clamp(moved, self.low, self.high)


def number(
    slot: Slot[N],
    label: str,
    low: int = -limits.NUMBER,
    high: int = limits.NUMBER,
    *,
    rule: str = "",
    signed: bool = False,
    blank: str = "",
    start: int | None = None,
) -> h.Node:
    """A stepper. With `blank` it may hold no number: it then shows those words, and steps from `start`."""
    stepper = _Stepper(label, low, high, rule, signed, blank, start)
    return _number(stepper, Address(*slot.address), slot.value, slot.typo)


@remembered
def _number(field: _Stepper, address: Address[int | None], value: int | None, typo: Typo | None) -> h.Node:
    def step(name: str, icon: Icon, by: int) -> h.Node:
        new = field.stepped(value, by)
        return button(say(name, label=field.label.lower()), address.put(new), icon, look="bare", enabled=new != value)

    field_id, problem = id_of(address), typo.message if typo else ""
    shown = "" if value is None else words.signed(value) if field.signed and value else words.number(value)
    keyboard = "numeric" if field.low >= 0 else "text"  # an iPhone's number pad has no minus
    typed = box(h.input, type="text", inputmode=keyboard, autocomplete="off")(
        **_validity(field_id, problem),
        id=field_id,
        value=typo.text if typo else shown,
        placeholder=field.blank or None,
        data_change=act_on_text(
            FieldHandlers.type_number, address.store, address.path, field.low, field.high, bool(field.blank)
        ),
    )
    control = box(h.div, "stepper", data_repeats=True)(
        step("Decrease {label}", "minus", -1), typed, step("Increase {label}", "plus", 1)
    )
    return _labelled(field_id, field.label, field.rule, control, problem, "number")


def choice(slot: Slot[T], label: str, options: Options[T], rule: str = "") -> h.Node:
    """One of a few, all in sight."""
    return _choice(slot.address, slot.value, label, options, rule)


@remembered
def _choice(address: Address[T], value: T, label: str, options: Options[T], rule: str) -> h.Node:
    return group(label, (chip(name, address.put(option), option == value) for option, name in options), rule)


def name_choice(slot: Slot[str], label: str, names: tuple[str, ...], blank: str = "") -> h.Node:
    """One of these names, or with `blank` none. The one that is chosen stays in sight, even if it is not among them."""
    offered = {name_key(name): name for name in ("", *names, slot.value) if name or blank}
    return choice(slot, label, tuple((name, name or blank) for name in offered.values()))


def select(slot: Slot[T], label: str, options: Options[T]) -> h.Node:
    """One of many, in a list that opens. Never on the path of a usual roll."""
    return _select(slot.address, slot.value, label, options)


@remembered
def _select(address: Address[T], value: T, label: str, options: Options[T]) -> h.Node:
    return pick(id_of(address), label, [(address.put(option), name, option == value) for option, name in options])


def pick(field_id: str, label: str, options: Iterable[tuple[Action, str, bool]]) -> h.Node:
    """A list of actions, each with its name and whether it is the one in force."""
    options = list(options)
    control = h.select(id=field_id, data_pick=True)[
        not any(chosen for *_, chosen in options) and h.option(value="", selected=True)["Choose…"],
        (h.option(value=action, selected=chosen)[name] for action, name, chosen in options),
    ]
    return _labelled(field_id, label, "", control, "", "select")


def toggle(slot: Slot[bool], label: str, icon: Icon | None = None) -> h.Node:
    icon = icon or ("square-check" if slot.value else "square")
    return button(label, slot.put(not slot.value), icon, look="chip toggle", pressed=slot.value)


def secret_toggle(slot: Slot[bool]) -> h.Node:
    return toggle(slot, "Secret", "eye-off")


def die_options(dice: Iterable[int]) -> Options[int]:
    return tuple((sides, f"d{sides}") for sides in dice)


def name_switch(names: Slot[tuple[str, ...]], name: str) -> tuple[Action, bool]:
    """What puts that name in or takes it out, and whether it is in."""
    others = tuple(each for each in names.value if not same_name(each, name))
    has_it = others != names.value
    return names.put(others if has_it else (*others, name)), has_it
