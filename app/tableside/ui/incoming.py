"""What importing a link or a file would do. The preview and the import itself both go by this."""

from dataclasses import dataclass

from tableside.core import rows
from tableside.core.campaign import AnyCampaign
from tableside.core.view import View
from tableside.saves.files import Backup
from tableside.saves.heads import Saved
from tableside.saves.links import read_payload
from tableside.saves.parcels import Parcel
from tableside.ui.session import Session
from tableside.ui.state import Restoring


def waiting(session: Session) -> Backup | Parcel | None:
    """Raises `DataError` for a bad link."""
    if session.visit.incoming is None and session.route[0] == "import":
        session.visit.incoming = read_payload("/".join(session.route[1:]))
    incoming = session.visit.incoming
    return None if isinstance(incoming, Backup) and not session.gm else incoming


@dataclass(frozen=True)
class Delivery:
    candidates: list[AnyCampaign]
    destination: AnyCampaign | None  # None for a new campaign


def delivery(session: Session, parcel: Parcel) -> Delivery:
    """By default: the campaign it came from, or else one that already has the character, or else a new one."""
    views = (View(saved.table, session.device.audience) for saved in session.store.campaigns())
    candidates = [view.campaign for view in views if view.campaign.game == parcel.campaign.game]
    if session.visit.destination is not None:
        return Delivery(candidates, rows.find(candidates, session.visit.destination))
    ids = {character.id for character in parcel.campaign.characters if not parcel.whole_party}
    holders = (campaign for campaign in candidates if any(c.id in ids for c in campaign.characters))
    return Delivery(candidates, rows.find(candidates, parcel.campaign.id) or next(holders, None))


def restoring(session: Session, incoming: Saved) -> tuple[Saved | None, Restoring]:
    """The same campaign on this device, if any, and what to do about it. An older backup replaces only if asked."""
    campaign_id = incoming.table.campaign.id
    here = session.store.locker(campaign_id).saved
    if here is None or here.deleted:
        return None, "replace"
    return here, session.visit.restoring.get(campaign_id, "both" if incoming.at < here.at else "replace")
