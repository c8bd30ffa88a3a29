// Sites on GitHub Pages share an origin, so a cache is named for its site as well as its build.
export const cacheName = (site, build = "") => `tableside:${new URL(site).pathname}:${build}`;
