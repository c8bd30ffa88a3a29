"""The Opifex play screen: pools, actions, and a chart of the odds that is also the way to pick effort."""

from collections.abc import Iterator
from functools import partial

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.characters.character import Character
from tableside.core.characters.counters import Counter
from tableside.core.rulebook.renamed_actions import stock_name
from tableside.game import PlayContext, RollPanel
from tableside.games.opifex.rules import effort
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.clocks import Clock
from tableside.games.opifex.rules.settings import Settings
from tableside.games.opifex.rules.setup import OpifexSetup
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet, Pool, SavedAction
from tableside.games.opifex.rules.upkeep import Rest
from tableside.games.opifex.screens import clocks, forms, others
from tableside.games.opifex.screens.forecast import Prospect, forecast, refusal
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, chip, group, strip
from tableside.widgets.charts import column
from tableside.widgets.counters import counter_meter
from tableside.widgets.markup import box, flag, remembered
from tableside.widgets.meters import meter
from tableside.widgets.slots import Address, put
from tableside.widgets.targets import aim_in_words, target_strip
from tableside.widgets.words import dotted, percent, signed

_Context = PlayContext[Settings, OpifexSheet, Clock, OpifexSetup]
_SETUP = Address[OpifexSetup]("setup", "")


def roll_panel(context: _Context) -> RollPanel:
    campaign, character, slot, gm = context.campaign, context.character, context.setup, context.gm
    sheet, act = character.sheet, slot.value.move(character)
    pool, prospect, refused = sheet.pool(act.pool), Prospect.of(act, campaign), refusal(act, campaign)
    targets = partial(target_strip, campaign, character, slot, act.does, [helper.who for helper in act.helpers])
    # A small phone has room for the targets or for the terms. The other goes into the fold.
    aims = (act.does == "heal" or bool(act.targets) or _has_foes(campaign, character)) and targets()
    usual = [
        box(h.div, "pools")(
            [_pool(each, each.id == pool.id) for each in sheet.pools], list(map(_counter, sheet.counters_in_play))
        ),
        bool(sheet.actions) and _actions(sheet.actions, slot.value.action),
        aims,
        _effort_chart(prospect, pool.current, act.effort, act.secret, gm),
        clocks.clock_strip(campaign.trackers, slot.at(lambda s: s.clock)),
        not aims and _terms(context),
    ]

    def rare() -> list[h.Node]:
        return [
            _terms(context) if aims else targets(),
            others.defence_fields(campaign, character, slot, act.does, gm),
            others.help_fields(campaign, character, slot, gm),
            forms.label(slot.at(lambda s: s.label)),
        ]

    chance = None if refused else prospect.chance(act.effort)
    terms, secret = tuple(_terms_in_words(act, context)), "secret" if act.secret or context.locked else ""
    return RollPanel(
        usual=usual,
        rare=rare,
        unusual=(*(terms if aims else ()), *_unusual(act, campaign)),
        upkeep=[button(say("{Rest}"), play(Rest(character.id)), "flame")],
        dice=f"{prospect.dice(act.effort)}d{prospect.die}",
        chance="" if chance is None else percent(chance),
        forecast=dotted(refused or forecast(act, campaign, prospect), secret, *(() if aims else terms)),
        action=stock_name(saved) if (saved := slot.value.saved_action(sheet)) else "",
        lacks_a_target=act.does == "harm" and not act.targets,
        at_least=None if chance is None else partial(prospect.of_measure, act.effort),
    )


def _terms(context: _Context) -> h.Node:
    return box(h.div, "fields")(
        forms.circumstance(context.setup.at(lambda s: s.circumstance)),
        h.p(".hint")[say("The GM keeps the {successes} needed secret.")]
        if context.locked
        else forms.needed(context.setup.at(lambda s: s.needed)),
    )


def _has_foes(campaign: OpifexCampaign, character: Character[OpifexSheet]) -> bool:
    return any(other.is_foe != character.is_foe for other in campaign.characters)


def _terms_in_words(act: Act, context: _Context) -> Iterator[str]:
    if act.circumstance:
        yield say("{circumstance} {dice}", dice=signed(act.circumstance))
    on_sheet = context.setup.value.sheet_terms(context.character.sheet).get("needed", 1)
    if (act.needed, on_sheet) != (1, 1) and not context.locked:
        yield say("needs {n}", n=act.needed) if act.needed else "the GM will judge"


def _unusual(act: Act, campaign: OpifexCampaign) -> Iterator[str]:
    if not act.does:
        yield aim_in_words(campaign, act.targets, act.does)
    for defence in act.defences:
        if defence.pool is not None and defence.who != act.who:
            target = campaign.character(defence.who)
            pool = rows.find(target.sheet.pools, defence.pool)
            line = "{name} spends {n} {ability}" if pool else "{name} does not defend"
            yield say(line, name=target.name, n=defence.effort, ability=pool and pool.name)
    yield from (f"{boost.name} {signed(boost.dice)}" for boost in act.boosts)
    yield from (f"{c.name} {signed(c.modifier)}" for c in act.conditions(campaign))
    for helper in act.helpers:
        friend = campaign.character(helper.who)
        ability = friend.sheet.pool(helper.pool).name
        yield say("{name} helps with {n} {ability}", name=friend.name, n=helper.effort, ability=ability)
    if act.label:
        yield say("“{label}”", label=act.label)


@remembered
def _counter(counter: Counter) -> h.Node:
    return box(h.div, "pool counter")(counter_meter(counter))


@remembered
def _pool(pool: Pool, chosen: bool) -> h.Node:
    # The button lies over the meter rather than around it, since a button hides its children's roles.
    name = say("Use {name}", name=pool.name)
    choose = put(_SETUP.at(lambda s: s.pool).to(pool.id), _SETUP.at(lambda s: s.action).to(0))
    cover = box(h.button, "cover", type="button", data_tap=choose, aria_pressed=flag(chosen), aria_label=name)
    return box(h.div, "pool chosen" if chosen else "pool")(meter(pool.name, pool.current, pool.maximum), cover())


@remembered
def _actions(actions: tuple[SavedAction, ...], chosen: int) -> h.Node:
    def choice(action: SavedAction) -> h.Node:
        pick = put(_SETUP.at(lambda s: s.action).to(action.id), _SETUP.at(lambda s: s.overrides).to(()))
        return chip(action.name, pick, action.id == chosen, name=say("Action: {name}", name=action.name))

    return strip("Saved actions", *map(choice, actions), labelled=False)


@remembered
def _effort_chart(prospect: Prospect, current: int, chosen: int, secret: bool, gm: bool) -> h.Node:
    columns = [
        column(
            str(spent),
            say("{Effort} {n}", n=spent),
            prospect.chance(spent),
            _SETUP.at(lambda s: s.effort).put(spent),
            spent == chosen,
            "wasted" if effort.is_wasted(spent, prospect.extra_dice) else "",
        )
        for spent in range(1, current + 1)
    ]
    hide = gm and chip("Secret roll", _SETUP.at(lambda s: s.secret).put(not secret), secret, icon="eye-off")
    return group(say("{Effort}"), columns or [h.p(".hint")["No points left to spend."]], "O2", "columns", aside=hide)
