"""What a control does: a call to a handler, written into its markup as `[name, *arguments]`."""

import json
from collections.abc import Callable
from typing import Any, Concatenate, Literal, NewType, ParamSpec, Protocol

from tableside.core.basics.edits import Json
from tableside.core.basics.plain import plain
from tableside.core.campaign.move import Command

P = ParamSpec("P")
Action = NewType("Action", str)
Store = Literal["setup", "draft", "design"]  # the choices for the next roll, the open form, or the game being edited


def _call(handler: Callable[..., None], arguments: tuple[object, ...]) -> Action:
    return Action(json.dumps([handler.__name__, *arguments]))


def act(handler: Callable[Concatenate[Any, P], None], *arguments: P.args, **_: P.kwargs) -> Action:
    """As in `act(Playing.put_back, entry.id)`. The arguments are positional, and plain JSON."""
    return _call(handler, arguments)


def act_on_text(handler: Callable[Concatenate[Any, str, P], None], *arguments: P.args, **_: P.kwargs) -> Action:
    """The page puts what was typed before the other arguments."""
    return _call(handler, arguments)


def act_on_file(handler: Callable[[Any, int, bytes], None]) -> Action:
    """The page gives the file's size and its content."""
    return _call(handler, ())


# The handlers that widgets and games call are declared here, since `ui/actions` cannot be imported from below.


class PageHandlers(Protocol):
    def explain(self, rule: str) -> None: ...

    def redraw(self) -> None: ...


class FieldHandlers(Protocol):
    def put(self, store: Store, values: dict[str, Json]) -> None: ...

    def put_and_submit(self, values: dict[str, Json]) -> None: ...

    def remove_row(self, store: Store, path: str, index: int) -> None: ...

    def type_number(self, text: str, store: Store, path: str, low: int, high: int, optional: bool) -> None: ...

    def typing(self, text: str, store: Store, path: str) -> None: ...

    def type_text(self, text: str, store: Store, path: str) -> None: ...


class MoveHandler(Protocol):
    def play(self, command: Json) -> None: ...


def play(command: Command) -> Action:
    return act(MoveHandler.play, plain(command))
