// A chapter's links to its headings and footnotes. The address's fragment is the route, so they leave it alone.

addEventListener("click", (event) => {
  const link = event.target.closest("a[data-jump]");
  if (!link) return;
  event.preventDefault();
  const selector = `[data-anchor="${CSS.escape(link.dataset.jump)}"]`;
  const anywhere = link.dataset.jump.includes(":") ? null : document.querySelector(selector); // each has its own footnotes
  const place = link.closest(".prose").querySelector(selector) ?? anywhere;
  if (!place) return;
  if (!place.matches("a")) place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.scrollIntoView({ block: "center" });
});
