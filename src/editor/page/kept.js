// The few things that the page remembers by itself. A browser may refuse to, which costs only the remembering.

export const kept = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(`rondel ${key}`);
    } catch {
      return null;
    }
  },

  /** @param {string} key @param {string | null} value */
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(`rondel ${key}`);
      else localStorage.setItem(`rondel ${key}`, value);
    } catch {
      // It lasts until the page is closed.
    }
  },
};
