from itertools import product
from string import ascii_lowercase, digits

from tableside.core.characters.looks import COLOURS, EMBLEMS, Look
from tableside.core.gate.view import for_players
from tableside.core.party.moves import AddCharacter, CopyCharacter
from tests.histories import opifex_history, play, sheet


def test_a_look_that_nobody_chose_never_changes():
    assert Look().settled("k3x9a0qz") == Look("mask", "green")


def test_an_unknown_value_is_replaced_and_a_known_one_kept():
    derived = Look().settled("ash")
    assert Look("teapot", "teal").settled("ash") == Look(derived.emblem, "teal")
    assert Look("owl", '"><b>').settled("ash") == Look("owl", derived.colour)


def test_ids_spread_over_every_emblem_and_colour():
    looks = [Look().settled(a + b) for a, b in product(digits + ascii_lowercase, repeat=2)]
    assert ({look.emblem for look in looks}, {look.colour for look in looks}) == (set(EMBLEMS), set(COLOURS))


def test_a_copy_looks_like_its_model_and_players_see_both():
    history = opifex_history()
    history = play(history, AddCharacter("Guard", sheet(history), opponent=True, look=Look(emblem="wolf")))
    history = play(history, CopyCharacter(history.campaign.opponents[0].id))
    model, copy = (each.look.settled(each.id) for each in for_players(history.campaign).opponents)
    assert model == copy
    assert copy.emblem == "wolf"
