// Mounts the page's diagrams, and connects each to Python once it is in view or touched.
// Most come as stills. What those lack is fetched when they come near: see parts.py.
import { mount } from "./explorer.js";
import { channel, isLost } from "./python.js";

const diagrams = [];
const parts = new Map();

function wake(diagram) {
  if (diagram.awake) return;
  const { root, board, python } = diagram;
  diagram.awake = true;
  watcher.unobserve(root);
  if (!isLost()) board?.setStatus("loading");
  python.open(root.dataset.config);
  if (diagram.isOutdated) board.reset();
  diagram.isOutdated = false;
}

// Python no longer has what the board shows, so the board starts again when it is next in view.
function outdate(diagram) {
  Object.assign(diagram, { awake: false, isOutdated: true });
  diagram.board.setStatus("static");
  watcher.observe(diagram.root);
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) wake(diagrams.find(({ root }) => root === target));
  }
});

function start(diagram, view) {
  const { root } = diagram;
  diagram.python = channel("booty.explorer.hosting.open_explorer", {
    onMessage: (message) => diagram.board.receive(message),
    onStatus: (status) => (status === "restarted" ? diagram.awake && outdate(diagram) : diagram.board?.setStatus(status)),
  });
  const send = (event) => {
    wake(diagram);
    diagram.python.send(event);
  };
  diagram.board = mount(root, { send }, view);
  // A diagram that restores a game has already asked for Python, while it was being mounted.
  if (isLost()) diagram.board.setStatus("failed");
  else if (diagram.awake) diagram.board.setStatus("loading");
  else watcher.observe(root);
  for (const kind of ["pointerdown", "focusin"]) root.addEventListener(kind, () => wake(diagram), true);
}

// A folded still stays one until it is unfolded, as the whole board has many more elements.
function complete(diagram) {
  const { root, rest } = diagram;
  if (diagram.board || !rest || root.closest("details:not([open])")) return;
  if (rest.frame) root.querySelector(".bx-frame").innerHTML = rest.frame;
  Object.assign(root.dataset, { config: rest.config, status: "static" });
  start(diagram, rest.start);
}

async function fetchRest(diagram) {
  const { root } = diagram;
  if (diagram.rest) return;
  const [file, number] = root.dataset.part.split("#");
  if (!parts.has(file)) parts.set(file, fetch(file).then((response) => response.json()));
  try {
    diagram.rest = (await parts.get(file))[number];
  } catch (error) {
    // The next approach or touch tries again.
    console.warn(error);
    parts.delete(file);
    root.dataset.status = "failed";
    diagram.line.textContent = document.querySelector(".booty-notice").textContent;
    root.append(diagram.line);
    return;
  }
  complete(diagram);
}

// What is folded has no place on the screen, so the outermost fold stands in for it.
function standIn(element) {
  const fold = element.parentElement.closest("details");
  return fold ? standIn(fold) : element;
}

const lookout = new IntersectionObserver((entries) => {
  const near = entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target);
  diagrams.filter(({ root, board }) => !board && (near.includes(root) || near.includes(standIn(root)))).forEach(fetchRest);
}, { rootMargin: "150% 0px" });

// Unlike the toggle event, this comes before the unfolded still can be painted.
new MutationObserver(() => diagrams.forEach(complete)).observe(document, { subtree: true, attributeFilter: ["open"] });

function adopt(root) {
  const diagram = { root, board: null, awake: false };
  diagrams.push(diagram);
  if (!root.dataset.part) return start(diagram);
  diagram.line = root.querySelector(".bx-asleep");
  diagram.line.remove();
  for (const each of [root, standIn(root)]) lookout.observe(each);
  for (const kind of ["pointerdown", "focusin"]) root.addEventListener(kind, () => fetchRest(diagram), true);
}

// The top of a long page can be played while the rest is still arriving. Only the last diagram may be unfinished.
function adoptNew() {
  const arriving = document.readyState === "loading";
  // A board that the reader's own code has made has no set-up, and is not this module's to wake.
  const roots = [...document.querySelectorAll(".booty-explorer:is([data-config], [data-part])")];
  roots.slice(diagrams.length, arriving ? -1 : undefined).forEach(adopt);
  if (arriving) requestAnimationFrame(adoptNew);
}

adoptNew();
document.addEventListener("readystatechange", adoptNew);
