// Runs bytecode.py in Pyodide under Node.js: node compile.mjs PYODIDE FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
  // Without the columns of each instruction, which only a traceback's carets use, bytecode is much smaller.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ indexURL: home + sep, env });
  python.FS.writeFile("engine.zip", readFileSync(join(folder, "engine.zip")));
  python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
  for (const name of ["engine.zip", "stdlib_rest.zip", "python_stdlib.zip"]) {
    writeFileSync(join(folder, name), python.FS.readFile(`compiled-${name}`));
  }
} catch (error) {
  // Node would print the whole line of minified code that threw.
  console.error(error.message);
  process.exit(1);
}
