"""What the app has to say."""

from dataclasses import dataclass, field
from typing import Literal

Notice = Literal["room", "damage", "too new", "update", "backup", "newer table", "older table"]


@dataclass
class Messages:
    refusal: str = ""
    note: str = ""
    undone: str = ""  # an entry's id
    newest_at_undo: str = ""  # the id of the log's newest entry just after that
    dismissed: set[Notice] = field(default_factory=set)  # until the page closes

    def clear(self) -> None:
        """At each tap."""
        self.refusal = self.note = self.undone = ""
