// Search, filters and sorting for a gallery. The cards are already in the page; this only
// hides and orders them, and keeps its state in the address.
"use strict";
(() => {
  const form = document.querySelector(".finder");
  if (!form) return;
  const list = document.querySelector(".people");
  const FILTERS = {
    cast: "Cast", system: "System", rank: "Rank", clan: "Clan",
    deity: "God", city: "City", occupation: "Occupation", skill: "Skill",
  };
  const SORTS = ["name", "clan", "rank", "deity", "city", "occupation"];
  const RANKS = ["Very high", "High", "Middle", "Low", "Very low", "Nakomé"];
  const alphabetical = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true }).compare;
  const orderOf = (key) => (key === "rank" ? (a, b) => RANKS.indexOf(a) - RANKS.indexOf(b) : alphabetical);
  const fold = (text) => text.normalize("NFD").replace(/[\p{M}'’‘ʼ`´]/gu, "").toLowerCase();

  const people = [...list.children].map((card) => {
    const facts = {};
    for (const key in FILTERS) {
      const value = card.dataset[key];
      facts[key] = !value ? [] : key === "skill" ? value.split("|") : [value];
    }
    const { system, cast, ...searched } = facts;
    return { card, facts, text: fold([card.textContent, ...Object.values(searched).flat()].join(" ")) };
  });

  const selects = {};
  function addSelect(key, title, options) {
    const label = document.createElement("label");
    const select = (selects[key] = document.createElement("select"));
    select.name = key;
    select.append(...options);
    label.append(title, select);
    form.querySelector(".filters").append(label);
  }
  for (const key in FILTERS) {
    const values = [...new Set(people.flatMap((person) => person.facts[key]))].sort(orderOf(key));
    if (values.length) addSelect(key, FILTERS[key], [new Option("Any", ""), ...values.map((v) => new Option(v, v))]);
  }
  const filters = Object.keys(selects);
  addSelect("sort", "Sort by", SORTS.map((key) => new Option(FILTERS[key] ?? "Name", key === "name" ? "" : key)));

  let shown = people;
  let sortedBy = "";

  function sort(key) {
    if (key === sortedBy) return;
    sortedBy = key;
    const compare = orderOf(key);
    const byFact = ({ facts: { [key]: [a] } }, { facts: { [key]: [b] } }) => (a && b ? compare(a, b) : !a - !b);
    list.append(...(key ? [...people].sort(byFact) : people).map((person) => person.card));
  }

  function update() {
    const words = fold(form.elements.q.value).split(/\s+/).filter(Boolean);
    const chosen = filters.filter((key) => selects[key].value).map((key) => [key, selects[key].value]);
    const counts = Object.fromEntries(filters.map((key) => [key, new Map()]));
    shown = [];
    for (const person of people) {
      const found = words.every((word) => person.text.includes(word));
      const unmet = chosen.filter(([key, value]) => !person.facts[key].includes(value)).map(([key]) => key);
      const isShown = found && !unmet.length;
      if (person.card.hidden === isShown) person.card.hidden = !isShown;
      if (isShown) shown.push(person);
      // A filter's counts say what choosing each of its values would leave.
      for (const key of isShown ? filters : found && unmet.length === 1 ? unmet : []) {
        for (const value of person.facts[key]) counts[key].set(value, (counts[key].get(value) ?? 0) + 1);
      }
    }
    for (const key of filters) {
      for (const option of [...selects[key].options].slice(1)) {
        const count = counts[key].get(option.value) ?? 0;
        option.text = `${option.value} (${count})`;
        option.disabled = !count && !option.selected;
      }
    }
    sort(selects.sort.value);
    const total = `${people.length.toLocaleString("en")} ${people.length === 1 ? "person" : "people"}`;
    form.querySelector("output").textContent = shown.length === people.length ? total : `${shown.length} of ${total}`;
    form.elements.random.disabled = !shown.length;
    form.querySelector("[type=reset]").hidden = !words.length && !chosen.length;
    const state = new URLSearchParams([...new FormData(form)].filter(([, value]) => value)).toString();
    history.replaceState(null, "", (state ? `?${state}` : location.pathname) + location.hash);
  }

  for (const [key, value] of new URLSearchParams(location.search)) {
    if (key === "q") form.elements.q.value = value;
    if (!Object.hasOwn(selects, key)) continue;
    const option = [...selects[key].options].find((one) => fold(one.value) === fold(value));
    if (option) form.querySelector("details").open = option.selected = true;
  }
  if (matchMedia("(min-width: 46rem)").matches) form.querySelector("details").open = true;
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => setTimeout(update));
  form.elements.random.addEventListener("click", () => {
    shown[Math.floor(Math.random() * shown.length)].card.querySelector("a").click();
  });
  form.hidden = false;
  update();
})();
