// Brings the page in line with new markup by changing only what differs, so focus and scrolling stay put.

const keyOf = (node) => node.getAttribute?.("data-key") ?? node.getAttribute?.("data-do") ?? null;
const isSameThing = (old, next) => old.nodeName === next.nodeName && keyOf(old) === keyOf(next);

export function morph(parent, html, { keepsEntries }) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(parent, template.content);
  // The reader may be in the middle of choosing.
  if (keepsEntries) return;
  // Controls remember what was typed or chosen, even when Python refused it.
  for (const select of parent.querySelectorAll("select")) {
    select.value = select.querySelector("[selected]")?.value ?? "";
  }
  for (const input of parent.querySelectorAll("input[type=text]")) {
    if (input !== input.getRootNode().activeElement) input.value = input.defaultValue;
  }
}

// Holds a table still for its reader while the text above it grows. Safari does not do so by itself.
export function keepingPlace(table, redraw) {
  const before = table?.getBoundingClientRect().top;
  redraw();
  const shift = before < innerHeight / 3 && table.isConnected && table.getBoundingClientRect().top - before;
  if (Math.abs(shift) >= 1) scrollBy({ top: shift, behavior: "instant" });
}

function morphChildren(parent, wanted) {
  let cursor = parent.firstChild;
  for (const next of [...wanted.childNodes]) {
    let old = cursor;
    while (old && !isSameThing(old, next)) old = keyOf(next) === null ? null : old.nextSibling;
    if (!old) {
      parent.insertBefore(next, cursor);
      continue;
    }
    // Dropping what lies between, rather than moving the match, keeps its focus.
    while (cursor !== old) cursor = drop(cursor);
    cursor = old.nextSibling;
    if (!old.isEqualNode(next)) morphNode(old, next);
  }
  while (cursor) cursor = drop(cursor);
}

function drop(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function morphNode(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = next.nodeValue;
    return;
  }
  // Whether a panel is open is the reader's choice.
  if (old.nodeName === "DETAILS") next.open = old.open;
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morphChildren(old, next);
}
