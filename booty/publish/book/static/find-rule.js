// Ranks the topics of search_index.py for a question. docs/manual/architecture.md tells how.
/* global MiniSearch, Words */
/* exported Finder */

// Items with lists of terms, scored by MiniSearch's BM25.
class Shelf {
  #index;

  constructor(items, termsOf, bm25) {
    const asIs = { tokenize: (text) => text.split(" "), processTerm: (term) => term };
    this.#index = new MiniSearch({ fields: ["terms"], ...asIs, searchOptions: { bm25 } });
    this.#index.addAll(items.map((item, id) => ({ id, terms: termsOf(item).join(" ") })));
    this.items = items;
  }

  // Each item's score, and the number of words found in it. A word counts once, by its best reading.
  match(asked) {
    const found = new Map();
    for (const readings of asked) {
      const best = new Map();
      for (const [term, weight] of readings) {
        for (const { id, score } of this.#index.search(term)) best.set(id, Math.max(weight * score, best.get(id) ?? 0));
      }
      for (const [id, score] of best) {
        const before = found.get(this.items[id]) ?? { score: 0, words: 0 };
        found.set(this.items[id], { score: before.score + score, words: before.words + 1 });
      }
    }
    return found;
  }
}

class Finder {
  static WEIGHTS = { phrase: 0.8, exact: 2, notARule: 0.55, otherGameNamed: 0.25, otherGamesPage: 0.5, weakest: 0.35 };
  static MOST = { book: 8, manual: 4, letters: 200 };
  #rarities = new Map();

  constructor({ language, games, topics }) {
    const words = (this.words = new Words(language));
    const terms = (...texts) => texts.flat(Infinity).flatMap((text) => words.learn(text));
    const said = (lines = []) => lines.map(({ text }) => text);
    const names = ({ title, keywords = [], passages = [] }) =>
      [title, ...keywords, ...passages.map((passage) => passage.title)];
    // What a topic is called counts twice.
    const everything = (topic) => {
      const { lines, examples = [], passages = [] } = topic;
      return terms(names(topic), names(topic), said(lines), examples, passages.map((each) => said(each.lines)));
    };
    const [book, manual] = [false, true].map((wanted) => topics.filter(({ manual = false }) => manual === wanted));
    const phrases = book.flatMap((topic) => names(topic).map((name) => ({ topic, terms: [...new Set(terms(name))] })));

    this.games = Object.keys(games);
    this.rules = topics.filter((topic) => topic.rule);
    this.language = language;
    this.book = new Shelf(book, everything, { k: 4, b: 0.5, d: 0 });
    this.manual = new Shelf(manual, everything, { k: 4, b: 0.5, d: 0 });
    // With these settings a term scores its rarity, and nothing else.
    this.phrases = new Shelf(phrases, (phrase) => phrase.terms, { k: 0, b: 0, d: 0 });
  }

