"""Contrast, from the values in the style sheets, for each colour that a game can have."""

import re
from itertools import product

import pytest

from tableside.core.characters.looks import COLOURS
from tools.in_pyodide import ROOT

TEXT = ("ink", "muted", "accent", "good", "bad", *COLOURS)
GROUNDS = ("ground", "surface", "raised", "chosen")


def themes(css):
    dark, light = (dict(re.findall(r"--([\w-]+): (#\w{6});", part)) for part in css.split('[data-theme="light"]'))
    return {"dark": dark, "light": dark | light}


def palette(colour, theme):
    usual, tints, own = (
        (ROOT / f"static/css/{name}.css").read_text() for name in ("tokens", "emblems", "game-colours")
    )
    blocks = [] if colour == "gold" else [own.split(f".in-{colour})")[1].split(":root")[0]]
    shades = {}
    for css in (usual, tints, *blocks):
        shades |= themes(css)[theme]
    return shades


def luminance(shade):
    channels = (value / 255 for value in bytes.fromhex(shade[1:]))
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*shades):
    darker, lighter = sorted(map(luminance, shades))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("colour", "theme"), list(product(COLOURS, ("dark", "light"))))
def test_text_is_readable_on_every_ground(colour, theme):
    shades = palette(colour, theme)
    pairs = [
        *product(TEXT, (*GROUNDS, "felt") if theme == "dark" else GROUNDS),
        *product(["on-brass"], ("brass", "brass-top", "brass-foot")),
        *product(("ink", "bad"), ["bad-ground"]),
    ]
    assert [(text, ground) for text, ground in pairs if contrast(shades[text], shades[ground]) < 4.5] == []


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_each_colour_has_grounds_and_an_accent_of_its_own(theme):
    for name in (*GROUNDS, "accent", "brass"):
        assert len({palette(colour, theme)[name] for colour in COLOURS}) == len(COLOURS), name
