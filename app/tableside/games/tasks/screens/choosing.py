"""The words for a defender's or a helper's choice of trait and skill."""

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.question import Choice
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.questions import HowToDefend, HowToHelp, StatsQuestion
from tableside.widgets.choosing import ChoiceNames, ChoiceWords
from tableside.widgets.words import plus


def _names(question: StatsQuestion, choice: Choice, campaign: TasksCampaign) -> ChoiceNames:
    sheet = campaign.character(question.who).sheet
    trait, skill = rows.need(sheet.traits, choice.draws_on, "trait"), rows.find(sheet.skills, choice.adds)
    return ChoiceNames(trait.name, skill.name if skill else "No skill", f"d20 {plus(question.bonus(choice, campaign))}")


def _about(question: StatsQuestion, campaign: TasksCampaign) -> str:
    if isinstance(question, HowToDefend) and question.total is not None:
        return say("You need {total} or more. Each choice shows your chance to stop it.", total=question.total)
    if isinstance(question, HowToHelp) and question.difficulty is not None:
        return "Each choice shows the chance that the check succeeds, before any defence."
    return "Only the GM can tell the chance."


CHOICE_WORDS = ChoiceWords("Trait", "Skill", _names, _about)
