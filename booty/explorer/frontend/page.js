// What an explorer that has a page to itself does besides: it stores its games and uses the address.
import { createAddress } from "./address.js";
import { createStore } from "./store.js";

// The tab's own storage. If the browser refuses it, a reload merely has less to go on.
function inThisTab(act) {
  try {
    return act(sessionStorage);
  } catch {
    return null;
  }
}

// A workbench's address holds the chosen rules, and its tab holds the figures, for Back and a reload.
export function ownAddress(root, send) {
  const address = createAddress(root, visit);
  // This file's address changes with the engine, so figures never outlive the rules that gave them.
  const key = `booty-figures:${location.pathname}:${import.meta.url}`;
  const figures = () => inThisTab((kept) => JSON.parse(kept.getItem(key))) ?? {};

  function visit() {
    root.toggleAttribute("data-stale", location.hash.includes("="));
    send({ do: "visit", value: { ...address.read(), figures: figures() } }, { unasked: true });
  }

  return {
    open: () => (location.hash || figures()[""]) && visit(),
    receive(message) {
      if (message.type === "address") address.show(message);
      if (message.type !== "figures") return;
      inThisTab((kept) => kept.setItem(key, JSON.stringify({ ...figures(), [message.fragment]: message.figures })));
    },
  };
}

export function ownPage(root, send) {
  // This file lies two folders below the site's root.
  const scope = `booty:${new URL("../../", import.meta.url).pathname}:`;
  const store = createStore(root, scope);
  const address = createAddress(root, visit);
  const typedKey = `${scope}typed`;
  // By box, the last thing typed that Python may not have heard.
  const typed = new Map();
  let visits = 0;

  function visit(first = false) {
    const found = { ...address.read(), stored: store.news(), unscoped: store.unscoped(), first };
    // What is on the page may not be the reader's game, so it must not be played on meanwhile.
    if (found.fragment || Object.keys({ ...found.stored, ...found.unscoped }).length) root.toggleAttribute("data-stale", true);
    visits++;
    send({ do: "visit", value: found }, { unasked: true });
  }

  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(scope)) send({ do: "sync", value: store.news() }, { unanswered: true });
  });
  // The last keystrokes before a reload may not have reached Python.
  addEventListener("pagehide", () => {
    if (typed.size && root.hasAttribute("aria-busy")) {
      inThisTab((kept) => kept.setItem(typedKey, JSON.stringify({ item: address.read().item, events: [...typed.values()] })));
    }
  });

  return {
    open() {
      visit(true);
      inThisTab((kept) => {
        const { item, events = [] } = JSON.parse(kept.getItem(typedKey)) ?? {};
        kept.removeItem(typedKey);
        if (item === address.read().item) for (const event of events) send(event, { isTyping: true });
      });
    },
    noteTyping: (event) => (event ? typed.set(JSON.stringify([event.do, event.value]), event) : typed.clear()),
    receive(message) {
      if (message.type === "store") store.keep(message.changes);
      if (message.type === "view") delete document.documentElement.dataset.bootyOpening;
      if (message.type !== "address") return;
      if (message.after === "visit") visits--;
      // An answer that set out before the reader went elsewhere must not take the address back.
      if (!visits && !message.failed) address.show(message);
    },
  };
}
