"""The gate itself takes a seat's move exactly once, whatever its callers let through."""

import pytest

from tableside.core.basics.dice import CalledDice
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.live.delivery import Deliver, Sent
from tableside.core.live.gate import submit
from tableside.core.live.seats import Seat
from tableside.core.story.moves import Rename
from tests.histories import loader, tasks_history

SEAT = "seat0001"
TAKEN, REFUSED = AdjustCounter("ash", 1, -5), Rename("Mine")


def delivered(*moves):
    table = tasks_history().with_seat(Seat(SEAT, "ash"))
    for number, command in moves:
        table = submit(table, None, Deliver(SEAT, Sent(number, command)), "unused", CalledDice(()), loader(table))
    return table


def test_each_new_number_is_settled():
    table = delivered((1, TAKEN), (2, REFUSED), (3, TAKEN))
    assert [entry.id for entry in table.log] == [f"{SEAT}1", f"{SEAT}3"]
    assert [refusal.number for refusal in table.seat(SEAT).refusals] == [2]
    assert table.seat(SEAT).settled == 3


@pytest.mark.parametrize("again", [1, 2], ids=["an earlier one", "the latest"])
@pytest.mark.parametrize("command", [TAKEN, REFUSED], ids=["taken", "refused"])
def test_a_settled_number_changes_nothing(command, again):
    moves = [(1, command), (2, command)]
    once, twice = delivered(*moves), delivered(*moves, (again, command))
    assert (twice.campaign, list(twice.log), twice.seats) == (once.campaign, list(once.log), once.seats)
