"""What is shared with someone else: a character or the party with the house rules they need, rolls, or a game."""

from dataclasses import dataclass, replace
from typing import Any

from tableside.core import limits, rows
from tableside.core.campaign import AnyCampaign, Campaign
from tableside.core.errors import DataError, RuleError
from tableside.core.plain import plain
from tableside.core.rulebook.book import Rulebook
from tableside.core.table.delivery import Sent
from tableside.core.table.guest import MOST_WAITING, guest_of
from tableside.core.table.seats import Seat
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tableside.saves.formats import load_history, migrated_outbox
from tableside.saves.game_files import load_game, plain_game
from tableside.saves.places import legible, reading


@dataclass(frozen=True)
class Share:
    campaign: AnyCampaign
    whole_party: bool
    made_for: str = ""  # the name of the designer's game, which does not travel with it
    game_version: str = ""

    @property
    def title(self) -> str:
        return self.campaign.name if self.whole_party else self.campaign.characters[0].name


@dataclass(frozen=True)
class Rolls:
    """A player's outbox, on its way to the GM with no relay."""

    game: str
    table: str  # the campaign's id
    seat: str
    outbox: tuple[Sent, ...]

    def __post_init__(self) -> None:
        Seat(self.seat)
        limits.check_id(self.table)
        limits.check_count("moves", self.outbox, MOST_WAITING)

    def new_to(self, campaign: AnyCampaign) -> tuple[Sent, ...]:
        seat = rows.find(campaign.seats, self.seat) or Seat(self.seat)
        return tuple(sent for sent in self.outbox if sent.number > seat.settled)


def rolls_of(copy: AnyCampaign) -> Rolls:
    guest = guest_of(copy)
    return Rolls(copy.game, guest.table, guest.seat, guest.outbox)


Parcel = Share | Rolls | Rulebook


def _allowed(campaign: AnyCampaign, characters: Any, whole_party: bool, made_for: str, game_version: str) -> Share:
    """Only what is listed here travels, in either direction."""
    # Seats tell each player's device which of its moves the GM has had.
    seats = tuple(Seat(each.id, each.character, each.settled, each.refusals) for each in campaign.seats if each.settled)
    shared: AnyCampaign = Campaign(campaign.id, campaign.name, campaign.game, campaign.settings, (), characters)
    return Share(replace(shared, seats=seats) if whole_party else shared, whole_party, made_for, game_version)


def pack(campaign: AnyCampaign, who: str = "") -> Share:
    """With nobody named, the party."""
    if who in campaign.secrets:
        raise RuleError("A secret opponent cannot be shared. Reveal them first.")
    return _allowed(
        campaign,
        (campaign.character(who),) if who else campaign.party,
        not who,
        campaign.book.name if campaign.book else campaign.made_for,
        campaign.book.version if campaign.book and not campaign.made_for else "",
    )


def plain_parcel(parcel: Parcel) -> dict[str, Any]:
    if isinstance(parcel, Rulebook):
        return {"book": plain_game(parcel)}
    if isinstance(parcel, Rolls):
        return {"rolls": plain(parcel)}
    its_game = {key: text for key, text in (("for", parcel.made_for), ("for_version", parcel.game_version)) if text}
    return {"party": parcel.whole_party, "campaign": plain(parcel.campaign)} | its_game


def load_parcel(data: Any, version: object) -> Parcel:
    with reading():
        if "book" in data:
            return load_game(data["book"])
        if "rolls" in data:
            game, outbox = data["rolls"]["game"], data["rolls"]["outbox"]
            return codec(GAMES[game]).read({**data["rolls"], "outbox": migrated_outbox(game, outbox, version)}, Rolls)
    with reading():
        campaign = load_history({"campaign": data["campaign"], "log": []}, version).campaign
        whole_party, made_for = data["party"] is True, legible(data.get("for", ""))
        game_version = legible(data.get("for_version", ""))
    if not whole_party and len(campaign.characters) != 1:
        raise DataError("It should hold exactly one character.")
    return _allowed(campaign, campaign.characters, whole_party, made_for, game_version)
