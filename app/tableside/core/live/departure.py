"""The mark on a copy that stayed behind when its campaign went to another device."""

from dataclasses import dataclass

from tableside.core.basics.errors import RuleError


@dataclass(frozen=True)
class Departure:
    transfer: str  # the id of the transfer that took exactly this copy; none, if it was changed meanwhile
    at: int  # milliseconds since 1970
    by_file: bool = False
    is_unconfirmed: bool = False  # all of it was sent, and the other device has not said what became of it

    def __post_init__(self) -> None:
        if not 0 <= self.at < 10**14:
            raise RuleError("Its date is garbled.")
