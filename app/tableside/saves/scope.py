"""Apps on one origin share its storage. A game's own app keeps to its own campaigns, and the plain app has them all."""

from contextlib import suppress
from typing import Any

from tableside.core.basics.errors import DataError
from tableside.saves.formats import parse
from tableside.saves.places import reading
from tableside.saves.storage import HEAD, SPARE, Storage, checksum


def app_id(base: str, name: str) -> str:
    """Of a game's own app. Every version of the game gives the same. It is stored, so it is no `name_key`."""
    return checksum(f"{base}:{name.casefold()}")


def apps_in(head: Any) -> tuple[str, ...]:
    """The own apps that have saved a campaign, whichever game it plays."""
    return tuple(map(str, head.get("apps", ())))


class Scope:
    def __init__(self, storage: Storage, app: str) -> None:
        self._storage, self._app = storage, app
        self.admitted: set[str] = set()  # other apps' campaigns that the user has asked for

    def excludes(self, campaign_id: str) -> bool:
        """It only looks. A campaign that is too damaged to tell is every app's."""
        if self._app and campaign_id not in self.admitted:
            for prefix in (HEAD, SPARE):
                with suppress(DataError), reading():
                    head = parse(self._storage.get(prefix + campaign_id) or "")
                    base, book = head["campaign"]["game"], head["campaign"].get("book")
                    return self._app not in (*apps_in(head), book and app_id(base, book["name"]))
        return False

    def signed(self, apps: tuple[str, ...]) -> tuple[str, ...]:
        """With this app among them, if it is a game's own."""
        return (*apps, self._app) if self._app and self._app not in apps else apps
