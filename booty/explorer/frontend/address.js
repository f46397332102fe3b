// Keeps the address bar and the browser's history in step with what is on the table.
// Each item gets a history entry. So does an open menu, which Back then closes.

export function createAddress(root, onMove) {
  let wanted;
  let isGoingBack = false;
  let isLeaving = false;

  const here = () => history.state?.booty ?? {};

  function write(how, over) {
    const { fragment, item, page } = wanted;
    try {
      history[how]({ booty: { item, page, over } }, "", location.pathname + location.search + fragment);
    } catch {
      // Safari limits how often the address may change. The next change makes up for it.
    }
  }

  function follow() {
    if (isGoingBack || isLeaving) return;
    const { item, page, over } = here();
    const same = item === wanted.item;
    const byReader = !["visit", "sync"].includes(wanted.after);
    // Another page would not find what could not be stored.
    if (wanted.path && !root.hasAttribute("data-unsaved")) {
      location[byReader ? "assign" : "replace"](wanted.path + wanted.fragment);
    } else if (!byReader || (same && page === wanted.page) || (!item && !page)) {
      write("replaceState", over);
    } else if (!over) {
      write("pushState", same && Boolean(wanted.page));
    } else if (same && (!wanted.page || (!item && wanted.page === "new"))) {
      isGoingBack = true;
      history.back();
    } else {
      write("replaceState", same);
    }
  }

  addEventListener("popstate", () => {
    if (!isGoingBack) return onMove();
    isGoingBack = false;
    follow();
  });
  // If the address changes while a reload is under way, Chromium loads the old one and forgets its item.
  addEventListener("beforeunload", () => (isLeaving = true));
  for (const sign of ["pointerdown", "keydown", "pageshow"]) addEventListener(sign, () => (isLeaving = false), true);
  // A page that Back brings out of the browser's memory has missed all that happened since.
  addEventListener("pageshow", ({ persisted }) => persisted && onMove());

  return {
    read: () => ({ fragment: location.hash, item: here().item, page: here().page }),
    show(message) {
      wanted = message;
      follow();
    },
  };
}
