// The page's one Python. It takes {id, opener, config} to open an object and {id, event} to drive it, in order,
// and posts {id, status}, {id, message} or, when Python itself is lost, {fatal}. To {} it answers {} once it runs.

const here = (name) => new URL(name, import.meta.url).href;
const opened = new Map();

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

async function start() {
  const [python, engine] = await Promise.all([
    startPython(),
    download("engine.zip").then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(engine, "zip");
  python.pyimport("booty.explorer.hosting");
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

// Code cells have an archive of their own, and their kernel writes to the page while it runs.
const isKernel = (opener) => opener?.startsWith("booty.publish.kernel.");

// The Python package that a message needs and the start did not fetch.
function archiveFor({ opener, event }) {
  if (isKernel(opener)) return "cells.zip";
  return event && JSON.parse(event).do === "load-file" ? "charset_normalizer.zip" : null;
}

async function install(python, archive) {
  python.unpackArchive(await (await download(archive)).arrayBuffer(), "zip");
  python.pyimport("importlib").invalidate_caches();
}

function handle(python, { id, opener, config, event }) {
  try {
    if (id === undefined) {
      postMessage({});
    } else if (config !== undefined) {
      const more = isKernel(opener) ? [(message) => postMessage({ id, message })] : [];
      opened.get(id)?.destroy();
      opened.set(id, python.pyimport(opener)(config, ...more));
      postMessage({ id, status: "live" });
    } else if (opened.has(id)) {
      for (const message of opened.get(id).answer(event)) postMessage({ id, message });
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
    handle(python, data);
    return python;
  });
};
