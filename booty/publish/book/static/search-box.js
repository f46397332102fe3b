// Shows results under a search box as the reader types, and keeps the question in the address.
/* global Finder, searchIndex */
(() => {
  const SCRIPTS = ["search-stemmer.js", "search-index.js", "search-words.js", "find-rule.js"];
  const PAUSE_MS = 400;
  const LONGEST_EXCERPT = 220;
  const box = document.currentScript.parentNode;
  const { root, failed } = box.dataset;
  const whole = "whole" in box.dataset; // This is the search page.
  const [form, status] = [box.querySelector("form"), box.querySelector("[aria-live]")];
  const field = form.elements.q;
  const results = box.appendChild(element("div", { className: "found" }));
  const given = (name) => new URLSearchParams(location.search).get(name);
  let finder, timer;
  let settled = true; // The address holds a question that Back should return to.

  function element(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children.filter(Boolean));
    return made;
  }

  // Each script is loaded once, whatever the number of boxes, and again only if it failed.
  function load(src) {
    const loads = (self.searchLoads ??= new Map());
    const start = (onload, onerror) => document.head.append(element("script", { src, onload, onerror }));
    if (!loads.has(src)) loads.set(src, new Promise(start));
    return loads.get(src).catch((error) => {
      loads.delete(src);
      throw error;
    });
  }

  const link = (url, text, className = "") => element("a", { href: root + url, className }, text);
  const list = (className, items) => element("ul", { className }, ...items.map((item) => element("li", {}, item)));
  const excerpt = (text) => (text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT).replace(/\s+\S*$/, "")}…` : text);

  function result({ topic, passage, lines }) {
    const { rule, game, page, title } = topic;
    const name = topic.manual ? searchIndex.labels.manual : searchIndex.games[game];
    const place = [name && !page?.includes(name) && name, page !== title && page].filter(Boolean).join(" · ");
    const paragraph = ({ badge, text }) =>
      element("p", {}, badge && element("span", { className: "badge" }, `${badge} `), rule ? text : excerpt(text));
    const parts = lines.map(paragraph);
    if (passage) {
      // The answer to the reader's very question leads. A variant or a lesson follows the rule, and says what it is.
      const { asks } = passage;
      const source = !asks && element("span", { className: "place" }, passage.page);
      const heading = element("p", {}, source, link(passage.url, passage.title));
      parts.splice(asks ? 0 : parts.length, 0,
        element("div", { className: "passage" }, heading, passage.line && paragraph(passage.line)));
    }
    const where = !rule && place && element("span", { className: "place" }, place);
    const item = element("li", {}, where, link(topic.url, topic.heading ?? title, "title"), ...parts);
    item.dataset.result = rule ?? (topic.manual ? "manual" : "page");
    return item;
  }

  async function show() {
    try {
      const { runtime } = document.querySelector("script[data-runtime]").dataset;
      await Promise.all([`${runtime}minisearch.js`, ...SCRIPTS.map((name) => `${root}_static/${name}`)].map(load));
    } catch {
      status.textContent = failed;
      return;
    }
    finder ??= new Finder(searchIndex);
    const { labels, samples, pages } = searchIndex;
    const ways = list("ways-on", pages.map(({ url, title }) => link(url, title)));
    const found = finder.find(field.value, form.elements.game?.value ?? given("game"));
    let [words, parts] = [labels.nothing, [ways]];
    if (found.length) [words, parts] = [labels.count.replace("#", found.length), [element("ol", {}, ...found.map(result))]];
    if (!field.value.trim()) {
      const tries = samples.map((sample) => link(`search.html?q=${encodeURIComponent(sample)}`, sample));
      [words, parts] = whole ? [labels.start, [list("samples", tries), ways]] : ["", []];
    }
    if (status.textContent !== words) status.textContent = words;
    // A link that is replaced under a finger loses its tap.
    if (results.innerHTML !== parts.map((part) => part.outerHTML).join("")) results.replaceChildren(...parts);
    box.dataset.answered = field.value;
  }

  function remember() {
    clearTimeout(timer);
    if (field.value === (given("q") ?? "")) return;
    const address = new URL(location.href);
    address.search = new URLSearchParams(Object.entries({ q: field.value, game: given("game") }).filter(([, value]) => value));
    history[whole && settled && given("q") ? "pushState" : "replaceState"](history.state, "", address);
    settled = false;
  }

  function recall() {
    clearTimeout(timer);
    field.value = given("q") ?? "";
    settled = true;
    show();
  }

  field.addEventListener("input", () => {
    // Safari refuses an address that changes with every key.
    clearTimeout(timer);
    timer = setTimeout(remember, PAUSE_MS);
    show();
  });
  results.addEventListener("click", remember);
  form.addEventListener("submit", (event) => {
    remember();
    if (!whole) return;
    event.preventDefault();
    settled = true;
    if (matchMedia("(pointer: coarse)").matches) field.blur(); // The keyboard would cover the answers.
    show();
  });
  if (whole) addEventListener("popstate", recall);

  // The reader may have typed before this script arrived.
  if (field.value) field.dispatchEvent(new Event("input"));
  else recall();
  if (whole && !field.value) field.focus();
})();
