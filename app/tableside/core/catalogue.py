"""Where the moves, facts and commands that every game has are defined, so that they can be loaded by their kinds."""

from tableside.core.basics import facts
from tableside.core.belongings import moves as belongings
from tableside.core.fights import bestiary, encounter_moves, turn_moves
from tableside.core.following import tables
from tableside.core.gate import leave
from tableside.core.harm import by_hand, effects
from tableside.core.harm import moves as harm
from tableside.core.history import history, log
from tableside.core.live import delivery, seating
from tableside.core.notebook import handouts, writing
from tableside.core.party import absences, building, experience, money, secrets
from tableside.core.party import moves as party
from tableside.core.rolls import calls, closing, commands, group_check, held, push, settling, tray
from tableside.core.story import moves as story
from tableside.core.story import time, trackers
from tableside.core.versions import moves as versions

MODULES = (
    *(facts, history, log),
    *(by_hand, effects, harm),
    *(calls, closing, commands, group_check, held, push, settling, tray),
    *(absences, party, secrets, story, time, trackers, versions),
    *(bestiary, encounter_moves, turn_moves),
    *(handouts, writing),
    *(belongings, tables),
    *(building, experience, money),
    *(leave, delivery, seating),
)
