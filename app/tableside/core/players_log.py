"""What players may know of a log entry. It follows from how the entry stands now, not from how it once stood."""

from dataclasses import replace

from tableside.core.facts import Facts, Secrecy
from tableside.core.history import History
from tableside.core.log import Corrected, Entry, KnockOn
from tableside.core.moves.story import Noted


class PlayersLog:
    def __init__(self, history: History) -> None:
        self._campaign = history.campaign
        self._unread, self._read = reversed(history.log), dict[str, Entry]()

    def secrecy(self, entry: Entry) -> Secrecy:
        """A correction is as secret as either of its versions, and as the entry has become since."""
        campaign, facts = self._campaign, entry.facts
        subjects = frozenset(each for each in entry.about if each in campaign.secrets or each in entry.hidden)
        secret, revealed = entry.secret, entry.id in campaign.revealed
        if isinstance(facts, Corrected) and (corrected := self._entry(facts.entry)):
            subjects |= self.secrecy(corrected).subjects
            secret, revealed = secret or corrected.secret, corrected.id in campaign.revealed
        return Secrecy((secret or bool(subjects)) and not revealed and not facts.is_public, subjects)

    def facts(self, entry: Entry) -> Facts | None:
        """None if players do not even hear of the entry."""
        secrecy = self.secrecy(entry)
        if _is_withdrawn(entry, secrecy):
            return None
        if isinstance(entry.facts, Corrected):
            return self._correction(entry, entry.facts, secrecy)
        return entry.facts.for_players(secrecy)

    def _correction(self, entry: Entry, facts: Corrected, secrecy: Secrecy) -> Facts | None:
        corrected = self._entry(facts.entry)
        if corrected is None or self.facts(corrected) is None:
            return None
        if any(secrecy) and not entry.actor:
            return None  # that the GM changed a secret is a secret too
        if (entry.secret or corrected.secret) and isinstance(facts.before, Noted):
            return None  # a note is revealed as it stands, without its earlier wordings
        before, after = facts.before.for_players(secrecy), facts.after.for_players(secrecy)
        knock_ons = tuple(filter(None, map(self._knock_on, facts.knock_ons)))
        return Corrected(facts.entry, facts.how, before, after, knock_ons) if before and after else None

    def _knock_on(self, knock_on: KnockOn) -> KnockOn | None:
        entry = self._entry(knock_on.id)
        if entry is None or self.facts(entry) is None:
            return None
        about = entry.about + knock_on.about
        secrecy = self.secrecy(replace(entry, about=about, secret=entry.secret or knock_on.secret))
        before, after = knock_on.before.for_players(secrecy), knock_on.after.for_players(secrecy)
        return KnockOn(knock_on.id, before, after) if before and after and before != after else None

    def _entry(self, entry_id: str) -> Entry | None:
        """The log is read from its end, and only as far as it must be."""
        while entry_id not in self._read and (entry := next(self._unread, None)):
            self._read[entry.id] = entry
        found = self._read.get(entry_id)
        return None if found is None or found.is_correction else found


def _is_withdrawn(entry: Entry, secrecy: Secrecy) -> bool:
    """What the GM takes back leaves the players' log. A struck roll or wound stays, to explain its refund."""
    if entry.counts or entry.by_player:
        return False
    explains = entry.facts.is_public or (entry.actor and entry.actor not in secrecy.subjects)
    return entry.mark == "undone" or not explains
