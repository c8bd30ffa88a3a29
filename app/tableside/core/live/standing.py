"""What the GM's device has learnt on the line about its right to hold the table. None of it is stored."""

from typing import NamedTuple

from tableside.core.basics.facts import Facts


class Lack(NamedTuple):
    """Log entries that players have been told of, and that this copy does not have. With none, it lacks other moves."""

    size: int = 0
    newest: tuple[Facts, ...] = ()


class Standing(NamedTuple):
    has_spoken: bool = False  # it has told the players how the table stands
    later_term: int = 0  # of a connection that comes after this one in the players' order
    has_a_rival: bool = False  # that connection was heard itself, and not merely remembered by a phone
    lack: Lack | None = None
    has_ended: bool = False  # every relay has the word that the table is over
    untold: tuple[str, ...] = ()  # relays that lack that word, once another has it
