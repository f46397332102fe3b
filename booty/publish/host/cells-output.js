// Shows what a cell gives. Text stays text, and nothing shown here can run a script or ask a host for anything.
import { loadStyle } from "./editor.js";

// Of a long stream, this many characters are kept at each end.
const KEPT = 20_000;
const MOST_BLOCKS = 200;
const FRAME_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

// Each is {number, root, words, board, news, isStopped}. `board` comes once its scripts have.
const boards = new Set();

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function textBlock(className, text) {
  return Object.assign(element("pre", className, text), { tabIndex: 0 });
}

// As on a terminal, a carriage return starts its line again. Colours are dropped.
// eslint-disable-next-line no-control-regex
const asPrinted = (text) => text.replace(/\x1b\[[\d;]*[A-Za-z]/g, "").replace(/(^|\n)[^\n]*\r(?=[^\r\n])/g, "$1");

function drawStream(block) {
  const isAtEnd = block.scrollTop + block.clientHeight >= block.scrollHeight - 4;
  block.textContent = block.printed;
  if (isAtEnd) block.scrollTop = block.scrollHeight;
}

// HTML gets a frame of its own, so that its styles stay there too.
function htmlBlock(html, title) {
  const frame = Object.assign(element("iframe", "booty-html"), { title });
  frame.setAttribute("sandbox", "allow-same-origin allow-popups allow-popups-to-escape-sandbox");
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}">
    <base target="_blank"><style>html { overflow-y: hidden } body { display: flow-root; margin: 0 }</style>${html}`;
  frame.onload = () => {
    const page = frame.contentDocument.documentElement;
    page.lang ||= frame.closest("[lang]").lang;
    dress(frame);
    new frame.contentWindow.ResizeObserver(() => requestAnimationFrame(() => (frame.style.height = `${page.offsetHeight}px`))).observe(page);
  };
  return frame;
}

function dress(frame) {
  const { color, fontFamily, colorScheme } = getComputedStyle(frame);
  Object.assign(frame.contentDocument?.documentElement?.style ?? {}, { color, fontFamily, colorScheme });
}

const dressAll = () => document.querySelectorAll(".booty-html").forEach(dress);
new MutationObserver(dressAll).observe(document.body, { attributeFilter: ["data-theme"] });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", dressAll);

// Tags in Markdown are shown as text, and a picture as its description.
async function typeset(markdown) {
  const { Marked } = await import("./modules/marked.js");
  const marked = new Marked({ tokenizer: { html() {}, tag() {} } });
  const draft = Object.assign(document.createElement("template"), { innerHTML: marked.parse(markdown) }).content;
  for (const picture of draft.querySelectorAll("img")) picture.replaceWith(picture.alt);
  for (const table of draft.querySelectorAll("table")) {
    table.className = "docutils";
    table.replaceWith(Object.assign(element("div", "table-wrapper", table.cloneNode(true)), { tabIndex: 0 }));
  }
  for (const link of draft.querySelectorAll("a")) {
    const address = link.getAttribute("href");
    if (!/^(https?:|mailto:|[^:]*$)/.test(address)) link.removeAttribute("href");
    else if (!address.includes(":")) link.setAttribute("href", address.replace(/\.(md|ipynb)(?=#|$)/, ".html"));
  }
  return draft;
}

function richBlock({ mime, data }, { words, steadily }) {
  if (mime === "text/html") return htmlBlock(data, words.output);
  if (mime === "text/markdown") {
    const block = element("div", "booty-markdown", data);
    typeset(data).then((prose) => steadily(() => block.replaceChildren(prose)), console.warn);
    return block;
  }
  const isBare = mime === "image/svg+xml" && !data.includes("xmlns=");
  const picture = isBare ? data.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"') : data;
  const src = mime === "image/svg+xml" ? `data:${mime},${encodeURIComponent(picture)}` : `data:${mime};base64,${picture}`;
  return Object.assign(element("img", ""), { src, alt: words.output });
}

function errorBlock({ text, lack }, words) {
  if (!lack) return textBlock("booty-traceback", text);
  const download = document.querySelector("a.booty-download")?.cloneNode(true) ?? "";
  return element("p", "booty-lack", `${lack} ${words.useJupyter} `, download);
}

function boardBlock({ board: number, size, messages: [view, verdicts = {}], words, language }, { send, steadily, words: ours }) {
  const root = Object.assign(element("div", "booty-explorer", element("fieldset", "bx-frame")), { lang: language, hidden: true });
  root.firstChild.setAttribute("role", "none");
  root.dataset.size = size;
  const shown = { number, root, words, news: [], gone: ours.gone };
  boards.add(shown);
  Promise.all([import("./explorer.js"), loadStyle("explorer.css"), loadStyle("table.css")]).then(([{ mount }]) => steadily(() => {
    if (!boards.has(shown)) return;
    root.hidden = false;
    shown.board = mount(root, { send: (event) => shown.isStopped || send({ board: number, event }) }, { view, verdicts, words });
    shown.board.setStatus("live");
    shown.news.forEach(shown.board.receive);
    if (shown.isStopped) stop(shown);
    if (shown.isAwaited) root.scrollIntoView({ block: "nearest" });
  }));
  return root;
}

export function tellBoards({ board: number, messages, words, language }) {
  for (const shown of boards) {
    if (shown.number !== number || shown.isStopped) continue;
    Object.assign(shown.words, words);
    shown.root.lang = language;
    for (const message of messages) shown.board ? shown.board.receive(message) : shown.news.push(message);
  }
}

function stop(shown) {
  shown.isStopped = true;
  shown.words.failed = shown.gone;
  shown.board?.close();
  shown.board?.setStatus("failed");
}

export const stopBoards = () => boards.forEach(stop);

// The place for the output of the cell at `root`. What the build put there is hidden while this is shown.
export function createOutput(root, host) {
  const { words, steadily, send } = host;
  const built = root.closest(".cell")?.querySelector(".cell_output");
  const area = Object.assign(element("div", "booty-output"), { hidden: true });
  if (built) built.after(area);
  else (root.closest(".cell") ?? root).append(area);
  const isConsole = Boolean(root.querySelector("[data-console]"));
  // The old output stays until there is new, so that the page does not jump twice.
  let isStale = false;
  // The messages of a quiet run, which are shown only if they turn out to matter.
  let held = null;
  let isRunning = false;
  let drawing = null;

  function reveal(isShown) {
    area.hidden = !isShown;
    if (built) built.hidden = isShown;
  }

  function clear() {
    for (const shown of boards) {
      if (!area.contains(shown.root)) continue;
      boards.delete(shown);
      shown.board?.close();
      const isElsewhere = [...boards].some(({ number, isStopped }) => number === shown.number && !isStopped);
      if (!shown.isStopped && !isElsewhere) send({ forget: shown.number });
    }
    area.replaceChildren();
    isStale = false;
    area.classList.remove("booty-stale");
  }

  function noteCut() {
    if (!area.querySelector(".booty-cut")) area.append(element("p", "booty-cut", words.cut));
  }

  function drawStreams() {
    cancelAnimationFrame(drawing);
    drawing = null;
    steadily(() => [...area.children].filter(({ printed }) => printed !== undefined).forEach(drawStream));
  }

  function write({ stream, text }) {
    let block = [...area.children].findLast((child) => !child.matches(".booty-cut"));
    if (area.childElementCount > MOST_BLOCKS) block = area.querySelector(":scope > :nth-last-child(1 of .booty-stdout, .booty-stderr)");
    else if (block?.className !== `booty-${stream}`) block = null;
    block ??= area.appendChild(textBlock(`booty-${stream}`, ""));
    block.printed = (block.printed ?? "") + text;
    if (block.printed.length > 2 * KEPT + 3) {
      block.printed = `${block.printed.slice(0, KEPT)}\n⋮\n${block.printed.slice(-KEPT)}`;
      noteCut();
    }
    block.printed = asPrinted(block.printed);
    drawing ??= requestAnimationFrame(drawStreams);
  }

  function addBoard(message) {
    const isIt = ({ number, root, isStopped }) => number === message.board && !isStopped && area.contains(root);
    // Between runs, a board comes because the reader has pressed something, such as a workbench's Play.
    if (isRunning || ![...boards].some(isIt)) area.append(boardBlock(message, host));
    if (!isRunning) Object.assign([...boards].find(isIt), { isAwaited: true }).root.scrollIntoView({ block: "nearest" });
  }

  function show(message) {
    const { kind } = message;
    if (kind === "clear" && message.wait) return (isStale = true);
    if (isStale || kind === "clear") clear();
    reveal(true);
    if (kind === "stream") write(message);
    else if (kind === "text") area.append(textBlock("booty-value", message.text));
    else if (kind === "rich") area.append(richBlock(message, host));
    else if (kind === "error") area.append(errorBlock(message, words));
    else if (kind === "board") addBoard(message);
    else if (kind === "cut") noteCut();
  }

  return {
    isShown: () => !area.hidden,
    // A console's block has its output among its code.
    hasBuilt: () => area.hidden && (Boolean(built) || (isConsole && !root.firstElementChild.hidden)),
    begin(isQuiet) {
      [held, isStale, isRunning] = [isQuiet ? [] : null, true, true];
      area.classList.add("booty-stale");
    },
    add(message) {
      // An explorer that later cells can reach must be the one on the page.
      const matters = message.kind === "error" ? !isConsole || message.lack : message.is_widget;
      if (held && !matters) return held.push(message);
      const due = [...(held ?? []), message];
      held = null;
      if (message.kind === "stream" && !isStale && !area.hidden) due.forEach(show);
      else if (isRunning) steadily(() => due.forEach(show));
      else due.forEach(show);
    },
    end({ isBrokenOff } = {}) {
      if (isRunning && area.classList.contains("booty-stale") && !held && !isBrokenOff) {
        clear();
        reveal(true);
      }
      for (const { kind, board } of held ?? []) if (kind === "board" && !isBrokenOff) send({ forget: board });
      [held, isStale, isRunning] = [null, false, false];
      area.classList.remove("booty-stale");
      drawStreams();
    },
    restore() {
      clear();
      reveal(false);
    },
  };
}
