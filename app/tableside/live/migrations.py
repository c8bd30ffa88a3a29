"""Messages from a device of an older release."""

from tableside.saves.formats import CAMPAIGNS, Document, Format, migrated_outbox, unchanged


def _seats_beside_the_campaign(message: Document) -> Document:
    if message["kind"] != "bulletin":
        return message
    campaign = dict(message["news"]["campaign"])
    return {
        **message,
        "news": {**message["news"], "seats": campaign.pop("seats", []), "campaign": campaign, "rights": []},
    }


PROTOCOL = Format([unchanged, _seats_beside_the_campaign])


def migrated(message: Document, protocol: object, campaign_format: object) -> Document:
    """A message has the protocol's version, and what it holds of a campaign has that format's."""
    message = PROTOCOL.migrated(message, protocol)
    if news := message.get("news"):
        copy = CAMPAIGNS.migrated({"campaign": news["campaign"], "log": news.get("entries", [])}, campaign_format)
        return {**message, "news": {**news, "campaign": copy["campaign"], "entries": copy["log"]}}
    if outbox := message.get("outbox"):
        return {**message, "outbox": migrated_outbox(outbox, campaign_format)}
    return message
