"""Moves that write in the notebook. A new page, or an addition, takes the id of its log entry."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from tableside.core.basics import limits, rows
from tableside.core.basics.edits import Edit, Json, merged
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Secrecy
from tableside.core.basics.names import name_key
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Player, Result
from tableside.core.campaign.notebook import Addition, NotePage, Tie, Topic

How = Literal["saved", "removed", "added_to", "kept_back", "shared", "closed", "reopened", "put_away"]
_TITLE, _GM_TEXT, _KEPT_BACK = (Json("title"),), (Json("gm_text"),), (Json("kept_back"),)
_GONE = "That page is not there any more."
_PLAYERS_FIELDS = [(Json(name),) for name in ("title", "text", "topic", "closed")]


@dataclass(frozen=True)
class PageChanged(Facts):
    """Players hear only of their own writing, so that they can undo it, and never by a title."""

    kind = "page_changed"
    title: str = ""
    how: How = "saved"
    by_player: bool = False

    @property
    def is_quiet(self) -> bool:
        return True

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        return PageChanged(by_player=True) if self.by_player else None


@dataclass(frozen=True)
class Contents:
    """What can be edited of a page."""

    title: str = ""
    text: str = ""
    gm_text: str = ""
    topic: Topic = ""
    kept_back: bool = False
    closed: bool = False

    @classmethod
    def of(cls, page: NotePage) -> "Contents":
        return cls(page.title, page.text, page.gm_text, page.topic, page.kept_back, page.closed)


@dataclass(frozen=True)
class Writing(Move):
    who: str  # the character whose player writes, unless the GM does

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        writer = rows.find(campaign.party, self.who)
        return writer is not None and player.plays(writer)

    def known_page(self, campaign: AnyCampaign, page_id: str) -> NotePage | None:
        """To a player, a page that is kept back is just like one that has gone."""
        page = rows.find(campaign.notebook, page_id)
        return None if page is None or (self.who and page.kept_back) else page

    def saved(self, campaign: AnyCampaign, page: NotePage, how: How = "saved") -> Result:
        after = replace(campaign, notebook=rows.put(campaign.notebook, page))
        return Result(after, PageChanged(page.title, how, bool(self.who)))

    def continued(self, full: NotePage, text: str, campaign: AnyCampaign, context: MoveContext) -> Result:
        """A player may have written with no signal, so a refusal would lose their text."""
        title = limits.with_suffix(full.title, "(continued)")
        return AddPage(self.who, title, text, topic=full.topic).apply(campaign, context)


def _tidy(title: str) -> str:
    return " ".join(title.split())


def _check_is_free(title: str, campaign: AnyCampaign) -> None:
    """Only the GM is refused: a player may have written with no signal, and knows only some of the titles."""
    if namesake := next((page for page in campaign.notebook if name_key(page.title) == name_key(title)), None):
        raise RuleError("There is already a page called “{title}”. Give this one another title.", title=namesake.title)


@dataclass(frozen=True)
class AddPage(Writing):
    kind = "add_page"
    title: str = ""
    text: str = ""
    gm_text: str = ""
    topic: Topic = ""
    kept_back: bool = False

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return super().open_to(player, campaign) and not self.gm_text and not self.kept_back

    def on_arrival(self, campaign: AnyCampaign) -> Self:
        if not self.who:
            _check_is_free(self.title, campaign)
        return self

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if len(campaign.notebook) >= limits.PAGES:
            raise RuleError("The notebook is full, at {most} pages. Remove one first.", most=f"{limits.PAGES:,}")
        page = NotePage(context.id, _tidy(self.title), self.text, self.gm_text, self.topic, self.kept_back, self.who)
        return self.saved(campaign, page)


@dataclass(frozen=True)
class EditPage(Writing):
    """New text for a page that has gone becomes a page with `title`.

    So a player's edit may arrive late, and their Undo neither loses what the GM has written since nor tells of it.
    """

    kind = "edit_page"
    page: str
    edits: tuple[Edit, ...]
    title: str = ""

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        page = rows.find(campaign.notebook, self.page)
        is_theirs = page is None or page.author == self.who
        return super().open_to(player, campaign) and is_theirs and all(e.path in _PLAYERS_FIELDS for e in self.edits)

    def on_arrival(self, campaign: AnyCampaign) -> Self:
        if (page := self.known_page(campaign, self.page)) is None:
            if not self.who:
                raise RuleError(_GONE)
            return self
        for edit in self.edits:
            if edit.path == _TITLE and not self.who and name_key(str(edit.value)) != name_key(page.title):
                _check_is_free(str(edit.value), campaign)
        edits = (merged(edit, page.gm_text if edit.path == _GM_TEXT else page.text) for edit in self.edits)
        # What is written on a page that is kept back stays so, even if whatever kept it back is undone.
        stays_back = page.kept_back and all(edit.path != _KEPT_BACK for edit in self.edits)
        return replace(self, edits=(*edits, *[Edit(_KEPT_BACK, Json(True))] * stays_back))

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        old = self.known_page(campaign, self.page)
        new = context.edited(Contents.of(old) if old else Contents(self.title), self.edits, Contents)
        if old is None:
            return self._without_its_page(new, campaign, context)
        if self.who and len(new.text) - len(old.text) > old.room:
            had = set(old.text.splitlines())
            written = "\n".join(line for line in new.text.splitlines() if not line or line not in had)
            return self.continued(old, written.strip() or new.text, campaign, context)
        if name_key(new.title) != name_key(old.title):
            campaign = replace(campaign, notebook=campaign.link_targets().before_renaming(old.id))
            old = rows.need(campaign.notebook, old.id, "page")
        page = replace(
            old,
            title=_tidy(new.title),
            text=new.text,
            gm_text=new.gm_text,
            topic=new.topic,
            kept_back=new.kept_back,
            closed=new.closed and new.topic == "thread",
            showing=None if new.kept_back else old.showing,
        )
        return self.saved(campaign, self._retied(old, page), _how(old, page))

    def _without_its_page(self, new: Contents, campaign: AnyCampaign, context: MoveContext) -> Result:
        if self.who and not new.text:
            raise RuleError(_GONE)
        if self.who:
            return AddPage(self.who, new.title, new.text, topic=new.topic).apply(campaign, context)
        if not (new.title and (new.text or new.gm_text)):
            return Result(campaign, PageChanged(new.title))
        return self.saved(campaign, NotePage(self.page, new.title, new.text, new.gm_text, new.topic, kept_back=True))

    def _retied(self, old: NotePage, page: NotePage) -> NotePage:
        """A link that the GM moves from one part to the other takes its tie along."""

        def tied(
            own: tuple[Tie, ...], other: tuple[Tie, ...], had: frozenset[str], has: frozenset[str]
        ) -> tuple[Tie, ...]:
            moved = () if self.who else (tie for tie in other if tie.name not in had)
            return tuple(tie for tie in (*own, *moved) if tie.name in has)

        return replace(
            page,
            ties=tied(old.ties, old.gm_ties, old.links, page.links),
            gm_ties=tied(old.gm_ties, old.ties, old.gm_links, page.gm_links),
        )


def _how(old: NotePage, new: NotePage) -> How:
    if new.kept_back != old.kept_back:
        return "kept_back" if new.kept_back else "shared"
    if new.closed != old.closed and new.topic == "thread":
        return "closed" if new.closed else "reopened"
    return "saved"


@dataclass(frozen=True)
class RemovePage(Writing):
    """What the GM wrote on a player's page is neither lost with it nor given away: the page is kept back."""

    kind = "remove_page"
    page: str

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        page = rows.need(campaign.notebook, self.page, "page")
        writers = {page.author, *(each.who.id for each in page.additions)}
        return super().open_to(player, campaign) and writers == {self.who}

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        page = rows.need(campaign.notebook, self.page, "page")
        if self.who and page.gm_text:
            return self.saved(campaign, replace(page, kept_back=True, showing=None), "kept_back")
        after = replace(campaign, notebook=rows.without(campaign.notebook, page.id))
        return Result(after, PageChanged(page.title, "removed", bool(self.who)))


@dataclass(frozen=True)
class AddToPage(Writing):
    """If the page has gone by the time that this arrives, it becomes a page of its own with `title`."""

    kind = "add_to_page"
    page: str
    title: str
    text: str = ""

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if not (text := self.text.strip()):
            raise RuleError("Write something first.")
        if (page := self.known_page(campaign, self.page)) is None:
            return AddPage(self.who, self.title, text).apply(campaign, context)
        if len(text) > page.room or len(page.additions) >= limits.ROWS:
            return self.continued(page, text, campaign, context)
        addition = Addition(context.id, campaign.named(self.who), text)
        return self.saved(campaign, replace(page, additions=(*page.additions, addition)), "added_to")


@dataclass(frozen=True)
class RemoveAddition(Writing):
    kind = "remove_addition"
    page: str
    addition: str

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        addition = rows.need(rows.need(campaign.notebook, self.page, "page").additions, self.addition, "addition")
        return super().open_to(player, campaign) and addition.who.id == self.who

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        page = rows.need(campaign.notebook, self.page, "page")
        page = replace(page, additions=rows.without(page.additions, self.addition))
        return self.saved(campaign, replace(page, ties=tuple(tie for tie in page.ties if tie.name in page.links)))
