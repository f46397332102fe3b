// Asks the service worker to store the rulebook in this page's language, and says how that went.

const page = document.documentElement;
const { root, language } = document.querySelector("script[data-runtime]").dataset;
const line = document.querySelector(".booty-offline");

function show(state) {
  if (!line) return;
  line.dataset.state = state;
  line.textContent = line.dataset[state];
}

// The diagrams get the network first. What they download is then in the browser's cache for the storing.
async function afterPython() {
  await new Promise((resolve) => setTimeout(resolve, 500));
  while (page.dataset.bootyPython === "loading") {
    await new Promise((resolve) => addEventListener("booty-python", resolve, { once: true }));
  }
}

function store(worker) {
  worker.postMessage({ language, runtime: new URL(".", import.meta.url).href });
}

async function start() {
  const workers = navigator.serviceWorker;
  await afterPython();
  try {
    await workers.register(`${root}sw.js`);
  } catch (error) {
    if (!workers.controller) throw error;
  }
  const registration = await workers.ready;
  workers.onmessage = ({ data }) => show(data);
  workers.oncontrollerchange = () => store(workers.controller);
  addEventListener("online", () => store(registration.active));
  store(registration.active);
}

// Browsers offer service workers only over HTTPS and on localhost.
if (navigator.serviceWorker) start().catch(() => show("failed"));
