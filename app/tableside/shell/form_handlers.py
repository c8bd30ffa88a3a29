"""Changing the roll set-up or a form's draft, by tap or by typing, and saving a form."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from tableside.core.basics import limits
from tableside.core.basics.edits import Json, edits_between
from tableside.core.basics.errors import RuleError
from tableside.core.basics.plain import plain
from tableside.core.campaign.move import Command
from tableside.core.history.history import Correction
from tableside.core.party.building import BuildCharacter
from tableside.core.party.moves import AddCharacter
from tableside.features.campaigns.handlers import CampaignHandlers
from tableside.features.shelf.workbench import Workbench
from tableside.shell.forms import CampaignName, form_at
from tableside.ui.drafts import Drafts
from tableside.ui.handlers import handler
from tableside.ui.navigation import Draft, Keypad, Navigation, NewCampaign
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.play_handlers import PlayHandlers
from tableside.ui.setups import Setups
from tableside.widgets import routes
from tableside.widgets.actions import FieldHandlers, Store
from tableside.widgets.forms import AnyForm
from tableside.widgets.namesakes import new_namesakes
from tableside.widgets.routes import Route
from tableside.widgets.slots import Typo, value_at
from tableside.widgets.typed import read_number, read_text


@dataclass
class FormHandlers(FieldHandlers):
    navigation: Navigation
    campaign: OpenCampaign
    setups: Setups
    drafts: Drafts
    workbench: Workbench
    playing: PlayHandlers
    campaigns: CampaignHandlers

    @handler()
    def put(self, store: Store, values: dict[str, Json]) -> None:
        self._put(store, values)

    def _put(self, store: Store, values: dict[str, Json], typing: bool = False) -> None:
        with self._changing(store, typing) as data:
            for path, value in values.items():
                *steps, last = path.split(".")
                parent = value_at(data, steps)
                if isinstance(parent, list):
                    parent[int(last) : int(last) + 1] = [value]
                else:
                    parent[last] = value
                self.navigation.visit.typos.pop(path, None)
        if store == "setup":
            self.navigation.visit.typos.clear()  # the field may have gone out of sight

    @handler()
    def put_and_submit(self, values: dict[str, Json]) -> None:
        self.put("draft", values)
        self.submit()

    @handler()
    def remove_row(self, store: Store, path: str, index: int) -> None:
        visit = self.navigation.visit
        with self._changing(store) as data:
            if store == "design":
                self.workbench.release(data, path, index)
            del value_at(data, path.split("."))[index : index + 1]
            visit.typos = {at: typo for at, typo in visit.typos.items() if not at.startswith(f"{path}.")}

    @handler()
    def type_number(self, text: str, store: Store, path: str, low: int, high: int, optional: bool) -> None:
        try:
            number = read_number(text, low, high, optional)
        except RuleError as problem:
            with self._changing(store):
                self.navigation.visit.typos[path] = Typo(read_text(text), str(problem))
        else:
            self.put(store, {path: Json(number)})

    @handler(passive=True, draws=False)
    def typing(self, text: str, store: Store, path: str) -> None:
        self._put(store, {path: Json(read_text(text))}, typing=True)

    @handler()
    def type_text(self, text: str, store: Store, path: str) -> None:
        self.put(store, {path: Json(read_text(text).strip())})

    @handler(rolls=True)
    def submit_roll(self) -> None:
        self.submit()

    @handler()
    def submit(self) -> None:
        form, draft = self._open_form()
        draft.submitted = True
        self.playing.refuse_typos()
        if any(new_namesakes(draft.original, draft.values)):
            raise RuleError("Two of these share a name. Give each a name of its own.")
        match form.subject, self.navigation.visit.founding:
            case NewCampaign(game), _:
                limits.check_name("A campaign", draft.values["name"])
                self.drafts.drop()
                self.campaigns.ask_for_first_character(NewCampaign(game, draft.values["name"]))
            case AddCharacter() | BuildCharacter(), NewCampaign() as new:
                self.campaigns.found(new, draft.values)
                self._leave(routes.PLAY)
            case CampaignName(campaign_id), _:
                self.campaigns.rename(campaign_id, draft.values["name"])
                self._leave(form.then)
            case _:
                self._play(form, draft)

    def _play(self, form: AnyForm, draft: Draft) -> None:
        then = form.then.path if form.then else None
        if form.edit is None:
            self.playing.carry_out(Keypad(self.campaign.codec.load(draft.values, Command), then))
        elif edits := edits_between(draft.original, draft.values):
            self.playing.carry_out(Keypad(form.edit(edits), then))
        else:
            self._leave(form.then)

    @handler()
    def strike(self) -> None:
        form, _ = self._open_form()
        if isinstance(form.subject, Correction) and form.then:
            self.playing.carry_out(Keypad(Correction(form.subject.entry, strike=True), form.then.path))

    @handler()
    def discard_draft(self) -> None:
        self.drafts.drop()

    @handler()
    def cancel(self) -> None:
        form = form_at(self.drafts, self.campaigns.store, self.campaigns.shelf)
        self._leave(form.then if form else None)

    def _leave(self, route: Route | None) -> None:
        self.drafts.drop()
        self.navigation.go(route or routes.PLAY, replace=True)

    def _open_form(self) -> tuple[AnyForm, Draft]:
        if (form := form_at(self.drafts, self.campaigns.store, self.campaigns.shelf)) is None:
            raise RuleError("What this form was about is not there any more.")
        return form, self.drafts.current(form)

    @contextmanager
    def _changing(self, store: Store, typing: bool = False) -> Iterator[Any]:
        """Gives the plain values to change, then keeps them."""
        if store == "design":
            with self.workbench.changing(typing) as values:
                yield values
        elif store == "draft":
            _, draft = self._open_form()
            yield draft.values
            self.drafts.keep(draft)
        else:
            character = self.campaign.need_character()
            earlier = self.setups.current(self.campaign.view(), character)
            data = plain(earlier, whole=True)
            yield data
            chosen = self.campaign.codec.load(data, type(earlier))
            self.setups.keep(character, chosen.changed_from(earlier, self.campaign.history.campaign, character))
