"""What the parts of the Tasks play screen are given, and where their controls write."""

from tableside.game import PlayContext
from tableside.games.tasks.rules.long_job import LongJob
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.sheet import TasksSheet
from tableside.widgets.slots import Address

TasksContext = PlayContext[Settings, TasksSheet, LongJob, TasksSetup]
SETUP = Address[TasksSetup]("setup", "")
