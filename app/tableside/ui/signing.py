"""Signing a seat's links, and checking them. Only the cipher has to wait for the live part."""

import os
from dataclasses import replace

from tableside.core.basics.errors import DataError, RuleError
from tableside.core.live.by_link import KeepSeatKey, check_sender
from tableside.core.live.table import Table
from tableside.saves.shares import Rolls, Share
from tableside.ui.host import Host
from tableside.ui.open_campaign import OpenCampaign


class CipherMissingError(RuleError):
    """The live part is still on its way, or could not be fetched."""


def _need_cipher(host: Host) -> None:
    if (state := host.load("live")) == "coming":
        raise CipherMissingError("The link will be ready in a moment.")
    if state == "failed":
        raise CipherMissingError(
            "What signs and checks links could not be loaded. Check the signal, or update Tableside. No move is lost."
        )


def give_seat_a_key(campaign: OpenCampaign) -> None:
    """Any 32 random bytes are a secret key. A seat from an older release may have none yet."""
    if campaign.guest and not campaign.guest.secret:
        campaign.keep(KeepSeatKey(os.urandom(32).hex()))


def signed(parcel: Share | Rolls, table: Table, host: Host) -> Share | Rolls:
    if isinstance(parcel, Share):
        return replace(parcel, rolls=_signed(parcel.rolls, table, host)) if parcel.rolls else parcel
    return _signed(parcel, table, host)


def _signed(rolls: Rolls, copy: Table, host: Host) -> Rolls:
    _need_cipher(host)
    cipher, secret = host.network().cipher, copy.as_guest.secret
    return replace(rolls, key=cipher.public_key(secret), signature=cipher.sign(secret, rolls.to_sign).hex())


def check_signature(rolls: Rolls, table: Table, host: Host) -> None:
    if rolls.key:
        _need_cipher(host)
        if not host.network().cipher.verify(rolls.key, bytes.fromhex(rolls.signature), rolls.to_sign):
            raise DataError("Its signature does not fit, so it was changed after it was made. Ask for it again.")
    try:
        check_sender(table.seat(rolls.seat), rolls.key)
    except RuleError as reason:
        raise DataError("{reason}", reason=reason) from reason
