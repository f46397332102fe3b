// Mounts the page's diagrams, and connects each to Python once it is in view or touched.
// Most come as stills. What those lack is fetched when they come near: see parts.py.
import { mount } from "./explorer.js";

const diagrams = [];
const parts = new Map();
let worker = null;
let lost = false;

function announce(state) {
  document.documentElement.dataset.bootyPython = state;
}

function lose(cause) {
  if (lost) return;
  lost = true;
  console.warn(`Python is not running: ${cause}`);
  worker?.terminate();
  for (const diagram of diagrams) diagram.board?.setStatus("failed");
  announce("failed");
}

function receive({ data: { id, message, status, cause, fatal } }) {
  if (fatal !== undefined) return lose(fatal);
  if (message !== undefined) return diagrams[id].board.receive(JSON.parse(message));
  if (cause) console.warn(`A diagram has stopped: ${cause}`);
  diagrams[id].board.setStatus(status);
  announce("live");
}

// Messages wait in the worker's own queue, in order, while Python starts.
function post(message) {
  if (lost) return;
  try {
    if (!worker) {
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.onmessage = receive;
      worker.onerror = (error) => lose(error.message ?? "worker.js did not load");
      announce("loading");
    }
    worker.postMessage(message);
  } catch (error) {
    lose(error);
  }
}

function wake(diagram) {
  if (diagram.awake) return;
  diagram.awake = true;
  watcher.unobserve(diagram.root);
  if (!lost) diagram.board?.setStatus("loading");
  post({ id: diagram.id, config: diagram.root.dataset.config });
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) wake(diagrams.find(({ root }) => root === target));
  }
});

function start(diagram, view) {
  const { root } = diagram;
  const send = (event) => {
    wake(diagram);
    post({ id: diagram.id, event: JSON.stringify(event) });
  };
  diagram.board = mount(root, { send }, view);
  // A diagram that restores a game has already asked for Python, while it was being mounted.
  if (lost) diagram.board.setStatus("failed");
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
  const diagram = { id: diagrams.length, root, board: null, awake: false };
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
  const roots = [...document.querySelectorAll(".booty-explorer")];
  roots.slice(diagrams.length, arriving ? -1 : undefined).forEach(adopt);
  if (arriving) requestAnimationFrame(adoptNew);
}

adoptNew();
document.addEventListener("readystatechange", adoptNew);
