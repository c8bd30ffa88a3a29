"""The gate itself takes a seat's move exactly once, whatever its callers let through."""

import pytest

from tableside.core.basics.dice import CalledDice
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.live.delivery import Deliver
from tableside.core.live.gate import submit
from tableside.core.live.receipts import Sent
from tableside.core.live.seats import Seat
from tableside.core.story.moves import Rename
from tests.histories import loader, tasks_history

SEAT = "seat0001"
TAKEN, REFUSED = AdjustCounter("ash", 1, -5), Rename("Mine")


def deliver(table, *outbox):
    for sent in outbox:
        table = submit(table, None, Deliver(SEAT, sent), "unused", CalledDice(()), loader(table))
    return table


def delivered(*moves):
    return deliver(tasks_history().with_seat(Seat(SEAT, "ash")), *(Sent(SEAT, *move) for move in moves))


def test_each_new_number_is_settled():
    table = delivered((1, TAKEN), (2, REFUSED), (3, TAKEN))
    assert [entry.id for entry in table.log] == [f"{SEAT}1", f"{SEAT}3"]
    assert [(each.first, each.last) for each in table.seat(SEAT).receipts.refusals] == [(2, 2)]
    assert table.seat(SEAT).receipts.count == 3


@pytest.mark.parametrize("again", [1, 2], ids=["an earlier one", "the latest"])
@pytest.mark.parametrize("command", [TAKEN, REFUSED], ids=["taken", "refused"])
def test_a_settled_number_changes_nothing(command, again):
    moves = [(1, command), (2, command)]
    once, twice = delivered(*moves), delivered(*moves, (again, command))
    assert (twice.campaign, list(twice.log), twice.seats) == (once.campaign, list(once.log), once.seats)


def test_a_forgotten_senders_moves_are_not_taken_twice_and_a_new_senders_are_taken():
    old = (Sent(SEAT, 1, TAKEN), Sent(SEAT, 2, TAKEN))
    table = deliver(delivered(), *old, *(Sent(f"run{n:05}", 1, TAKEN, heard=n + 2) for n in range(150)))
    assert len(table.seat(SEAT).receipts.senders) == 100
    again = deliver(table, *old)
    assert len(again.log) == len(table.log) == 152
    assert "too old" in again.seat(SEAT).receipts.refusal_of(old[1]).sentence
    assert len(deliver(again, Sent("new00001", 1, TAKEN, heard=150)).log) == 153
