"""Each character's choices for their next roll. The device keeps them, but for terms that only the GM may see."""

from tableside.core import rows
from tableside.core.campaign import AnyCampaign, AnyCharacter
from tableside.core.commands import SetTerms
from tableside.core.setup import Setup
from tableside.core.table.calls import RollCall
from tableside.core.view import View, for_players
from tableside.saves.device import DeviceStore
from tableside.saves.storage import SETUP
from tableside.ui.state.open_campaign import OpenCampaign


class Setups:
    def __init__(self, store: DeviceStore, campaign: OpenCampaign) -> None:
        self._store = store
        self._campaign = campaign
        self._answer: tuple[RollCall, Setup] | None = None  # what has been changed of a call. It is not stored

    def key(self, who: str) -> str:
        return f"{SETUP}{self._campaign.id}:{who}"

    def _stored(self, character: AnyCharacter) -> Setup:
        game = self._campaign.game
        return self._store.setup(self.key(character.id), game) or game.setup.usual(character)

    def current(self, view: View, character: AnyCharacter) -> Setup:
        if call := rows.find(view.campaign.calls, character.id):
            chosen = self._answer[1] if self._answer and self._answer[0] == call else call.setup
            return chosen.joined(call.setup).fitted(view.campaign, character)
        if character.id in view.locked:
            return self._stored(character).without_gm_terms().fitted(view.campaign, character)
        return self._with_terms(view.campaign, character)

    def _with_terms(self, campaign: AnyCampaign, character: AnyCharacter) -> Setup:
        setup, kept = self._stored(character), rows.find(campaign.gm_setups, character.id)
        return (setup.joined(kept.setup) if kept else setup).fitted(campaign, character)

    def keep(self, character: AnyCharacter, setup: Setup) -> None:
        if rows.find(self._campaign.history.campaign.calls, character.id):
            self._answer = rows.need(self._campaign.view().campaign.calls, character.id, "call"), setup
        elif self._campaign.player is None:
            self._keep_as_gm(character, setup)
        else:
            self._write(character, setup)

    def take_out_secrets(self) -> None:
        """Before players look: an opponent may have been made secret since it was chosen."""
        campaign = self._campaign.history.campaign
        for character in () if self._campaign.guest else campaign.party:
            if _needs_the_gm(setup := self._with_terms(campaign, character), campaign, character):
                self._keep_as_gm(character, setup)

    def _keep_as_gm(self, character: AnyCharacter, setup: Setup) -> None:
        campaign = self._campaign.history.campaign
        own, terms = setup.split(campaign.secrets) if _needs_the_gm(setup, campaign, character) else (setup, None)
        kept = rows.find(campaign.gm_setups, character.id)
        if terms != (kept and kept.setup):
            self._campaign.keep(SetTerms(character.id, terms))
        self._write(character, own)

    def _write(self, character: AnyCharacter, setup: Setup) -> None:
        if setup != self._stored(character):
            self._store.write(self.key(character.id), setup)


def _needs_the_gm(setup: Setup, campaign: AnyCampaign, character: AnyCharacter) -> bool:
    """Whether it is secret, or rests on something that the players' view does not have."""
    if character.opponent or not (setup.secret or setup.involves_others()):
        return False
    return setup.secret or setup.fitted(for_players(campaign), character) != setup.fitted(campaign, character)
