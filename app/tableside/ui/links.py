"""A link to pass on: as a QR code, to copy, or for the share sheet."""

import htpy as h

from tableside.core.basics import limits
from tableside.ui.host import Host
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets.actions import Action, act
from tableside.widgets.buttons import button, row


def link_box(address: str, label: str, title: str, host: Host, download: Action | None = None) -> h.Node:
    as_file = download and button("Save as a file", download, "download")
    if len(address) > limits.LINK:
        advice = "This is too much for a link. Send the file instead: it opens under More, Your data."
        return [h.p[advice], row(as_file)]
    field = label.lower()
    return [
        _qr_code(address, field, host),
        h.div(".field")[
            h.label(".label", for_=field)[label], h.input(id=field, type="text", readonly=True, value=address)
        ],
        row(
            button("Copy", act(ShareHandlers.copy_text, address), "copy", look="primary"),
            host.environment().can_send and button("Send", act(ShareHandlers.send, title, address), "send"),
            as_file,
        ),
    ]


def _qr_code(address: str, what: str, host: Host) -> h.Node:
    if len(address) > limits.QR_CODE:
        return h.p(".hint")[f"This {what} is too long for a QR code that a phone could scan. Copy it instead."]
    side, modules = host.qr_code(address)
    return h.svg(".qr", viewBox=f"0 0 {side} {side}", role="img", aria_label=f"QR code of the {what}")[
        h.path(d=modules)
    ]
