"""The dialogs: the keypad for real dice, what a correction changes, sharing, and one rule explained."""

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.sentences import say
from tableside.core.gate.view import View
from tableside.core.history.log import Corrected
from tableside.core.live.table import Table
from tableside.features.live.join_handlers import JoinHandlers
from tableside.features.play import choosing, keypad
from tableside.features.reference.rules import help_body
from tableside.game import AnyGame
from tableside.saves import links, shares
from tableside.ui import signing, wording
from tableside.ui.host import Host
from tableside.ui.links import link_box
from tableside.ui.messages import Messages
from tableside.ui.navigation import ChoiceDialog, Keypad, KnockOnDialog, OutboxDialog, RuleDialog, ShareDialog, Visit
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.ui.notice import flash
from tableside.ui.play_handlers import PlayHandlers
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets.actions import Action, act
from tableside.widgets.buttons import button
from tableside.widgets.emblems import emblem

_NO_NOTEBOOK = "The notebook is too much for a link, so new and changed pages are left out. The file has it too."
_SAVE = {"changed": "Save the correction", "struck": "Strike out", "put_back": "Put it back"}


def dialog(visit: Visit, view: View, game: AnyGame, stored: Table, host: Host, messages: Messages) -> h.Node:
    campaign = view.campaign
    title: h.Node
    match visit.dialog:
        case Keypad() as waiting:
            title, body = say("Roll {dice}", dice=keypad.dice_named(waiting.requests)), keypad.body(waiting, campaign)
        case ChoiceDialog(roll, picked) if view.player and game.choice_words:
            held = rows.find(campaign.held, roll)
            if not (held and (question := held.question_for(view.player.character)) and question.choices(campaign)):
                return None
            title, body = choosing.dialog(held, question, picked, campaign, game.choice_words)
        case KnockOnDialog(_, facts) if view.gm:
            title, body = "Later entries change too", _knock_ons(facts, game)
        case ShareDialog(who) if not who or (rows.find(campaign.characters, who) and who not in campaign.secrets):
            share = shares.pack(campaign, who, stored)
            title = [who and emblem(campaign.character(who)), say("Share {title}", title=share.title)]
            body = _parcel(share, share.title, act(ShareHandlers.download_share, who), stored, host)
        case OutboxDialog() if stored.guest:
            outbox = shares.rolls_of(stored)
            title = "Send to the GM"
            body = _parcel(outbox, campaign.name, act(JoinHandlers.download_rolls), stored, host)
        case RuleDialog(rule_id) if rule := rows.find(game.rules(), rule_id):
            title, body = rule.title, help_body(rule, campaign.settings)
        case _:
            return None
    return framed(title, body, messages)


def framed(title: h.Node, body: h.Node, messages: Messages) -> h.Node:
    return [
        h.div(".card-head")[
            h.h2("#dialog-title")[title], button("Close", act(NavigationHandlers.close), "x", look="bare")
        ],
        body,
        flash(messages.refusal, messages.note),
    ]


def _knock_ons(facts: Corrected, game: AnyGame) -> h.Node:
    save = button(_SAVE[facts.how], act(PlayHandlers.accept_knock_ons), "check", look="primary")
    return [
        h.ul(".knock-ons", tabindex=0, aria_label="Later entries that change")[
            (h.li[part.title] for part in wording.report(game, facts).parts)
        ],
        h.div(".go.two")[button("Cancel", act(NavigationHandlers.close)), save],
    ]


def _parcel(parcel: shares.Share | shares.Rolls, title: str, download: Action, table: Table, host: Host) -> h.Node:
    try:
        parcel = signing.signed(parcel, table, host)
    except signing.CipherMissingError as reason:
        return h.p(".hint")[str(reason)]
    address = host.environment().address
    if isinstance(parcel, shares.Share) and parcel.campaign.notebook:
        fits = sum(len(page.title + page.text) for page in parcel.campaign.notebook) < 5 * limits.LINK
        if not fits or len(links.write_link(parcel, address)) > limits.LINK:
            link = links.write_link(parcel.without_notebook(), address)
            left_out = len(link) <= limits.LINK and h.p(".hint")[_NO_NOTEBOOK]
            return [link_box(link, title, host, download), left_out]
    return link_box(links.write_link(parcel, address), title, host, download)
