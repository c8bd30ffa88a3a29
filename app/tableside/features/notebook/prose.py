"""A page's text as markup, with its links to pages and characters."""

from dataclasses import dataclass
from functools import cached_property, partial

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.names import name_key
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.link_targets import LinkTargets, Target
from tableside.core.campaign.notebook import NotePage, Tie
from tableside.core.gate.view import View
from tableside.features.notebook.forms import new_page_called, writer
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.markdown import render_note


def link_words(name: str, label: str, target: Target | None, in_private: bool) -> str:
    """A link says its target's new name, unless that is a secret from some who read it."""
    is_renamed = target and name_key(target.name) != name_key(name) and (in_private or not target.hidden)
    return label.strip() or (target.name if target and is_renamed else " ".join(name.split()))


def handout_prose(page: NotePage, campaign: AnyCampaign) -> h.Node:
    """Its links are only words, since nobody taps a TV."""

    def words(name: str, label: str) -> h.Node:
        return h.b[link_words(name, label, campaign.link_targets().find(name, page.ties), False)]

    return h.div(".prose", dir="auto")[render_note(page.text, words)]


@dataclass
class Prose:
    page: NotePage
    view: View

    @cached_property
    def targets(self) -> LinkTargets:
        return self.view.campaign.link_targets()

    def shared(self, text: str) -> h.Node:
        return self._drawn(text, self.page.ties, self.page.kept_back)

    def for_the_gm(self) -> h.Node:
        return self._drawn(self.page.gm_text, self.page.gm_ties, True)

    def _drawn(self, text: str, ties: tuple[Tie, ...], in_private: bool) -> h.Node:
        return h.div(".prose", dir="auto")[render_note(text, partial(self._link, ties, in_private))]

    def _link(self, ties: tuple[Tie, ...], in_private: bool, name: str, label: str) -> h.Node:
        target = self.targets.find(name, ties)
        words, title = link_words(name, label, target, in_private), " ".join(name.split())
        if target is None:
            if writer(self.view) is None or len(title) > limits.NAME:
                return words
            offer = say("{words}: make this page", words=words)
            address = f"#/{new_page_called(title, in_private).path}"
            return h.a(".unwritten", href=address, aria_label=offer, title=offer)[words]
        if target.is_a_page:
            return h.a(href=f"#/{routes.NOTEBOOK.of(target.id).path}")[words]
        if rows.find(self.view.playable, target.id) and (
            self.view.gm or rows.find(self.view.campaign.party, target.id)
        ):
            return h.a(href=f"#/{routes.SHEET.path}", data_tap=act(NavigationHandlers.open_sheet, target.id))[words]
        return h.a(href=f"#/{routes.PARTY.path}")[words]
