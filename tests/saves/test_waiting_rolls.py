"""Rolls that waited in format 2, where each game kept them in its own way. The numbers are what its release gave."""

from pathlib import Path

from tableside.core.rolls.settling import ApplyEffect, Settle
from tableside.saves.files import read_file
from tests.histories import play, undo

BACKUP = Path(__file__).with_name("fixtures") / "2-waiting-backup.json"


def histories():
    return [saved.history for saved in read_file(BACKUP.read_bytes()).campaigns]


def health(history):
    return [character.sheet.counters[0].current for character in history.campaign.characters]


def test_a_halved_secret_blow_and_a_blow_with_a_clock_are_settled():
    history, _ = histories()
    secret, unjudged = history.campaign.waiting
    assert (secret.need, unjudged.need) == ("release", "verdict")
    history = play(history, Settle(secret.id))
    assert health(history) == [10, 10, 7]
    history = play(history, Settle(unjudged.id))
    assert (health(history), history.campaign.trackers[0].filled) == ([10, 10, 3], 2)


def test_damage_on_offer_goes_to_one_more_and_a_verdict_is_given():
    _, history = histories()
    unjudged, offer = history.campaign.waiting
    assert offer.offered_to("ash") is None
    history = play(play(history, ApplyEffect(offer.id, "bee", 1)), Settle(unjudged.id))
    assert health(history) == [45, 45, 45]


def test_undo_passes_back_through_what_waited_and_what_was_tracked():
    seen = []
    for history in histories():
        while history.last:
            history = undo(history)
            seen.append((len(history.campaign.waiting), [each.name for each in history.campaign.trackers]))
    assert seen[:4] == [(1, ["Gate"]), (0, ["Gate"]), (0, ["Gate"]), (0, [])]
    assert seen[4:] == [(2, []), (1, []), (0, []), (0, ["Dig"]), (0, [])]
