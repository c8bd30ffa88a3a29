"""What players may know of a log entry. It follows from how the entry stands now, not from how it once stood."""

from dataclasses import replace

from tableside.core.basics.facts import Facts, HiddenEntry, Secrecy, renamed
from tableside.core.history.history import History
from tableside.core.history.log import Corrected, Entry, KnockOn
from tableside.core.party.secrets import Revealed
from tableside.core.story.moves import Noted


class PlayersLog:
    def __init__(self, history: History) -> None:
        self._campaign = history.campaign
        self._unread, self._read = reversed(history.log), dict[str, Entry]()
        self._hidden_again: dict[str, bool] = {}  # by the latest word on each entry that has been revealed

    def secrecy(self, entry: Entry) -> Secrecy:
        """A correction is as secret as either of its versions, and as the entry has become since."""
        campaign, facts = self._campaign, entry.facts
        subjects = frozenset(each for each in entry.about if each in campaign.secrets or each in entry.hidden)
        secret, revealed = entry.secret, self._is_revealed(entry.id)
        if isinstance(facts, Corrected) and (corrected := self._entry(facts.entry)):
            subjects |= self.secrecy(corrected).subjects
            secret, revealed = secret or corrected.secret, self._is_revealed(corrected.id)
        return Secrecy((secret or bool(subjects)) and not revealed and not facts.is_public, subjects)

    def facts(self, entry: Entry) -> Facts | None:
        """None if players do not even hear of the entry."""
        secrecy = self.secrecy(entry)
        if _is_withdrawn(entry, secrecy):
            return None
        if isinstance(entry.facts, Corrected):
            return self._correction(entry, entry.facts, secrecy)
        return _known(entry.facts, entry, secrecy)

    def _correction(self, entry: Entry, facts: Corrected, secrecy: Secrecy) -> Facts | None:
        knock_ons = tuple(filter(None, (self._knock_on(each, entry.hidden) for each in facts.knock_ons)))
        before, after = _known(facts.before, entry, secrecy), _known(facts.after, entry, secrecy)
        if before and after and self._may_be_told(entry, facts, secrecy):
            return Corrected(facts.entry, facts.how, before, after, knock_ons)
        return Corrected(facts.entry, "changed", HiddenEntry(), HiddenEntry(), knock_ons) if knock_ons else None

    def _may_be_told(self, entry: Entry, facts: Corrected, secrecy: Secrecy) -> bool:
        """That the GM changed a secret is a secret too, and a secret is revealed without its earlier versions."""
        corrected = self._entry(facts.entry)
        if corrected is None or self.facts(corrected) is None:
            return False
        was_secret = entry.secret or corrected.secret
        if entry.actor:
            return not (was_secret and isinstance(facts.before, Noted))
        return not (was_secret or any(secrecy))

    def _knock_on(self, knock_on: KnockOn, hidden: tuple[str, ...]) -> KnockOn | None:
        entry = self._entry(knock_on.id)
        if entry is None or self.facts(entry) is None:
            return None
        about = entry.about + knock_on.about
        secrecy = self.secrecy(
            replace(entry, about=about, hidden=entry.hidden + hidden, secret=entry.secret or knock_on.secret)
        )
        before, after = _known(knock_on.before, entry, secrecy), _known(knock_on.after, entry, secrecy)
        return KnockOn(knock_on.id, before, after) if before and after and before != after else None

    def _is_revealed(self, entry_id: str) -> bool:
        if entry_id not in self._campaign.revealed:
            return False
        self._entry(entry_id)
        return not self._hidden_again.get(entry_id)

    def _entry(self, entry_id: str) -> Entry | None:
        """The log is read from its end, and only as far as it must be."""
        while entry_id not in self._read and (entry := next(self._unread, None)):
            self._read[entry.id] = entry
            match entry.facts:
                case Revealed(subject) | Corrected(subject, hides=True) if entry.counts:
                    self._hidden_again.setdefault(subject, entry.is_correction)
        found = self._read.get(entry_id)
        return None if found is None or found.is_correction else found


def _known(facts: Facts, entry: Entry, secrecy: Secrecy) -> Facts | None:
    known = facts.known(secrecy)
    return renamed(known, {alias.id: alias.name for alias in entry.aliases}) if entry.aliases else known


def _is_withdrawn(entry: Entry, secrecy: Secrecy) -> bool:
    """What the GM takes back leaves the players' log. A struck roll or wound stays, to explain its refund."""
    if entry.counts or entry.by_player:
        return False
    explains = entry.facts.is_public or (entry.actor and entry.actor not in secrecy.subjects)
    return entry.mark == "undone" or not explains
