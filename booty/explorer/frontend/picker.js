// Picking a card and previewing its targets, from the verdicts that came with the view.

export function createPicker(root, { send, words }) {
  const find = (selector) => root.querySelector(selector);
  let view, verdicts, restingNote;
  let picked = "";
  // A card that the diagram or a hint has picked for the reader.
  let offered = "";
  let hintsGiven = 0;
  let previewed = "";
  let needsSecondTap = false;
  // Whether the picked card has been turned round, for a card that can lie two ways.
  let isTurned = false;
  // Where the card was when its move was sent.
  let moveSent = null;
  // A choice that was pressed after its view came, but before its verdicts.
  let early = null;
  // The answer to a tried move lays the targets anew, and the keyboard must not lose its place.
  let triedByKey = false;
  // The move whose verdict is on show, or was when the menu opened. One that was pressed outranks
  // those that the mouse then crosses on its way to the menu.
  let asked = {};
  const step = () => find(".bx-motion")?.dataset.key;

  const targets = () => [...(verdicts?.cards[picked]?.targets ?? []), ...(verdicts?.opening ?? [])];
  const canPlay = (target) => target.legal && view.plays && root.dataset.status !== "failed";

  function say(html) {
    const status = find(".bx-status");
    if (status.innerHTML !== html) status.innerHTML = html;
    fitStatus();
  }

  // The verdict's box cannot grow, or the board would move between two taps. So a long verdict is set closer.
  function fitStatus() {
    const status = find(".bx-app .bx-status");
    status?.removeAttribute("data-long");
    status?.toggleAttribute("data-long", status.scrollHeight > status.clientHeight);
  }

  function button(target) {
    const place = placeOf(target);
    const element = document.createElement("button");
    element.type = "button";
    element.className = "bx-target";
    element.tabIndex = -1;
    element.style.cssText = place.style;
    Object.assign(element.dataset, { move: target.move, legal: target.legal, kind: place.kind });
    element.toggleAttribute("data-undecided", Boolean(target.undecided));
    const answer = target.undecided ? words.undecided : target.legal ? words.legal : words.illegal;
    element.setAttribute("aria-label", `${place.name}: ${answer}`);
    const badges = Object.entries(target.badges).map(([kind, text]) => `<i data-badge="${kind}">${text}</i>`);
    element.innerHTML = place.face + badges.join("");
    return element;
  }

  const placeOf = (target) => verdicts.places[target.place] ?? {};
  const needsTurning = (target) => Boolean(target && placeOf(target).turned);

  function turnButton() {
    const element = Object.assign(document.createElement("button"), { type: "button", className: "bx-turner", textContent: words.turn });
    element.setAttribute("aria-pressed", isTurned);
    element.setAttribute("aria-label", words.turn);
    element.dataset.turn = "";
    return element;
  }

  function layTargets() {
    const layer = find(".bx-targets");
    if (!layer || layer.querySelector(".bx-spot")) return;
    const all = verdicts?.cards[picked]?.targets ?? [];
    const shown = all.filter((target) => placeOf(target).kind === "word" || needsTurning(target) === isTurned);
    layer.replaceChildren(...shown.map(button), ...(all.some(needsTurning) ? [turnButton()] : []));
    root.toggleAttribute("data-turned", isTurned);
    const first = layer.querySelector('[data-legal="true"]') ?? layer.firstElementChild;
    if (first) first.tabIndex = 0;
    return first;
  }

  function clearPreview() {
    previewed = "";
    find(".bx-preview")?.replaceChildren();
    find("[data-previewed]")?.removeAttribute("data-previewed");
    const entry = verdicts?.cards[picked];
    say(entry ? verdicts.notes[entry.note] : restingNote);
  }

  // The card lies as `move` needs it, or else so that it has somewhere to go.
  function faceFor(move) {
    const target = targets().find((each) => each.move === move) ?? targets().find(({ legal }) => legal);
    isTurned = needsTurning(target);
  }

  function pick(card, move) {
    picked = card;
    asked = {};
    root.removeAttribute("data-quiet");
    for (const each of root.querySelectorAll("[data-card]")) {
      each.setAttribute("aria-pressed", each.dataset.card === card);
    }
    find('.bx-log [aria-pressed="true"]')?.setAttribute("aria-pressed", false);
    faceFor(move);
    clearPreview();
    return layTargets();
  }

  // The place that was being tried is tried again, the other way round.
  function turn() {
    const before = targets().find(({ move }) => move === previewed);
    isTurned = !isTurned;
    root.removeAttribute("data-quiet");
    clearPreview();
    layTargets();
    find("[data-turn]").focus({ preventScroll: true });
    const isTwin = (target) => target !== before && placeOf(target).style === placeOf(before).style;
    asked = {};
    if (before) preview(targets().find(isTwin));
  }

  function draw(target) {
    previewed = target.move;
    if (!asked.isPressed) asked = { move: target.move, step: step() };
    const layer = find(".bx-preview");
    layer.innerHTML = target.preview;
    const ghost = layer.querySelector(".bx-ghost");
    if (ghost) ghost.innerHTML = find(`[data-card="${picked}"] svg, [data-face] svg`).innerHTML;
    for (const each of root.querySelectorAll("[data-move]")) {
      each.toggleAttribute("data-previewed", each.dataset.move === target.move);
    }
  }

  const targetOf = (element) => !moveSent && targets().find(({ move }) => move === element?.dataset.move);

  function preview(target) {
    if (!target) return;
    root.removeAttribute("data-quiet");
    draw(target);
    say(verdicts.notes[target.note]);
  }

  function choose(element, dropped) {
    early = verdicts ? null : element;
    const target = targetOf(element);
    if (!target) return;
    asked = { move: target.move, step: step(), isPressed: true };
    const playsNow = canPlay(target) && !needsSecondTap;
    // A preview that the answer is about to replace would only hold that answer up.
    if (!playsNow || root.dataset.status !== "live") preview(target);
    if (playsNow) {
      moveSent = dropped ?? (find(`[data-card="${picked}"]`) ?? element).getBoundingClientRect();
      send({ do: "move", value: target.move }, { control: element });
      return;
    }
    // A tried move is kept with its set-up, so that a link can show it.
    if (!view.plays) send({ do: "try-move", value: target.move });
    if (needsSecondTap) {
      const hint = Object.assign(document.createElement("b"), { textContent: ` ${words.again}` });
      if (canPlay(target)) find(".bx-note p").append(hint);
      fitStatus();
    }
  }

  // Each press gives the next hint, and the last one stays on offer.
  function hint(control) {
    if (!verdicts?.hints || moveSent) return;
    const upNext = () => verdicts.hints[Math.min(hintsGiven, verdicts.hints.length - 1)];
    const { note, card, move } = upNext();
    hintsGiven++;
    control.textContent = upNext().label;
    restingNote = note;
    offered = card;
    pick(card, move);
    say(note);
    if (!move) return;
    // The answer stands alone on the board, and one tap plays it.
    draw(targets().find((target) => target.move === move));
    const answer = find(".bx-target[data-previewed]");
    answer.tabIndex = 0;
    answer.parentElement.replaceChildren(answer);
  }

  function askAbout({ clientX, clientY }) {
    const picture = find(".bx-board > svg");
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
    send({ do: "ask", value: [picked, x, y] });
  }

  root.addEventListener("pointerdown", ({ pointerType, target }) => {
    needsSecondTap = pointerType !== "mouse" && target.closest("[data-move]")?.dataset.move !== previewed;
  });
  root.addEventListener("pointerover", ({ pointerType, target }) => {
    const element = target.closest("[data-move]");
    if (pointerType === "mouse" && element?.dataset.move !== previewed) preview(targetOf(element));
  });
  root.addEventListener("focusin", ({ target }) => {
    if (target.matches("[data-move]:focus-visible")) preview(targetOf(target));
  });
  root.addEventListener("click", (event) => {
    const byKey = event.detail === 0;
    const card = event.target.closest("[data-card]")?.dataset.card;
    const element = event.target.closest("[data-move]");
    if (byKey) needsSecondTap = false;
    triedByKey = byKey && Boolean(element) && !view.plays;
    if (card && !moveSent) {
      // An offered card is picked afresh; only the reader's own pick is put back.
      const first = pick(card === picked && card !== offered ? "" : card);
      if (byKey) first?.focus();
    } else if (element) choose(element);
    else if (event.target.matches("[data-turn]") && !moveSent) turn();
    else if (event.target.matches("[data-hint]")) hint(event.target);
    else if (picked && event.target.closest("[data-zooms] .bx-board")) askAbout(event);
  });

  return {
    showView(next) {
      view = next;
      if (view.fresh || !find("[data-page]") || asked.step !== step()) asked = {};
      verdicts = early = undefined;
      picked = offered = view.pick;
      hintsGiven = 0;
      previewed = "";
      moveSent = null;
      root.removeAttribute("data-turned");
      restingNote = find(".bx-status").innerHTML;
      fitStatus();
      root.toggleAttribute("data-quiet", Boolean(view.show) && root.dataset.size === "small");
    },

    showVerdicts(next) {
      verdicts = next;
      if (early) return choose(early);
      if (!picked && !view.show) return;
      if (picked !== view.pick || !view.speaks) {
        pick(picked, view.show);
        return;
      }
      faceFor(view.show);
      layTargets();
      if (triedByKey) find(`[data-move="${view.show}"]`)?.focus();
      triedByKey = false;
      const shown = targets().find(({ move }) => move === view.show);
      if (shown) draw(shown);
    },

    asked: () => asked.move ?? "",
    held: () => moveSent,

    lift(card) {
      if (!moveSent && (card !== picked || root.hasAttribute("data-quiet"))) pick(card, card === picked && previewed);
    },

    hover(element) {
      if (moveSent || (element?.dataset.move ?? "") === previewed) return;
      if (element) preview(targetOf(element));
      else clearPreview();
    },

    drop(element, box) {
      needsSecondTap = false;
      if (element) choose(element, box);
    },

    putBack() {
      if (!picked || moveSent || !view.plays) return;
      find(`[data-card="${picked}"]`)?.focus();
      pick("");
    },
  };
}
