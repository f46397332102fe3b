// JupyterLite's way into this site's Pyodide, whose modules have been renamed to end in .js.
import createPyodideModule from "./pyodide.asm.js";
import * as pyodide from "./pyodide.js";

export const loadPyodide = (options) => pyodide.loadPyodide({ ...options, createPyodideModule });
