"""The form with which the GM awards experience."""

import htpy as h

from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.party.experience import Award
from tableside.widgets import routes
from tableside.widgets.fields import choice, number
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.slots import Slot


def award_form(campaign: AnyCampaign, rule: str) -> AnyForm:
    everyone = "Each of the party" if campaign.present == campaign.party else "Each who is here"
    earners = (("", everyone), *((each.id, each.name) for each in campaign.party))

    def fields(award: Slot[Award]) -> h.Node:
        return [
            choice(award.at(lambda a: a.who), "Who", earners),
            number(award.at(lambda a: a.points), "Points", 1, rule=rule),
        ]

    return Form("Award experience", Award(1), fields, "Award", routes.PARTY)
