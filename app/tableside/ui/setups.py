"""Each character's choices for their next roll. The device keeps them, but for terms that only the GM may see."""

from tableside.core.basics import rows
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.setup import RollCall, Setup
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View, for_players
from tableside.core.rolls.commands import SetTerms
from tableside.saves.device import DeviceStore
from tableside.saves.storage import SETUP
from tableside.ui.open_campaign import OpenCampaign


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
        campaign = view.campaign
        return self._chosen(view, character).fitted(campaign, character).without_the_fallen(campaign, character)

    def _chosen(self, view: View, character: AnyCharacter) -> Setup:
        if call := rows.find(view.campaign.calls, character.id):
            chosen = self._answer[1] if self._answer and self._answer[0] == call else call.setup
            return chosen.joined(call.setup)
        if character.id in view.locked:
            return self._stored(character).without_gm_terms()
        return self._with_terms(view.campaign, character)

    def _with_terms(self, campaign: AnyCampaign, character: AnyCharacter) -> Setup:
        setup, kept = self._stored(character), rows.find(campaign.gm_setups, character.id)
        return setup.joined(kept.setup) if kept else setup

    def for_rolling(self, view: View, character: AnyCharacter) -> Setup:
        """The gate adds the GM's terms to a roll, so they must first be as the GM's screen shows them."""
        setup = self.current(view, character)
        if rows.find(view.campaign.gm_setups, character.id):
            self.keep(character, setup)
        return setup

    def keep(self, character: AnyCharacter, setup: Setup) -> None:
        campaign = self._campaign.history.campaign
        if rows.find(campaign.calls, character.id):
            self._answer = rows.need(self._campaign.view().campaign.calls, character.id, "call"), setup
        elif self._campaign.player is None:
            self._keep_as_gm(character, setup)
        elif rows.find(campaign.gm_setups, character.id):
            self._write(character, setup.with_own_terms(self._stored(character), character.sheet))
        else:
            self._write(character, setup)

    def follow_edits(self, before: AnyCampaign) -> None:
        """After a change made on this device. The GM's edit wins over the GM's terms, but a player's does not."""
        campaign, olds = self._campaign.history.campaign, {each.id: each for each in before.characters}
        for new in campaign.characters:
            old = olds.get(new.id, new)
            if old.sheet is new.sheet:
                continue
            stored = self._stored(old)
            if stored.saved_action(old.sheet) == stored.saved_action(new.sheet):
                continue
            as_gm = self._campaign.player is None
            setup = (self._with_terms(campaign, old) if as_gm else stored).fitted(campaign, old)
            setup = setup.after_edit(old.sheet, new.sheet).fitted(campaign, new)
            (self._keep_as_gm if as_gm else self._write)(new, setup)

    def take_out_secrets(self) -> None:
        """Before players look: an opponent may have been made secret since it was chosen."""
        campaign = self._campaign.history.campaign
        for character in () if self._campaign.guest else campaign.party:
            setup = self._with_terms(campaign, character).fitted(campaign, character)
            # A secret opponent stays chosen, or the next roll would tell the players that it is down.
            setup = setup.without_the_fallen(campaign, character, but=campaign.secrets)
            if _needs_the_gm(setup, campaign, character):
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
