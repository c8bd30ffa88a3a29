"""A party to try the game with."""

from collections.abc import Callable

from tableside.core.campaign.sample import Sample, with_encounter
from tableside.core.campaign.setup import Override
from tableside.core.characters.character import Character
from tableside.core.characters.counters import Counter
from tableside.core.characters.looks import Look
from tableside.games.opifex.rules.settings import Settings
from tableside.games.opifex.rules.setup import OpifexSetup
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet, Pool, SavedAction


def attack(action_id: int, name: str, pool: int) -> SavedAction:
    return SavedAction(action_id, name, pool, benefit=2, unit="damage", does="harm")


def _sheet(body: int, mind: int, spirit: int, *actions: SavedAction, defence: int, hardiness: int) -> OpifexSheet:
    pools = (Pool(1, "Body", body), Pool(2, "Mind", mind), Pool(3, "Spirit", spirit))
    return OpifexSheet(pools, actions, defence, counters=(Counter(1, "Health", hardiness, vital=True),))


def sample(new_id: Callable[[], str]) -> Sample:
    strike, sprint = attack(1, "Strike", 1), SavedAction(2, "Sprint", 1, 1, 1, 3, "metres")
    soothe = SavedAction(1, "Soothe", 3, 2, 1, 1, "calm")
    mend = SavedAction(3, "Mend", 3, 2, 1, 2, "healing", "heal")
    party = (
        Character(
            new_id(),
            "Brannoch",
            _sheet(7, 2, 3, strike, sprint, SavedAction(3, "Hold the line", 3, 2), defence=3, hardiness=12),
            description="A stone giant’s runt, and the ferry’s only oar.",
            look=Look("giant", "orange"),
        ),
        Character(
            new_id(),
            "Quill",
            _sheet(
                3, 6, 3, SavedAction(1, "Pick a lock", 2, 3, 2), sprint, attack(3, "Peck", 1), defence=2, hardiness=8
            ),
            description="A clockwork magpie.",
            look=Look("raven", "teal"),
        ),
        Character(
            new_id(),
            "Moth",
            _sheet(2, 4, 6, soothe, attack(2, "Flare", 3), mend, defence=2, hardiness=8),
            description="Talks to lanterns.",
            look=Look("moth", "violet"),
        ),
    )
    campaign = OpifexCampaign(new_id(), "The Lantern Ferry", "opifex", Settings(), (), party)
    wight = Character(
        "wight", "River wight", _sheet(3, 1, 2, strike, defence=3, hardiness=4), look=Look("ghost", "blue")
    )
    notes = "Wights climb aboard in midstream, to put out the lantern. The last one standing dives for the river."
    return Sample(
        with_encounter(campaign, "Boarders in the fog", notes, wight, 3),
        {
            party[0].id: OpifexSetup(
                pool=1, circumstance=1, needed=2, action=1, overrides=(Override("needed", str(strike.needed)),)
            ),
            party[1].id: OpifexSetup(pool=2, effort=3, needed=2, action=1),
            party[2].id: OpifexSetup(pool=3, effort=2, action=1),
        },
    )
