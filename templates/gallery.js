// Search, filters and sorting for a gallery. The cards are already in the page; this only
// chooses and orders them, and keeps its state in the address.
"use strict";
(() => {
  /**
   * @typedef {object} Person
   * @property {HTMLElement} card
   * @property {Record<string, string[]>} facts Their values for each filter.
   * @property {string} name
   * @property {string} face The words on the card.
   * @property {string} rest The words in its data.
   * @property {number} closeness How well they match the search.
   *
   * @typedef {string[][]} Chosen Pairs of a filter's key and its value.
   */

  /**
   * An element that gallery.html always supplies.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {ParentNode} parent @param {Tag} tag
   */
  const find = (parent, tag, detail = "") =>
    /** @type {HTMLElementTagNameMap[Tag]} */ (parent.querySelector(tag + detail));

  const form = find(document, "form", ".finder");
  if (!form) return;
  const list = /** @type {HTMLElement} */ (document.querySelector(".people"));
  const panel = find(form, "details");
  const query = find(form, "input", "[name=q]");
  const random = find(form, "button", "[name=random]");
  const everyone = find(form, "button", "[name=everyone]");
  /** @type {Record<string, string>} */
  const FILTERS = {
    cast: "Cast",
    system: "System",
    rank: "Rank",
    clan: "Clan",
    deity: "God",
    city: "City",
    status: "Status",
    occupation: "Occupation",
    profession: "Profession",
    skill: "Skill",
    spell: "Spell",
  };
  const SORTS = ["clan", "rank", "deity", "city", "occupation"];
  const RANKS = ["Very high", "High", "Middle", "Low", "Very low", "Nakomé"];
  // Safari allows 100 changes of address in 30 seconds.
  const SAVE_EVERY = 400;
  const FIRST_CARDS = 90;
  const PAUSE = 350;
  /** @type {Map<string, string>} */
  const casts = new Map(Object.entries(JSON.parse(form.dataset.casts ?? "{}")));

  const alphabetical = new Intl.Collator("en", {
    sensitivity: "base",
    ignorePunctuation: true,
    numeric: true,
  }).compare;
  /** @type {(a: string, b: string) => number} */
  const byRank = (a, b) => RANKS.indexOf(a) - RANKS.indexOf(b);
  /** @param {string} key */
  const orderOf = (key) => (key === "rank" ? byRank : alphabetical);
  /** @param {string} key @param {string} value */
  const labelOf = (key, value) => (key === "cast" && casts.get(value)) || value;
  /** @param {string} text */
  const wordsOf = (text) =>
    text
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\p{M}'’‘ʼ`´]/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  // Each word follows a space, so that the start of a word can be looked for.
  /** @param {(string | undefined)[]} texts */
  const spaced = (...texts) => ` ${wordsOf(texts.join(" ")).join(" ")}`;

  /** @param {HTMLElement} card @returns {Person} */
  function readCard(card) {
    const data = { ...card.dataset };
    const facts = Object.fromEntries(
      Object.keys(FILTERS).map((key) => [key, data[key]?.split("|") ?? []]),
    );
    const { system, cast, ...searched } = data;
    const name = spaced(find(card, "b").textContent, data.alias);
    const rest = spaced(...Object.values(searched));
    return { card, facts, name, face: spaced(card.textContent), rest, closeness: 0 };
  }
  const people = /** @type {HTMLElement[]} */ ([...list.children]).map(readCard);

  const selects = new Map();
  /** @param {string} key @param {string} title @param {HTMLOptionElement[]} options */
  function addSelect(key, title, options) {
    const label = document.createElement("label");
    const select = document.createElement("select");
    select.name = key;
    select.append(...options);
    label.append(title, select);
    form.querySelector(".filters")?.append(label);
    selects.set(key, select);
    return select;
  }

  const address = new URLSearchParams(location.search);
  for (const [key, title] of Object.entries(FILTERS)) {
    const values = [...new Set(people.flatMap((person) => person.facts[key]))];
    const asked = address.get(key) ?? "";
    /** @param {string} text */
    const isAsked = (text) => spaced(text) === spaced(asked);
    const known = values.includes(asked)
      ? asked
      : values.find((v) => isAsked(v) || isAsked(labelOf(key, v)));
    // What the address asks for is offered even if nobody has it, so that it is seen to match nobody.
    if (asked && !known) values.push(asked);
    if (!values.length) continue;
    const options = values.map((value) => new Option(labelOf(key, value), value));
    options.sort((a, b) => orderOf(key)(a.text, b.text));
    addSelect(key, title, [new Option("Any", ""), ...options]).value = asked && (known ?? asked);
  }
  const filters = [...selects.keys()];
  const sorts = SORTS.map((key) => new Option(FILTERS[key], key));
  const sortBy = addSelect("sort", "Sort by", [new Option("Name", ""), ...sorts]);
  sortBy.value = SORTS.find((key) => key === address.get("sort")) ?? "";
  query.value = address.get("q") ?? "";
  panel.open = history.state?.isPanelOpen ?? false;

  /** @type {Map<string, typeof people>} */
  const orders = new Map().set("", people);
  /** Those with no value for the key come last. @param {string} key */
  function sorted(key) {
    const compare = orderOf(key);
    /** @param {Person} one @param {Person} other */
    function byFact(one, other) {
      const [a] = one.facts[key];
      const [b] = other.facts[key];
      return a && b ? compare(a, b) : Number(!a) - Number(!b);
    }
    if (!orders.has(key)) orders.set(key, [...people].sort(byFact));
    return orders.get(key) ?? people;
  }

  // Best is the start of a name, then any part of one, then the start of a word on the card,
  // then the start of any other word. 0 is no match.
  /** @param {Person} person @param {string[]} words */
  function closeness(person, words) {
    let total = 1;
    for (const word of words) {
      if (person.name.includes(` ${word}`)) total += 100;
      else if (person.name.includes(word)) total += 10;
      else if (person.face.includes(` ${word}`)) total += 1;
      else if (!person.rest.includes(` ${word}`)) return 0;
    }
    return total;
  }

  // A filter's counts say what choosing each of its values would leave.
  /** @param {Person[]} found @param {Chosen} chosen */
  function showCounts(found, chosen) {
    for (const key of filters) {
      const others = chosen.filter(([other]) => other !== key);
      const counts = new Map();
      for (const person of found.filter((one) => meets(one, others))) {
        for (const value of person.facts[key]) counts.set(value, (counts.get(value) ?? 0) + 1);
      }
      for (const option of [...selects.get(key).options].slice(1)) {
        const count = counts.get(option.value) ?? 0;
        const text = `${labelOf(key, option.value)} (${count})`;
        if (option.text !== text) option.text = text;
        option.disabled = !count && !option.selected;
      }
    }
  }

  /** @param {Person} person @param {Chosen} chosen */
  const meets = (person, chosen) =>
    chosen.every(([key, value]) => person.facts[key].includes(value));
  let shown = people;

  // While someone types, only the first screens are drawn. The rest follow when they pause.
  let drawing = 0;
  /** @param {HTMLElement[]} cards */
  function draw(cards) {
    const atOnce = document.activeElement === query ? FIRST_CARDS : cards.length;
    list.replaceChildren(...cards.slice(0, atOnce));
    clearTimeout(drawing);
    drawing = setTimeout(() => list.append(...cards.slice(atOnce)), PAUSE);
  }

  function update() {
    const words = wordsOf(query.value);
    const chosen = filters.map((key) => [key, selects.get(key).value]).filter(([, value]) => value);
    for (const person of people) person.closeness = closeness(person, words);
    const found = sorted(sortBy.value).filter((person) => person.closeness);
    const next = found
      .filter((person) => meets(person, chosen))
      .sort((a, b) => b.closeness - a.closeness);
    if (next.length !== shown.length || next.some((person, place) => person !== shown[place])) {
      draw(next.map((person) => person.card));
    }
    shown = next;
    if (panel.open) showCounts(found, chosen);
    const total = `${people.length.toLocaleString("en")} ${people.length === 1 ? "person" : "people"}`;
    const tally =
      shown.length === people.length ? total : `${shown.length.toLocaleString("en")} of ${total}`;
    const terms = chosen.map(([key, value]) => `${FILTERS[key]}: ${labelOf(key, value)}`);
    find(form, "output").textContent = [tally, ...terms].join(" · ");
    random.disabled = !shown.length;
    everyone.hidden = !query.value && !chosen.length;
  }

  let saving = 0;
  function save() {
    clearTimeout(saving);
    saving = 0;
    const fields = /** @type {string[][]} */ ([...new FormData(form)]);
    const state = new URLSearchParams(fields.filter(([, value]) => value)).toString();
    history.replaceState(
      { isPanelOpen: panel.open },
      "",
      (state ? `?${state}` : location.pathname) + location.hash,
    );
  }
  function changed() {
    update();
    saving ||= setTimeout(save, SAVE_EVERY);
  }

  form.addEventListener("input", changed);
  panel.addEventListener("toggle", changed);
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) save();
  });
  everyone.addEventListener("click", () => {
    query.value = "";
    for (const key of filters) selects.get(key).value = "";
    query.focus();
    changed();
  });
  random.addEventListener("click", () => {
    shown[Math.floor(Math.random() * shown.length)].card.querySelector("a")?.click();
  });
  update();
})();
