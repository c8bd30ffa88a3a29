"""The app's addresses. Those here are released, and stay."""

from typing import NamedTuple


class Route(NamedTuple):
    name: str
    argument: str = ""

    @classmethod
    def parse(cls, fragment: str) -> "Route":
        steps = fragment.removeprefix("#").removeprefix("/").split("/")
        length = 2 if steps[0] == "edit" else 1
        return cls("/".join(steps[:length]), "/".join(steps[length:]))

    def of(self, argument: str) -> "Route":
        return Route(self.name, argument)

    @property
    def screen(self) -> "Route":
        """Without its argument."""
        return Route(self.name) if self.argument else self

    @property
    def is_a_form(self) -> bool:
        return self.name.startswith("edit/")

    @property
    def path(self) -> str:
        return f"{self.name}/{self.argument}" if self.argument else self.name


PLAY = Route("")
PARTY = Route("party")
LOG = Route("log")  # of an entry: its correction
CORRECT = Route("correct")  # the same, leading back to the play screen
ENTRY = Route("entry")  # of an evening, and then an entry of it: its place in the log, however old
MORE = Route("more")
SHEET = Route("sheet")
PAPER = Route("paper")  # the party's sheets and a blank one, to print
RULEBOOK = Route("rulebook")  # the campaign's game, to print. Of "gm": with the GM's parts
RECAP = Route("recap")  # of an evening, or else of this one. "secrets" and "log" may follow the number
NOTEBOOK = Route("notebook")  # of a page: that page
EDIT_PAGE = Route("edit/page")  # of a page
NEW_PAGE = Route("edit/new-page")  # of a title in hexadecimal, if it has one. "kept" may follow
ADD_TO_PAGE = Route("edit/addition")  # of a page
DICE = Route("dice")
RULES = Route("rules")  # of a rule, a chapter or a list: scrolled to it
DATA = Route("data")
CAMPAIGNS = Route("campaigns")
IMPORT = Route("import")
JOIN = Route("join")  # of an invitation
CONTINUE = Route("continue")  # of a campaign that the GM's other device offers
GAMES = Route("games")  # of a game on this device: its own page
DESIGN = Route("design")  # of a game. A page of the editor, and a row of that, may follow the id
LIVE = Route("live")
TV = Route("tv")
CALL = Route("edit/call")  # of a character, or else of the party
EDIT_CHARACTER = Route("edit/character")  # of nobody: a new one. A section may follow the id
NEW_CAMPAIGN = Route("edit/campaign")  # of a game
EDIT_NAME = Route("edit/name")  # of a campaign, or else of the open one
NOTE = Route("edit/note")
SCENE = Route("edit/scene")
GROUP_CHECK = Route("edit/group-check")  # the same form as CALL
ENCOUNTERS = Route("encounters")
TURNS = Route("turns")
EDIT_ENCOUNTER = Route("edit/encounter")  # of none: a new one
EDIT_OPPONENT = Route("edit/opponent")  # of an entry of the bestiary, or else a new one
HARM = Route("edit/harm")  # of a character. The path to come back to may follow the id
CONDITION = Route("edit/condition")  # the same
GAIN = Route("edit/gain")  # of a counter's id. A character's may follow, or else it is the party's
SPEND = Route("edit/spend")  # the same
PARTY_COUNTERS = Route("edit/party-counters")
AWARD = Route("edit/experience")
ADVANCE = Route("edit/advance")  # of a character
ITEM = Route("edit/item")  # of a holder and one of its items: to give it. "edit" or "sell" may follow
NEW_ITEM = Route("edit/new-item")  # of a holder
PASS_TIME = Route("edit/time")
EDIT_SETTINGS = Route("edit/rules")
