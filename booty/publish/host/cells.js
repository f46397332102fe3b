// Runs the page's code cells in the page's Python: see kernel/running.py. start.js loads this on first use.
import { createOutput, stopBoards, tellBoards } from "./cells-output.js";
import { createEditor, loadStyle } from "./editor.js";
import { channel, isLost, restart } from "./python.js";

const { words, ...config } = JSON.parse(document.querySelector("script[data-cells]").dataset.cells);
// start.js knows this key too.
const EDITS = `booty cells ${location.pathname}`;

// The cells that are to run, the first of which is running, as {cell, text, askedFor, isQuiet, error}.
let queue = [];
// "closed", "opening" or "live".
let kernel = "closed";
// The cell that the reader last pressed a button of.
let current = null;

const python = channel("booty.publish.kernel.running.Kernel", { onMessage: receive, onStatus });

// What grows or shrinks above the reader's cell must not move it.
function steadily(change) {
  const top = () => current?.bar.getBoundingClientRect().top;
  const before = top();
  change();
  if (before > 0 && before < innerHeight && top()) scrollBy(0, top() - before);
}

function makeCell(root, index) {
  const [code, bar] = root.children;
  const line = bar.querySelector("span");
  const button = (name) => {
    const made = Object.assign(document.createElement("button"), { type: "button", textContent: words[name] });
    made.dataset.cell = name;
    return made;
  };
  line.before(button("stop"));
  line.after(button("reset"), button("resetAll"));
  const original = bar.dataset.console ?? code.textContent.trimEnd();
  const output = createOutput(root, { words, steadily, send: (event) => python.send({ ...event, cell: index }) });
  const box = document.createElement("div");
  bar.before(box);
  // `ran` is the text that the present Python has run.
  return { index, root, code, box, bar, line, output, original, text: original, ran: null, state: "idle", told: [] };
}

await loadStyle("cells.css");
const cells = [...document.querySelectorAll(".booty-cell")].map(makeCell);
const isEdited = ({ text, original }) => text !== original;

function setState(cell, state, ...told) {
  Object.assign(cell, { state, told: told.length ? told : [words[state] ?? ""] });
  cell.line.replaceChildren(...cell.told);
  showButtons();
}

function showButtons() {
  for (const cell of cells) {
    const isBusy = queue.some((job) => job.cell === cell);
    const isTouched = isEdited(cell) || cell.isOpen || cell.output.isShown();
    const shown = {
      run: true,
      edit: !cell.isOpen,
      stop: isBusy,
      reset: isTouched,
      resetAll: isTouched && cells.some((other) => other !== cell && isEdited(other)),
    };
    const run = cell.bar.querySelector("button");
    for (const button of cell.bar.querySelectorAll(":scope > button")) {
      if (!shown[button.dataset.cell] && button === document.activeElement) run.focus({ preventScroll: true });
      button.hidden = !shown[button.dataset.cell];
    }
    run.setAttribute("aria-disabled", isBusy);
    cell.root.dataset.state = cell.state;
  }
}

function keepEdits() {
  const edits = cells.filter(isEdited).map(({ index, text }) => [index, text]);
  try {
    if (edits.length) sessionStorage.setItem(EDITS, JSON.stringify(edits));
    else sessionStorage.removeItem(EDITS);
  } catch {
    // Without storage, the edits last as long as the page.
  }
}

async function open(cell) {
  cell.isOpen = true;
  if (!cell.making) {
    cell.box.hidden = true;
    cell.making = createEditor(cell.box, {
      text: cell.text,
      label: words.label.replace("#", cell.index + 1),
      onRun: () => act(cell, "run"),
      onChange(text) {
        cell.text = text;
        keepEdits();
        const state = text === (cell.ran ?? cell.original) ? "idle" : "edited";
        if (state === cell.state || queue.some((job) => job.cell === cell)) showButtons();
        else setState(cell, state);
      },
    });
  }
  cell.editor = await cell.making;
  steadily(() => showCode(cell));
}

function showCode(cell) {
  [cell.box.hidden, cell.code.hidden] = [!cell.isOpen, Boolean(cell.isOpen)];
  showButtons();
}

function unfold({ root }) {
  for (let fold = root; (fold = fold.parentElement.closest("details")); ) fold.open = true;
}

function run(askedFor) {
  if (queue.some((job) => job.cell === askedFor)) return;
  if (isLost()) restart();
  const wasIdle = !queue.length;
  const upToHere = cells.slice(0, askedFor.index + 1);
  const willHaveRun = (cell) => queue.findLast((job) => job.cell === cell)?.text ?? cell.ran;
  const first = upToHere.findIndex((cell) => cell === askedFor || cell.text !== willHaveRun(cell));
  for (const cell of upToHere.slice(first)) {
    // A cell that can only repeat what the page shows leaves that alone, with any game on its board.
    const isQuiet = cell !== askedFor && cell.output.hasBuilt() && !cells.slice(0, cell.index + 1).some(isEdited);
    queue.push({ cell, text: cell.text, askedFor, isQuiet });
  }
  setState(askedFor, "waiting");
  open(askedFor);
  if (wasIdle) next();
}

