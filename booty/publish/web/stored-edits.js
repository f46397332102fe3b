// The rules that the reader has edited, as this browser keeps them. Only apply-edits.js writes here, and only what was typed.
// An entry is {game, edits: {rule id: {original, text}}, name, className, source}, where the last three are its file's.

// This file lies two folders below the site's root.
const PREFIX = `booty-edits:${new URL("../../", import.meta.url).pathname}:`;
// What storage has refused lasts as long as the page.
const unsaved = new Map();

export const isAboutEdits = (key) => key === null || key.startsWith(`${PREFIX}in-force.`);

export function read(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

// Says whether it was stored. Null removes the key.
export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

// Every entry whose key begins so.
export function readAll(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Storage is switched off.
  }
  return [...keys].filter((key) => key.startsWith(start)).map(read).filter(Boolean);
}

// The words and controls for editing, on a players' page with boards: see book/editing.py.
export const kit = () => document.getElementById("booty-editing");
export const inForce = () => kit() && read(`in-force.${kit().dataset.game}`);
export const spelled = () => JSON.stringify(inForce()?.source ?? null);
