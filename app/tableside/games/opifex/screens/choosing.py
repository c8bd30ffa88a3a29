"""The words for a defender's or a helper's choice of pool and effort."""

from tableside.core.basics.sentences import say
from tableside.core.campaign.question import Choice
from tableside.games.opifex.rules.questions import EffortQuestion, HowToDefend
from tableside.games.opifex.rules.sheet import OpifexCampaign
from tableside.widgets.choosing import ChoiceNames, ChoiceWords


def _names(question: EffortQuestion, choice: Choice, campaign: OpifexCampaign) -> ChoiceNames:
    if not choice.adds:
        return ChoiceNames("No defence", "", "")
    pool, die = campaign.character(question.who).sheet.pool(choice.draws_on), campaign.settings.die
    is_defence = isinstance(question, HowToDefend)
    dice = question.defender(choice, campaign).dice if isinstance(question, HowToDefend) else choice.adds
    gives = say(
        "{dice} for {n} {name}" if is_defence else "+{dice} for {n} {name}",
        dice=f"{dice}d{die}",
        n=choice.adds,
        name=pool.name,
    )
    return ChoiceNames(f"{pool.name} {pool.current}/{pool.maximum}", str(choice.adds), gives)


def _about(question: EffortQuestion, campaign: OpifexCampaign) -> str:
    if isinstance(question, HowToDefend):
        if question.lead:
            return "Each choice shows your chance that the roll does not get through."
        return say("You cannot tell what you face. Each choice shows your chance of at least one {success}.")
    if question.lead:
        return "Each choice shows the chance that the roll succeeds."
    return say("Each point of {effort} adds a die. Only the GM can tell the chance.")


CHOICE_WORDS = ChoiceWords("{Pool}", "{Effort}", _names, _about)
