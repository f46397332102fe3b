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

function openKernel(python, { id, opener, config }, archive) {
  if (archive instanceof Error) throw archive;
  python.unpackArchive(archive, "zip");
  python.pyimport("importlib").invalidate_caches();
  return python.pyimport(opener)(config, (message) => postMessage({ id, message }));
}

function handle(python, data, archive) {
  const { id, opener, config, event } = data;
  try {
    if (id === undefined) {
      postMessage({});
    } else if (config !== undefined) {
      opened.get(id)?.destroy();
      opened.set(id, archive ? openKernel(python, data, archive) : python.pyimport(opener)(config));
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
  const archive = isKernel(data.opener) && download("cells.zip").then((response) => response.arrayBuffer()).catch((error) => error);
  turn = turn.then(async (python) => {
    handle(python, data, await archive);
    return python;
  });
};
