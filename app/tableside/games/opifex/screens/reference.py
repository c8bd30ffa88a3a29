"""The rules of Opifex in our own words. The app and docs/rules.md both show this list."""

from tableside.core.basics.sentences import plural, say
from tableside.core.characters.recovery import Period
from tableside.game import Credit, RuleNote
from tableside.games.aids import SHARED_AIDS
from tableside.games.opifex.rules.settings import POOL, Settings

CREDIT = Credit("Schismata: Opifex", "Hilltown Studio", "https://schismata.hilltown.studio/schismata:opifex")

HINTS = (
    "{Effort} buys dice, and low dice succeed. Tap Roll to try it.",
    "{Effort} is spent, hit or miss. Tap a taller bar for better odds, and roll.",
    "{Pools} run dry, and {Rest} refills them. Tap another {pool}, and roll.",
)


def _recovery(rules: Settings, by: Period) -> str:
    """In one phrase, unless some ability recovers in a way of its own."""
    usual = rules.recovered("", by)
    gains = {ability.name: rules.recovered(ability.name, by) for ability in rules.abilities}
    if any(points != usual for points in gains.values()):
        return ", ".join(map(_gain, gains, gains.values()))
    if usual == POOL:
        return say("Refills every {pool}")
    line = plural(usual, "{n} point to each {pool}", "{n} points to each {pool}")
    return say(line, n=usual) if usual else "Restores nothing"


def _gain(name: str, points: int) -> str:
    gets = plural(points, "{name} gets {n} point", "{name} gets {n} points") if points else "{name} gets nothing"
    return say("{name} refills" if points == POOL else gets, name=name, n=points)


def _replenishing(rules: Settings) -> str:
    if not any(ability.recovers == "evening" for ability in rules.abilities):
        return _recovery(rules, "rest")
    line = "By {a_rest}: {resting}. Each evening: {evening}"
    return say(line, resting=_recovery(rules, "rest"), evening=_recovery(rules, "evening"))


