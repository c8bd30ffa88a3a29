"""A device's storage as text in which a test can look for what must not be there."""

import binascii
import zlib

from tableside.saves.storage import CHUNK


def inflated(texts):
    return " ".join(
        zlib.decompress(binascii.a2b_base64(text), -15).decode() if key.startswith(CHUNK) and key[-1] == "z" else text
        for key, text in texts.items()
    )
