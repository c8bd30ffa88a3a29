"""The house aids that every game has, for the end of its reference."""

from tableside.game import RuleNote

SHARED_AIDS = (
    RuleNote(
        "S1",
        "Counters",
        "House aid",
        "A sheet can have named counters, such as Health or arrows, each between 0 and its maximum. One of them can "
        "be vital: its owner is down while it is at 0. Being down gives a warning, and never stops a roll. "
        "Lowering a maximum takes only the points that no longer fit.",
        help="A counter tracks anything that goes down and up, such as Health or arrows. Mark one as vital, and you "
        "are down while it is empty. {A_rest} refills it only if you say so.",
        example="Health is at 8 of 10. Taking 9 damage leaves 0, and you are down until something heals you.",
    ),
    RuleNote(
        "S2",
        "Harm and healing",
        "House aid",
        "An action can take its amount from a counter or {pool} of each target, or give it back, never going below 0 "
        "or above the maximum. If the roll fails or is stopped, nothing happens to them.",
        help="Choose who the action is aimed at, and the roll harms or heals them by itself. The GM can halve, "
        "change or withhold the amount afterwards.",
        example="A hit for 4 takes a guard from 6 Health to 2. One Undo takes back both the roll and the harm.",
    ),
    RuleNote(
        "S3",
        "Turn order",
        "House aid",
        "The text has no initiative, so the GM puts everyone in order. Whoever is down is passed over, and a new "
        "round begins when the last turn ends.",
        help="Put everyone in the order that you like. End turn, on the play screen, opens the next one’s roll.",
        example="The order is scout, guard, healer. With the guard down, the turn goes from the scout to the healer.",
    ),
    RuleNote(
        "S4",
        "Conditions",
        "House aid",
        "A condition is a name on a character. It can have a duration, and a modifier that counts in all their "
        "rolls and defences: as {circumstance} dice in Opifex, and as a bonus in Tasks. Given again, it keeps the "
        "longer duration.",
        help="Note anything that holds for a while. Its modifier counts in this character’s rolls and defences, and "
        "shows in the odds.",
        example="Dazed, at −1 for 2 rounds, makes each roll harder until it runs out by itself.",
    ),
    RuleNote(
        "S5",
        "Durations",
        "House aid",
        "What lasts some rounds holds until this round ends, and then for that many more. Minutes, hours and "
        "days run out only as the GM passes time, which also ends everything that was counted in rounds.",
        help="Rounds count down by themselves. Longer durations count down when the GM passes time.",
        example="Two rounds, begun in round 3, end with round 5. Passing 1 hour leaves 2 of a 3-hour ward.",
    ),
    RuleNote(
        "S6",
        "Asking for a roll",
        "House aid",
        "Each chosen character makes an ordinary roll and pays its usual cost. A player whose phone is at the live "
        "table rolls there. The other rolls are one entry, and one Undo takes them all back.",
        help="Ask several characters for a roll, and see who passed. Each pays for their own roll.",
        example="Three characters sneak past a sentry. Two pass, and the log names the one who did not.",
    ),
    RuleNote(
        "S7",
        "Archetypes and stock opponents",
        "House aid",
        "The ready-made characters and opponents are Tableside’s own, and are meant to be changed.",
        help="These opponents are starting points of our own. Take one into the bestiary to change it.",
        example="Take in the guard, double its Health and call it Captain.",
    ),
    RuleNote(
        "S9",
        "Belongings",
        "House aid",
        "An item has a name, a number and a note. It can have a price in a counter, and uses that come back with "
        "{a_rest}, a round or an evening, or never. Its modifier, benefit and armour count only while it is equipped "
        "and not used up, and only once however many there are. A foe’s belongings are loot when its encounter ends.",
        help="Type a name and tap Add. Open an item to give it, sell it, or say what it does.",
        example="A lantern with +1 and 3 uses adds to the odds until its third use.",
    ),
    RuleNote(
        "S10",
        "Armour",
        "House aid",
        "Armour comes off each harm that a roll does to the vital counter, after any halving, down to 0. The armour of "
        "all equipped items adds up. Harm that is typed in ignores it.",
        help="This much comes off each harm that a roll does to the vital counter, while the item is equipped.",
        example="A blow of 8, halved to 4, takes 1 Health from someone with armour 3.",
    ),
    RuleNote(
        "S11",
        "Limited conditions",
        "House aid",
        "A condition can be limited to one ability, trait, skill or action. Its modifier then counts only in rolls "
        "and defences that use it. Two of one name that are limited to different things stay apart.",
        help="Choose what a condition applies to, and it leaves every other roll alone.",
        example="A broken arm, at −2, hinders climbing and does not hinder thinking.",
    ),
    RuleNote(
        "S12",
        "Away and retired",
        "House aid",
        "Someone who is away or retired is left out of turn orders, of rolls asked of everyone, and of awards, unless "
        "they are picked. Being away ends when the next evening begins.",
        help="Mark a character as away or retired on their sheet, and bring them back from the party screen.",
        example="A player cannot come tonight. Their character takes no turns, and is back next evening.",
    ),
    RuleNote(
        "S8",
        "Money, and counters that recover",
        "House aid",
        "A counter starts full unless it has a start. It can move towards its start by {a_rest}, each round or each "
        "evening, all the way or by so many points. One with no maximum, such as money, is gained and spent, and "
        "takes no harm unless an action names it. The party can have counters of its own.",
        help="Money has a start and no maximum. Any counter can come back to its start as time passes. Sleep counts "
        "as {a_rest}, and either brings back all that recovers each round.",
        example="Stress starts at 0 and recovers 2 each evening. At 5 tonight, it is at 3 when the next one begins.",
    ),
    RuleNote(
        "S19",
        "Builds",
        "House aid",
        "A game can give a new character a binding total of points, with a price for scores, talents and gear. A "
        "talent can cost experience, and need other talents or a score. The GM can overrule all of it.",
        help="A talent is yours once you have what it needs and pay its experience. The GM can give one for nothing.",
        example="An upgrade costs 6 experience and needs Piloting 50. With Piloting 45, it has to wait.",
    ),
    RuleNote(
        "S20",
        "Asking the GM",
        "House aid",
        "On a player’s own phone, a free gain waits until the GM allows it. That includes {a_rest} or sleep during a "
        "turn order, and any change by hand that raises a score, gives points back, adds a bonus or ends a penalty. A "
        "house rule can make that every {rest} and edit, or none. Nobody is asked on the GM’s device, or when playing "
        "alone.",
        help="Choose what players on their own phones must ask for. Free gains are {a_rest} or sleep during a turn "
        "order, and raising or refilling something by hand.",
        example="A player heals 3 Health by hand. Nothing changes until the GM taps Allow.",
    ),
)
