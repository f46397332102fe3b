// The page's one Python, in a worker. It starts when the first channel to it is opened.

const channels = [];
let worker = null;
let lost = false;

function announce(state) {
  document.documentElement.dataset.bootyPython = state;
}

function tellAll(status) {
  for (const channel of channels) channel.onStatus(status);
}

function lose(cause) {
  if (lost) return;
  lost = true;
  console.warn(`Python is not running: ${cause}`);
  worker?.terminate();
  tellAll("failed");
  announce("failed");
}

// It has a "text" event for all that Python prints.
export const printed = new EventTarget();

function receive({ data: { id, message, status, cause, fatal, text } }) {
  if (text !== undefined) return printed.dispatchEvent(new MessageEvent("text", { data: text }));
  if (fatal !== undefined) return lose(fatal);
  if (message !== undefined) return channels[id].onMessage(JSON.parse(message));
  if (cause) console.warn(`Something on this page has stopped: ${cause}`);
  channels[id].onStatus(status);
  announce("live");
}

// Messages wait in the worker's own queue, in order, while Python starts.
function post(message) {
  if (lost) return;
  try {
    if (!worker) {
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.onmessage = receive;
      worker.onerror = (error) => lose(error.message ?? "worker.js did not load");
      announce("loading");
    }
    worker.postMessage(message);
  } catch (error) {
    lose(error);
  }
}

export const isLost = () => lost;

// A line to the object that the Python function `opener` makes of a JSON text. Its `answer` takes the events.
// The status is "live" once it is open, "failed" if it or Python has broken, and "restarted" if it must be opened again.
export function channel(opener, { onMessage, onStatus }) {
  const id = channels.push({ onMessage, onStatus }) - 1;
  return {
    open: (config, other = opener) => post({ id, opener: other, config }),
    send: (event) => post({ id, event: JSON.stringify(event) }),
  };
}

// The only way to end code that never returns: a file host cannot give a page what an interrupt needs.
export function restart() {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  [worker, lost] = [null, false];
  tellAll("restarted");
}
