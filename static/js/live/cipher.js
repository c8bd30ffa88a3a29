// The live table's cryptography, all of it from the audited noble libraries. They also work on plain http, where
// `crypto.subtle` is missing. Bytes come and go as hex. The other side is `Cipher` in app/tableside/core/live/wire.py.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { ed25519, x25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";

const box = managedNonce(xchacha20poly1305);
const { toMontgomery, toMontgomerySecret } = ed25519.utils;

const inHex = (work) => (...texts) => bytesToHex(work(...texts.map(hexToBytes)));

export const cipher = {
  newKey: inHex(() => randomBytes(32)),
  digest: inHex(sha256),
  seal: inHex((key, data) => box(key).encrypt(data)),
  unseal: inHex((key, sealed) => {
    try {
      return box(key).decrypt(sealed);
    } catch {
      return new Uint8Array();
    }
  }),
  publicKey: inHex(ed25519.getPublicKey),
  sign: inHex((secret, data) => ed25519.sign(data, secret)),
  // Strictly, since a key of small order would pass for any message and could not be sent a new table key.
  verify: (key, signature, data) => ed25519.verify(...[signature, data, key].map(hexToBytes), { zip215: false }),
  sharedKey: inHex((secret, key) => sha256(x25519.getSharedSecret(toMontgomerySecret(secret), toMontgomery(key)))),
};
