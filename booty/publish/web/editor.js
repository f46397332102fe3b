// An editor of Python: CodeMirror, fetched on first use, or a plain text box where that cannot be had.

const sheets = new Map();

// Resolves once the runtime's style sheet of that name applies, or has failed to.
export function loadStyle(name) {
  if (!sheets.has(name)) {
    sheets.set(name, new Promise((resolve) => {
      const link = { rel: "stylesheet", href: new URL(name, import.meta.url), onload: resolve, onerror: resolve };
      if ([...document.styleSheets].some(({ href }) => href === link.href.href)) resolve();
      else document.head.append(Object.assign(document.createElement("link"), link));
    }));
  }
  return sheets.get(name);
}

function textBox(parent, { text, attributes, onChange }) {
  const box = Object.assign(document.createElement("textarea"), { value: text, wrap: "off" });
  for (const [name, value] of Object.entries(attributes)) box.setAttribute(name, value);
  const fit = () => (box.rows = box.value.split("\n").length + 1);
  box.addEventListener("input", () => {
    fit();
    onChange(box.value);
  });
  fit();
  parent.append(box);
  return {
    get text() {
      return box.value;
    },
    set text(value) {
      box.value = value;
      fit();
    },
    focus: () => box.focus(),
    // The caret is the only mark that a text box has.
    markLine(number) {
      const start = box.value.split("\n").slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
      if (number) box.setSelectionRange(start, start);
    },
  };
}

// Appends an editor to `parent`, and gives {text, focus(), markLine(number or null)}. Lines count from 1.
// `onChange` gets the text after each of the reader's edits, but not when `text` is set. A change clears the mark.
export async function createEditor(parent, { text, label, onRun = () => {}, onChange = () => {} }) {
  const library = import("./codemirror.js").then(({ codeMirror }) => codeMirror, () => textBox);
  const [make] = await Promise.all([library, loadStyle("editor.css")]);
  // With this class, the theme colours the editor as it does any other code.
  const frame = Object.assign(document.createElement("div"), { className: "booty-editor highlight", translate: false });
  frame.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey) || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onRun();
  }, true);
  // The page's own shortcuts, such as "/" for the search, are not for those who are typing.
  frame.addEventListener("keydown", (event) => event.stopPropagation());
  parent.append(frame);
  const attributes = { "aria-label": label, autocapitalize: "off", autocorrect: "off", spellcheck: "false", tabindex: "0" };
  return make(frame, { text, attributes, onChange });
}
