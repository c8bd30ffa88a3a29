"""A campaign that has been played for a while, for the benchmark and the tests."""

from dataclasses import replace
from functools import partial
from random import Random

from tableside.core.basics.dice import AppDice
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import new_id
from tableside.core.campaign.move import Move, MoveContext
from tableside.core.live.table import Table
from tableside.core.story.time import NewEvening, NextRound
from tableside.games.registry import GAMES
from tableside.saves.codec import codec


def long_campaign(game_id: str, characters: int, entries: int) -> Table:
    """Copies of the sample's first character take turns at the sample's roll, and rest when they must."""
    game, randomness = GAMES[game_id], Random(1)
    next_id, dice = partial(new_id, randomness), AppDice(randomness)
    load = codec(game).load
    sample, setups = game.sample(next_id)
    rest = game.party_rest[1] if game.party_rest else NextRound()
    model = sample.characters[0]
    party = tuple(replace(model, id=next_id(), name=f"{model.name} {n + 1}") for n in range(characters))
    history = Table(replace(sample, characters=party))
    for count in range(1, entries):
        character = history.campaign.characters[count % characters]
        move: Move = setups[model.id].fitted(history.campaign, character).move(character)
        if count % 25 == 0:
            move = NextRound() if count % 250 else NewEvening()
        try:
            history = history.play(move, MoveContext(next_id(), dice, load))
        except RuleError:
            history = history.play(rest, MoveContext(next_id(), dice, load))
    return history.play(rest, MoveContext(next_id(), dice, load))
