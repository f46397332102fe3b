// Makes a rule's Code fold editable, and runs what the reader types there.
import { createEditor } from "./editor.js";
import { fromKit, inTurn, judge, lastAnswer, printInto, putInForce, ready, restore, show, words } from "./apply-edits.js";
import { inForce, read, write } from "./stored-edits.js";
import { restart } from "./python.js";

// What is marked above the fold must not move it from under the reader's finger.
function keepingInPlace(element, change) {
  const before = element.getBoundingClientRect().top;
  change();
  scrollBy(0, element.getBoundingClientRect().top - before);
}

function titleOf(element) {
  const copy = element.cloneNode(true);
  for (const extra of copy.querySelectorAll(".label, .number, .headerlink, .edit-changed")) extra.remove();
  return copy.textContent.trim();
}

const headingOf = (element) => titleOf(element.closest("section").querySelector("h1, h2, h3"));

function linkTo(example) {
  const [fold, item] = [example.closest("details"), fromKit("li")];
  item.firstChild.textContent = fold ? titleOf(fold.querySelector("summary")) : headingOf(example);
  item.firstChild.onclick = () => {
    for (let around = example; (around = around.parentElement.closest("details"));) around.open = true;
    (fold ?? example.previousElementSibling).scrollIntoView();
    fold?.querySelector("summary").focus({ preventScroll: true });
  };
  return item;
}

export async function makeEditable(fold) {
  await ready;
  const { rule } = fold.dataset;
  const printed = fold.querySelector(".highlight-python");
  const original = printed.querySelector("pre").textContent;
  const tools = fromKit(".edit-tools");
  const [edit, run, stop, putBack, bringBack] = tools.querySelectorAll("button");
  const [status, output, list] = tools.querySelectorAll("[role=status], pre, ul");
  const textInForce = () => inForce()?.edits?.[rule]?.text ?? original;
  // The text that the editor was last given. While it still holds that, it follows what is in force.
  let given = textInForce();
  let editor = null;
  let opening = null;
  let running = null;

  function refresh() {
    const [text, draft] = [editor?.text ?? original, read(`draft.${rule}`)];
    edit.hidden = Boolean(editor);
    run.hidden = stop.hidden = !editor;
    // Run and Stop stay put, so that a second tap undoes nothing.
    run.setAttribute("aria-disabled", Boolean(running));
    stop.setAttribute("aria-disabled", !running);
    putBack.hidden = text === original && textInForce() === original;
    bringBack.hidden = typeof draft !== "string" || draft === text;
  }

  function tell(text, { isFault = false, marks = [], found = "" } = {}) {
    status.textContent = text;
    status.toggleAttribute("data-fault", isFault);
    list.replaceChildren(...marks.map(({ root }) => linkTo(root)));
    tools.querySelector(".edit-found").innerHTML = found;
  }

  function onChange() {
    if (editor.text !== original) write(`draft.${rule}`, editor.text);
    refresh();
  }

  async function open() {
    const box = tools.parentElement.insertBefore(fromKit(".edit-code"), tools);
    editor = await createEditor(box, { text: given, label: headingOf(fold), onRun: start, onChange });
    printed.hidden = true;
    refresh();
  }

  const opened = () => (opening ??= open());

  async function put(text) {
    await opened();
    editor.text = given = text;
    editor.markLine(null);
    refresh();
  }

  async function tryOut(text) {
    const edits = { ...inForce()?.edits, [rule]: { original, text } };
    if (text === original) delete edits[rule];
    output.textContent = "";
    printInto(output);
    const answer = await judge(edits, { isNew: true });
    printInto(null);
    if (!running) return;
    if (answer.fault) {
      editor.markLine(answer.rule === rule ? answer.line : null);
      return tell(`${answer.fault}\n${words.unchanged}`, { isFault: true });
    }
    if (!answer.wording[rule]) delete edits[rule];
    const isStored = putInForce(edits, answer);
    if (!answer.source || edits[rule]) given = textInForce();
    keepingInPlace(tools, () => show(answer));
    if (!edits[rule]) tell(words.same);
    else if (!isStored) status.append(` ${words.unsaved}`);
  }

  function start() {
    if (running) return;
    const mine = (running = { text: editor.text });
    editor.markLine(null);
    tell(words.running);
    refresh();
    inTurn(async () => {
      if (running !== mine) return;
      await tryOut(mine.text);
      if (running === mine) running = null;
      refresh();
    });
  }

  function halt() {
    if (!running) return;
    running = null;
    restart();
    tell(`${words.stopped} ${words.unchanged}`);
    refresh();
  }

  function follow() {
    const [now, { marks, found }] = [textInForce(), lastAnswer];
    if (now !== given && (!editor || editor.text === given)) put(now);
    if (now === original) tell(running ? words.running : words.invitation);
    else if (marks) tell(marks.length ? words.changed.replace("#", marks.length) : words.none, { marks, found });
    refresh();
  }

  edit.onclick = () => opened().then(() => editor.focus());
  printed.onclick = () => getSelection().isCollapsed && edit.onclick();
  run.onclick = start;
  stop.onclick = halt;
  bringBack.onclick = () => put(read(`draft.${rule}`)).then(() => run.focus());
  putBack.onclick = async () => {
    halt();
    await put(original);
    run.focus();
    if (Object.keys(inForce()?.edits ?? {}).some((other) => other !== rule)) start();
    else keepingInPlace(tools, restore);
  };
  addEventListener("booty-edited", follow);
  fold.append(tools);
  if (given !== original) await opened();
  follow();
}
