"""What happens to items, in words."""

from tableside.core.basics.facts import Named
from tableside.core.basics.sentences import say
from tableside.core.belongings.holders import LOOT, STASH
from tableside.core.belongings.moves import ItemChanged, LootFound
from tableside.widgets.differences import item_words, with_changes
from tableside.widgets.items import counted, item_terms
from tableside.widgets.report import Report
from tableside.widgets.words import listed, name_of

_OF_A_CHARACTER = {
    "added": "{name} gets {item}",
    "bought": "{name} buys {item} for {price}",
    "sold": "{name} sells {item} for {price}",
    "given": "{name} gives {item} to {to}",
    "stashed": "{name} puts {item} in the stash",
    "dropped": "{name} throws away {item}",
    "used": "{name} uses {item}, and has {left} left",
    "used_up": "{name} uses up {item}",
    "equipped": "{name} equips {item}",
    "stowed": "{name} puts {item} away",
    "edited": "{name}’s {item} is edited",
}
_OF_THE_STASH = _OF_A_CHARACTER | {
    "added": "The stash gains {item}",
    "given": "{to} takes {item} from the stash",
    "edited": "{item} is edited in the stash",
}
_OF_THE_LOOT = _OF_A_CHARACTER | {
    "added": "The loot gains {item}",
    "dropped": "Left behind: {item}",
    "edited": "{item} is edited among the loot",
}
_WORTH_RETELLING = ("added", "bought", "sold")


def item_report(facts: ItemChanged) -> Report:
    lines = {STASH: _OF_THE_STASH, LOOT: _OF_THE_LOOT}.get(facts.holder.id, _OF_A_CHARACTER)
    how = "stashed" if facts.to == Named(STASH) else "used_up" if facts.left == 0 else facts.how
    item, payment = counted(facts.item, facts.number), facts.payment
    price = f"{payment.points:,} {payment.counter}" if payment else ""
    told = say(
        lines[how], name=name_of(facts.holder), to=name_of(facts.to), item=item, price=price, left=facts.left or 0
    )
    line = with_changes(f"{told}.", facts.changed, item_words(""))
    if facts.terms:
        line = say("{sentence} ({terms}).", sentence=told, terms=item_terms(facts.terms))
    if payment:
        now = "The party’s {counter} is now {left}." if payment.of_the_party else "{counter} is now {left}."
        line = " ".join((line, say(now, counter=payment.counter, left=f"{payment.left:,}")))
    return Report(line, highlights=(told,) * (how in _WORTH_RETELLING and not facts.unseen))


def loot_report(facts: LootFound) -> Report:
    items = listed(counted(pile.name, pile.number) for pile in facts.piles) if facts.piles else "nothing"
    line = "Loot for the party: {items}" if facts.to.id == STASH else "Loot for {name}: {items}"
    told = say(line, name=facts.to.name, items=items)
    return Report(f"{told}.", highlights=(told,))
