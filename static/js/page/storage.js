// localStorage that never throws. Where it is blocked, even naming it does.

function attempt(use, otherwise) {
  try {
    return use(localStorage) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export const storage = {
  read: (key) => attempt((store) => store.getItem(key), undefined),
  write: (key, text) => attempt((store) => (store.setItem(key, text), true), false),
  remove: (key) => attempt((store) => store.removeItem(key)),
  names: (prefix) => attempt((store) => Object.keys(store).filter((key) => key.startsWith(prefix)), []),
  used: () => attempt((store) => Object.entries(store).reduce((sum, [k, text]) => sum + k.length + text.length, 0), 0),
};
