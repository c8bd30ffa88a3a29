"""What has been typed lasts until it is saved or cancelled: a draft for each form, and half-entered real dice."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tableside.core.basics.edits import edited, edits_between, merged, recounted
from tableside.core.basics.errors import TablesideError
from tableside.core.basics.plain import plain
from tableside.saves.device import DeviceStore
from tableside.saves.migrations.device import draft_to_format_2
from tableside.saves.migrations.setups import with_todays_setups
from tableside.saves.storage import DRAFT, FOUNDING, KEYPAD
from tableside.ui.navigation import Draft, Keypad, Navigation, NewCampaign
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes
from tableside.widgets.forms import AnyForm
from tableside.widgets.routes import Route
from tableside.widgets.slots import Typo


@dataclass(frozen=True)
class KeptKeypad:
    place: str
    keypad: Keypad


def _place(campaign_id: str, gm: bool, path: str) -> str:
    """The GM and the players never see each other's drafts."""
    return f"{campaign_id}:{'gm' if gm else 'players'}:{path}"


def draft_key(opened: OpenCampaign, route: Route) -> str:
    return DRAFT + _place(opened.id, opened.player is None, route.path)


def _rebased(then: Any, values: Any, now: Any) -> Any:
    if then == now:
        return values
    for edit in edits_between(then, values):
        with suppress(TablesideError):  # its row has gone
            now = edited(now, [recounted(merged(edit, now.get(edit.path[0], "")), now)])
    return plain(now)


@dataclass
class Drafts:
    device: DeviceStore
    tab: DeviceStore
    navigation: Navigation
    campaign: OpenCampaign

    @property
    def _place(self) -> str:
        if founding := self.navigation.visit.founding:
            return f"new:{founding.game}"
        return _place(self.campaign.id, self.campaign.player is None, self.navigation.route.path)

    @property
    def _store(self) -> DeviceStore:
        """What is typed for a campaign that is not there yet lasts only as long as the tab."""
        for_a_new_one = self.navigation.visit.founding or self.navigation.route.screen == routes.NEW_CAMPAIGN
        return self.tab if for_a_new_one else self.device

    def waits_at(self, route: Route) -> bool:
        return bool(self.device.text(draft_key(self.campaign, route)))

    def begun_from(self) -> dict[str, Any] | None:
        """What the form at this route held before anything was typed, if it is open or has a draft."""
        key, draft = DRAFT + self._place, self.navigation.visit.draft
        if draft and draft.key == key:
            return dict(draft.original)
        match self._store.read(key):
            case {"original": dict(original)}:
                return original
        return None

    def waiting(self, *screens: Route) -> Iterator[tuple[Route, dict[str, Any]]]:
        """Each draft of those forms, with its values."""
        prefix = draft_key(self.campaign, routes.PLAY)
        for key in self.device.keys(prefix):
            if (route := Route.parse(key.removeprefix(prefix))).screen in screens:
                match self.device.read(key):
                    case {"values": dict(values)}:
                        yield route, values

    def current(self, form: AnyForm) -> Draft:
        """If what the form is about has changed meanwhile, the draft's changes are made again on top of that."""
        key, original, visit = DRAFT + self._place, plain(form.subject, whole=True), self.navigation.visit
        draft = visit.draft
        if draft is None or (draft.key, draft.original) != (key, original):
            draft = visit.draft = Draft(key, original, plain(original))
            match self._store.read(key):
                case {"original": dict(then), "values": dict(values), "typos": dict(typos)}:
                    draft.values = _rebased(then, values, original)
                    visit.typos = {path: Typo(*typo) for path, typo in typos.items()}
                    draft.resumed = draft.values != original or bool(typos)
        return draft

    def keep(self, draft: Draft) -> None:
        typos = {path: list(typo) for path, typo in self.navigation.visit.typos.items()}
        if draft.values == draft.original and not typos:
            self._store.erase(draft.key)
        else:
            self._store.write(draft.key, {"original": draft.original, "values": draft.values, "typos": typos})

    def drop(self) -> None:
        self.navigation.visit.draft, self.navigation.visit.typos = None, {}
        self._store.erase(DRAFT + self._place)

    def drop_once_saved(self) -> None:
        """After its move. While storage refuses that, the draft is all that a reload would find of what was typed."""
        if self.campaign.is_saved:
            self.drop()
        else:
            self.navigation.visit.draft, self.navigation.visit.typos = None, {}
            self.device.hide(DRAFT + self._place)

    @property
    def unsaved(self) -> bool:
        return bool(self.device.refused_drafts)

    def keep_visit(self) -> None:
        """What a reload must not lose: half-entered real dice, and a campaign that waits for its first character."""
        visit = self.navigation.visit
        keypad = KeptKeypad(self._place, visit.dialog) if isinstance(visit.dialog, Keypad) else None
        for key, value in ((KEYPAD, keypad), (FOUNDING, visit.founding)):
            if value:
                self.tab.write(key, value)
            elif self.tab.text(key):
                self.tab.erase(key)

    def resume(self) -> None:
        """At the start."""
        key_in_format_1 = DRAFT.removesuffix(":")
        if old := draft_to_format_2(self.device.read(key_in_format_1)):
            campaign_id, path, content = old
            self.device.erase(key_in_format_1)
            self.device.write(DRAFT + _place(campaign_id, True, path), content)
        match self.navigation.route, self.tab.read(FOUNDING):
            case routes.EDIT_CHARACTER, {"game": str(game), "name": str(name)}:
                self.navigation.visit.founding = NewCampaign(game, name)
        if self.campaign.exists and (data := self.tab.read(KEYPAD)):
            with suppress(TablesideError):
                kept = self.campaign.codec.load(with_todays_setups(data), KeptKeypad)
                self.navigation.visit.dialog = kept.keypad if kept.place == self._place else None
