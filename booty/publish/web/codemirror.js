// CodeMirror, set up for Python. Only editor.js uses this. The build puts the library in modules/.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "./modules/codemirror-commands.js";
import { pythonLanguage } from "./modules/codemirror-lang-python.js";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "./modules/codemirror-language.js";
import { StateEffect, StateField, Transaction } from "./modules/codemirror-state.js";
import { Decoration, EditorView, keymap, lineNumbers } from "./modules/codemirror-view.js";
import { tags } from "./modules/lezer-highlight.js";

// The classes are those of Pygments, so code keeps its colours when it becomes editable.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.operatorKeyword, class: "ow" },
  { tag: tags.operator, class: "o" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
  { tag: tags.meta, class: "nd" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
  { tag: tags.definition(tags.className), class: "nc" },
]);

const mark = StateEffect.define();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const number = effects.find((effect) => effect.is(mark))?.value;
    if (number === undefined && !docChanged) return marks;
    if (!(number >= 1 && number <= newDoc.lines)) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "booty-marked" }).range(newDoc.line(number).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

// Tab indents only for one who is writing, at the start of a line or over several. Otherwise it moves on.
function tabKey() {
  let writing = false;
  const indents = ({ state: { doc, selection: { main } } }) => {
    const line = doc.lineAt(main.from);
    return writing && (main.to > line.to || !doc.sliceString(line.from, main.from).trim());
  };
  return [
    EditorView.domEventObservers({
      pointerdown: () => (writing = true),
      blur: () => (writing = false),
      keydown: ({ key }) => ["Tab", "Shift"].includes(key) || (writing = key !== "Escape"),
    }),
    keymap.of([{
      key: "Tab",
      run: (view) => indents(view) && indentMore(view),
      shift: (view) => indents(view) && indentLess(view),
    }]),
  ];
}

export function codeMirror(parent, { text, attributes, onChange }) {
  const isReaders = (change) => change.docChanged && !change.annotation(Transaction.remote);
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      pythonLanguage, syntaxHighlighting(colours), indentUnit.of("    "), indentOnInput(), bracketMatching(),
      lineNumbers(), history(), markedLine, tabKey(), keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of(({ transactions, state }) => transactions.some(isReaders) && onChange(state.doc.toString())),
    ],
  });
  return {
    get text() {
      return view.state.doc.toString();
    },
    // Undo takes this back too.
    set text(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: Transaction.remote.of(true) });
    },
    focus: () => view.focus(),
    markLine(number) {
      const line = number && number <= view.state.doc.lines && view.state.doc.line(number);
      view.dispatch({ effects: [mark.of(number ?? null), ...(line ? [EditorView.scrollIntoView(line.from)] : [])] });
    },
  };
}
