"""Messages from a device of an older release."""

from tableside.saves.formats import CAMPAIGNS, Document, Format, migrated_outbox, unchanged
from tableside.saves.migrations import renamed


def _to_protocol_3(message: Document) -> Document:
    if message["kind"] != "bulletin":
        return message
    return {**renamed(message, edition="sequence"), "news": {**message["news"], "rights": []}}


PROTOCOL = Format([unchanged, _to_protocol_3])


def migrated(message: Document, protocol: object, campaign_format: object) -> Document:
    """A message has the protocol's version, and what it holds of a campaign has that format's."""
    message = PROTOCOL.migrated(message, protocol)
    if "news" in message:
        news = message["news"]
        copy = CAMPAIGNS.migrated({"campaign": news["campaign"], "log": news.get("entries", [])}, campaign_format)
        seats = copy.get("seats", news.get("seats", []))
        return {**message, "news": {**news, "campaign": copy["campaign"], "entries": copy["log"], "seats": seats}}
    if outbox := message.get("outbox"):
        return {**message, "outbox": migrated_outbox(message["seat"], outbox, campaign_format)}
    return message
