// Ticks the lessons and puzzles that the reader has solved.
(() => {
  const progress = document.querySelector("p.progress");
  const clear = progress.querySelector("button");
  const tasks = [...document.querySelectorAll(".lesson, .puzzle")];
  // Named for the site, as an origin may hold several. Each task has a key of its own, so no tab undoes another.
  const site = new URL(progress.dataset.root || "./", location.href).pathname;
  const keyOf = (task) => `booty-solved:${site}:${task.dataset.lesson ?? task.id}`;
  // Solved on this page, but refused by storage.
  const unsaved = new Set();

  function isSolved(task) {
    try {
      return unsaved.has(task) || localStorage.getItem(keyOf(task)) !== null;
    } catch {
      return false;
    }
  }

  function tick() {
    const sign = Object.assign(document.createElement("span"), { className: "tick", textContent: "✓" });
    sign.setAttribute("role", "img");
    sign.setAttribute("aria-label", progress.dataset.tick);
    return sign;
  }

  function show() {
    const solved = tasks.filter(isSolved);
    for (const old of document.querySelectorAll(".tick")) old.remove();
    for (const task of solved) task.closest("section").querySelector("h1, h2, h3").append(tick());
    progress.querySelector("b").textContent = `${solved.length} / ${tasks.length}`;
    progress.toggleAttribute("data-unsaved", unsaved.size > 0);
    clear.disabled = !solved.length;
  }

  for (const task of tasks) {
    task.addEventListener("booty-solved", () => {
      try {
        localStorage.setItem(keyOf(task), "1");
      } catch {
        unsaved.add(task);
      }
      show();
    });
  }
  clear.addEventListener("click", () => {
    unsaved.clear();
    for (const task of tasks.filter(isSolved)) localStorage.removeItem(keyOf(task));
    show();
  });
  // Another tab may have solved one, and so may a later page before Back returned to this one.
  for (const kind of ["storage", "pageshow"]) addEventListener(kind, show);
  show();
})();
