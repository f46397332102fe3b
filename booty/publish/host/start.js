// Stands in the head of every page, and is no module, because a page opened from a file may not load any.
(() => {
  const { root, runtime, modules } = document.currentScript.dataset;
  const page = document.documentElement;

  // The explorer rewrites the fragment without any event, so the link is made when it is about to be used.
  for (const kind of ["click", "pointerdown", "focusin"]) {
    addEventListener(kind, ({ target }) => {
      const link = target.closest?.("a.booty-language");
      if (link) link.href = link.href.split(/[?#]/)[0] + location.search + location.hash;
    }, true);
  }

  if (location.protocol === "file:") {
    page.dataset.bootyTrouble = "file";
    return;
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
