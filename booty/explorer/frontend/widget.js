// Joins the explorer to a Jupyter kernel through anywidget.
import { mount } from "./explorer.js";
import { watchKernel } from "./widget-kernel.js";
import { keeperOf } from "./widget-notebook.js";

// Longer than a bot thinks.
const PATIENCE_MS = 2500;

function button(label, onclick, className = "bx-button") {
  return Object.assign(document.createElement("button"), { type: "button", className, textContent: label, onclick });
}

// A widget may be shown several times, or not yet at all.
export default function () {
  let kernel = "live";
  const views = new Set();

  function initialize({ model }) {
    const life = new AbortController();
    const keeper = keeperOf(model.widget_manager);
    model.on("change:_kept", () => keeper?.keep());
    keeper?.keep();
    const changed = (state) => {
      kernel = state;
      views.forEach((follow) => follow());
    };
    watchKernel(model, changed, life.signal).catch(console.warn);
    return () => life.abort();
  }

  function render({ model, el }) {
    const root = document.createElement("div");
    root.className = "booty-explorer";
    root.dataset.size = model.get("_size");
    root.innerHTML = '<div class="bx-bar" role="alert"></div><fieldset class="bx-frame" role="none"></fieldset>';
    // Plain keys are the board's, and not the notebook's shortcuts. Ctrl+S and the like are the notebook's.
    const keys = new AbortController();
    const isPlain = ({ ctrlKey, metaKey }) => !ctrlKey && !metaKey;
    const suppress = (event) => root.toggleAttribute("data-lm-suppress-shortcuts", isPlain(event));
    addEventListener("keydown", suppress, { capture: true, signal: keys.signal });
    root.addEventListener("keydown", (event) => isPlain(event) && event.stopPropagation());
    el.classList.add("bx-widget");
    el.append(root);

    const bar = root.firstElementChild;
    const keeper = keeperOf(model.widget_manager);
    const words = {};
    let patience;

    function send(event) {
      if (kernel !== "live") return;
      model.send(event);
      clearTimeout(patience);
      patience = setTimeout(() => root.hasAttribute("aria-busy") && board.tell(words.waiting), PATIENCE_MS);
    }

    function showBar() {
      const offer = kernel === "live" && keeper?.offerFor(model.get("_id"));
      const text = (offer ? words.offer : words[kernel]) ?? "";
      if (text === (bar.firstChild?.textContent ?? "")) return;
      bar.dataset.tone = offer ? "plain" : "no";
      bar.replaceChildren(...(text ? [Object.assign(document.createElement("p"), { textContent: text })] : []));
      if (!offer) return;
      const present = () => keeper.offerFor(model.get("_id"));
      bar.append(
        button(words.goOn, () => board.send({ do: "go-on", value: present().savedBoard }), "bx-button bx-primary"),
        button(words.forget, () => present().forget()),
      );
    }

    function speak() {
      // The bar says why a board has stopped.
      Object.assign(words, model.get("_words"), { failed: "" });
      root.lang = words.lang;
      showBar();
    }

    function followKernel() {
      const wasStopped = root.dataset.status === "failed";
      board.setStatus(kernel === "live" ? "live" : "failed");
      // An answer may have been lost with the connection.
      if (wasStopped && kernel === "live") board.send({ do: "sync" });
      showBar();
    }

    speak();
    const board = mount(root, { send }, { view: model.get("_view"), verdicts: model.get("_verdicts"), words });
    followKernel();
    views.add(followKernel);
    // An Output widget gets a board without any change to the notebook.
    keeper?.keep();
    keeper?.events.addEventListener("kept", showBar);

    const listeners = Object.entries({
      "change:_view": () => board.receive(model.get("_view")),
      "change:_verdicts": () => board.receive(model.get("_verdicts")),
      "change:_words": speak,
      "msg:custom": (message) => board.receive(message),
    });
    for (const [name, listener] of listeners) model.on(name, listener);
    return () => {
      for (const [name, listener] of listeners) model.off(name, listener);
      views.delete(followKernel);
      keeper?.events.removeEventListener("kept", showBar);
      clearTimeout(patience);
      keys.abort();
      board.close();
    };
  }

  return { initialize, render };
}
