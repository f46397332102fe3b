// Joins the explorer to a Jupyter kernel through anywidget.
import { mount } from "./explorer.js";

function render({ model, el }) {
  const root = document.createElement("div");
  root.className = "booty-explorer";
  root.dataset.size = model.get("_size");
  root.innerHTML = '<fieldset class="bx-frame" role="none"></fieldset>';
  // JupyterLab looks for this before it runs a shortcut.
  root.dataset.lmSuppressShortcuts = "true";
  root.addEventListener("keydown", (event) => event.stopPropagation());
  el.style.width = "100%";
  el.append(root);

  const start = { view: model.get("_view"), verdicts: model.get("_verdicts"), words: model.get("_words") };
  const board = mount(root, { send: (event) => model.send(event) }, start);
  board.setStatus("live");

  const listeners = Object.entries({
    "change:_view": () => board.receive(model.get("_view")),
    "change:_verdicts": () => board.receive(model.get("_verdicts")),
    "msg:custom": (message) => board.receive(message),
  });
  for (const [name, listener] of listeners) model.on(name, listener);
  return () => {
    for (const [name, listener] of listeners) model.off(name, listener);
    board.close();
  };
}

export default { render };
