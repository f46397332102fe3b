// Zooms the Battle table. Panning is the browser's own scrolling, so at the table's edge the page scrolls on.

const STEP = 1.5;
const COMFORTABLE_CELL_PX = 48;
const LARGEST_CELL_PX = 200;
const MOST_ZOOM = 2000;

export function listenToZoom(root) {
  const pane = () => root.querySelector("[data-zooms]");
  let level = 1;

  function cellSize() {
    const board = pane().firstElementChild;
    return board.offsetWidth / board.style.getPropertyValue("--cells");
  }

  // Keeps the point (x, y) of the screen over the same part of the table.
  function zoomBy(factor, x, y) {
    const view = pane();
    if (!view) return;
    const frame = view.getBoundingClientRect();
    const [atX, atY] = [x ?? frame.x + frame.width / 2, y ?? frame.y + frame.height / 2];
    const before = view.firstElementChild.getBoundingClientRect();
    level = Math.min(Math.max(level * Math.min(factor, LARGEST_CELL_PX / cellSize()), 1), MOST_ZOOM);
    root.style.setProperty("--zoom", level);
    const after = view.firstElementChild.getBoundingClientRect();
    view.scrollLeft += after.x + ((atX - before.x) / before.width) * after.width - atX;
    view.scrollTop += after.y + ((atY - before.y) / before.height) * after.height - atY;
  }

  function fit() {
    level = 1;
    root.style.removeProperty("--zoom");
  }

  root.addEventListener("click", ({ target }) => {
    const way = target.closest("[data-zoom]")?.dataset.zoom;
    if (way === "fit") fit();
    else if (way) zoomBy(way === "in" ? STEP : 1 / STEP);
  });

  const isOnTable = ({ target }) => pane()?.contains(target);
  const active = { passive: false };

  function wheel(event) {
    if (!event.ctrlKey || !isOnTable(event)) return;
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY / 200), event.clientX, event.clientY);
  }
  root.addEventListener("wheel", wheel, active);

  let spread = 0;
  function pinch(event) {
    if (event.touches.length !== 2 || !isOnTable(event)) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.type === "touchmove" && spread) {
      zoomBy(now / spread, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    }
    spread = now;
  }
  root.addEventListener("touchstart", pinch, active);
  root.addEventListener("touchmove", pinch, active);

  let dragged = 0;
  root.addEventListener("pointerdown", () => (dragged = 0));
  root.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1 || level === 1 || !isOnTable(event)) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    pane().scrollBy(-event.movementX, -event.movementY);
  });
  // The end of a drag is not a click on whatever lies under it.
  root.addEventListener("click", (event) => dragged > 5 && event.detail && event.stopPropagation(), true);

  return {
    fit,
    // Brings a card to the middle, unless it is in view already.
    follow(card) {
      if (!card || level === 1) return;
      const [frame, box] = [pane(), card].map((each) => each.getBoundingClientRect());
      if (box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom) return;
      pane().scrollBy(box.x + (box.width - frame.width) / 2 - frame.x, box.y + (box.height - frame.height) / 2 - frame.y);
    },
    closeIn(element) {
      if (!pane()) return;
      const { x, y, width, height } = element.getBoundingClientRect();
      zoomBy(COMFORTABLE_CELL_PX / cellSize(), x + width / 2, y + height / 2);
    },
  };
}
