// Stands in the head of every page, and is no module, because a page opened from a file may not load any.
(() => {
  const { root, runtime, modules } = document.currentScript.dataset;
  const page = document.documentElement;

  const named = () => document.getElementById(location.hash.slice(1));

  // The fragment for what the reader is looking at. Sections have the same names in every language.
  function place() {
    if (document.querySelector("[data-keeps], [data-addressed]")) return location.hash;
    const topOf = (element) => element.getBoundingClientRect().top;
    // The last sections of a page cannot come to the top of the screen.
    const asked = named()?.closest("section, .quick-reference > div, dt");
    if (asked && topOf(asked) >= 0 && topOf(asked) < innerHeight * 0.6) return `#${asked.id}`;
    const sections = [...document.querySelectorAll("article :is(section section, .quick-reference > div, dt)[id]")];
    const here = scrollY > 0 && sections.findLast((section) => topOf(section) < innerHeight * 0.4);
    return here ? `#${here.id}` : "";
  }

  // The explorer rewrites the fragment without any event, so the link is made when it is about to be used.
  for (const kind of ["click", "pointerdown", "focusin"]) {
    addEventListener(kind, ({ target }) => {
      const link = target.closest?.("a.booty-language[data-same-page]");
      // A question is not carried over, as the other language's index would not know its words.
      if (link) link.href = link.href.split(/[?#]/)[0] + place();
    }, true);
  }

  // A link to a rule shows that rule as soon as it has arrived, and no other part of the page before it.
  // After Back or a reload, the browser knows better where the reader was.
  if (/^#[\w-]+$/.test(location.hash) && performance.getEntriesByType("navigation")[0]?.type === "navigate") {
    const hold = () => {
      page.toggleAttribute("data-booty-seeking", !named());
      named()?.scrollIntoView();
    };
    const arrivals = new MutationObserver(hold);
    arrivals.observe(page, { childList: true, subtree: true });
    const letGo = () => {
      arrivals.disconnect();
      page.removeAttribute("data-booty-seeking");
    };
    for (const kind of ["DOMContentLoaded", "wheel", "pointerdown", "keydown"]) {
      addEventListener(kind, letGo, { once: true, passive: true });
    }
  }

  if (location.protocol === "file:") {
    page.dataset.bootyTrouble = "file";
    return;
  }
  try {
    const site = new URL(root ?? ".", location.href).pathname;
    const isLinked = /^#(game=|item=|your-games|\w+-against-bots)/.test(location.hash);
    if (isLinked || Object.keys(localStorage).some((key) => key.startsWith(`booty:${site}:item.`))) page.dataset.bootyOpening = "";
  } catch {
    // Storage is refused, so there is nothing in it to open.
  }
  const load = (name) => import(new URL(runtime + name, location.href).href);
  for (const name of modules.split(" ").filter(Boolean)) {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "modulepreload", href: runtime + name }));
  }
  if (modules) {
    load("host.js").catch((error) => {
      console.warn(error);
      page.dataset.bootyTrouble = "scripts";
      const giveUp = () => {
        for (const diagram of document.querySelectorAll(".booty-explorer")) diagram.dataset.status = "failed";
      };
      giveUp();
      document.addEventListener("DOMContentLoaded", giveUp);
    });
  }
  if (root) addEventListener("load", () => load("offline.js").catch(console.warn));
})();
