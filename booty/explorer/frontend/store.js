// Keeps Python's shelf and the browser's storage in step. It knows keys and texts, and nothing of games.

// What editions before the shelf stored, for all sites of an origin alike.
const UNSCOPED = /^booty\.(game|scores)\.\w+$/;

function everything() {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}

export function createStore(root, scope) {
  // What Python takes storage to hold, and the part of it that storage has not accepted yet.
  const known = new Map();
  const unsaved = new Map();
  let hasAskedToStay = false;

  function flush() {
    for (const [key, { text, old }] of unsaved) {
      try {
        if (text !== null) localStorage.setItem(scope + key, text);
        if (old) localStorage.removeItem(scope + old);
        unsaved.delete(key);
      } catch {
        // It is tried again with the next change.
      }
    }
    root.toggleAttribute("data-unsaved", [...unsaved.values()].some(({ text }) => text !== null));
  }

  return {
    // What has changed since Python last heard, with null for a key that has gone.
    news() {
      flush();
      const own = everything().filter(([key]) => key.startsWith(scope));
      const now = new Map(own.map(([key, text]) => [key.slice(scope.length), text]));
      for (const [key, { text, old }] of unsaved) {
        now.delete(old);
        if (text !== null) now.set(key, text);
      }
      const changed = [...new Set([...known.keys(), ...now.keys()])].filter((key) => known.get(key) !== now.get(key));
      known.clear();
      for (const [key, text] of now) known.set(key, text);
      return Object.fromEntries(changed.map((key) => [key, now.get(key) ?? null]));
    },

    unscoped: () => Object.fromEntries(everything().filter(([key]) => UNSCOPED.test(key))),

    keep(changes) {
      for (const [key, text, replaced] of changes) {
        // If what this replaces was never stored, it takes the place of what that was to replace.
        const old = unsaved.has(replaced) ? unsaved.get(replaced).old : replaced;
        unsaved.delete(replaced);
        known.delete(replaced);
        if (key) known.set(key, text);
        unsaved.set(key ?? replaced, { text, old });
      }
      // Twice, as a deletion may have made room.
      flush();
      flush();
      if (!hasAskedToStay && changes.some(([key]) => key?.startsWith("item."))) {
        hasAskedToStay = true;
        navigator.storage?.persist?.().catch(() => {});
      }
    },
  };
}
