"""A duel in Icepool, from a game file and the rules' text alone: it imports nothing of ours.

It follows both sides' health and points together, in whole numbers, so it takes none of the app's short cuts.
"""

from fractions import Fraction
from functools import cache
from math import ceil, floor

import icepool
from icepool import d, d20, d100

POWER = {19: 0.25, 39: 0.5, 49: 0.75, 84: 1, 89: 1.25, 94: 1.5, 100: 2}  # by each band's highest face
ROUNDING = {"down": floor, "up": ceil, "nearest": lambda exact: floor(exact + 0.5)}
NO_HARM = icepool.Die([0])


def named(rows, names):
    return [row for name in names for row in rows if row["name"] == name]


class Side:
    def __init__(self, game, template):
        self.game, self.rules, self.template = game, game["rules"], template
        self.scores = {score["name"]: score["value"] for score in template["scores"]}
        vital = next(counter for counter in game["counters"] if counter.get("vital"))
        self.health = self.scores.get(vital["name"], vital["maximum"])
        kit = template.get("gear", []) + template.get("talents", [])
        self.perks = named(game.get("gear", []) + game.get("talents", []), kit)
        self.actions = named(game["actions"], template["actions"])
        self.attacks = [
            action
            for action in self.actions
            if (action.get("does") == "harm" or action.get("effect") == "damage")
            and action.get("counter", "") in ("", vital["name"])
        ]

    def from_perks(self, what, *names):
        return sum(perk.get(what, 0) for perk in self.perks if perk.get("applies_to", "") in ("", *names))


@cache
def successes(dice, maximum, die):
    return dice @ d(die).map(lambda face: int(face <= maximum))


class Opifex(Side):
    """What it has to spend is the points in each pool."""

    @property
    def full(self):
        return tuple(self.scores.get(ability["name"], 0) for ability in self.rules["abilities"])

    def place(self, ability):
        return [each["name"] for each in self.rules["abilities"]].index(ability)

    def spend(self, points, ability, wanted):
        place = self.place(ability)
        effort = min(wanted, points[place])
        return effort, (*points[:place], points[place] - effort, *points[place + 1 :])

    def effort(self, action):
        return self.template.get("effort") or action.get("effort", 1)

    def benefit(self, action, effort, against=NO_HARM):
        names = action["name"], action["ability"]
        dice = max(1, effort + self.from_perks("modifier", *names))
        each = action.get("benefit", 0) and max(0, action["benefit"] + self.from_perks("benefit", *names))
        left = successes(dice, self.scores[action["ability"]], self.rules["die"]) - against
        return left.map(lambda count: each * count if count >= action.get("needed", 1) else 0)

    def from_a_full_pool(self, action):
        total, points = NO_HARM, self.full
        while points[self.place(action["ability"])]:
            effort, points = self.spend(points, action["ability"], self.effort(action))
            total += self.benefit(action, effort)
        return total.mean()

    def attack(self, points, target, its_points):
        choices = [(action, *self.spend(points, action["ability"], self.effort(action))) for action in self.attacks]
        if not (choices := [choice for choice in choices if choice[1]]):
            return None
        action, effort, points = max(choices, key=lambda choice: self.benefit(*choice[:2]).mean())
        against = NO_HARM
        if defence := target.template.get("defence"):
            dice, its_points = target.spend(its_points, defence, target.template.get("defence_effort", 1))
            against = successes(dice, target.scores[defence], self.rules["die"])
        return action, self.benefit(action, effort, against), points, its_points

    def after_a_round(self, points):
        def back(ability):
            by_round = {"rest": self.rules.get("per_round", 0), "round": ability.get("points") or 99}
            return by_round.get(ability.get("recovers", "rest"), 0)

        pools = zip(self.rules["abilities"], points, self.full, strict=True)
        return tuple(min(maximum, left + back(ability)) for ability, left, maximum in pools)


