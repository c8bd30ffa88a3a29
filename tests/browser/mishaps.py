"""What can happen to an open page: an update, full storage, a slow start."""

CHECK = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise((settled) => worker.addEventListener("statechange", settled));
}"""
FILL_STORAGE = """() => {
  localStorage.removeItem("tableside:screen");
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`other-site:${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def stall(player):
    """Loads the page with Python held back, and returns the function that lets it in."""
    held = []
    player.page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    with player.page.expect_request("**/pyodide.asm.wasm"):
        player.page.reload() if player.page.url.startswith("http") else player.page.goto(player.address)

    def release():
        player.page.unroute("**/pyodide.asm.wasm")
        return player.until("ready")

    return release
