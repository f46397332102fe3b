// Keeps the boards of a notebook in its file, in JupyterLab.
//
// JupyterLab holds each output twice: one to show, and a shared one to save. A saved widget is only a pointer into
// a kernel, so the shared one gets a picture of the board instead. It keeps the text that the cell gave when it
// ran, for nbval. A position that was made by hand goes into the cell's metadata, which outlasts running the cell.
// Python says what may be kept, in `_kept`.

const VIEW = "application/vnd.jupyter.widget-view+json";
const SVG = "image/svg+xml";
const TEXT = "text/plain";
const DIAGRAM = "application/vnd.booty.diagram+json";

const keepers = new WeakMap();
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const keptBy = (board) => board.get("_kept");

// One for each notebook. Null in a front end that does not let widgets reach the notebook.
export function keeperOf(manager) {
  if (!manager?.context?.model?.cells) return null;
  if (!keepers.has(manager)) keepers.set(manager, createKeeper(manager));
  return keepers.get(manager);
}

// The boards in a widget, which may be a box or an Output. A workbench speaks for the explorer beside it.
async function boardsIn(widget) {
  if (widget.get("_kept")) return [widget];
  const manager = widget.widget_manager;
  const shown = (widget.get("outputs") ?? []).map(({ data }) => data?.[VIEW]?.model_id).filter((id) => manager.has_model(id));
  const parts = [...(widget.get("children") ?? []), ...(await Promise.all(shown.map((id) => manager.get_model(id))))];
  const boards = (await Promise.all(parts.map(boardsIn))).flat();
  return boards[0]?.get("_size") === "bench" ? boards.slice(0, 1) : boards;
}

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.filter(Boolean));
  return made;
}

// Unlike SVG, this is shown in a notebook that is not trusted.
function stillHtml(board) {
  const { data, line, savedBoard } = keptBy(board);
  const alt = new DOMParser().parseFromString(data[SVG], SVG).querySelector("desc").textContent;
  const picture = element("img", { alt, src: `data:${SVG},${encodeURIComponent(data[SVG])}` });
  const lines = [line && element("code", {}, line), savedBoard && element("b", {}, board.get("_words").rerun)];
  return element("div", {}, picture, ...lines.map((each) => each && element("p", {}, each))).outerHTML;
}

function still(output, widget, boards) {
  const drawn = boards.filter((board) => keptBy(board).data);
  const data = { ...output.data };
  delete data[VIEW];
  if (drawn.length) data["text/html"] = drawn.map(stillHtml).join("");
  // The cell may have shown cards that have been hidden since.
  if (drawn.some((board) => keptBy(board).viewer) && data[TEXT]?.includes("; hands ")) {
    delete data[DIAGRAM];
    Object.assign(data, keptBy(drawn.at(-1)).data);
  }
  return { ...output.toJSON(), data, metadata: { booty: { model_id: widget.model_id } } };
}

function createKeeper(manager) {
  const notebook = manager.context.model;
  // By output: the widget that it shows, and what was last written for it.
  const notes = new WeakMap();
  // By board: the saved position that it has not gone on from, and how to forget that.
  let offers = new Map();
  const events = new EventTarget();
  let work = Promise.resolve();
  let isDue = false;

  function noteOn(output) {
    if (!notes.has(output)) {
      const [view, marks] = [output.data[VIEW], output.metadata.booty];
      notes.set(output, { id: (view ?? marks)?.model_id, isStill: !view });
    }
    return notes.get(output);
  }

  // Gives the boards of the output at that index.
  async function keepOutput(cell, index) {
    const output = cell.outputs.get(index);
    const note = noteOn(output);
    const widget = note.id && manager.has_model(note.id) && (await manager.get_model(note.id));
    const boards = widget ? await boardsIn(widget) : [];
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
    // With this origin, which JupyterLab uses too, the output that is shown stays as it is.
    cell.sharedModel.updateOutputs(index, index + 1, [still(output, widget, boards)], "silent-change");
    notebook.dirty = true;
    note.kept = kept;
    return boards;
  }

  function store(cell, marks) {
    const isEmpty = !Object.keys(marks).length;
    if (same(cell.getMetadata("booty"), isEmpty ? undefined : marks)) return;
    if (isEmpty) cell.deleteMetadata("booty");
    else cell.setMetadata("booty", marks);
  }

  function keepSavedBoards(cell, boards, found) {
    const marks = structuredClone(cell.getMetadata("booty") ?? {});
    boards.forEach((board, number) => {
      const key = `board ${number + 1}`;
      const { savedBoard, viewer } = keptBy(board);
      if (savedBoard) marks[key] = savedBoard;
      // What another view showed may be what this one hides.
      else if (viewer && marks[key]?.viewer !== viewer) delete marks[key];
      if (savedBoard || !marks[key]) return;
      const forget = () => store(cell, Object.fromEntries(Object.entries(marks).filter(([each]) => each !== key)));
      found.set(board.model_id, { savedBoard: marks[key], forget });
    });
    store(cell, marks);
  }

  async function keepAll() {
    isDue = false;
    const found = new Map();
    for (const cell of notebook.isDisposed ? [] : [...notebook.cells]) {
      const boards = [];
      for (let index = 0; index < cell.outputs?.length; index++) boards.push(...(await keepOutput(cell, index)));
      if (!cell.outputs) continue;
      keepSavedBoards(cell, boards, found);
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
