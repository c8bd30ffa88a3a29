"""What the notebook's links lead to."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tableside.core.basics.names import name_key
from tableside.core.campaign.notebook import Notebook, NotePage, Tie, with_links_kept
from tableside.core.characters.character import AnyCharacter


class Target(NamedTuple):
    id: str
    name: str
    is_a_page: bool
    hidden: bool


class LinkTargets:
    """A name means a page before a character, and what players know before what they do not."""

    def __init__(self, notebook: Notebook, characters: Iterable[AnyCharacter], secrets: Collection[str]) -> None:
        self._notebook = notebook
        targets = [Target(page.id, page.title, True, page.kept_back) for page in notebook]
        targets += [Target(each.id, each.name, False, each.id in secrets) for each in characters]
        targets.sort(key=lambda each: each.hidden)
        self._by_id = {each.id: each for each in targets}
        self._by_name = {name_key(each.name): each for each in reversed(targets)}

    def find(self, name: str, ties: Iterable[Tie] = ()) -> Target | None:
        key = name_key(name)
        tied = (self._by_id[tie.target] for tie in ties if tie.name == key and tie.target in self._by_id)
        return next(tied, None) or self._by_name.get(key)

    def mentioning(self, target: str) -> list[NotePage]:
        own = name_key(self._by_id[target].name)

        def leads_there(links: frozenset[str], ties: tuple[Tie, ...]) -> bool:
            names = links & {own, *(tie.name for tie in ties)}
            return any((found := self.find(name, ties)) and found.id == target for name in names)

        return [
            page
            for page in self._notebook
            if page.id != target and (leads_there(page.links, page.ties) or leads_there(page.gm_links, page.gm_ties))
        ]

    def before_renaming(self, target: str) -> Notebook:
        """The notebook, with the links that lead there tied to it."""
        name = self._by_id[target].name
        is_meant = self._by_name[name_key(name)].id == target
        return with_links_kept(self._notebook, name, target) if is_meant else self._notebook
