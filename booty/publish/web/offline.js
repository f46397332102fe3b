// Asks the service worker to store the rulebook in this page's language, and says how that went.

const page = document.documentElement;
const { root, language } = document.querySelector("script[data-runtime]").dataset;
const HOME = new URL(root, location.href).href;
const runtime = new URL(".", import.meta.url).href;
const line = document.querySelector(".booty-offline");
const workers = navigator.serviceWorker;

// This browser's note that it has run this Python, which spares later pages the trial.
const PROVEN = `booty python ${HOME}`;
const PROOF = `${runtime} ${navigator.userAgent}`;

let registration;
let registering;
let updating;
let stored; // The worker's last word: "storing", "ready" or "failed".
let runs; // Whether Python runs here, once that is known.
let trial;

try {
  if (localStorage.getItem(PROVEN) === PROOF) runs = true;
} catch {
  // Without the note, each page makes its own trial.
}

function learn(outcome) {
  runs = outcome;
  try {
    localStorage.setItem(PROVEN, runs ? PROOF : "");
  } catch {
    // As above.
  }
}

// Whole files are not enough: the browser may be too old, be short of memory, or have WebAssembly turned off.
function tryPython() {
  trial = new Worker(`${runtime}worker.js`, { type: "module" });
  trial.onmessage = trial.onerror = ({ data }) => {
    trial.terminate();
    learn(Boolean(data) && data.fatal === undefined);
    show();
  };
  trial.postMessage({});
}

function show() {
  const { bootyPython: python, bootyTrouble: trouble } = page.dataset;
  if (trouble || python === "failed" || !self.WebAssembly) learn(false);
  else if (python === "live") learn(true);
  else if (stored === "ready" && runs === undefined && !python && !trial) tryPython();
  const state = stored !== "ready" || runs ? stored : runs === false ? "reading" : "storing";
  if (!line || !state || line.dataset.state === state) return;
  line.dataset.state = state;
  line.textContent = line.dataset[state];
}

function hear(word) {
  stored = word;
  show();
  // In Firefox, a worker's own look for its successor can come to nothing, so the page looks once more.
  if (word !== "failed") return;
  updating ??= registration?.update().then(() => registration.installing && hear("storing"), console.warn);
}

// The diagrams get the network first. What they download is then in the browser's cache for the storing.
async function ask() {
  const onlyStayAwake = page.dataset.bootyPython === "loading";
  // This is not awaited, because it would wait for an install that needs the messages below.
  if (!onlyStayAwake) registering ??= workers.register(`${HOME}sw.js`).catch(notRegistered);
  const found = await workers.getRegistration(HOME);
  // Another site of this origin may have a worker above ours.
  if (found?.scope === HOME) registration = found;
  // A message would keep the old worker running, and so keep its successor waiting.
  if (!registration?.waiting) registration?.active?.postMessage({ language, runtime, onlyStayAwake });
  keepInstalling();
}

function notRegistered() {
  if (workers.controller) return;
  registering = undefined;
  hear("failed");
}

function keepInstalling() {
  (registration?.installing ?? registration?.waiting)?.postMessage({ onlyStayAwake: true });
}

function start() {
  const askAgain = () => ask().catch(() => hear("failed"));
  workers.onmessage = ({ data }) => hear(data);
  workers.oncontrollerchange = askAgain;
  addEventListener("online", askAgain);
  new MutationObserver(show).observe(page, { attributeFilter: ["data-booty-python", "data-booty-trouble"] });
  // Messages keep the workers from being stopped in mid-download: see sw.js.
  setInterval(() => ((stored ?? "storing") === "storing" ? askAgain() : keepInstalling()), 1000);
}

// Browsers offer service workers only over HTTPS and on localhost.
if (workers) start();
