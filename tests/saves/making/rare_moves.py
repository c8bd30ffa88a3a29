"""Commands that random play would hardly ever think of."""

from dataclasses import replace

from tableside.core.basics.edits import edits_between
from tableside.core.basics.plain import plain
from tableside.core.belongings.holders import STASH
from tableside.core.belongings.moves import BuyItem, EditItem
from tableside.core.characters.items import Item
from tableside.core.fights.bestiary import EditBestiary
from tableside.core.notebook.writing import EditPage
from tableside.core.party.money import EditPartyCounters
from tableside.core.party.moves import EditCharacter
from tableside.core.story.trackers import EditTracker
from tableside.core.versions.moves import UseRulebook
from tableside.core.versions.renaming import NewName
from tableside.saves.game_files import base_book
from tests.histories import edits


def _edits(old, new):
    return edits_between(plain(old, whole=True), plain(new, whole=True))


def rare_move(inventor):
    campaign, pick = inventor.campaign, inventor.random.choice
    someone = pick(campaign.characters)
    sheet = someone.sheet

    def sheet_with(**changes):
        return EditCharacter(someone.id, _edits(someone, replace(someone, sheet=replace(sheet, **changes))))

    moves = [
        lambda: EditCharacter(someone.id, _edits(someone, inventor.varied(someone))),
        lambda: EditCharacter(someone.id, _edits(someone, replace(someone, sheet=inventor.varied(sheet)))),
        lambda: EditCharacter(someone.id, _edits(someone, replace(someone, notes="Owes Bee a boat."))),
        lambda: sheet_with(counters=sheet.counters[::-1]),
        lambda: sheet_with(gear=()),
        lambda: sheet_with(counters=tuple(replace(each, maximum=2) for each in sheet.counters)),
        lambda: EditPartyCounters(edits({"counters.9": {"id": 9, "name": "Silver", "maximum": None, "start": 37}})),
        lambda: BuyItem(STASH, Item("Rope", price=1, counter="Silver")),
    ]
    if book := campaign.book:
        gear = tuple(replace(each, name=each.name.replace("Amulet", "Locket")) for each in book.gear)
        moves += [lambda: UseRulebook(replace(book, gear=gear), (NewName("gear", "Amulet", "Locket"),))]
    else:
        book = base_book(campaign.game)
        moves += [lambda: UseRulebook(replace(book, name="Our own"), origin=book)]
    if item := next(iter(sheet.gear), None):
        moves += [lambda: EditItem(someone.id, item.name, _edits(item, replace(item, number=item.number + 1)))]
    if page := next(iter(campaign.notebook), None):
        moves += [lambda: EditPage("", page.id, edits({"text": "Rain."}), page.title)]
    if campaign.bestiary:
        moves += [lambda: EditBestiary(campaign.bestiary[0].id, edits({"notes": "Bites."}))]
    if campaign.trackers:
        moves += [lambda: EditTracker(pick(campaign.trackers).id, edits({pick(["limit", "deadline"]): 1}))]
    return pick(moves)()
