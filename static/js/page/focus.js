// Keeps the keyboard's place while the page is patched.

const CONTROLS = "button, a";
const nameOf = (control) => control.getAttribute("aria-label") ?? (control.querySelector("span") ?? control).textContent;

let surroundings = []; // of the last focus outside a dialog, from the inside out

/** Call it before a patch, and what it returns afterwards, with the open dialog or else the app. */
export function holdFocus(app, isNewScreen) {
  const focused = document.activeElement;
  const name = focused.matches(CONTROLS) && nameOf(focused);
  if (isNewScreen) surroundings = [];
  else if (app.contains(focused)) surroundings = ancestorsOf(focused);

  return (scope) => {
    // When something appears above a control, the patch may turn its element into another control.
    if (name && !(focused.isConnected && nameOf(focused) === name)) {
      [...scope.querySelectorAll(CONTROLS)].find((each) => nameOf(each) === name)?.focus({ preventScroll: true });
    }
    const hasGone = !focused.isConnected || focused.matches("dialog:not([open])");
    if (hasGone && !scope.contains(document.activeElement)) {
      catchFocus(scope === app ? [...surroundings, app.querySelector("main")] : [scope]);
    }
  };
}

function ancestorsOf({ parentElement: parent }) {
  return parent?.matches("main *") ? [parent, ...ancestorsOf(parent)] : [];
}

/** The first place that is still there takes it, so Tab goes on from near the control that has gone. */
function catchFocus(places) {
  for (const place of places.filter((each) => each.isConnected && !each.matches("page-region"))) {
    if (!place.hasAttribute("tabindex") && !place.matches(CONTROLS)) place.tabIndex = -1;
    place.focus({ preventScroll: true });
    if (document.activeElement === place) return;
  }
}
