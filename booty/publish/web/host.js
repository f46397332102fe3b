// Mounts the page's diagrams, and connects each to Python once it is in view or touched.
// Most come as stills. What those lack is fetched when they come near: see parts.py.
import { inForce, isAboutEdits, kit, readAll, spelled, write } from "./stored-edits.js";
import { mount } from "./explorer.js";
import { channel, isLost } from "./python.js";

const diagrams = [];
const parts = new Map();
const editable = new WeakSet();
export let editsAtStart;

function open({ root, python }) {
  const entry = kit()?.dataset.follows && inForce();
  const keepsGames = root.hasAttribute("data-keeps");
  // A stored game opens only under the edit that it was played by, so that edit outlasts being in force.
  if (entry && keepsGames) write(`played.${entry.className}`, entry);
  const others = keepsGames ? [...readAll("played."), ...readAll("in-force.")] : [];
  if (!entry && !others.length) return python.open(root.dataset.config);
  const config = { board: JSON.parse(root.dataset.config), in_force: entry || null, others };
  python.open(JSON.stringify(config), "booty.explorer.rule_edits.boards.open_edited");
}

function wake(diagram) {
  if (diagram.awake) return;
  const { root, board } = diagram;
  diagram.awake = true;
  watcher.unobserve(root);
  if (!isLost()) board?.setStatus("loading");
  open(diagram);
  if (diagram.isOutdated) board.reset();
  diagram.isOutdated = false;
}

// Python no longer has what the board shows, so the board starts again when it is next in view.
function outdate(diagram) {
  Object.assign(diagram, { awake: false, isOutdated: true });
  diagram.board.setStatus("static");
  watcher.observe(diagram.root);
}

// After an edit to a rule, no board may show a verdict until it has been judged again.
function rejudge(diagram) {
  outdate(diagram);
  diagram.root.toggleAttribute("data-stale", true);
}

export const outdateAll = () => diagrams.filter(({ board }) => board && !isLost()).forEach(rejudge);

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) wake(diagrams.find(({ root }) => root === target));
  }
});

function start(diagram, view) {
  const { root } = diagram;
  diagram.python = channel("booty.explorer.static_page.open_explorer", {
    onMessage: (message) => diagram.board.receive(message),
    onStatus(status) {
      if (status !== "restarted") diagram.board?.setStatus(status);
      else if (diagram.awake || root.dataset.status === "failed") outdate(diagram);
    },
  });
  const send = (event) => {
    wake(diagram);
    diagram.python.send(event);
  };
  diagram.board = mount(root, { send }, view);
  // A diagram that restores a game has already asked for Python, while it was being mounted.
  if (isLost()) diagram.board.setStatus("failed");
  else if (diagram.awake) diagram.board.setStatus("loading");
  else if (kit()?.dataset.follows && inForce()) rejudge(diagram);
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

async function restOf({ root }) {
  const [file, number] = root.dataset.part.split("#");
  if (!parts.has(file)) parts.set(file, fetch(file).then((response) => response.json()));
  try {
    return (await parts.get(file))[number];
  } catch (error) {
    // The next approach or touch tries again.
    parts.delete(file);
    throw error;
  }
}

// Every board among the text, stills too, with what Python opens it from.
export function examples() {
  return Promise.all(diagrams.filter(({ root }) => root.dataset.size === "small").map(async (diagram) => {
    const { root } = diagram;
    return { root, config: JSON.parse(root.dataset.config ?? (await restOf(diagram)).config) };
  }));
}

async function fetchRest(diagram) {
  const { root } = diagram;
  if (diagram.rest) return;
  try {
    diagram.rest = await restOf(diagram);
  } catch (error) {
    console.warn(error);
    root.dataset.status = "failed";
    diagram.line.textContent = document.querySelector(".booty-notice").textContent;
    root.append(diagram.line);
    return;
  }
  complete(diagram);
}

// What is folded has no place on the screen, so the outermost fold stands in for it.
function outermostFold(element) {
  const fold = element.parentElement.closest("details");
  return fold ? outermostFold(fold) : element;
}

const lookout = new IntersectionObserver((entries) => {
  const near = entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target);
  diagrams.filter(({ root, board }) => !board && (near.includes(root) || near.includes(outermostFold(root)))).forEach(fetchRest);
}, { rootMargin: "150% 0px" });

// Unlike the toggle event, this comes before the unfolded still can be painted.
new MutationObserver(() => diagrams.forEach(complete)).observe(document, { subtree: true, attributeFilter: ["open"] });

function adopt(root) {
  const diagram = { root, board: null, awake: false };
  diagrams.push(diagram);
  if (!root.dataset.part) return start(diagram);
  diagram.line = root.querySelector(".bx-asleep");
  diagram.line.remove();
  for (const each of [root, outermostFold(root)]) lookout.observe(each);
  for (const kind of ["pointerdown", "focusin"]) root.addEventListener(kind, () => fetchRest(diagram), true);
}

// Players who edit nothing fetch none of the scripts for it.
function watchEdits() {
  editsAtStart = spelled();
  const hasOldGames = () => document.querySelector("[data-keeps]") && readAll("played.").length;
  const follow = () => (inForce() || editsAtStart !== "null" || hasOldGames()) && import("./apply-edits.js").catch(console.warn);
  const offer = (fold) => {
    if (!fold.matches?.(".code[data-rule][open]") || editable.has(fold)) return;
    editable.add(fold);
    import("./code-fold.js").then(({ makeEditable }) => makeEditable(fold), console.warn);
  };
  follow();
  addEventListener("pageshow", follow);
  addEventListener("storage", ({ key }) => isAboutEdits(key) && follow());
  document.querySelectorAll(".code").forEach(offer);
  document.addEventListener("toggle", ({ target }) => offer(target), true);
}

// The top of a long page can be played while the rest is still arriving. Only the last diagram may be unfinished.
function adoptNew() {
  const arriving = document.readyState === "loading";
  if (kit() && editsAtStart === undefined) watchEdits();
  const roots = [...document.querySelectorAll(".booty-explorer")];
  roots.slice(diagrams.length, arriving ? -1 : undefined).forEach(adopt);
  if (arriving) requestAnimationFrame(adoptNew);
}

adoptNew();
document.addEventListener("readystatechange", adoptNew);
