// Answers a search with the rules that it is about, above Sphinx's list of pages.
(() => {
  const MOST = 6;
  const { heading, rules } = JSON.parse(document.getElementById("booty-rules").textContent);

  // Phones curl apostrophes, and people leave out both those and accents.
  const wordsOf = (text) =>
    text.toLowerCase().normalize("NFD").replace(/[\p{M}'’‘`]/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];

  // Endings differ, by a little in English and by a lot in Hungarian. Short words take only a plural.
  function alike(one, other) {
    const [short, long] = one.length < other.length ? [one, other] : [other, one];
    return long === short || (short.length > 3 ? long.startsWith(short) : short.length === 3 && long === `${short}s`);
  }
  const has = (words, word) => words.some((other) => alike(word, other));

  const entries = rules.map((rule) => ({
    rule,
    keywords: rule.keywords.map(wordsOf).filter((words) => words.length),
    name: wordsOf(`${rule.name} ${rule.id}`),
    wording: wordsOf(rule.wording.join(" ")),
  }));

  function score({ keywords, name, wording }, asked) {
    // A whole keyword in the question counts most, and a longer one more.
    const hits = keywords.filter((keyword) => keyword.every((word) => has(asked, word)));
    const byKeyword = Math.max(0, ...hits.map((keyword) => 10 * keyword.length));
    const known = [...name, ...keywords.flat(), ...wording];
    const found = asked.filter((word) => has(known, word)).length;
    if (!byKeyword && found < asked.length) return 0;
    const named = asked.filter((word) => has(name, word)).length;
    return byKeyword + (12 * named + 4 * found) / asked.length;
  }

  function element(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  }

  function item({ rule }, asked) {
    const relevance = (text) => asked.filter((word) => has(wordsOf(text), word)).length;
    const closest = rule.wording.reduce((best, text) => (relevance(text) > relevance(best) ? text : best));
    const paragraphs = [...new Set([rule.wording[0], closest])].map((text) => element("p", {}, text));
    return element("li", {}, element("a", { href: rule.url }, rule.name), ...paragraphs);
  }

  const asked = wordsOf(new URLSearchParams(location.search).get("q") ?? "");
  if (!asked.length) return;
  const found = entries
    .map((entry) => ({ ...entry, score: score(entry, asked) }))
    .filter((entry) => entry.score > 0)
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST);
  if (!found.length) return;
  const list = element("ul", {}, ...found.map((entry) => item(entry, asked)));
  document
    .getElementById("search-results")
    .prepend(element("section", { className: "found-rules" }, element("h2", {}, heading), list));
})();
