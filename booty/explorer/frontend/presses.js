// Holds redrawing back while a button is pressed. If the button moved before the release, there would be no click.

// How long after a release its click may come, and how long a press may hold things up.
const CLICK_MS = 150;
const LONGEST_MS = 1500;

export function betweenPresses(root, draw) {
  let held = null;
  let timer;

  function release() {
    clearTimeout(timer);
    const messages = held ?? [];
    held = null;
    messages.forEach(draw);
  }

  function releaseIn(delay) {
    clearTimeout(timer);
    if (held) timer = setTimeout(release, delay);
  }

  root.addEventListener("pointerdown", ({ target }) => {
    if (!target.closest("button[data-do], a, summary")) return;
    held ??= [];
    releaseIn(LONGEST_MS);
  });
  root.addEventListener("pointerup", () => releaseIn(CLICK_MS));
  root.addEventListener("pointercancel", release);
  root.addEventListener("click", () => releaseIn(0));

  return (message) => (held ? held.push(message) : draw(message));
}
