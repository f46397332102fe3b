// A tap meant for one screen does nothing on the next. The second half of a double tap can go astray in two ways:
// it may hit the old screen while Python is still answering, or whatever the new one has put under the finger.

const DOUBLE_TAP_MS = 500;

export function guardTaps(root) {
  const shield = Object.assign(document.createElement("div"), { className: "bx-shield" });
  // Focus stays put, and a phone does not pass the tap on to a button nearby.
  shield.onmousedown = (event) => event.preventDefault();
  let last, timer;

  // A card or a move means something else in another position.
  function meaningOf(control) {
    const { dataset, isConnected, disabled } = control;
    const states = ["aria-pressed", "aria-expanded"].map((name) => control.getAttribute(name));
    const position = dataset.do ? null : root.querySelector(".bx-motion")?.dataset.key;
    return JSON.stringify([isConnected, disabled, states, dataset.do, dataset.value, dataset.move, position]);
  }

  // Gives a function that says whether the control still means what it does now.
  function remember(control) {
    const meaning = meaningOf(control);
    return () => meaningOf(control) === meaning;
  }

  root.addEventListener("click", ({ target, detail, clientX, clientY }) => {
    const control = detail > 0 && target.closest("button");
    if (control) last = { control, isSame: remember(control), box: control.getBoundingClientRect(), clientX, clientY };
  }, true);

  // A control that has stayed as it was, such as Undo, may be tapped as fast as anybody likes.
  function afterRedraw() {
    if (!last) return;
    const { control, isSame, box, clientX, clientY } = last;
    const [now, whole] = [control, root].map((each) => each.getBoundingClientRect());
    if (isSame() && Math.hypot(now.x - box.x, now.y - box.y) < 2) return;
    last = null;
    Object.assign(shield.style, { left: `${clientX - whole.x}px`, top: `${clientY - whole.y}px` });
    root.append(shield);
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  }

  return { remember, afterRedraw };
}