  // The results, best first. `game` is the one whose page the reader is on.
  find(question, game) {
    const { WEIGHTS, MOST } = Finder;
    const typed = this.words.plain(question.slice(0, MOST.letters));
    const named = this.games.filter((name) => typed.some((word) => this.words.term(word) === this.words.term(name)));
    const favour = (topic) => {
      if (!named.length) return game && topic.game !== game ? WEIGHTS.otherGamesPage : 1;
      return topic.game && !named.includes(topic.game) ? WEIGHTS.otherGameNamed : 1;
    };
    const cited = this.#cited(question, typed, named).sort((one, other) => favour(other) - favour(one));
    if (cited.length) return cited.map((topic) => this.#answer(topic, []));

    const asked = this.#read(typed, named, /[\p{L}\p{M}]$/u.test(question));
    const closest = this.#closestPhrases(asked);
    const book = [...this.book.match(asked)].map(([topic, { score }]) => {
      const sum = score + WEIGHTS.phrase * (closest.get(topic) ?? 0);
      return [topic, sum * favour(topic) * (topic.rule ? 1 : WEIGHTS.notARule)];
    });
    const manual = [...this.manual.match(asked)]
      .filter(([, { words }]) => words >= 0.75 * asked.length)
      .map(([topic, { score }]) => [topic, score]);
    const best = (scores, most) =>
      scores
        .sort((one, other) => other[1] - one[1])
        .filter(([, score]) => score >= WEIGHTS.weakest * scores[0][1])
        .slice(0, most)
        .map(([topic]) => this.#answer(topic, asked));
    return [...best(book, MOST.book), ...best(manual, MOST.manual)];
  }

  // The rules that are asked for by id or anchor, or as in "Ring rule 7".
  #cited(question, typed, named) {
    const ids = question.toLowerCase().match(/[\w.-]*\w/g) ?? [];
    const byId = this.rules.filter(({ rule, url }) => ids.includes(rule) || ids.includes(url.split("#")[1]));
    if (byId.length) return byId;
    const { words, language } = this;
    const [rule] = words.terms(language.rule);
    const fillers = words.terms([...named, language.numbered].join(" "));
    const terms = typed.map((word) => words.term(word)).filter(Boolean);
    const rest = terms.filter((term) => !fillers.includes(term) && !rule.startsWith(term));
    if (rest.length !== 1 || !typed.includes(rest[0]) || !(terms.includes(rule) || named.length)) return [];
    return this.rules.filter(({ game, number }) => `${number}` === rest[0] && (!named.length || named.includes(game)));
  }

  // The readings of each word that counts.
  #read(typed, named, unfinished) {
    const { words, language } = this;
    const asked = new Map();
    for (const [at, word] of typed.entries()) {
      const readings = words.readings(word, unfinished && at === typed.length - 1);
      if (readings.size) asked.set(words.term(word), readings);
    }
    if (asked.size > named.length) for (const name of named) asked.delete(words.term(name));

    // No rule speaks of "a 5 on a 5" or "red on blue", but of the same number and another colour.
    const terms = typed.map((word) => words.term(word));
    const isAmount = (at) => /\d/.test(terms[at]) && words.terms(language.counted).includes(terms[at + 1]);
    const weigh = (term, weight) => asked.set(term, new Map([[term, weight]]));
    const imply = (text, weight) => words.terms(text).forEach((term) => asked.has(term) || weigh(term, weight));
    for (const { members, one, same, different } of language.kinds) {
      const found = terms.filter((term, at) => words.terms(members).includes(term) && !isAmount(at));
      if (found.length > 1) imply(found[0] === found[1] ? same : different, 1);
      if (found.length) imply(one, 0.4);
      for (const term of found) weigh(term, found.length > 1 ? 0.4 : 0.8);
    }
    return [...asked.values()];
  }

  // For each topic, the score of its title, question or search phrase that the reader has most nearly typed.
  #closestPhrases(asked) {
    const closest = new Map();
    for (const [{ topic, terms }, { score, words }] of this.phrases.match(asked)) {
      const exact = words === terms.length && words === asked.length ? Finder.WEIGHTS.exact : 1;
      closest.set(topic, Math.max(closest.get(topic) ?? 0, exact * score * (score / this.#weight(terms)) ** 2));
    }
    return closest;
  }

  // How much these terms tell: the rarer, the more.
  #weight(terms) {
    let sum = 0;
    for (const term of new Set(terms)) {
      if (!this.#rarities.has(term)) {
        const [found] = this.phrases.match([new Map([[term, 1]])]).values();
        this.#rarities.set(term, found?.score ?? Math.log(this.phrases.items.length));
      }
      sum += this.#rarities.get(term);
    }
    return sum;
  }

  // What to show of a topic: its lines that bear on the question, and a passage that bears on it more.
  #answer(topic, asked) {
    const wanted = asked.map((readings) => [...readings.keys()]);
    const whole = this.#weight(wanted.map(([term]) => term));
    const shared = (text) => this.#weight(this.words.terms(text).filter((term) => wanted.flat().includes(term)));
    const best = (items, measure) => items.reduce((most, item) => (measure(item) > measure(most) ? item : most), items[0]);
    const telling = ({ lines }) => best(lines, ({ text }) => shared(text));
    const inTitle = ({ title }) => (2 * shared(title)) / (whole + this.#weight(this.words.terms(title))) || 0;
    const inText = (each) => shared(telling(each)?.text ?? "") / whole || 0;

    const { rule, lines, passages = [] } = topic;
    // Of equals, the first is taken.
    const candidates = [...passages.filter(({ asks }) => asks), topic, ...passages];
    const [byTitle, byText] = [inTitle, inText].map((measure) => best(candidates, measure));
    const passage = inTitle(byTitle) > 0.6 ? byTitle : inText(byText) > inText(topic) + 0.6 ? byText : topic;
    return {
      topic,
      lines: [...new Set([rule && lines[0], telling(topic)])].filter(Boolean),
      passage: passage === topic ? undefined : { ...passage, line: inTitle(passage) > 0.6 ? passage.lines[0] : telling(passage) },
    };
  }
}
