// Keeps an open game in the page's address, and a game with hidden cards and the scores in browser storage.

const PREFIX = "#game=";

export function createStore(root, keeps, { send, warn }) {
  const { game } = root.querySelector("[data-game]").dataset;
  const hiddenKey = `booty.game.${game}`;
  const scoresKey = (name) => `booty.scores.${name}`;
  let wasHidden = false;

  function read(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  function write(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    } catch {
      warn();
    }
  }

  // Changing the address is slow, so the move is painted first. A tab in the background paints nothing.
  function setFragment(fragment) {
    const change = () => history.replaceState(history.state, "", location.pathname + location.search + fragment);
    if (document.hidden) change();
    else requestAnimationFrame(() => setTimeout(change));
  }

  const linked = () => (location.hash.startsWith(PREFIX) ? location.hash : null);

  function load(found) {
    if (!found.link && !found.scores) return;
    // What is on the page is not the reader's game, so it must not be played on meanwhile.
    if (found.link || !keeps.page) root.setAttribute("data-stale", "");
    send({ do: "open-page", value: found });
  }

  return {
    open() {
      const link = keeps.page ? (linked() ?? read(hiddenKey)) : null;
      load({ link, scores: keeps.scores ? read(scoresKey(game)) : null });
      if (keeps.page) addEventListener("hashchange", () => load({ link: linked() }));
    },

    keep({ link, hidden, scores }) {
      if (scores) write(scoresKey(scores[0]), scores[1]);
      if (!link) return;
      if (hidden || wasHidden) write(hiddenKey, hidden ? link : null);
      wasHidden = hidden;
      setFragment(hidden ? "" : link);
    },
  };
}
