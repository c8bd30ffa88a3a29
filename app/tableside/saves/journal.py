"""What this tab has done to a campaign that another tab could still write over.

Two tabs can write in the same instant, and a tab whose storage is full can be overtaken. The loser does it all again.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import dropwhile

from tableside.core.basics import rows
from tableside.core.basics.dice import Call, CalledDice, Dice, NotedDice
from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import plural
from tableside.core.campaign.move import Command, Player
from tableside.core.gate.leave import Allow
from tableside.core.history.history import Redo, Undo
from tableside.core.live import gate
from tableside.core.live.delivery import Deliver, WithPhones
from tableside.core.live.outbox import Queue
from tableside.core.live.table import Table, TableCommand
from tableside.core.rolls.commands import UnloggedCommand
from tableside.core.rolls.held import Answer
from tableside.saves.codec import codec
from tableside.saves.formats import game_of
from tableside.saves.store import Store

_RACE_MS = 3_000


@dataclass
class _Done:
    player: Player | None
    command: Command
    entry_id: str
    calls: list[Call]
    stored_at: int | None = None

    def is_in(self, history: Table) -> bool:
        campaign = history.campaign
        match self.command.command if isinstance(self.command, WithPhones) else self.command:
            case Deliver(seat_id, sent):
                return history.seat(seat_id).receipts.has_settled(sent)
            case Queue(sent):
                guest = history.as_guest
                return sent in guest.outbox or history.seat(guest.seat).receipts.has_settled(sent)
            case Allow(request):
                return rows.find(history.log.in_reach(), request) is not None
            case UnloggedCommand() | Answer() | TableCommand():
                return self.stored_at is not None
            case Undo(entry_id) | Redo(entry_id) as command:
                # It leaves no entry. If it was stored, the other tab may have seen it and reversed it.
                entry = rows.find(history.log.in_reach(), entry_id)
                return self.stored_at is not None or (entry is not None and entry.counts == isinstance(command, Redo))
        return any(rows.find(found, self.entry_id) for found in (campaign.held, history.log.in_reach()))


class Journal:
    def __init__(self, store: Store, now: Callable[[], int]) -> None:
        self._store = store
        self._now = now
        self._campaigns: dict[str, tuple[Table, list[_Done]]] = {}  # each as this tab last left it

    def submit(self, history: Table, player: Player | None, command: Command, entry_id: str, dice: Dice) -> Table:
        """Asks the gate, and saves the outcome."""
        noted = NotedDice(dice)
        history = self._store.save(
            gate.submit(history, player, command, entry_id, noted, codec(game_of(history.campaign)).load)
        )
        _, done = self._campaigns.get(history.campaign.id, (history, []))
        self._campaigns[history.campaign.id] = (history, [*done, _Done(player, command, entry_id, noted.calls)])
        self._note_stored()
        return history

    def forget(self) -> None:
        """For when a campaign is replaced on purpose."""
        self._campaigns = {
            campaign_id: kept
            for campaign_id, kept in self._campaigns.items()
            if self._store.open(campaign_id) is kept[0]
        }

    def catch_up(self) -> None:
        """Raises `RuleError` if something can no longer be done."""
        self._note_stored()
        for campaign_id, (left, done) in list(self._campaigns.items()):
            done = [each for each in done if each.stored_at is None or self._now() - each.stored_at < _RACE_MS]
            history = self._store.open(campaign_id) if done else None
            del self._campaigns[campaign_id]
            if history is left:
                self._campaigns[campaign_id] = (left, done)
            elif history:
                self._do_again(history, done)
            elif any(each.stored_at is None for each in done):
                raise RuleError(
                    "{name} was deleted, and the play that was not saved went with it.", name=left.campaign.name
                )

    def _note_stored(self) -> None:
        for campaign_id, (left, done) in self._campaigns.items():
            if done[-1].stored_at is None and not self._store.unsaved and self._store.open(campaign_id) is left:
                for each in done:
                    each.stored_at = each.stored_at or self._now()

    def _do_again(self, history: Table, done: list[_Done]) -> None:
        missing = list(dropwhile(lambda each: each.is_in(history), done))
        if held := done[: len(done) - len(missing)]:
            self._campaigns[history.campaign.id] = (history, held)
        refusals = []
        for each in missing:
            try:
                history = self.submit(history, each.player, each.command, each.entry_id, CalledDice(each.calls))
            except RuleError as reason:
                refusals.append(reason)
        if refusals:
            lost = plural(
                len(refusals),
                "Another tab got in first, so one of your last moves was not kept. {reason}",
                "Another tab got in first, so {n} of your last moves were not kept. {reason}",
            )
            raise RuleError(lost, n=len(refusals), reason=refusals[0])
