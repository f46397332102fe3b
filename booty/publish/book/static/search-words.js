// Turns text into the terms that the search compares. search_words.toml holds what it knows of a language.
/* global MiniSearch, Stemmer */
/* exported Words */
class Words {
  // Phones curl apostrophes, and people leave out both those and accents.
  static split(text) {
    return text.toLowerCase().normalize("NFD").replace(/[\p{M}'’‘`´]/gu, "").match(/\p{L}+|\p{N}+/gu) ?? [];
  }

  #stemmer = new Stemmer();
  #meanings = new Map(); // By a whole word, by "root*" and by "stem-".
  #known = new Map(); // The terms of each word that the book uses.
  #used = new Set();
  #texts = new Map(); // The terms of each text that has been read.
  #spellings = new MiniSearch({ fields: ["id"] });

  constructor({ stop, synonyms, idioms, prefixes, endings }) {
    this.stop = new Set(stop.flatMap(Words.split));
    this.prefixes = Words.split(prefixes);
    this.idioms = Object.entries(idioms).map(([pattern, words]) => [new RegExp(`\\b(?:${pattern})\\b`, "g"), words]);
    this.ending = new RegExp(endings);
    for (const group of synonyms.trim().split("\n")) {
      const [meaning] = Words.split(group);
      for (const entry of group.split(" ")) {
        const [word] = Words.split(entry);
        this.#meanings.set(word, meaning);
        if (entry.endsWith("*")) this.#meanings.set(`${word}*`, meaning);
        else if (!this.stop.has(word)) this.#meanings.set(`${this.#stem(word)}-`, meaning);
      }
    }
    this.#learn(Words.split([synonyms, ...Object.values(idioms)].join(" ")));
  }

  #stem(word) {
    return this.#stemmer.stemWord(word.replace(this.ending, ""));
  }

  // The word itself, and what is left of it without a verbal prefix.
  #bodies(word) {
    return [word, ...this.prefixes.filter((each) => word.startsWith(each)).map((each) => word.slice(each.length))];
  }

  #byRoot(word) {
    for (let end = word.length; end > 1; end--) {
      const meaning = this.#meanings.get(`${word.slice(0, end)}*`);
      if (meaning) return meaning;
    }
  }

  // A word's term, or "" for a stop word.
  term(word) {
    if (this.#known.has(word)) return this.#known.get(word);
    if (this.#meanings.has(word)) return this.#meanings.get(word);
    if (this.stop.has(word) || /^\p{L}$/u.test(word)) return "";
    const stem = this.#stem(word);
    const byRoot = this.#bodies(word).map((body) => this.#byRoot(body)).find(Boolean);
    return byRoot ?? this.#meanings.get(`${stem}-`) ?? stem;
  }

  // As `split`, with each idiom put in plain words.
  plain(text) {
    const spaced = Words.split(text).join(" ");
    return this.idioms.reduce((line, idiom) => line.replace(...idiom), spaced).split(" ").filter(Boolean);
  }

  terms(text) {
    if (!this.#texts.has(text)) this.#texts.set(text, this.plain(text).map((word) => this.term(word)).filter(Boolean));
    return this.#texts.get(text);
  }

  // As `terms`, for the book's own text, which is then the measure of spelling.
  learn(text) {
    if (!this.#texts.has(text)) this.#learn(Words.split(text));
    return this.terms(text);
  }

  #learn(words) {
    for (const word of words) {
      if (this.#known.has(word)) continue;
      this.#known.set(word, this.term(word));
      this.#used.add(this.term(word));
      this.#spellings.add({ id: word });
    }
  }

  // What a typed word may stand for: its terms, each with a weight.
  readings(word, unfinished) {
    const term = this.term(word);
    const readings = new Map(term ? [[term, 1]] : []);
    const add = (words, weight) => {
      for (const other of words.map((each) => this.term(each))) {
        if (other && !readings.has(other)) readings.set(other, weight);
      }
    };
    const spelled = (options, text = word) => this.#spellings.search(text, options).map(({ id }) => id);
    const whole = !term || this.#known.has(word);
    if (unfinished && word.length > (whole ? 2 : 1)) add(spelled({ prefix: true }), whole ? 0.3 : 0.8);
    if (whole || word.length < 3) return readings;
    // Its term is in the book, so it is more likely another form of a word than a slip.
    const doubt = this.#used.has(term) ? 0.8 : 1;
    if (doubt < 1 && word.length < 7) return readings;

    // To MiniSearch, two letters that changed places are two mistakes.
    const swaps = [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2));
    add(swaps.filter((each) => this.#known.has(each)), 0.9 * doubt);
    add(spelled({ fuzzy: 1 }), (word.length > 3 ? 0.7 : 0.4) * doubt);
    if (doubt < 1) return readings;
    // An ending that the stemmer does not know, or two words run together.
    for (const body of this.#bodies(word)) {
      const starts = [...body].map((_, cut) => body.slice(0, body.length - cut)).filter((each) => each.length > 3);
      add(starts.filter((each) => this.#used.has(this.term(each))).slice(0, 1), 0.6);
    }
    // Two slips, or a slip in a form that the book does not use.
    if (readings.size === 1 && word.length > (unfinished ? 4 : 6)) add(spelled({ fuzzy: 2 }), 0.5);
    for (let end = word.length - 1; end > 4 && readings.size === 1; end--) add(spelled({ fuzzy: 1 }, word.slice(0, end)), 0.5);
    return readings;
  }
}
