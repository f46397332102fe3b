// The page's one Python. It takes {id, opener, config} to open an object and {id, event} to drive it, in order,
// and posts {id, status}, {id, message} or, when Python itself is lost, {fatal}. To {} it answers {} once it runs.

const here = (name) => new URL(name, import.meta.url).href;
const opened = new Map();
const installed = new Set();

async function download(name) {
  const response = await fetch(here(name));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

// When its WebAssembly does not load, Pyodide only logs a warning and waits for ever.
// It also trusts the host to know the file's type.
const wasmFailure = new Promise((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (pending, imports) => {
    try {
      const response = await pending;
      return response.headers.get("Content-Type") === "application/wasm"
        ? await instantiate(response, imports)
        : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      reject(error);
      throw error;
    }
  };
});

async function startPython() {
  // The large script downloads alongside the other files, which start as soon as the small one is here.
  const machine = import("./pyodide.asm.js");
  const lockFileContents = download("pyodide-lock.json").then((response) => response.json());
  const { loadPyodide } = await import("./pyodide.js");
  const createPyodideModule = async (settings) => (await machine).default(settings);
  return loadPyodide({ indexURL: here("."), createPyodideModule, lockFileContents: await lockFileContents });
}

// What a reader's rule prints. The first lines go at once, in case the code never returns.
// The rest go in batches, as a rule may be asked thousands of times a second.
const WRITES_AT_ONCE = 200;
const PRINT_MS = 200;
const decoder = new TextDecoder();
let unsent = "";
let sentAt = 0;
let writes = 0;

function sendPrinted() {
  if (unsent) postMessage({ text: unsent });
  [unsent, sentAt] = ["", Date.now()];
}

function print(bytes) {
  unsent += decoder.decode(bytes, { stream: true });
  if (++writes <= WRITES_AT_ONCE || Date.now() - sentAt > PRINT_MS) sendPrinted();
  return bytes.length;
}

async function start() {
  const [python, engine] = await Promise.all([
    startPython(),
    download("engine.zip").then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(engine, "zip");
  python.pyimport("booty.explorer.static_page");
  python.setStdout({ write: print });
  python.runPython("import io, sys; sys.stdout = sys.stderr = io.TextIOWrapper(io.FileIO(1, 'w'), write_through=True)");
  return python;
}

const fatal = (error) => postMessage({ fatal: String(error?.message ?? error) });
const ready = Promise.race([start(), wasmFailure]);
ready.catch(fatal);
// Pyodide leaves some failed downloads unhandled.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fatal(event.reason);
});

// The Python packages that a message may need, and that the start did not fetch.
function archiveFor({ config, event }) {
  const { edits, in_force: inForce, others = [] } = JSON.parse(config?.startsWith("{") ? config : (event ?? "{}"));
  const typed = JSON.stringify([edits, inForce?.edits, others.map((each) => each.edits)]);
  if (typed.includes("import")) return "stdlib_rest.zip";
  return event && JSON.parse(event).do === "load-file" ? "charset_normalizer.zip" : null;
}

async function install(python, archive) {
  if (installed.has(archive)) return;
  python.unpackArchive(await (await download(archive)).arrayBuffer(), "zip");
  python.pyimport("importlib").invalidate_caches();
  python.runPython("import sys; sys.modules.pop('email', None)"); // The start has only an empty package of that name.
  installed.add(archive);
}

// The page draws a move sooner if the next verdicts do not compete with it for a processor.
const DRAWING_MS = 20;

async function handle(python, { id, opener, config, event }) {
  try {
    if (id === undefined) {
      postMessage({});
    } else if (config !== undefined) {
      opened.get(id)?.destroy();
      opened.set(id, python.pyimport(opener)(config));
      postMessage({ id, status: "live" });
    } else if (opened.has(id)) {
      for (const message of opened.get(id).answer(event)) {
        sendPrinted();
        postMessage({ id, message });
        const showsMove = message.includes('"flights": [{');
        if (showsMove) await new Promise((done) => setTimeout(done, DRAWING_MS));
      }
    }
  } catch (error) {
    // The explorer answers its own exceptions with a message, so this one is beyond repair.
    if (error.pyodide_fatal_error) return fatal(error);
    opened.delete(id);
    postMessage({ id, status: "failed", cause: String(error.message) });
  }
}

let turn = ready.catch(() => new Promise(() => {}));

onmessage = ({ data }) => {
  turn = turn.then(async (python) => {
    const archive = archiveFor(data);
    // If the download fails, so does the import, and that is reported.
    if (archive) await install(python, archive).catch(console.warn);
    writes = 0;
    await handle(python, data);
    sendPrinted();
    return python;
  });
};
