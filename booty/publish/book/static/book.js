// A rule's "Copy link" is an ordinary link to the rule. Where there is a clipboard, it also copies itself.
document.addEventListener("click", async ({ target }) => {
  const link = target.closest?.("a.copy-link");
  if (!link) return;
  const address = new URL(link.href);
  address.search = "";
  try {
    await navigator.clipboard.writeText(address.href);
  } catch {
    return; // The address bar now holds the link.
  }
  link.dataset.label ??= link.textContent;
  link.textContent = link.dataset.copied;
  setTimeout(() => (link.textContent = link.dataset.label), 2500);
});

// MyST-NB gives folded code an English label, which would hide the visible, translated one from screen readers.
for (const summary of document.querySelectorAll(".cell summary[aria-label]")) summary.removeAttribute("aria-label");
