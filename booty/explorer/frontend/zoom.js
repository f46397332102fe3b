// Zooms the Battle table. Panning is the browser's own scrolling, so at the table's edge the page scrolls on.
// Until the reader zooms, the style sheet keeps the cells large enough to read.

const STEP = 1.5;
const LARGEST_CELL_PX = 200;

export function listenToZoom(root) {
  const pane = () => root.querySelector("[data-zooms]");
  // From the board's own units, 100 to a cell, to the screen.
  const toScreen = () => (pane()?.offsetWidth ? root.querySelector(".bx-motion").getScreenCTM() : null);
  const middleOf = ({ x, y, width, height }) => new DOMPoint(x + width / 2, y + height / 2);
  const middle = () => middleOf(pane().getBoundingClientRect());

  // Scrolls a point of the board to a point of the screen.
  function bring(spot, to) {
    const now = spot.matrixTransform(toScreen());
    pane().scrollBy(now.x - to.x, now.y - to.y);
  }

  function frameOverview() {
    const frame = root.querySelector(".bx-in-view");
    if (!frame || !toScreen()) return;
    const { left, top, width, height } = pane().getBoundingClientRect();
    const { a: scale, e, f } = toScreen();
    const box = { x: left - e, y: top - f, width, height };
    for (const [name, pixels] of Object.entries(box)) frame.setAttribute(name, pixels / scale);
  }
  root.addEventListener("scroll", frameOverview, true);
  new ResizeObserver(frameOverview).observe(root);

  function zoomBy(factor, at = middle()) {
    const spot = at.matrixTransform(toScreen().inverse());
    root.style.setProperty("--zoom", `${Math.min(100 * toScreen().a * factor, LARGEST_CELL_PX)}px`);
    bring(spot, at);
    frameOverview();
  }

  root.addEventListener("click", ({ target }) => {
    const way = target.closest("[data-zoom]")?.dataset.zoom;
    if (way) zoomBy({ in: STEP, out: 1 / STEP, fit: 0 }[way]);
  });

  const isOnTable = ({ target }) => pane()?.contains(target);
  const active = { passive: false };

  function wheel(event) {
    if (!event.ctrlKey || !isOnTable(event)) return;
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY / 200), new DOMPoint(event.clientX, event.clientY));
  }
  root.addEventListener("wheel", wheel, active);

  let spread = 0;
  function pinch(event) {
    if (event.touches.length !== 2 || !isOnTable(event)) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.type === "touchmove" && spread) {
      zoomBy(now / spread, new DOMPoint((a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2));
    }
    spread = now;
  }
  root.addEventListener("touchstart", pinch, active);
  root.addEventListener("touchmove", pinch, active);

  function panByOverview({ target, buttons, clientX, clientY }) {
    const overview = buttons === 1 && target.closest(".bx-overview");
    if (overview) bring(new DOMPoint(clientX, clientY).matrixTransform(overview.getScreenCTM().inverse()), middle());
  }
  for (const kind of ["pointerdown", "pointermove"]) root.addEventListener(kind, panByOverview);

  let dragged = 0;
  root.addEventListener("pointerdown", () => (dragged = 0));
  root.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1 || !isOnTable(event)) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = pane();
    if (scrollWidth <= clientWidth && scrollHeight <= clientHeight) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    pane().scrollBy(-event.movementX, -event.movementY);
  });
  // The end of a drag is not a click on whatever lies under it.
  root.addEventListener("click", (event) => dragged > 5 && event.detail && event.stopPropagation(), true);

  function centreOn(element) {
    if (element) bring(middleOf(element.getBoundingClientRect()).matrixTransform(toScreen().inverse()), middle());
  }

  return {
    // Redraws. The cards stay where they were on the screen, though the table may have grown around them.
    around(isNewTable, redraw) {
      const spot = !isNewTable && toScreen() && middle().matrixTransform(toScreen().inverse());
      if (isNewTable) root.style.removeProperty("--zoom");
      redraw();
      if (!toScreen()) return;
      const cards = root.querySelectorAll(".bx-board > svg > [data-key]");
      if (spot) bring(spot, middle());
      else centreOn(root.querySelector(".bx-last") ?? cards[cards.length >> 1]);
      frameOverview();
    },

    // Brings a card to the middle, unless it is in view already.
    follow(card) {
      if (!card || !toScreen()) return;
      const [frame, box] = [pane(), card].map((each) => each.getBoundingClientRect());
      if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom) centreOn(card);
    },
  };
}