REFERENCE = (
    RuleNote(
        "O1",
        "{Pools}",
        "As written",
        "Each ability is {a_pool}, with a maximum and some points left in it. When the result of an action is "
        "in doubt, draw on the {pool} that suits it.",
        help="Pick the {pool} that suits what you are doing. You pay {effort} from it, and its maximum is the number "
        "to roll at or under.",
        example="With Body at 4 of 7 you can spend up to 4 points, and each die succeeds on 7 or under.",
    ),
    RuleNote(
        "O2",
        "{Effort}",
        "As written",
        "Spend from 1 point up to all that the {pool} has left. The points are gone whether you succeed or not, "
        "and an empty {pool} cannot act.",
        help="Choose how hard you try. Each point buys one die, and is spent whether you succeed or not. Each bar "
        "shows your chance at that {effort}.",
        example="With Body 7 and d10s, 1 {effort} gives a 70% chance of at least one {success}, and 2 {effort} gives "
        "91%.",
    ),
    RuleNote(
        "O3",
        "{Circumstance}",
        "As written",
        "Roll a die for each point of {effort}, plus or minus dice for {circumstance}. You always roll at "
        "least one. {Circumstance} never changes the cost.",
        help="Add dice when things favour you, and take some away when they are against you. The GM says how many, "
        "and the cost stays the same.",
        example="With 2 {effort} and +1 for the high ground, you roll 3 dice and pay 2 points.",
    ),
    RuleNote(
        "O4",
        "Which dice succeed",
        "As written",
        "Low is good. A die succeeds at or under the {pool}’s maximum, however few points are left.",
    ),
    RuleNote(
        "O5",
        "{Successes} needed",
        "As written",
        "One {success} usually does it. A harder action may need several, and extra ones can bring more benefit.",
        help="Set how many of your dice must succeed. The GM gives the number. Leave it unset to count your "
        "{successes} and let the GM judge.",
        example="You need 2, your {pool}’s maximum is 7, and you roll 3, 6 and 9. Two dice are 7 or under, so you "
        "succeed.",
    ),
    RuleNote(
        "O6",
        "The die",
        "Our reading",
        "The text names no die, so the campaign picks one, from d4 to d20. Once a maximum reaches the die’s "
        "highest face, that {pool}’s dice cannot fail.",
        lambda rules: f"d{rules.die}",
        help="Choose the die that everyone rolls. A die succeeds at or under the {pool}’s maximum, so a bigger die "
        "makes everything harder.",
        example="With a maximum of 6, a d10 succeeds 60% of the time, and a d20 30%.",
    ),
    RuleNote(
        "O7",
        "Wasted {effort}",
        "Our reading",
        "A penalty can swallow {effort}: at −2, spending 1, 2 or 3 points gives one die. The chart marks it.",
    ),
    RuleNote(
        "O8",
        "{Rest}",
        "House aid",
        "{A_rest} gives points back to one character or the whole party. You can also set points by hand on the "
        "sheet. No {pool} goes above its maximum.",
        _replenishing,
        help="{A_rest} puts spent points back into your {pools}. When the story gives or takes a point, change it "
        "by hand on the sheet.",
        example="Body is at 2 of 7. A full {rest} brings it to 7, and one that restores 3 brings it to 5.",
    ),
    RuleNote(
        "O9",
        "Saved actions",
        "House aid",
        "A saved action remembers its {pool}, its usual {effort} and the {successes} it needs. It can also give a "
        "benefit for each {success}, such as 2 damage, and can turn that benefit into harm, healing or a condition "
        "that lasts so long.",
        help="Save something that you do often. One tap then sets its {pool}, its {effort} and the {successes} it "
        "needs.",
        example="Strike gives 2 damage for each {success}, so 3 {successes} deal 6.",
    ),
    RuleNote(
        "O10",
        "Movement",
        "House aid",
        "There is no map. Save movement as an action whose benefit is a distance, such as 3 metres per {success}.",
    ),
    RuleNote(
        "O11",
        "Rounds",
        "House aid",
        "The campaign counts rounds, and the log is sorted by them. A new round can restore points.",
        lambda rules: _recovery(rules, "round"),
        help="Set how many points every {pool} gets back when you tap Next round. At 0, only the next {rest} brings "
        "points back.",
        example="At 1, any {pool} with 3 of 7 starts the next round with 4.",
    ),
    RuleNote(
        "O12",
        "Making a character",
        "House aid",
        "The campaign names the abilities and suggests a total for their maximums. The total is only a guide.",
        lambda rules: say(
            "{names}; total {n}", names=", ".join(a.name for a in rules.abilities), n=rules.starting_total
        ),
        help="Share the starting total among your {pools}. A higher maximum gives more points to spend, and dice "
        "that succeed more often.",
        example="A total of 12 makes an all-rounder with 4, 4 and 4, or a bruiser with 7, 2 and 3.",
    ),
    RuleNote(
        "O13",
        "Advancement",
        "House aid",
        "Raising a maximum by 1 puts 1 more point in the {pool} too. Lowering it takes away only the points that "
        "no longer fit.",
        help="Raise {a_pool}’s maximum when your character grows. You gain a point to spend, and each die succeeds "
        "more often.",
        example="Mind goes from 4 to 5, so each d10 succeeds 50% of the time instead of 40%.",
    ),
    *SHARED_AIDS,
    RuleNote(
        "O14",
        "Opposed rolls",
        "House aid",
        "A defender may pay {effort} from one of their own {pools}, before anyone rolls, and throws that many dice "
        "against that {pool}’s maximum. Every {success} of theirs takes away one of the attacker’s, and those left "
        "must still be enough. With several defenders, each meets the same attack alone. A sheet’s usual defence is "
        "made unasked, with as many of its points as the {pool} has left.",
        help="A defender spends {effort} too, and each {success} of theirs cancels one of yours. A target uses the "
        "usual defence on their sheet, unless you change it under More choices.",
        example="You roll 3 {successes} and the guard rolls 1. That leaves 2, so a Strike at 2 per {success} deals 4.",
    ),
    RuleNote(
        "O15",
        "Help",
        "House aid",
        "A helper pays {effort} from one of their own {pools}, and whoever rolls gains one {circumstance} die for each "
        "point. Those dice are judged against the roller’s maximum.",
        help="A friend can spend their own points to give you more dice. Your own cost stays the same.",
        example="You spend 1 {effort} and a friend spends 2, so you roll 3 dice.",
    ),
    RuleNote(
        "O16",
        "Clocks",
        "House aid",
        "A clock tracks a long piece of work in segments, and each {success} of a roll that succeeds fills one. With "
        "a limit, it stops once that many rounds have ended, counting the one in which it started.",
        help="Tap a clock to put your roll towards it. If the roll succeeds, each {success} fills a segment.",
        example="Bar the gate has 4 of 6 segments filled, so a roll with 2 {successes} finishes it.",
    ),
    RuleNote(
        "O17",
        "Experience",
        "House aid",
        "A campaign can make advancement cost experience, which the GM awards. The price of a step is the new "
        "maximum times a number that the campaign sets. Lowering a maximum gives nothing back.",
        lambda rules: say("{n} times the new maximum", n=rules.experience) if rules.experience else "Off",
        help="The GM awards experience, and you spend it on your sheet to raise a maximum. While it is off, "
        "advancing is free.",
        example="At a cost of 2, raising Mind from 4 to 5 takes 10 experience.",
    ),
)
