// Puts the reader's edits in force on this page: has the examples judged again, marks them, and shows the banner.
import { loadStyle } from "./editor.js";
import { inForce, isAboutEdits, kit, spelled, write } from "./edits.js";
import { deliver } from "./files.js";
import { editsAtStart, examples, outdateAll } from "./host.js";
import { channel, isLost, restart } from "./python.js";

const { rulesPage, follows } = kit().dataset;
const titles = JSON.parse(kit().dataset.titles);
export const { game } = kit().dataset;
export const words = JSON.parse(kit().dataset.words);
export const fromKit = (selector) => document.importNode(kit().content.querySelector(selector), true);
const anchorOf = (rule) => rule.replace(".", "-");

// The edits that the boards were opened with.
let shown = editsAtStart;
export let lastAnswer = {};
let banner = null;
let isOpen = false;
let waiting = null;
let work = Promise.resolve();

const python = channel("booty.explorer.editing.Rejudge", {
  onMessage: (answer) => waiting?.(answer),
  onStatus(status) {
    isOpen = status === "live";
    if (!isOpen) waiting?.({ fault: status === "failed" ? words.failed : words.stopped });
  },
});

// One job at a time, so that each starts from what the last has put in force.
export const inTurn = (job) => (work = work.then(job).catch(console.warn));

// Python's answer, with each of its marks beside the example that it is about. `fault` is set if it is no good.
export async function judge(edits) {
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
  python.send({ game, edits, examples: found.map(({ config }) => config) });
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

function showBanner(fault = "") {
  const entry = inForce();
  if (!entry) {
    banner?.remove();
    banner = null;
    return;
  }
  banner ??= newBanner();
  const links = Object.keys(entry.edits ?? {}).map((rule) => {
    return Object.assign(document.createElement("a"), { href: `${rulesPage}#${anchorOf(rule)}`, textContent: titles[rule] ?? rule });
  });
  banner.querySelector("[data-names]").replaceChildren(...links.flatMap((link) => [", ", link]).slice(1));
  banner.querySelector("[role=alert]").textContent = fault && `${words.unheeded} ${fault}`;
}

function newBanner() {
  const made = fromKit(".edit-banner");
  made.querySelector("[data-download]").onclick = () => deliver(made, { kind: "file", name: inForce().name, text: inForce().source });
  made.querySelector("[data-restore]").onclick = restore;
  document.querySelector("article").append(made);
  return made;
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
  showBanner(answer.fault);
  lastAnswer = answer;
  dispatchEvent(new Event("booty-edited"));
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
    if (answer && asked === spelled()) show(answer);
  });
}

const followChange = () => shown !== spelled() && follow();
addEventListener("storage", ({ key }) => isAboutEdits(key) && followChange());
addEventListener("pageshow", followChange);

export const ready = Promise.all([
  loadStyle("editing.css"),
  document.readyState === "loading" && new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)),
]).then(follow);
