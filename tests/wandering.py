"""A user who taps and types at random, and all that the screens say to them."""

import re

from tableside.widgets import routes
from tests.tab import name_of

TYPED = ["", " 5 ", "+2", "−2", "2.5", "abc", "0", "1", "20", "99", "999", "<img onerror=x> 🐉"]
USUAL = re.compile(r".{0,40}\b(?:efforts?|pools?|success\w*|circumstances?|(?<!the )rest(?:s|ed|ing)?)\b", re.I)


def wander(tab, randomness):
    fields = [each for each in tab.screen.find_all() if "data-change" in each.attrs]
    controls = [control for control in tab.controls if not name_of(control).startswith("Go live")]  # it has no network
    eager = [control for control in controls if name_of(control).startswith(("Roll", "Save", "Start the", "Correct"))]
    if fields and randomness.random() < 0.15:
        tab.send(randomness.choice(fields)["data-change"], randomness.choice(TYPED))
    else:
        tab.use(randomness.choice(eager if eager and randomness.random() < 0.25 else controls))


def all_said(tab):
    named = [each.get(name, "") for each in tab.screen.find_all() for name in ("aria-label", "placeholder", "title")]
    return "\n".join([tab.text, *named])


def is_about_another_campaign(tab):
    return tab.app.navigation.route.screen in (routes.CAMPAIGNS, routes.GAMES)
