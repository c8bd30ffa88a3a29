// Web storage that never throws. Where it is blocked, even naming it does.

function guarded(name) {
  function attempt(use, otherwise) {
    try {
      return use(window[name]) ?? otherwise;
    } catch {
      return otherwise;
    }
  }
  return {
    read: (key) => attempt((store) => store.getItem(key), undefined),
    write: (key, text) => attempt((store) => (store.setItem(key, text), true), false),
    remove: (key) => attempt((store) => store.removeItem(key)),
    names: (prefix) => attempt((store) => Object.keys(store).filter((key) => key.startsWith(prefix)), []),
    used: () => attempt((store) => Object.entries(store).reduce((sum, [k, text]) => sum + k.length + text.length, 0), 0),
  };
}

export const storage = guarded("localStorage");
export const tabStorage = guarded("sessionStorage");
