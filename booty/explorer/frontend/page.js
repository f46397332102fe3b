// What an explorer that has a page to itself does besides: it stores its games and uses the address.
import { createAddress } from "./address.js";
import { createStore } from "./store.js";

// A workbench stores nothing. Its address holds the chosen rules, for Back, a reload and a link.
export function ownAddress(root, send) {
  const address = createAddress(root, visit);

  function visit() {
    root.toggleAttribute("data-stale", location.hash.includes("="));
    send({ do: "visit", value: address.read() }, { unasked: true });
  }

  return {
    open: () => location.hash && visit(),
    receive: (message) => message.type === "address" && address.show(message),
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

  // The last keystrokes before a reload may not have reached Python.
  function carryTyping(act) {
    try {
      act(sessionStorage);
    } catch {
      // Storage is refused, and the page says so.
    }
  }

  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(scope)) send({ do: "sync", value: store.news() }, { unanswered: true });
  });
  addEventListener("pagehide", () => {
    if (typed.size && root.hasAttribute("aria-busy")) {
      carryTyping((kept) => kept.setItem(typedKey, JSON.stringify({ item: address.read().item, events: [...typed.values()] })));
    }
  });

  return {
    open() {
      visit(true);
      carryTyping((kept) => {
        const { item, events = [] } = JSON.parse(kept.getItem(typedKey)) ?? {};
        kept.removeItem(typedKey);
        if (item === address.read().item) for (const event of events) send(event, { isTyping: true });
      });
    },
    noteTyping: (event) => (event ? typed.set(JSON.stringify([event.do, event.value]), event) : typed.clear()),
    receive(message) {
      if (message.type === "store") store.keep(message.changes);
      if (message.type !== "address") return;
      if (message.after === "visit") visits--;
      // An answer that set out before the reader went elsewhere must not take the address back.
      if (!visits && !message.failed) address.show(message);
    },
  };
}
