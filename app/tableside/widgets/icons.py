"""Lucide icons. The build puts exactly these into the page as one sprite."""

from typing import Literal

import htpy as h

from tableside.widgets.markup import remembered

Icon = Literal[
    "archive",
    "arrow-down",
    "arrow-up",
    "bed",
    "book-open",
    "check",
    "chevron-left",
    "chevron-right",
    "chevrons-down",
    "chevrons-up",
    "circle-question-mark",
    "copy",
    "copy-plus",
    "database",
    "delete",
    "dices",
    "download",
    "eye",
    "eye-off",
    "flame",
    "hand",
    "heart-pulse",
    "hourglass",
    "library",
    "map-pin",
    "list-ordered",
    "log-out",
    "megaphone",
    "menu",
    "minus",
    "moon",
    "notebook-pen",
    "notebook-text",
    "pencil",
    "plus",
    "printer",
    "radio",
    "redo-2",
    "scroll-text",
    "send",
    "share-2",
    "skip-forward",
    "sliders-horizontal",
    "sparkles",
    "square",
    "square-check",
    "swords",
    "trash-2",
    "triangle-alert",
    "tv",
    "undo-2",
    "user",
    "users",
    "vibrate",
    "volume-2",
    "wifi-off",
    "x",
]


@remembered
def icon(name: Icon) -> h.Node:
    return h.svg(".icon", aria_hidden="true")[h.use(href=f"#i-{name}")]
