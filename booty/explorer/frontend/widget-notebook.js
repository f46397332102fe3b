// Keeps the boards of a notebook in its file, in JupyterLab.
//
// JupyterLab holds each output twice: one to show, and a shared one to save. A saved widget is only a pointer into
// a kernel, so the shared one is replaced by a still of the board. The way back to a position that was made by
// hand goes into the cell's metadata, which outlasts running the cell. Python says what may be kept, in `_kept`.
import { painted } from "./files.js";

const VIEW = "application/vnd.jupyter.widget-view+json";
const SVG = "image/svg+xml";
const TEXT = "text/plain";
// nbval must not expect a cell's code to give what was done to its board afterwards.
const UNCHECKED = "nbval-ignore-output";

const keepers = new WeakMap();
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const keptBy = (board) => board.get("_kept");

// One for each notebook. Null in a front end that does not let widgets reach the notebook.
export function keeperOf(manager) {
  if (!manager?.context?.model?.cells) return null;
  if (!keepers.has(manager)) keepers.set(manager, createKeeper(manager));
  return keepers.get(manager);
}

// The boards in a widget, which may be a box. A workbench speaks for the explorer beside it.
function boardsIn(widget) {
  if (widget.get("_kept")) return [widget];
  const boards = (widget.get("children") ?? []).flatMap(boardsIn);
  return boards[0]?.get("_size") === "bench" ? boards.slice(0, 1) : boards;
}

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.filter(Boolean));
  return made;
}

// Unlike SVG, this is shown in a notebook that is not trusted.
function stillHtml(board) {
  const { data, line, wayBack } = keptBy(board);
  const alt = new DOMParser().parseFromString(data[SVG], SVG).querySelector("desc").textContent;
  const picture = element("img", { alt, src: `data:${SVG},${encodeURIComponent(data[SVG])}` });
  const lines = [line && element("code", {}, line), wayBack && element("b", {}, board.get("_words").rerun)];
  return element("div", {}, picture, ...lines.map((each) => each && element("p", {}, each))).outerHTML;
}

async function still(output, widget, boards) {
  const drawn = boards.filter((board) => keptBy(board).data);
  const asRun = { ...output.data };
  delete asRun[VIEW];
  const isAsRun = ({ data, wayBack }) =>
    !wayBack && asRun[TEXT]?.includes(data[TEXT]) && (asRun[SVG] ?? data[SVG]) === data[SVG];
  const hasMoved = Boolean(output.metadata.booty?.moved) || !drawn.map(keptBy).every(isAsRun);
  let data = asRun;
  if (drawn.length) {
    const last = keptBy(drawn.at(-1)).data;
    // nbval leaves a PNG out of its comparison, so a board that has not moved is still checked.
    if (hasMoved) data = { ...last, "text/html": drawn.map(stillHtml).join("") };
    else data["image/png"] = (await painted(last[SVG])).toDataURL().split(",")[1];
  }
  return { ...output.toJSON(), data, metadata: { booty: { model_id: widget.model_id, moved: hasMoved } } };
}

function createKeeper(manager) {
  const notebook = manager.context.model;
  // By output: the widget that it shows, and what was last written for it.
  const notes = new WeakMap();
  // By board: a way back that it has not taken, and how to forget that.
  let offers = new Map();
  const events = new EventTarget();
  let work = Promise.resolve();
  let isDue = false;

  function noteOn(output) {
    if (!notes.has(output)) {
      const [view, marks] = [output.data[VIEW], output.metadata.booty];
      notes.set(output, { id: (view ?? marks)?.model_id, isStill: !view, hasMoved: marks?.moved });
    }
    return notes.get(output);
  }

  // Gives the boards of the output at that index.
  async function keepOutput(cell, index) {
    const output = cell.outputs.get(index);
    const note = noteOn(output);
    const widget = note.id && manager.has_model(note.id) && (await manager.get_model(note.id));
    const boards = widget ? boardsIn(widget) : [];
    const isThere = () => cell.outputs?.get(index) === output;
    if (!boards.length || !isThere() || (note.isStill && !widget.comm_live)) return [];
    if (note.isStill) {
      // The page was reloaded or the cell was moved, and the kernel still has the board.
      const view = { version_major: 2, version_minor: 0, model_id: note.id };
      cell.outputs.set(index, { ...output.toJSON(), data: { ...output.data, [VIEW]: view } });
      return keepOutput(cell, index);
    }
    const kept = boards.map(keptBy);
    if (same(kept, note.kept)) return boards;
    const saved = await still(output, widget, boards);
    if (!isThere()) return [];
    // With this origin, which JupyterLab uses too, the output that is shown stays as it is.
    cell.sharedModel.updateOutputs(index, index + 1, [saved], "silent-change");
    notebook.dirty = true;
    Object.assign(note, { kept, hasMoved: saved.metadata.booty.moved });
    return boards;
  }

  function store(cell, key, value) {
    const isEmpty = !Object.keys(value).length;
    if (same(cell.getMetadata(key), isEmpty ? undefined : value)) return;
    if (isEmpty) cell.deleteMetadata(key);
    else cell.setMetadata(key, value);
  }

  function keepWaysBack(cell, boards, found) {
    const marks = structuredClone(cell.getMetadata("booty") ?? {});
    boards.forEach((board, number) => {
      const key = `board ${number + 1}`;
      const { wayBack, viewer } = keptBy(board);
      if (wayBack) marks[key] = wayBack;
      // What another view showed may be what this one hides.
      else if (viewer && marks[key]?.viewer !== viewer) delete marks[key];
      if (wayBack || !marks[key]) return;
      const forget = () => store(cell, "booty", Object.fromEntries(Object.entries(marks).filter(([each]) => each !== key)));
      found.set(board.model_id, { wayBack: marks[key], forget });
    });
    store(cell, "booty", marks);
  }

  // A tag that the author set is left alone.
  function keepTag(cell, isWanted) {
    const { tagged, ...marks } = cell.getMetadata("booty") ?? {};
    const tags = cell.getMetadata("tags") ?? [];
    if (isWanted ? tags.includes(UNCHECKED) : !tagged) return;
    store(cell, "tags", isWanted ? [...tags, UNCHECKED] : tags.filter((tag) => tag !== UNCHECKED));
    store(cell, "booty", isWanted ? { ...marks, tagged: true } : marks);
  }

  async function keepAll() {
    isDue = false;
    const found = new Map();
    for (const cell of notebook.isDisposed ? [] : [...notebook.cells]) {
      const boards = [];
      for (let index = 0; index < cell.outputs?.length; index++) boards.push(...(await keepOutput(cell, index)));
      if (!cell.outputs) continue;
      keepWaysBack(cell, boards, found);
      keepTag(cell, Array.from(cell.outputs, (_, index) => noteOn(cell.outputs.get(index))).some((note) => note.hasMoved));
    }
    offers = found;
    events.dispatchEvent(new Event("kept"));
  }

  function keep() {
    if (!isDue) work = work.then(keepAll).catch(console.error);
    isDue = true;
  }

  notebook.contentChanged.connect(keep);
  return { keep, events, offerFor: (id) => offers.get(id) };
}
