// Puts the reader's edits in force on this page: has the examples judged again, marks them, and shows the banner.
import { loadStyle } from "./editor.js";
import { inForce, isAboutEdits, kit, readAll, spelled, write } from "./stored-edits.js";
import { deliver } from "./files.js";
import { editsAtStart, examples, outdateAll } from "./host.js";
import { channel, isLost, printed, restart } from "./python.js";

const { rulesPage, follows } = kit().dataset;
const titles = JSON.parse(kit().dataset.titles);
const { game } = kit().dataset;
export const words = JSON.parse(kit().dataset.words);
export const fromKit = (selector) => document.importNode(kit().content.querySelector(selector), true);
const MOST_PRINTED = 1_000_000;
const anchorOf = (rule) => rule.replace(".", "-");

// The edits that the boards were opened with.
let shown = editsAtStart;
export let lastAnswer = {};
let banner = null;
let isOpen = false;
let waiting = null;
let work = Promise.resolve();

const python = channel("booty.explorer.rule_edits.boards.Rejudge", {
  onMessage: (answer) => waiting?.(answer),
  onStatus(status) {
    isOpen = status === "live";
    if (!isOpen) waiting?.({ fault: status === "failed" ? words.failed : words.stopped });
  },
});

// One job at a time, so that each starts from what the last has put in force.
export const inTurn = (job) => (work = work.then(job).catch(console.warn));

// Python's answer, with each of its marks beside the example that it is about. `fault` is set if it is no good.
// New edits are also tried out in whole games.
export async function judge(edits, { isNew } = {}) {
  if (!Object.keys(edits).length) return { wording: {}, marks: [] };
  let found;
  try {
    found = follows ? await examples() : [];
  } catch {
    return { fault: words.failed };
  }
  for (const root of document.querySelectorAll("[data-table]")) found.push({ root, config: { table: Number(root.dataset.table) } });
  if (isLost()) restart();
  if (!isOpen) python.open(document.documentElement.lang);
  python.send({ game, edits, isNew, examples: found.map(({ config }) => config) });
  const answer = await new Promise((resolve) => (waiting = resolve));
  waiting = null;
  const marks = (answer.marks ?? []).map((html, number) => ({ html, root: found[number].root }));
  return { ...answer, marks: marks.filter(({ html }) => html) };
}

function mark({ marks = [], wording = {} }) {
  for (const old of document.querySelectorAll(".rejudged, .edit-changed, .edit-wording")) old.remove();
  for (const { root, html } of marks) {
    root.insertAdjacentHTML("beforebegin", html);
    for (let fold = root; (fold = fold.parentElement.closest("details"));) {
      const summary = fold.querySelector("summary");
      if (!summary.querySelector(".edit-changed")) summary.append(fromKit(".edit-changed"));
    }
  }
  for (const [rule, sentences] of Object.entries(wording)) {
    const statement = fromKit(".edit-wording");
    statement.append(sentences.join(" "));
    if (sentences.length) document.querySelector(`#${anchorOf(rule)}.rule > h3`)?.after(statement);
  }
}

// Over a table, the banner is about the edit that its game is played under, which may not be the one in force.
function editOnShow(fault) {
  const table = document.querySelector("[data-keeps] .bx-screen");
  if (!table || fault) return inForce();
  return [inForce(), ...readAll("played.")].find((entry) => entry && entry.className === table.dataset.variant);
}

function showBanner() {
  const { fault = "" } = lastAnswer;
  const entry = editOnShow(fault);
  if (!entry) {
    banner?.remove();
    banner = null;
    return;
  }
  banner ??= document.querySelector("article").appendChild(fromKit(".edit-banner"));
  const links = Object.keys(entry.edits ?? {}).map((rule) => {
    return Object.assign(document.createElement("a"), { href: `${rulesPage}#${anchorOf(rule)}`, textContent: titles[rule] ?? rule });
  });
  banner.toggleAttribute("data-past", entry.className !== inForce()?.className);
  banner.querySelector("[data-names]").replaceChildren(...links.flatMap((link) => [", ", link]).slice(1));
  banner.querySelector("[role=alert]").textContent = fault && `${words.unheeded} ${fault}`;
  banner.querySelector("[data-download]").onclick = () => deliver(banner, { kind: "file", name: entry.name, text: entry.source });
  banner.querySelector("[data-restore]").onclick = restore;
}

// Shows what is now in force. `answer` is Python's on it, if that has come.
export function show(answer = {}) {
  if (shown !== spelled()) {
    // Those have a game or a measurement under way, which their address brings back.
    if (document.querySelector("[data-keeps], [data-addressed]")) return location.reload();
    shown = spelled();
    if (follows) outdateAll();
  }
  mark(answer);
  lastAnswer = answer;
  showBanner();
  dispatchEvent(new Event("booty-edited"));
}

// Says whether it was stored.
export function putInForce(edits, { name, className, source }) {
  return write(`in-force.${game}`, source ? { game, edits, name, className, source } : null);
}

// It needs no Python, which the edit may have sent into a loop.
export function restore() {
  write(`in-force.${game}`, null);
  if (waiting || document.querySelector(".booty-explorer[aria-busy]")) restart();
  show();
}

function follow() {
  show();
  inTurn(async () => {
    const asked = spelled();
    const answer = follows && inForce() ? await judge(inForce().edits ?? {}) : null;
    if (!answer || asked !== spelled()) return;
    // A later edition, or other rules of the publisher's, can make another file of the same edits.
    if (answer.source && answer.source !== inForce().source) putInForce(inForce().edits, answer);
    show(answer);
  });
}

// What a rule prints goes under the fold that is being run, and otherwise into the banner.
let outlet = null;
export const printInto = (box) => (outlet = box);
printed.addEventListener("text", ({ data }) => {
  const box = outlet ?? banner?.querySelector("pre");
  if (!box) return;
  box.textContent = (box.textContent + data).slice(-MOST_PRINTED);
  box.scrollTop = box.scrollHeight;
});

const followChange = () => shown !== spelled() && follow();
addEventListener("storage", ({ key }) => isAboutEdits(key) && followChange());
addEventListener("pageshow", followChange);

export const ready = Promise.all([
  loadStyle("apply-edits.css"),
  document.readyState === "loading" && new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)),
]).then(() => {
  new MutationObserver(showBanner).observe(document, { subtree: true, attributeFilter: ["data-variant"] });
  follow();
});
