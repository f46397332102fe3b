// Wakes an explorer's markup. Python writes every control and verdict; this shows them and sends events back.
import { deliver, readFile } from "./files.js";
import { listenToKeys, keepingFocus } from "./keyboard.js";
import { morph } from "./morph.js";
import { createPicker } from "./picker.js";
import { createStore } from "./store.js";
import { listenToZoom } from "./zoom.js";

// Long enough to see the last move before a bot answers it.
const BOT_PAUSE_MS = 350;

export function mount(root, host, start = JSON.parse(root.querySelector(":scope > script").textContent)) {
  const frame = root.querySelector(".bx-frame");
  const { words } = start;
  const id = Math.random();
  const notice = Object.assign(document.createElement("p"), { className: "bx-notice" });
  notice.setAttribute("aria-live", "polite");
  root.querySelector(".bx-asleep")?.remove();
  root.append(notice);
  frame.disabled = false;
  let botTimer;

  function tell(text, lasting = false) {
    notice.textContent = text;
    notice.toggleAttribute("data-lasting", lasting);
  }

  function send(event) {
    if (root.dataset.status === "failed") return;
    clearTimeout(botTimer);
    root.setAttribute("aria-busy", "true");
    if (root.dataset.status !== "live") tell(words.loading);
    host.send({ ...event, from: id });
  }

  const zoom = listenToZoom(root);
  const picker = createPicker(root, { send, words, zoom });
  const store = start.keeps && createStore(root, start.keeps, { send, warn: () => tell(words.unstored, true) });
  listenToKeys(root, picker);

  // Only while the list is unfolded: measuring it forces a layout.
  function scrollToMove() {
    const list = root.querySelector("[open] > div > .bx-moves");
    if (list) list.scrollTop = list.querySelector("[aria-current]").offsetTop - list.clientHeight / 2;
  }
  root.addEventListener("toggle", scrollToMove, true);

  function show(view) {
    const screen = () => ["game", "mode"].map((key) => frame.firstElementChild?.dataset[key]).join();
    const before = screen();
    if (view.html) keepingFocus(root, () => morph(frame, view.html));
    if (screen() !== before) zoom.fit();
    root.removeAttribute("aria-busy");
    root.removeAttribute("data-stale");
    tell("");
    picker.showView(view);
    scrollToMove();
    clearTimeout(botTimer);
    if (view.next) botTimer = setTimeout(() => send(view.next), BOT_PAUSE_MS);
  }

  function receive(message) {
    if (message.type === "view") show(message);
    else if (message.type === "verdicts") picker.showVerdicts(message);
    else if (message.type === "keep") {
      store.keep(message);
      if (message.warning) tell(message.warning, true);
    } else if (message.type === "export" && message.to === id) {
      deliver(root, message).then((outcome) => tell(words[outcome] ?? ""));
    }
  }

  function setStatus(status) {
    root.dataset.status = status;
    if (status === "live" && !root.hasAttribute("aria-busy")) tell("");
    if (status !== "failed") return;
    tell(words.failed, true);
    root.removeAttribute("aria-busy");
    root.removeAttribute("data-stale");
    for (const control of root.querySelectorAll("[data-do], textarea")) control.disabled = true;
  }

  const eventOf = ({ dataset }) => ({ do: dataset.do, value: JSON.parse(dataset.value ?? "null") });

  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-do]");
    if (!button) return;
    const text = button.dataset.do === "paste" ? root.querySelector("textarea").value : "";
    send({ ...eventOf(button), text });
  });

  root.addEventListener("change", async ({ target }) => {
    if (!target.dataset.do) return;
    send({ ...eventOf(target), text: target.type === "file" ? await readFile(target) : target.value });
  });

  show(start.view);
  receive(start.verdicts);
  store?.open();
  return { receive, setStatus, close: () => clearTimeout(botTimer) };
}
