"""The dialogs: the keypad for real dice, what a correction changes, sharing, and one rule explained."""

from collections.abc import Iterable

import htpy as h

from tableside.core import rows
from tableside.core.campaign import AnyCampaign
from tableside.core.dice import Request
from tableside.core.log import Corrected
from tableside.core.table.table import Table
from tableside.core.view import View
from tableside.game import AnyGame
from tableside.saves import links, shares
from tableside.ui import wording
from tableside.ui.actions.joining import Joining
from tableside.ui.actions.navigating import Navigating
from tableside.ui.actions.playing import Playing
from tableside.ui.actions.sharing import Sharing
from tableside.ui.host import Host
from tableside.ui.screens import notices
from tableside.ui.screens.links import link_box
from tableside.ui.screens.reference.rules import help_body
from tableside.ui.state.messages import Messages
from tableside.ui.state.navigation import Keypad, KnockOnDialog, OutboxDialog, RuleDialog, ShareDialog, Visit
from tableside.widgets.actions import Action, act
from tableside.widgets.buttons import button, group
from tableside.widgets.dice import Die, DieState, die
from tableside.widgets.emblems import emblem
from tableside.widgets.markup import remembered
from tableside.widgets.words import dotted

_SAVE = {"changed": "Save the correction", "struck": "Strike out", "put_back": "Put it back"}


def dialog(visit: Visit, view: View, game: AnyGame, stored: Table, host: Host, messages: Messages) -> h.Node:
    campaign = view.campaign
    title: h.Node
    match visit.dialog:
        case Keypad() as keypad:
            title, body = f"Roll {_dice_named(keypad.requests)}", _keypad(keypad, campaign)
        case KnockOnDialog(_, facts) if view.gm:
            title, body = "Later entries change too", _knock_ons(facts, game)
        case ShareDialog(who) if not who or (rows.find(campaign.characters, who) and who not in campaign.secrets):
            share = shares.pack(campaign, who, stored.seats)
            title = [who and emblem(campaign.character(who)), f"Share {share.title}"]
            body = _parcel(share, share.title, act(Sharing.download_share, who), host)
        case OutboxDialog() if stored.guest:
            outbox = shares.rolls_of(stored)
            title, body = "Send to the GM", _parcel(outbox, campaign.name, act(Joining.download_rolls), host)
        case RuleDialog(rule_id) if rule := rows.find(game.rules(), rule_id):
            title, body = rule.title, help_body(rule, campaign.settings)
        case _:
            return None
    return framed(title, body, messages)


def framed(title: h.Node, body: h.Node, messages: Messages) -> h.Node:
    return [
        h.div(".card-head")[h.h2("#dialog-title")[title], button("Close", act(Navigating.close), "x", look="bare")],
        body,
        notices.flash(messages.refusal, messages.note),
    ]


def _knock_ons(facts: Corrected, game: AnyGame) -> h.Node:
    save = button(_SAVE[facts.how], act(Playing.accept_knock_ons), "check", look="primary")
    return [
        h.ul(".knock-ons", tabindex=0, aria_label="Later entries that change")[
            (h.li[part.title] for part in wording.report(game, facts).parts)
        ],
        h.div(".go.two")[button("Cancel", act(Navigating.close)), save],
    ]


def _purpose(request: Request) -> str:
    if request.role == "power":
        return "Power"
    if request.role == "defence":
        return f"{request.roller or 'A defender'} defends"
    return request.roller or ("A helper" if request.role == "help" else "")


def _dice_named(requests: Iterable[Request]) -> str:
    counts: dict[int, int] = {}
    for request in requests:
        counts[request.sides] = counts.get(request.sides, 0) + request.count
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


def _keypad(keypad: Keypad, campaign: AnyCampaign) -> h.Node:
    wanted, at, dice, may_count = keypad.wanted, keypad.answered, _dice_so_far(keypad), keypad.may_count
    if wanted.sides != 100:
        prompt = dotted(_purpose(wanted), f"die {at + 1} of {len(dice)}" if len(dice) > 1 else f"the d{wanted.sides}")
    else:
        prompt = dotted(_purpose(wanted), "the tens" if keypad.tens is None else f"{keypad.tens:02} and the units")
    counts = (
        button(str(n), act(Playing.call_successes, n), name=f"{n} succeeded", enabled=may_count)
        for n in range(wanted.count + 1)
    )
    return [
        h.div(".calling", data_repeats=True)[
            h.div(".dice")[map(die, dice)],
            button(
                "Take back",
                act(Playing.take_back),
                "delete",
                look="bare",
                enabled=bool(keypad.calls) or keypad.tens is not None,
            ),
        ],
        h.p(".label", aria_live="polite")[_roller(wanted, campaign), prompt[:1].upper() + prompt[1:]],
        _keys(wanted.sides, keypad.tens is None),
        wanted.succeeds_up_to is not None
        and h.div(class_=None if may_count else "spent", inert=not may_count)[
            group(f"Or just count those at {wanted.succeeds_up_to} or under", counts, look="strip")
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
            button(label, act(Playing.call, value), note="or 0" if value == sides == 10 else "")
            for label, value in keys.items()
        )
    ]


def _parcel(parcel: shares.Share | shares.Rolls, title: str, download: Action, host: Host) -> h.Node:
    return link_box(links.write_link(parcel, host.surroundings().address), "Link", title, host, download)
