export const prefersLight = matchMedia("(prefers-color-scheme: light)");

export function applyTheme(choice) {
  const theme = choice === "dark" || choice === "light" ? choice : prefersLight.matches ? "light" : "dark";
  const { dataset } = document.documentElement;
  if (dataset.theme !== theme) dataset.theme = theme;
}
