// The page's half of the live table. It is fetched only for someone who goes live or opens an invitation.
import { cipher } from "./cipher.js";
import { newLine } from "./line.js";

const PATIENCE_MS = 8000;
const PASSING_FAULTS = [408, 429];

/** `relay` is one address, or a list of them. They are checked in app/tableside/features/live/site_relays.py. */
function site({ relay, address, community }) {
  return {
    relays: JSON.stringify([...new Set([relay].flat().filter(Boolean).map(String))]),
    address: String(address ?? ""),
    community: String(community?.address ?? (community || "")),
    communityRunBy: String(community?.run_by ?? ""),
  };
}

/** A site without the file has no relay. Hosts say so with 404, with 403, or with a page of their own. */
async function siteRelay() {
  const response = await fetch("relay.json", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status >= 500 || PASSING_FAULTS.includes(response.status)) throw new Error("The host did not answer.");
  const text = response.ok ? (await response.text()).trim() : "";
  return site(text.startsWith("{") ? JSON.parse(text) : {});
}

export function setUp(send) {
  let state = "";
  const settle = (outcome) => ((state = outcome), send('["redraw"]'));

  function readSiteRelay(afresh) {
    if (afresh && state !== "coming") {
      state = "coming";
      siteRelay().then(
        (offered) => ((live.site = offered), settle("ready")),
        () => settle("failed"),
      );
    }
    return state;
  }

  const live = { cipher, line: newLine(send), site: site({}), readSiteRelay };
  window.tableside.live = live;
}