function next() {
  if (!queue.length) return showButtons();
  if (kernel === "closed") {
    kernel = "opening";
    python.open(JSON.stringify(config));
  }
  const [{ cell, text, askedFor, isQuiet }] = queue;
  if (kernel === "opening") return setState(askedFor, "starting");
  // What the later cells made of its old text is out of date.
  if (text !== cell.ran) for (const later of cells.slice(cell.index + 1)) later.ran = null;
  Object.assign(cell, { ran: null, lacks: false });
  cell.editor?.markLine(null);
  cell.output.begin(isQuiet);
  steadily(() => {
    setState(askedFor, "waiting");
    setState(cell, "running");
  });
  python.send({ cell: cell.index, source: text, console: "console" in cell.bar.dataset });
}

function finish({ cell, text, error }, count) {
  const isMeant = "raises" in cell.bar.dataset && text === cell.original;
  cell.lacks = Boolean(error?.lack);
  cell.output.end();
  setState(cell, cell.lacks ? "lacks" : error ? "raised" : "done", `[${count}] ${error ? words.raised : words.done}`);
  if (cell.text !== text) setState(cell, "edited");
  else if (error) cell.making?.then((editor) => editor.markLine(error.line));
  if (!error || cell.lacks || isMeant) {
    cell.ran = text;
    return;
  }
  const later = queue.filter((job) => job.cell.index > cell.index);
  queue = queue.filter((job) => !later.includes(job));
  for (const askedFor of new Set(later.map((job) => job.askedFor))) setState(askedFor, "blocked", `${words.blocked} `, wayTo(cell, error));
}

function wayTo(cell, { line }) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: words.goToCell });
  button.onclick = async () => {
    await act(cell, "edit");
    cell.editor.markLine(line);
    cell.bar.scrollIntoView({ block: "center" });
  };
  return button;
}

function receive(message) {
  const [job, cell] = [queue[0], cells[message.cell]];
  if (message.kind === "news") return tellBoards(message);
  if (message.kind === "progress") return job?.askedFor.line.replaceChildren(message.text);
  if (message.kind === "done") {
    steadily(() => finish(queue.shift(), message.count));
    return next();
  }
  if (message.kind === "error" && job?.cell === cell) {
    if (message.unknown_name && cells.slice(0, cell.index).some(({ lacks }) => lacks) && !isEdited(cell)) message.lack = words.lacksEarlier;
    job.error = message;
  }
  cell.output.add(message);
}

// Python has lost all that the cells made.
function forget(reason) {
  const jobs = queue;
  [queue, kernel] = [[], "closed"];
  stopBoards();
  jobs[0]?.cell.output.end({ isBrokenOff: true });
  for (const cell of cells) {
    Object.assign(cell, { ran: null, lacks: false });
    const wasAwaited = cell === jobs[0]?.cell || jobs.some(({ askedFor }) => askedFor === cell);
    setState(cell, wasAwaited ? reason : isEdited(cell) ? "edited" : "idle");
  }
}

function onStatus(status) {
  if (status === "live") {
    kernel = "live";
    next();
  } else if (status === "restarted") {
    if (kernel !== "closed") steadily(() => forget("stopped"));
  } else if (kernel === "live") {
    forget("crashed");
    // The page's boards need a Python too, once all have heard that this one is lost.
    setTimeout(restart);
  } else {
    forget("unloaded");
  }
}

function reset(chosen) {
  if (kernel !== "closed") restart();
  for (const cell of chosen) {
    Object.assign(cell, { text: cell.original, isOpen: false });
    cell.making?.then((editor) => (editor.text = cell.original));
    showCode(cell);
  }
  keepEdits();
  for (const cell of cells) {
    cell.output.restore();
    setState(cell, isEdited(cell) ? "edited" : "idle");
    cell.editor?.markLine(null);
  }
}

async function act(cell, name) {
  current = cell;
  if (name === "run") run(cell);
  else if (name === "stop") restart();
  else if (name === "reset") steadily(() => reset([cell]));
  else if (name === "resetAll") steadily(() => reset(cells));
  else if (name === "edit") {
    // The code stays where it is, and the buttons give way.
    current = null;
    unfold(cell);
    await open(cell);
    cell.editor.focus();
  }
}

export const press = (button) => act(cells.find(({ bar }) => bar === button.parentElement), button.dataset.cell);

function restoreEdits() {
  for (const [index, text] of JSON.parse(sessionStorage.getItem(EDITS)) ?? []) {
    const cell = cells[index];
    if (!cell) continue;
    cell.text = String(text);
    // An edit runs before any later cell, so it must be in sight.
    unfold(cell);
    open(cell);
    setState(cell, "edited");
  }
}

try {
  restoreEdits();
} catch {
  // Storage is refused, or holds something else.
}
showButtons();
