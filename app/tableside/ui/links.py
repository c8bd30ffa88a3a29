"""A link to pass on: as a QR code, to copy, or for the share sheet."""

from typing import NamedTuple

import htpy as h

from tableside.core.basics import limits
from tableside.ui.host import Host
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets.actions import Action, act
from tableside.widgets.buttons import button, row


class _Wording(NamedTuple):
    id: str
    label: str
    picture: str
    too_long: str


_LINK = _Wording(
    "link",
    "Link",
    "QR code of the link",
    "This link is too long for a QR code that a phone could scan. Copy it instead.",
)
INVITATION = _Wording(
    "invitation",
    "Invitation",
    "QR code of the invitation",
    "This invitation is too long for a QR code that a phone could scan. Copy it instead.",
)


def link_box(address: str, title: str, host: Host, download: Action | None = None, wording: _Wording = _LINK) -> h.Node:
    as_file = download and button("Save as a file", download, "download")
    if len(address) > limits.LINK:
        advice = "This is too much for a link. Send the file instead: it opens under More, Your data."
        return [h.p[advice], row(as_file)]
    field = wording.id
    return [
        _qr_code(address, wording, host),
        h.div(".field")[
            h.label(".label", for_=field)[wording.label], h.input(id=field, type="text", readonly=True, value=address)
        ],
        row(
            button("Copy", act(ShareHandlers.copy_text, address), "copy", look="primary"),
            host.environment().can_send and button("Send", act(ShareHandlers.send, title, address), "send"),
            as_file,
        ),
    ]


def _qr_code(address: str, wording: _Wording, host: Host) -> h.Node:
    if len(address) > limits.QR_CODE:
        return h.p(".hint")[wording.too_long]
    side, modules = host.qr_code(address)
    return h.svg(".qr", viewBox=f"0 0 {side} {side}", role="img", aria_label=wording.picture)[h.path(d=modules)]
