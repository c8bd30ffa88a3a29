"""The talents that a character can buy with experience now, and why the others must wait."""

import htpy as h

from tableside.core.basics.rows import called
from tableside.core.basics.sentences import say
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View
from tableside.core.party.building import LearnTalent, obstacles
from tableside.core.rulebook.builds import TalentPrice
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, explain
from tableside.widgets.perks import perk_terms
from tableside.widgets.words import dotted


def on_the_sheet(view: View, character: AnyCharacter) -> h.Node:
    campaign, sheet = view.campaign, character.sheet
    if (book := campaign.book) is None or character.opponent:
        return None
    unlearnt = (t for t in book.build.talents if t.experience is not None and not called(t.name, sheet.talents))
    offers = [(each, " ".join(obstacles(each, character, campaign))) for each in unlearnt]

    def control(name: str, is_blocked: bool) -> h.Node:
        learn = play(LearnTalent(character.id, name, overruled=is_blocked))
        if not is_blocked:
            return button("Learn", learn, "sparkles", name=say("Learn {name}", name=name))
        if view.gm:
            return button("Give", learn, look="quiet", name=say("Give {name} for nothing", name=name))
        may_ask = view.at_a_seat and campaign.settings.ask_the_gm != "never"
        return may_ask and button("Ask", learn, look="quiet", name=say("Ask the GM for {name}", name=name))

    def offer(price: TalentPrice, reasons: str) -> h.Node:
        talent = called(price.name, book.talents)
        terms = dotted(say("{n} experience", n=price.experience), *(perk_terms(talent), talent.text) if talent else ())
        about: h.Node = [h.b[price.name], " ", h.small(".hint")[terms], " ", reasons and h.small[reasons]]
        return h.div(".priced")[h.div(dir="auto")[about], control(price.name, bool(reasons))]

    return (
        bool(offers)
        and h.section("#section-learning.sheet-section.card.screen-only")[
            h.div(".card-head")[h.div(".field-head")[h.h2["Talents to learn"], explain("Talents to learn", "S19")]],
            h.p(".hint")[say("{name} has {n} experience.", name=character.name, n=sheet.experience)],
            h.div(".stack")[[offer(*each) for each in sorted(offers, key=lambda each: bool(each[1]))]],
        ]
    )
