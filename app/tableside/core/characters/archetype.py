"""A ready-made character to start from. No rule text has any: they are a house aid."""

from dataclasses import dataclass
from typing import Generic

from tableside.core.characters.looks import UNCHOSEN, Look
from tableside.core.characters.sheet import S


@dataclass(frozen=True)
class Archetype(Generic[S]):
    name: str
    pitch: str
    sheet: S
    look: Look = UNCHOSEN
