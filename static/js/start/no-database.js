// Stands in for PyScript's IndexedDB package cache. We install no packages, and where storage is blocked,
// opening the real one would stop the app from starting.

export default class extends Map {
  constructor() {
    super();
  }

  sync() {}
  close() {}
}
