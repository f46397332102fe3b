// Plays the animation that comes with a view. The board under it is up to date already, so a touch may end it.

export function createFlights(root) {
  const layer = Object.assign(document.createElement("div"), { className: "bx-flights", ariaHidden: "true" });
  root.append(layer);
  const stop = () => layer.replaceChildren();
  for (const kind of ["pointerdown", "wheel"]) root.addEventListener(kind, stop, { passive: true });

  const rectOf = (selector) => root.querySelector(selector)?.getBoundingClientRect();
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

  // The transform that brings a sprite from its own place to another.
  function towards(own, other) {
    if (!other) return "none";
    const [[x, y], [toX, toY]] = [own, other].map(middle);
    const scale = Math.sqrt((other.width * other.height) / (own.width * own.height));
    return `translate(${toX - x}px, ${toY - y}px) scale(${scale})`;
  }

  // `held` is where the reader's card was, if they made the move. Gives the animation's length.
  function play(flights = [], held = null) {
    stop();
    if (!flights.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
    const { a: scale, e: left, f: top } = root.querySelector(".bx-motion").getScreenCTM();
    const [origin, pane] = [layer.getBoundingClientRect(), rectOf(".bx-window")];

    // A place is a box in the board's own units, or a seat. Where no seats are shown, the hand stands in.
    function onScreen(place) {
      if (place === null) return null;
      if (Array.isArray(place)) return new DOMRect(left + place[0] * scale, top + place[1] * scale, place[2] * scale, place[3] * scale);
      const [x, y] = middle(rectOf(`[data-seat="${place}"]`) ?? rectOf(".bx-turn:not(:empty)") ?? rectOf(".bx-status"));
      return new DOMRect(x - 12, y - 12, 24, 24);
    }

    const played = flights.find((flight) => flight.is_played);
    const placed = flights.map((flight) => {
      const source = flight === played && held ? held : onScreen(flight.source);
      return { ...flight, box: onScreen(flight.box), source, goal: onScreen(flight.goal) };
    });
    for (const { art, box, source, goal, start, end } of placed) {
      const [x, y] = middle(box);
      if (x < pane.left || x > pane.right || y < pane.top || y > pane.bottom) continue;
      const sprite = layer.appendChild(document.createElement("div"));
      sprite.innerHTML = art;
      sprite.style.cssText = `left:${box.x - origin.x}px;top:${box.y - origin.y}px;width:${box.width}px;height:${box.height}px`;
      // The browser animates these two properties without the page's help, however busy that is.
      const frames = { transform: [towards(box, source), towards(box, goal)], opacity: [1, 1] };
      sprite.animate(frames, { delay: start, duration: end - start, easing: "ease-in-out" }).onfinish = () => sprite.remove();
    }
    return Math.max(...flights.map(({ end }) => end));
  }

  return { play };
}
