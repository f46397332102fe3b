// Dragging a card from the hand. The picker shows the verdicts on the way, and decides what a drop does.

// A press that wanders less than this is a tap.
const TAP_PX = 8;

export function listenToDrags(root, picker) {
  let press, dragged;
  let endedDrag = false;

  const targetAt = ({ clientX, clientY }) => {
    const element = root.getRootNode().elementFromPoint(clientX, clientY)?.closest(".bx-target");
    return root.contains(element) ? element : null;
  };

  function lift({ card, pointerId }) {
    card.setPointerCapture(pointerId);
    dragged = Object.assign(document.createElement("div"), { className: "bx-dragged", innerHTML: card.innerHTML });
    dragged.style.width = `${card.offsetWidth}px`;
    root.append(dragged);
  }

  function release() {
    dragged?.remove();
    press = dragged = null;
  }

  root.addEventListener("pointerdown", (event) => {
    const card = event.target.closest("[data-card]:enabled");
    release();
    endedDrag = false;
    if (card && event.isPrimary && event.button === 0) press = { card, pointerId: event.pointerId, x: event.clientX, y: event.clientY };
  });

  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    if (!event.buttons || !press.card.isConnected) return release();
    if (!dragged) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < TAP_PX) return;
      picker.lift(press.card.dataset.card);
      lift(press);
    }
    const whole = root.getBoundingClientRect();
    dragged.style.transform = `translate(${event.clientX - whole.x}px, ${event.clientY - whole.y}px)`;
    picker.hover(targetAt(event));
  });

  root.addEventListener("pointerup", (event) => {
    endedDrag = Boolean(dragged);
    if (dragged) picker.drop(targetAt(event), dragged.getBoundingClientRect());
    release();
  });
  root.addEventListener("pointercancel", release);
  // The click that ends a drag would put the card back.
  root.addEventListener("click", (event) => endedDrag && event.detail && event.stopPropagation(), true);
}
