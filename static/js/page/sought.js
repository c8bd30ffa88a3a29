// An address can name one part of its screen, such as a rule. Once that part is drawn, it is brought into view.

let shownAt = null;

export function showSought() {
  const sought = document.querySelector(".sought");
  const at = sought && `${location.hash} ${sought.id}`;
  if (at && at !== shownAt) {
    sought.focus({ preventScroll: true });
    sought.scrollIntoView({ block: "start" });
  }
  shownAt = at;
}

// A table of contents can ask for the same part twice.
addEventListener("click", ({ target }) => target.closest("[data-seeks] button") && (shownAt = null), { capture: true });
