"""Pips, put together."""

from collections.abc import Callable
from dataclasses import replace

from tableside.core.basics.facts import Facts
from tableside.core.campaign.sample import Sample
from tableside.core.rulebook.parts import StockCounter, Template
from tableside.game import AnyGame, AnyPlayContext, Asking, Credit, Game, RollPanel
from tableside.games.aids import SHARED_AIDS
from tableside.games.samples import sample_of
from tableside.widgets.dice import Die
from tableside.widgets.effects import memorable
from tableside.widgets.fields import number, toggle
from tableside.widgets.report import Report
from tableside.widgets.story import Deed, Tone
from tableside.widgets.targets import target_strip
from tests.pips import rules

_VERDICTS: dict[bool | None, tuple[str, Tone]] = {
    True: ("Success", "good"),
    False: ("Failure", "bad"),
    None: ("The GM will say", "plain"),
}


def sample(new_id: Callable[[], str]) -> Sample:
    walkers, grit = (Template("Ada"), Template("Bo")), (StockCounter("Grit", 5, vital=True),)
    book = rules.PipsBook(
        name="Pips", rules=rules.PipsSettings(), counters=grit, archetypes=walkers, opponents=(Template("Rook"),)
    )
    return Sample(replace(sample_of(book, "The Long Walk", new_id), book=None), {})


def report(facts: Facts) -> Report:
    assert isinstance(facts, rules.Tossed)
    dice = (Die(6, facts.face),)
    return Report(
        facts.who.name,
        *_VERDICTS[facts.succeeded],
        dice,
        deed=Deed(facts.who, "a toss", facts.succeeded, impacts=facts.outcome.impacts),
        highlights=memorable(facts.outcome.impacts),
        effect=facts.outcome.rolled,
    )


def roll_panel(context: AnyPlayContext) -> RollPanel:
    setup = context.setup
    usual = [
        not context.locked and number(setup.at(lambda s: s.number), "Number", 1, 6, blank="The GM says"),
        target_strip(context.campaign, context.character, setup, "harm"),
    ]
    return RollPanel(
        usual, lambda: [context.gm and toggle(setup.at(lambda s: s.secret), "Secret")], (), None, "d6", "", ""
    )


PIPS: AnyGame = Game(
    id="pips",
    name="Pips",
    pitch="One d6 against a number.",
    dice=(6,),
    credit=Credit("Pips", "nobody", "https://pips.example/"),
    reference=SHARED_AIDS,
    settings=rules.PipsSettings,
    sheet=rules.PipsSheet,
    setup=rules.PipsSetup,
    rulebook=rules.PipsBook,
    move_modules=(rules,),
    sample=sample,
    report=report,
    roll_panel=roll_panel,
    asking=Asking(
        rules.PipsTerms,
        usual=lambda settings, sheet: rules.PipsTerms(),
        fields=lambda terms, settings, characters: number(terms.at(lambda t: t.number), "Number", 1, 6),
    ),
)
