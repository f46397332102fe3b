// Mounts every diagram of the page, and connects each to Python once it is in view or touched.
import { mount } from "./explorer.js";

const diagrams = [];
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

function adopt(root) {
  const diagram = { id: diagrams.length, root, board: null, awake: false };
  diagrams.push(diagram);
  diagram.board = mount(root, {
    send(event) {
      wake(diagram);
      post({ id: diagram.id, event: JSON.stringify(event) });
    },
  });
  // A diagram that restores a game has already asked for Python, while it was being mounted.
  if (lost) diagram.board.setStatus("failed");
  else if (diagram.awake) diagram.board.setStatus("loading");
  else watcher.observe(root);
  for (const kind of ["pointerdown", "focusin"]) root.addEventListener(kind, () => wake(diagram), true);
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
