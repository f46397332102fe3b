// Wakes an explorer's markup. Python writes every control and verdict; this shows them and sends events back.
import { listenToDrags } from "./drag.js";
import { deliver, readFile } from "./files.js";
import { createFlights } from "./flights.js";
import { listenToKeys, keepingFocus } from "./keyboard.js";
import { keepingPlace, morph } from "./morph.js";
import { ownAddress, ownPage } from "./page.js";
import { createPicker } from "./picker.js";
import { betweenPresses } from "./presses.js";
import { guardTaps } from "./taps.js";
import { listenToZoom } from "./zoom.js";

// Long enough to see the last move before a bot answers it.
const BOT_PAUSE_MS = 350;
const NOTICE_MS = 3000;

export function mount(root, host, start = JSON.parse(root.querySelector(":scope > script").textContent)) {
  const frame = root.querySelector(".bx-frame");
  const { words } = start;
  const notice = Object.assign(document.createElement("p"), { className: "bx-notice" });
  notice.setAttribute("aria-live", "polite");
  root.querySelector(".bx-asleep")?.remove();
  root.append(notice);
  frame.disabled = false;
  // Several explorers may show one widget, so each marks its own events.
  const id = Math.random();
  let sent = 0;
  let answered = 0;
  // Taps made while Python is answering, which wait to see whether their controls stay, and whatever follows them.
  const held = [];
  const taps = guardTaps(root);
  let botTimer, noticeTimer;

  function tell(text, lasting = false) {
    clearTimeout(noticeTimer);
    notice.textContent = text;
    notice.toggleAttribute("data-lasting", lasting);
  }

  function send(event, { unasked, unanswered, isTyping, control } = {}) {
    if (root.dataset.status === "failed") return;
    if (unanswered) return host.send(event);
    page?.noteTyping?.(isTyping && event);
    if (root.dataset.status !== "live" && (!unasked || root.hasAttribute("data-stale"))) tell(words.loading);
    if (unasked) held.length = 0;
    if (answered !== sent && (control || held.length)) held.push({ event, isSame: control && taps.remember(control) });
    else post(event);
  }

  function post(event) {
    clearTimeout(botTimer);
    root.setAttribute("aria-busy", "true");
    host.send({ ...event, from: [id, ++sent] });
  }

  function postHeld() {
    while (answered === sent && held.length) {
      const { event, isSame } = held.shift();
      if (isSame?.() ?? true) post(event);
    }
  }

  // Work that goes on by itself leaves the page idle, and waits for no timer, which a hidden tab would hold up.
  function goOn(next, animationMs) {
    if (next.unasked) host.send({ ...next, from: [id, ++sent] });
    else botTimer = setTimeout(() => send(next), Math.max(BOT_PAUSE_MS, animationMs));
  }

  const zoom = listenToZoom(root);
  const picker = createPicker(root, { send, words });
  const own = root.hasAttribute("data-keeps") ? ownPage : root.hasAttribute("data-addressed") ? ownAddress : null;
  const page = own?.(root, send);
  const flights = createFlights(root);
  listenToKeys(root, picker);
  listenToDrags(root, picker);

  function scrollToMove() {
    const current = root.querySelector(".bx-moves [aria-current]");
    const list = current?.closest(".bx-body") ?? current?.closest(".bx-moves");
    if (list) list.scrollTop = current.offsetTop - list.clientHeight / 2;
    const log = root.querySelector('.bx-log:not(:has([aria-pressed="true"]))');
    if (log) log.scrollTop = log.scrollHeight;
  }

  function redraw(view) {
    const step = () => root.querySelector(".bx-motion")?.dataset.key;
    const palette = () => root.querySelector(".bx-adds[aria-expanded=true]")?.closest(".bx-list");
    const ghost = () => root.querySelector(".bx-ghost");
    const before = { step: step(), palette: palette(), place: ghost()?.getAttribute("transform") };
    const patch = () => keepingFocus(root, () => morph(frame, view.html, { keepsEntries: view.unasked }));
    zoom.around(view.fresh, () => view.html && keepingPlace(root.querySelector(".bx-measured table"), patch));
    if (ghost() && ghost().getAttribute("transform") !== before.place) zoom.follow(ghost());
    else if (step() !== before.step) zoom.follow(root.querySelector(".bx-last"));
    if (palette() && palette() !== before.palette) palette().closest(".bx-body").scrollTop = palette().offsetTop;
  }

  function show(view) {
    const [asker, count] = view.answers ?? [];
    redraw(view);
    const animationMs = flights.play(view.flights, picker.held());
    if (asker === id) answered = count;
    postHeld();
    const waitsForMore = answered !== sent;
    if (!waitsForMore) {
      root.removeAttribute("aria-busy");
      root.removeAttribute("data-stale");
      tell("");
    }
    picker.showView(view);
    scrollToMove();
    if (view.solved) root.dispatchEvent(new Event("booty-solved", { bubbles: true }));
    if (view.speaks && asker === id) root.querySelector(".bx-app .bx-status")?.scrollIntoView({ block: "nearest" });
    taps.afterRedraw();
    clearTimeout(botTimer);
    if (view.next && !waitsForMore) goOn(view.next, animationMs);
  }

  const draw = betweenPresses(root, (message) => {
    if (message.type === "view") show(message);
    else if (message.type === "verdicts") picker.showVerdicts(message);
    else if (message.type === "export" && message.answers[0] === id) {
      deliver(root, message).then((outcome) => {
        tell(words[outcome]);
        noticeTimer = setTimeout(() => tell(""), NOTICE_MS);
      });
    }
  });

  function receive(message) {
    page?.receive(message);
    draw(message);
  }

  function setStatus(status) {
    root.dataset.status = status;
    if (status === "live" && !root.hasAttribute("aria-busy")) tell("");
    if (status !== "failed") return;
    held.length = 0;
    tell(words.failed, Boolean(words.failed));
    root.removeAttribute("aria-busy");
    root.removeAttribute("data-stale");
    for (const control of root.querySelectorAll("[data-do], textarea")) control.disabled = true;
  }

  const eventOf = ({ dataset }) => ({ do: dataset.do, value: JSON.parse(dataset.value ?? "null") });

  root.addEventListener("click", ({ target }) => {
    // A notice appears over what was last pressed, as that is where the reader is looking.
    const [pressed, whole] = [target, root].map((each) => each.getBoundingClientRect());
    if (root.dataset.size !== "small") {
      notice.style.setProperty("--x", `${pressed.x + pressed.width / 2 - whole.x}px`);
      notice.style.setProperty("--y", `${pressed.y - whole.y}px`);
    }
    const button = target.closest("button[data-do]");
    if (!button) return;
    const texts = { paste: () => root.querySelector("textarea").value, "copy-code": picker.asked };
    send({ ...eventOf(button), text: texts[button.dataset.do]?.() ?? "" }, { control: button });
  });

  root.addEventListener("input", ({ target }) => {
    if (target.matches("[data-live]")) send({ ...eventOf(target), text: target.value }, { isTyping: true });
  });

  root.addEventListener("change", async ({ target }) => {
    if (!target.matches("[data-do]:not([data-live])")) return;
    send({ ...eventOf(target), text: target.type === "file" ? await readFile(target) : target.value });
  });

  show({ ...start.view, flights: [] });
  receive(start.verdicts);
  page?.open();
  return { send, tell, receive, setStatus, reset: () => send({ do: "reset" }, { unasked: true }), close: () => clearTimeout(botTimer) };
}
