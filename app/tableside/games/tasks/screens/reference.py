"""The rules of Tasks in our own words. The app and docs/rules.md both show this list."""

from tableside.core.basics.sentences import say
from tableside.game import Credit, RuleNote
from tableside.games.aids import SHARED_AIDS
from tableside.games.tasks.rules.settings import Settings

CREDIT = Credit(
    "Magic, Psionic and Task Rules",
    "its authors",
    "https://sites.google.com/site/aturpg/rules/magic-psionic-and-taks-rules",
)


def _chart(settings: Settings) -> str:
    rows = sorted((row.score, row.value) for row in settings.chart)
    return ", ".join(say("{value} from {score}", value=value, score=score) for score, value in rows) or "No chart"


HINTS = (
    "Each bar is your chance to reach that difficulty. Tap one, then Roll.",
    "The d20 says if it works, and the d100 how strongly. Roll again.",
    "A spell costs a cast, hit or miss. Tap a saved task or spell, and roll.",
)

REFERENCE = (
    RuleNote(
        "T1",
        "Your bonus",
        "As written",
        "Add up the bonus of one trait, of one skill if any fits, and any others that apply, racial or situational.",
        help="Your trait and your skill each add a bonus to the d20. Use the extra bonus for anything else that "
        "the GM says helps or hinders.",
        example="Wits +4, Healing +5 and −2 for bad light make +7, so a roll of 10 totals 17.",
    ),
    RuleNote(
        "T2",
        "Scores and bonuses",
        "Our reading",
        "A trait or skill has a score and a bonus. The bonus is a tenth of the score, rounded down, unless you "
        "enter another on the sheet.",
        help="Give each trait and skill a score. A tenth of it is added to your d20, and the score itself sets how "
        "strong your effects are.",
        example="A score of 47 gives a bonus of +4.",
    ),
    RuleNote(
        "T3",
        "The two dice",
        "Our reading",
        "We take the text’s pair of dice to be a d20 for the check and a d100 for power. On percentile dice, "
        "60 and 0 is 60, and 00 and 0 is 100.",
    ),
    RuleNote(
        "T4",
        "Pass or fail",
        "As written",
        "If nobody resists and the GM calls it pass or fail, only the d20 is rolled. An attack takes both dice.",
    ),
    RuleNote(
        "T5",
        "The check",
        "As written",
        "You succeed when d20 + bonus reaches the difficulty. The GM picks it, shifts it to fit the situation, "
        "and need not tell you what it is.",
        help="Roll a d20 and add your bonus. You succeed if the total reaches the difficulty.",
        example="With +7 against a difficulty of 14, you need 7 or more on the die: a 70% chance.",
    ),
    RuleNote(
        "T6",
        "The difficulty ladder",
        "Our reading",
        "The chart is missing from the text. Its example makes Hard 20 and Formidable 26, and we continue that "
        "gap downwards. A step up is the next rung; above the top one, the last gap repeats.",
        lambda rules: ", ".join(f"{rung.name} {rung.number}" for rung in rules.rungs),
        help="Pick how hard the GM says the task is. Your d20 plus your bonus must reach that number. If the GM is "
        "not telling, roll without one and read out your total.",
        example="With +7, a difficulty of 14 needs 7 or more on the die (70%), and one of 20 needs 13 or more (40%).",
    ),
    RuleNote(
        "T7",
        "Criticals",
        "As written",
        "A natural 20 succeeds whatever the difficulty, and cannot be resisted. A natural 1 fails whatever the "
        "bonus. How far either goes is for the GM to judge.",
    ),
    RuleNote(
        "T8",
        "Contests",
        "As written",
        "An attack must first pass its check. Then the defender rolls d20 + bonus, and stops it by matching or "
        "beating the attacker.",
        help="Add whoever resists you. If you pass your check, each of them rolls, and stops you by matching or "
        "beating your total.",
        example="You total 18. A defender with +5 stops you on 13 or more.",
    ),
    RuleNote(
        "T9",
        "Defending",
        "Our reading",
        "The number to match is the attacker’s total. By default a defender’s natural 20 always holds and a 1 "
        "never does. Several defenders each roll against the one attack.",
        help="Choose who defends, and with what. Each defender rolls a d20, adds their bonus, and is safe if that "
        "matches or beats your total.",
        example="You total 18. A guard with +5 rolls 13 and holds; another rolls 9 and is hit.",
    ),
    RuleNote(
        "T10",
        "Effects",
        "As written",
        "For damage, repair or duration, take the mean of the trait and skill scores, look it up on the chart "
        "and add the effect bonus. Scores of 50 and 50 with a bonus of 5 give 55.",
        help="Say whether the task harms, repairs or lasts a while. Each {success} then comes with an amount, which a "
        "d100 makes weaker or stronger.",
        example="Scores of 50 and 50 with an effect bonus of 5 give 55. A d100 of 60 leaves that at 55, and a 96 "
        "doubles it to 110.",
    ),
    RuleNote(
        "T11",
        "The effect chart",
        "Our reading",
        "This chart is missing too, so the mean is used as it is unless the campaign enters one. Below the first "
        "row the value is 0. No skill counts as 0. The effect bonus starts as the trait’s, for durations too.",
        _chart,
        help="Enter rows here if your table turns scores into effects with a chart. With no rows, the mean of the "
        "trait and the skill is used as it is.",
        example="With rows of 10 from 20 and 25 from 50, a mean of 45 gives 10 before the effect bonus.",
    ),
    RuleNote(
        "T12",
        "Power",
        "As written",
        "After any {success} the d100 scales the effect: ×0.25 up to 19, ×0.5 from 20, ×0.75 from 40, ×1 from 50, "
        "×1.25 from 85, ×1.5 from 90 and ×2 from 95.",
    ),
    RuleNote(
        "T13",
        "Rounding",
        "Our reading",
        "An effect is rounded once, at the end. If it is above nothing it is at least 1; otherwise it is 0. "
        "Criticals do not change it.",
        lambda rules: {"down": "Down", "nearest": "To the nearest, halves up", "up": "Up"}[rules.rounding],
        help="Choose what happens when damage, repair or a duration does not come out as a whole number.",
        example="An effect of 55 at half power is 27.5. That is 27 rounded down, and 28 rounded up or to the nearest.",
    ),
    RuleNote(
        "T14",
        "Direct help",
        "As written",
        "Everyone rolls, the best d20 is kept, and all their bonuses are added to it. The GM says who can help, "
        "how many, and what nobody can do alone.",
        help="Add whoever lends a hand. Everyone rolls a d20 and the best one counts. Direct help adds everyone’s "
        "bonus to it; indirect help adds only yours.",
        example="You roll 6 with +7, and a helper rolls 15 with +4. Direct help totals 26, and indirect help 22.",
    ),
    RuleNote(
        "T15",
        "Indirect help",
        "Our reading",
        "The best d20 is kept, as written, and we add only the lead’s bonus. With either kind of help, only the "
        "kept die can be a critical, and the power and effect are the lead’s. Help works on any roll.",
        help="Choose how the others help. Either way the best d20 counts. Direct helpers add their bonuses too, "
        "and indirect helpers do not.",
        example="You roll 6 with +7, and a helper rolls 15 with +4. Indirect help totals 22, and direct help 26.",
    ),
    RuleNote(
        "T16",
        "Fatigue",
        "As written",
        "Magic and psionics are limited to so many casts a day. They come back with sleep, or when the session "
        "ends (New evening, on the Party screen).",
        help="Casts are how many spells or psionic feats you have in you each day. Each try uses one, and sleep "
        "brings them all back.",
        example="With 6 casts a day, two spells leave you 4, even if one of them failed.",
    ),
    RuleNote(
        "T17",
        "What costs a cast",
        "Our reading",
        "A cast is spent even if it fails or is resisted, and direct helpers spend one too. Defending is free. "
        "A long ritual costs each caster one, when they begin.",
        help="Mark a roll as a cast when it is magic or psionics. It then uses one of today’s casts, whether it "
        "works or not.",
        example="You have 4 casts left and your spell is resisted. You now have 3.",
    ),
    RuleNote(
        "T18",
        "Long jobs",
        "As written",
        "A complex action has a target of five times its difficulty. Each roll takes one block of time, of a "
        "length the GM names, and the totals add up.",
        help="Use a long job for work that takes many rolls. Each roll adds its total to the progress, until that "
        "reaches five times the difficulty.",
        example="A difficulty of 20 makes a target of 100. Totals of 22 and 17 bring you to 39.",
    ),
    RuleNote(
        "T19",
        "Jobs get harder",
        "As written",
        "Each fifth failure moves the difficulty up a step, and the target with it: Hard 100 becomes Formidable 130.",
    ),
    RuleNote(
        "T20",
        "Starting again",
        "As written",
        "The work is lost after two critical failures, or when the difficulty climbs past what you can roll.",
    ),
    RuleNote(
        "T21",
        "Time limits",
        "As written",
        "The GM may allow only so many rolls, with a consequence if they run out. That the last roll counts is "
        "our reading; the place to note the consequence is a house aid.",
        help="Set how many rolls the job may take before time runs out. Leave it empty if there is no hurry.",
        example="With a limit of 6 and a target of 100, your totals must average about 17.",
    ),
    RuleNote(
        "T22",
        "Failing on a job",
        "Our reading",
        "A roll fails if it would fail as a check at the job’s present difficulty. It can still add its total. "
        "A natural 1 adds nothing, no roll subtracts, and the d100 is not used.",
        lambda rules: "A failure adds its total" if rules.failures_add else "A failure adds nothing",
        help="Choose whether a roll that misses the difficulty still moves a long job on. It counts as a failure "
        "either way.",
        example="The difficulty is 20 and you total 15. The job gains 15 if failures add, and nothing if they do not.",
    ),
    RuleNote(
        "T23",
        "After each roll on a job",
        "Our reading",
        "In order: the target is reached; a second natural 1 restarts it; a fifth failure steps it up, keeping "
        "the progress; a step above 20 + bonus is out of reach; time runs out. A restart resets all but the time.",
        lambda rules: "Out of reach: start again" if rules.out_of_reach == "restart" else "Out of reach: carry on",
        help="Every fifth failure makes a long job harder. Choose whether the work is lost once the difficulty is "
        "above your best total.",
        example="With +4 your best total is 24, so a job that steps up from 20 to 26 is out of reach.",
    ),
    *SHARED_AIDS,
    RuleNote(
        "T24",
        "Both dice",
        "As written",
        "A check rolls the d100 too, unless the GM calls it pass or fail. Where there is no amount to scale, the "
        "power still shows as a multiplier, for the GM to read as how well it went.",
    ),
    RuleNote(
        "T25",
        "Durations",
        "Our reading",
        "An effect is damage, repair or a duration. A duration is counted in rounds, minutes, hours or days, and "
        "becomes a condition that lasts so long. With no target, it is on whoever rolled.",
        help="The effect’s amount says how long it lasts. Until then, this bonus is added to the target’s rolls.",
        example="A Slow spell at −3 with an effect of 4 rounds hinders its target until four more rounds are over.",
    ),
    RuleNote(
        "T26",
        "Jobs in rounds",
        "Our reading",
        "A job can be timed in the campaign’s rounds. It then takes one roll a round, and every round counts "
        "against its limit, even one in which nobody rolled.",
        help="Pick a round of play for a job in the middle of a fight. Its time then runs with Next round.",
        example="With a limit of 3 rounds, a round spent dodging leaves two rolls to open the gate.",
    ),
    RuleNote(
        "T27",
        "The GM will say",
        "Our reading",
        "A roll with no difficulty waits for the GM’s verdict, unless it is a natural 1 or 20. A job’s difficulty "
        "can wait too: its rolls are kept, and judged in order once it is set.",
        help="Tap the difficulty, and the rolls made so far are judged against it, one after another.",
        example="Totals of 22, 18 and 31 finish an Average job, whose target is 70.",
    ),
    RuleNote(
        "T28",
        "A defender’s criticals",
        "Our reading",
        "The text gives criticals to whoever attempts a task. The campaign decides whether a defender has them too.",
        lambda rules: "A natural 20 holds and a 1 fails" if rules.defence_criticals else "Only the total counts",
        help="Choose whether a defender’s natural 20 and 1 decide by themselves, or are numbers like any other.",
        example="Against a total of 28, a defender at +5 can hold only if a natural 20 always does.",
    ),
    RuleNote(
        "S13",
        "Experience",
        "House aid",
        "A campaign can play with experience, which the GM awards. Each point that is added to a trait’s or a skill’s "
        "score costs the same. A bonus follows its score, unless it was set by hand.",
        lambda rules: say("{n} for each point", n=rules.experience) if rules.experience else "Off",
        help="The GM awards experience, and you spend it on your sheet to raise a trait or a skill.",
        example="At a cost of 2, raising Healing from 45 to 50 takes 10 experience, and its bonus becomes +5.",
    ),
)
