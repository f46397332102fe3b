// A rule's "Copy link" is an ordinary link to the rule. With scripts it copies itself instead, and the page stays put.
async function copy(address, link) {
  try {
    await navigator.clipboard.writeText(address);
    return true;
  } catch {
    // There is no clipboard over plain HTTP, and a browser may refuse it. The reader can copy from a box.
  }
  const box = Object.assign(document.createElement("input"), { value: address, readOnly: true });
  box.setAttribute("aria-label", link.dataset.uncopied);
  link.after(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, address.length);
  if (!document.execCommand("copy")) return false;
  box.remove();
  link.focus({ preventScroll: true });
  return true;
}

const copyTimers = new WeakMap();

document.addEventListener("click", async (event) => {
  const link = event.target.closest?.("a.copy-link");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.dataset.label ??= link.textContent;
  link.parentElement.querySelector("input")?.remove();
  clearTimeout(copyTimers.get(link));
  const done = await copy(Object.assign(new URL(link.href), { search: "" }).href, link);
  link.textContent = done ? link.dataset.copied : link.dataset.uncopied;
  link.toggleAttribute("data-done", done);
  if (!done) return;
  copyTimers.set(link, setTimeout(() => {
    link.textContent = link.dataset.label;
    link.removeAttribute("data-done");
  }, 2500));
});

// Folded code comes as plain text, and gets its colours when it is unfolded.
document.addEventListener("toggle", async ({ target }) => {
  const code = target.open && target.querySelector(":scope > [data-coloured]");
  if (!code || location.protocol === "file:") return;
  const response = await fetch(code.dataset.coloured).catch(() => null);
  // A network's sign-in page is no code.
  const html = response?.ok && (await response.text());
  if (!html || !html.startsWith('<div class="highlight">')) return;
  code.innerHTML = html;
  delete code.dataset.coloured;
  reachWideBoxes();
}, true);

// Safari's keyboard cannot scroll what cannot have the focus.
function reachWideBoxes() {
  for (const box of document.querySelectorAll("article :is(pre, .table-wrapper)")) if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
}

for (const kind of ["load", "resize", "toggle"]) addEventListener(kind, reachWideBoxes, kind === "toggle");
