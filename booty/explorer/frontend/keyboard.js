// Arrow keys within the board, the hand and palettes. Tab is left alone, so it can always leave.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function nearest(from, candidates, [dx, dy]) {
  const [x, y] = centre(from);
  let best;
  let least = Infinity;
  for (const candidate of candidates) {
    const [cx, cy] = centre(candidate);
    const along = (cx - x) * dx + (cy - y) * dy;
    const cost = along + 2.5 * Math.abs((cx - x) * dy + (cy - y) * dx);
    if (along > 1 && cost < least) [best, least] = [candidate, cost];
  }
  return best;
}

export function listenToKeys(root, picker) {
  root.addEventListener("keydown", (event) => {
    // With a modifier it is the browser's, as Alt and Left is.
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") {
      picker.putBack();
      root.querySelector(".bx-close")?.click();
    }
    if (event.key === "Enter" && event.target.matches("[data-focus]")) root.querySelector('[data-key="done"]').click();
    const group = event.target.closest(".bx-targets, .bx-hand, .bx-palette");
    if (!group || !ARROWS[event.key]) return;
    event.preventDefault();
    const next = nearest(event.target, group.querySelectorAll("button:enabled"), ARROWS[event.key]);
    if (next?.matches(".bx-target, .bx-spot")) {
      event.target.tabIndex = -1;
      next.tabIndex = 0;
    }
    next?.focus();
  });
}

// When a redraw takes away the focused control, focus goes to the next thing to do, not back to the page.
// It stops short of the curtain's button, which a second Enter would press.
export function keepingFocus(root, redraw) {
  const focused = root.contains(document.activeElement) && document.activeElement;
  redraw();
  if (!focused || (focused.isConnected && !focused.disabled && !focused.matches(".bx-status"))) return;
  const order = ["[data-focus]", ".bx-heading h2", ".bx-curtain", "[data-card]:enabled", ".bx-status"];
  const next = order.map((selector) => root.querySelector(selector)).find(Boolean);
  next.focus({ preventScroll: true });
}
