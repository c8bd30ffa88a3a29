"""The fields for a roll that the GM asks for."""

from collections.abc import Sequence

import htpy as h

from tableside.core.basics.rows import names_among
from tableside.core.basics.sentences import say
from tableside.core.characters.character import Character
from tableside.game import Asking
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.settings import POOL, Settings
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet
from tableside.games.opifex.rules.terms import OpifexTerms
from tableside.games.opifex.screens.forecast import Prospect
from tableside.games.opifex.screens.forms import circumstance
from tableside.widgets.fields import name_choice, number
from tableside.widgets.slots import Slot


def _usual(settings: Settings, sheet: OpifexSheet) -> OpifexTerms:
    return OpifexTerms(sheet.pools[0].name)


def _fields(terms: Slot[OpifexTerms], settings: Settings, characters: Sequence[Character[OpifexSheet]]) -> h.Node:
    pools = names_among(pool for each in characters for pool in each.sheet.pools)
    return [
        name_choice(terms.at(lambda t: t.pool), say("{Pool}"), pools),
        number(terms.at(lambda t: t.effort), say("{Effort}"), 1, POOL, rule="O2"),
        number(terms.at(lambda t: t.needed), "Needed", 1, POOL, rule="O5"),
        circumstance(terms.at(lambda t: t.circumstance)),
    ]


def _chance(act: Act, campaign: OpifexCampaign) -> float | None:
    return Prospect.of(act, campaign).chance(act.effort)


ASKING = Asking(OpifexTerms, _usual, _fields, _chance)
