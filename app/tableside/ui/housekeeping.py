"""Looking after the store: catching up with other tabs, and checking it once the app is up."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tableside.core.dice import CalledDice
from tableside.core.errors import RuleError
from tableside.core.move import Turn
from tableside.saves.storage import QUOTA, SETUP
from tableside.ui.session import Session

_RACE_MS = 3_000
_SHORT_OF_ROOM = 0.8
_OVERDUE_MS = 7 * 24 * 60 * 60 * 1000


def catch_up(session: Session) -> None:
    """Two tabs can write in the same instant, before either sees the other. The loser plays its entries again."""
    if not session.store.unsaved:
        session.unconfirmed = [(at, entry) for at, entry in session.unconfirmed if session.host.now() - at < _RACE_MS]
    if not session.refresh() or not session.unconfirmed:
        return
    present = {entry.id for entry in session.table.log.in_reach()}
    for _, entry in session.unconfirmed:
        if entry.id not in present and entry.replay:
            turn = Turn(entry.id, CalledDice(()), entry.replay.throws)
            try:
                session.commit(session.table.play(entry.replay.move, turn))
            except RuleError as reason:
                session.unconfirmed = []
                raise RuleError(f"Another tab got in first, so your last move was not kept. {reason}") from reason


def audit(session: Session, schedule: Callable[[Callable[[], object]], None]) -> None:
    """One campaign at a time, so that taps get through."""

    def check(waiting: list[str]) -> None:
        if waiting:
            schedule(partial(check, waiting[1:]))
            _audit_campaign(session, waiting[0])
            with suppress(RuleError):
                catch_up(session)
        else:
            measure_room(session)

    schedule(partial(check, session.store.ids()))


def _audit_campaign(session: Session, campaign_id: str) -> None:
    locker = session.store.locker(campaign_id)
    locker.audit(session.new_id())
    if locker.saved:
        present = {character.id for character in locker.saved.table.campaign.characters}
        for key in session.host.storage.keys(f"{SETUP}{campaign_id}:"):
            if key.rpartition(":")[2] not in present:
                session.scratchpad.erase(key)


def measure_room(session: Session) -> int:
    """Characters left."""
    used = session.host.storage.used()
    session.room_is_short = used > _SHORT_OF_ROOM * QUOTA
    return max(0, QUOTA - used)


def backup_is_overdue(session: Session) -> bool:
    since = session.device.backed_up or session.device.first_used
    return session.gm and bool(since) and session.host.now() - since > _OVERDUE_MS
