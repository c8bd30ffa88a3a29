"""A game's icon: its emblem on its colour, both as the built site draws them."""

import re
from dataclasses import dataclass

from resvg_py import svg_to_bytes

from tableside.core.characters.looks import Look

_INK = "#fffaef"


@dataclass(frozen=True)
class AppIcon:
    shapes: str  # in a square of 512
    colour: str

    @classmethod
    def of(cls, look: Look, emblems: str, style: str) -> "AppIcon":
        [shapes] = re.findall(rf'<symbol id="e-{look.emblem}"[^>]*>(.*?)</symbol>', emblems)
        _, by_day = re.findall(rf"--{look.colour}: ?(#\w+)", style)  # the deeper of its two shades
        return cls(shapes, by_day)

    def logo(self) -> str:
        """In a square of 64."""
        return self._drawing(side=48, corner=14)

    def svg(self) -> bytes:
        return _svg(self.logo()).encode()

    def maskable(self, pixels: int) -> bytes:
        """A PNG whose emblem stays inside the middle circle that every mask leaves whole."""
        return svg_to_bytes(_svg(self._drawing(side=36, corner=0)), width=pixels, skip_system_fonts=True)

    def _drawing(self, side: int, corner: int) -> str:
        margin = (64 - side) // 2
        return (
            f'<rect width="64" height="64" rx="{corner}" fill="{self.colour}"/>'
            f'<g color="{_INK}" transform="translate({margin} {margin}) scale({side / 512})">{self.shapes}</g>'
        )


def _svg(drawing: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{drawing}</svg>'