class Tasks(Side):
    """What it has to spend is casts."""

    @property
    def full(self):
        return self.template.get("casts", 0)

    def bonus(self, *names):
        return sum(self.scores.get(name, 0) // 10 for name in names)

    def stats(self, action):
        return [name for name in (action["trait"], action.get("skill")) if name in self.scores]

    def terms(self, action):
        """The bonus and the difficulty."""
        names, ladder = self.stats(action), [rung["number"] for rung in self.rules["ladder"]]
        bonus = self.bonus(*names) + action.get("extra", 0) + self.from_perks("modifier", *names)
        return bonus, action.get("difficulty", ladder[len(ladder) // 2])

    def effect(self, action, defence=None):
        names, (bonus, difficulty) = self.stats(action), self.terms(action)
        base = Fraction(sum(self.scores[name] for name in names), 2)
        if chart := self.rules.get("chart"):
            base = [0, *(row["value"] for row in chart if row["score"] <= base)][-1]
        base += action.get("effect_bonus", self.bonus(action["trait"])) + self.from_perks("benefit", *names)
        return _effect(bonus, difficulty, defence, self.rules.get("defence_criticals", True), base, self.rounding)

    @property
    def rounding(self):
        return self.rules.get("rounding", "down")

    def attack(self, casts, target, its_casts):
        if not (choices := [action for action in self.attacks if casts or not action.get("cast")]):
            return None
        action = max(choices, key=lambda action: self.effect(action).mean())
        trait = target.template.get("defence") or named(self.game["traits"], target.scores)[0]["name"]
        defence = target.bonus(trait, target.template.get("defence_skill"))
        return action, self.effect(action, defence), casts - action.get("cast", False), its_casts

    def after_a_round(self, casts):
        return casts


@cache
def _effect(bonus, difficulty, defence, criticals, base, rounding):
    def lands(face, against):
        if face in (1, 20) or face + bonus < difficulty:
            return face == 20
        if defence is None:
            return True
        return against == 1 if criticals and against in (1, 20) else against + defence < face + bonus

    def amount(face):
        exact = base * next(factor for highest, factor in POWER.items() if face <= highest)
        return max(1, ROUNDING[rounding](exact)) if exact > 0 else 0

    return icepool.map(lands, d20, d20).if_else(d100.map(amount), 0).simplify()


def side(game, template):
    return {"opifex": Opifex, "tasks": Tasks}[game["base"]](game, template)


class Duellist:
    """A side with its costs. What it has is the side's points, and what is left of each counter and item."""

    def __init__(self, game, template):
        self.game, self.template, fresh = game, template, side(game, template)
        self.counters = {each["name"]: each for each in game["counters"] if not each.get("vital")}
        self.gear = {each["name"]: each for each in named(game.get("gear", []), template.get("gear", []))}
        self.start = {name: each.get("start", each.get("maximum", 0)) for name, each in self.counters.items()}
        self.start |= {name: each.get("uses") or each.get("number", 1) for name, each in self.gear.items()}
        self.fresh, self.health, self.full = fresh, fresh.health, (fresh.full, tuple(self.start.items()))

    def paid(self, stock, action):
        left = dict(stock)
        for cost in action.get("costs", []):
            name, amount = cost.get("item") or cost["counter"], cost.get("amount", 1)
            left[name] = left.get(name, 0) + (amount if cost["does"] == "gain" else -amount)
            if left[name] < 0 or (cost["does"] == "gain" and left[name] > self.counters[name]["maximum"]):
                return None
        return tuple(left.items())

    def now(self, stock):
        """Without the gear that is used up, and the actions that it cannot pay for."""
        gear = [name for name in self.gear if dict(stock)[name]]
        actions = [each["name"] for each in self.fresh.actions if self.paid(stock, each) is not None]
        return side(self.game, self.template | {"gear": gear, "actions": actions})

    def attack(self, has, target, it_has):
        (points, stock), (its_points, its_stock) = has, it_has
        defender = target.now(its_stock)
        if not (attack := self.now(stock).attack(points, defender, its_points)):
            return None
        action, harm, points, its_points = attack
        armour = sum(perk.get("armour", 0) for perk in defender.perks)
        return harm.map(lambda n: max(0, n - armour)), (points, self.paid(stock, action)), (its_points, its_stock)

    def after_a_round(self, has):
        def back(name, left):
            row = (self.counters | self.gear)[name]
            step = row.get("points", 99) if row.get("recovers") == "round" else 0
            return name, left + max(-step, min(step, self.start[name] - left))

        return self.fresh.after_a_round(has[0]), tuple(back(*each) for each in has[1])

    def can_go_on(self, has, target, it_has):
        """Now, or after any number of idle rounds."""
        while not self.attack(has, target, it_has):
            if has == (has := self.after_a_round(has)):
                return False
        return True


def duel(game, archetype, opponent, rounds):
    """The chance of each ending, as `("win", 3)` is a win in the third round."""
    hero, foe = Duellist(game, archetype), Duellist(game, opponent)
    hero_attack, foe_attack = cache(hero.attack), cache(foe.attack)
    can_go_on = cache(hero.can_go_on)

    def heros_turn(fate, number, health, its_health, points, its_points):
        if not fate and can_go_on(points, foe, its_points):
            harm, *spent = hero_attack(points, foe, its_points) or (NO_HARM, points, its_points)
            won = ("win", number + 1, 0, 0, hero.full, foe.full)
            return harm.map(lambda n: ("", number + 1, health, its_health - n, *spent) if n < its_health else won)
        return fate or "dry", number, 0, 0, hero.full, foe.full

    def foes_turn(fate, number, health, its_health, points, its_points):
        if fate:
            return fate, number, health, its_health, points, its_points
        harm, its_points, points = foe_attack(its_points, hero, points) or (NO_HARM, its_points, points)
        rested = hero.after_a_round(points), foe.after_a_round(its_points)
        lost = ("lose", number, 0, 0, hero.full, foe.full)
        return harm.map(lambda n: ("", number, health - n, its_health, *rested) if n < health else lost)

    def ending(fate, number, health, its_health, points, its_points):
        return fate or ("unfinished" if can_go_on(points, foe, its_points) else "dry"), number

    state = icepool.Die([("", 0, hero.health, foe.health, hero.full, foe.full)])
    for _ in range(rounds):
        state = state.map(heros_turn, star=True).map(foes_turn, star=True).simplify()
        if all(fate for fate, *_ in state.outcomes()):
            break
    endings = state.map(ending, star=True)
    return {outcome: float(endings.probability(outcome)) for outcome in endings.outcomes()}
