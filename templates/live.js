// The live sheet: tap to throw, and tap to mark. The page's data- attributes say what can be
// tapped, and every result is looked up in throws.js, which the build works out from the rules.
"use strict";
(() => {
  const tray = document.querySelector(".tray"), sheet = document.querySelector("article.sheet");
  if (!tray || !sheet?.querySelector("[data-throw]")) return;
  const game = THROWS[tray.dataset.game], onPaper = sheet.cloneNode(true);
  const [told, offers, called] = [".told", ".offers", "select"].map(s => tray.querySelector(s));
  const control = name => tray.querySelector(`[name=${name}]`);
  const all = selector => [...sheet.querySelectorAll(selector)];
  const plain = number => `${number}`.replace("-", "−");
  const signed = number => number > 0 ? `+${number}` : plain(number);
  // Halves round as they do in the printed chances.
  const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0, roundingMode: "halfEven" });
  const KINDS = { losses: "losses", uses: "spell uses", ticks: "ticks" };

  function make(tag, className, ...children) {
    const element = Object.assign(document.createElement(tag), className && { className });
    if (tag === "button") element.type = "button";
    element.append(...children);
    return element;
  }

  // Marks, as counts under names such as "losses Body". Hosts may leave ".html" off an address.
  const key = `handouts ${location.pathname.replace(/\.html$/, "")} ${tray.dataset.key}`;
  let marks = {}, isKept = true;
  const count = mark => Math.max(0, Math.trunc(marks[mark]) || 0);

  function load() {
    try { marks = { ...JSON.parse(localStorage.getItem(key)) }; } catch { marks = {}; }
    refresh();
  }

  function change(counts) {
    marks = Object.fromEntries(Object.entries({ ...marks, ...counts }).filter(([, n]) => n > 0));
    try { localStorage.setItem(key, JSON.stringify(marks)); } catch { isKept = false; }
    refresh();
  }

  // Looking up
  const omens = new Map([...document.querySelectorAll("[data-omen]")].map(
    ({ dataset }) => [dataset.omen, Number(dataset.points)]));
  const tracks = new Map(all("[data-track]:not([data-boxes='0'])").map(element => {
    const { track: name, counts = "losses", boxes, atZero } = element.dataset;
    return [name, { element, name, counts, atZero, size: Number(boxes), mark: `${counts} ${name}` }];
  }));
  const crossed = track => track ? Math.min(count(track.mark), track.size) : 0;
  const left = track => track.size - crossed(track);
  const named = name => all("tr[data-throw]:not([data-need])").find(row => row.dataset.name === name);

  function attempt(data) {
    const table = game.tables[data.throw];
    const modifier = table.modified === "never" ? 0 : Number(data.modifier ?? called.value);
    const omen = count("omens") && omens.get(data.name) || 0;
    const standing = data.score - crossed(tracks.get(data.under)) + omen;
    const score = standing + (table.modified === "on score" ? modifier : 0);
    const cells = table.cells[table.modified === "in cells" ? modifier : 0];
    return { table, modifier, omen, standing, score, cells, need: Number(data.need ?? 0) };
  }

  function lookUp({ cells, score }, faces) {
    const [total, turn, below, above] = cells[faces.join(" ")];
    return { total, result: game.results[score < turn ? below : above] };
  }

  const isUnfinished = (roll, faces) => faces.length < roll.table.dice || lookUp(roll, faces).result.again;
  const isEnough = (roll, result) => result.success && result.degree >= roll.need;

  function chance(roll) {
    const { sides, dice } = roll.table, ways = sides ** (dice + 1);
    const wins = faces => {
      if (!isUnfinished(roll, faces)) {
        return isEnough(roll, lookUp(roll, faces).result) ? ways / sides ** faces.length : 0;
      }
      return Array.from({ length: sides }, (_, n) => wins([...faces, n + 1])).reduce((a, b) => a + b);
    };
    return whole.format(100 * wins([]) / ways);
  }

  // The tray
  let origin = null;

  function tell(heading, detail, choices = {}, faces = [], mood = "") {
    const hadFocus = offers.contains(document.activeElement) || document.activeElement === control("close");
    const dice = faces.map(face => make("span", "die", `${face} `));
    const warning = isKept ? "" : " This browser will not keep your marks.";
    told.className = `told ${mood}`;
    told.replaceChildren(
      ...dice.length ? [make("p", "dice", make("span", "unseen", "Rolled "), ...dice)] : [],
      ...heading || detail ? [make("p", "", make("b", "", heading), " ", make("span", "", detail + warning))] : []);
    offers.replaceChildren(...Object.entries(choices).filter(([, act]) => act).map(
      ([words, act]) => Object.assign(make("button", "", words), { onclick: act })));
    control("close").hidden = !(heading || detail);
    if (hadFocus) origin?.focus({ preventScroll: true });
  }

  function state(track) {
    const fate = !left(track) && track.atZero ? `: ${track.atZero}` : "";
    return `${track.name}: ${left(track)} of ${track.size} left${fate}.`;
  }

  function undoing(counts) {
    const before = Object.fromEntries(Object.keys(counts).map(mark => [mark, count(mark)]));
    change(counts);
    return () => { change(before); tell("Undone", ""); };
  }

  function tick(name, step) {
    const mark = `ticks ${name}`, ticks = Math.max(0, count(mark) + step);
    change({ [mark]: ticks });
    tell(name, `${ticks} ${ticks === 1 ? "tick" : "ticks"} towards improving.`,
      { "Remove a tick": ticks && (() => tick(name, -1)) });
  }

  // A spell's recall leads on to its casting, and only the last throw is paid for.
  function throwFor(element, source = element, isForced = false) {
    const data = element.dataset, roll = attempt(data), faces = [];
    const spent = !data.then && tracks.get(source.dataset.spends);
    if (spent && !left(spent) && !isForced) {
      return tell("Nothing left", state(spent), { "Throw anyway": () => throwFor(element, source, true) });
    }
    while (isUnfinished(roll, faces)) faces.push(1 + Math.floor(Math.random() * roll.table.sides));
    const { total, result } = lookUp(roll, faces), isWon = isEnough(roll, result);
    const values = { total: plain(total), score: plain(roll.score) };
    const working = roll.table.working.replace(/{(\w+)}/g, (_, word) => values[word] ?? chance(roll));
    const terms = [
      data.name,
      roll.modifier && `${game.modifier.toLowerCase()} ${signed(roll.modifier)}`,
      roll.omen && `stars ${signed(roll.omen)}`,
    ];
    const sentences = [`${terms.filter(Boolean).join(", ")}: ${working}.`];
    if (roll.table.modified === "never" && called.value !== "0") sentences.push(`${game.modifier} does not count.`);
    if (data.spell) sentences.push(`${data.spell} ${isWon ? "is recalled" : `needs degree ${roll.need}`}.`);
    const undo = spent && undoing({ [spent.mark]: crossed(spent) + Number(source.dataset.price ?? 1) });
    if (spent) sentences.push(state(spent));
    const next = isWon && data.then && named(data.then);
    const canTick = result.earns_tick && named(data.name)?.querySelector(".tick");
    const heading = result.success && !isWon ? `Only degree ${result.degree}` : result.text;
    tell(heading, sentences.join(" "), {
      "Cast it": next && (() => throwFor(next, source)),
      "Add a tick": canTick && (() => tick(data.name, 1)),
      "Take back the cost": undo,
    }, faces, `${isWon ? "won" : "lost"} d${roll.table.sides}`);
    if (next) offers.firstChild.focus();
  }

  function offerToClear() {
    const choices = {};
    for (const [kind, words] of Object.entries(KINDS)) {
      const held = Object.keys(marks).filter(mark => mark.startsWith(`${kind} `));
      choices[`Clear ${words}`] = held.length && (() => {
        const Undo = undoing(Object.fromEntries(held.map(mark => [mark, 0])));
        tell(`Your ${words} are cleared`, "", { Undo });
      });
    }
    const any = Object.values(choices).some(Boolean);
    origin = control("marks");
    tell(any ? "Clear which marks?" : "Nothing is marked", "Marks stay in this browser alone.", choices);
    offers.firstChild?.focus();
  }

  function step(by) {
    called.selectedIndex = Math.max(0, Math.min(called.length - 1, called.selectedIndex + by));
    refresh();
    tell("", `${game.modifier} ${signed(Number(called.value))}.`);
  }

  // The controls. Each returns what brings it up to date.
  function addThrow(element) {
    const data = element.dataset, host = element.querySelector("th") ?? element;
    const isBare = element.matches("td");
    const button = make("button", "throw", make("span", "unseen", `Throw ${isBare ? data.name + " " : ""}`));
    button.append(...isBare ? [make("b", "", ...host.childNodes)] : host.childNodes);
    host.append(button);
    element.addEventListener("click", ({ target }) => {
      if (target.closest(".tick, .boxes")) return;
      origin = button;
      throwFor(element);
    });
    button.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (!ctrlKey && !metaKey && (key === "+" || key === "-")) step(key === "+" ? 1 : -1);
    });
    // Where a row has one number, that is its chance.
    const percent = element.querySelector(data.need ? ".uses" : ".chance") ?? element.querySelector(".score");
    const score = data.under && element.querySelector(".score, b"), bar = element.querySelector(".bar i");
    return () => {
      const roll = attempt(data), odds = percent && chance(roll);
      if (score) score.textContent = plain(roll.standing);
      if (percent) percent.textContent = percent.textContent.replace(/\d+%/, `${odds}%`);
      if (bar) bar.style.width = `${odds}%`;
      element.classList.toggle("lowered", crossed(tracks.get(data.under)) > 0);
    };
  }

  // Tapping a box crosses off all up to it, and tapping a crossed one clears from it on.
  function addTrack(track) {
    const drawing = track.element.closest("section, .boxes").querySelector(".tick-boxes");
    const group = make("div", "track");
    const boxes = Array.from({ length: track.size }, (_, place) => {
      const box = make("button");
      box.setAttribute("aria-label", `${track.name}: ${place + 1} ${track.counts === "uses" ? "used" : "lost"}`);
      box.addEventListener("click", () => {
        origin = box;
        const Undo = undoing({ [track.mark]: place < crossed(track) ? place : place + 1 });
        tell("", state(track), { Undo });
      });
      box.addEventListener("keydown", event => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (by && !event.altKey) boxes[place + by]?.focus();
      });
      box.addEventListener("focus", () => boxes.forEach(other => { other.tabIndex = other === box ? 0 : -1; }));
      return box;
    });
    group.setAttribute("role", "toolbar");
    group.setAttribute("aria-label", `${track.name}, boxes to cross off`);
    group.append(...boxes);
    (track.element.querySelector("h3") ?? drawing)?.after(group);
    drawing?.remove();
    const showsCount = track.element.matches(".big td");
    return () => {
      boxes.forEach((box, place) => {
        box.setAttribute("aria-pressed", place < crossed(track));
        if (group.contains(document.activeElement)) return;
        box.tabIndex = place === Math.min(crossed(track), track.size - 1) ? 0 : -1;
      });
      if (showsCount) track.element.textContent = left(track);
      if (showsCount) track.element.classList.toggle("lowered", crossed(track) > 0);
    };
  }

  function addTick(cell) {
    const { name } = cell.closest("[data-throw]").dataset, button = make("button");
    button.addEventListener("click", () => { origin = button; tick(name, 1); });
    button.addEventListener("keydown", ({ key }) => key === "Backspace" && tick(name, -1));
    cell.replaceChildren(button);
    return () => {
      const ticks = count(`ticks ${name}`);
      button.replaceChildren(make("span", "", ticks || ""));
      button.setAttribute("aria-label", `Tick ${name}: ${ticks} so far`);
    };
  }

  function addOmens(terms) {
    const box = Object.assign(make("input"), { type: "checkbox" });
    box.addEventListener("change", () => change({ omens: Number(box.checked) }));
    terms.append(" ", make("label", "", box, "Count them in my throws"));
    return () => { box.checked = count("omens") > 0; };
  }

  const painters = [
    ...all("[data-throw]").map(addThrow),
    ...[...tracks.values()].map(addTrack),
    ...all("[data-throw] .tick").map(addTick),
    ...[...document.querySelectorAll(".stars .terms")].map(addOmens),
  ];

  function refresh() {
    painters.forEach(paint => paint());
    tray.classList.toggle("modified", called.value !== "0");
  }

  called.append(...game.modifiers.map(value => new Option(signed(value), value, !value, !value)));
  called.addEventListener("change", refresh);
  tray.querySelector("label").textContent = game.modifier;
  for (const [name, by] of Object.entries({ lower: -1, raise: 1 })) {
    control(name).setAttribute("aria-label", `${game.modifier}: ${name}`);
    control(name).addEventListener("click", () => step(by));
  }
  control("marks").addEventListener("click", offerToClear);
  control("close").addEventListener("click", () => tell("", ""));
  addEventListener("keydown", ({ key }) => key === "Escape" && tell("", ""));
  addEventListener("storage", load);
  addEventListener("pageshow", ({ persisted }) => persisted && load());
  addEventListener("beforeprint", () => sheet.replaceWith(onPaper));
  addEventListener("afterprint", () => onPaper.replaceWith(sheet));
  sheet.classList.add("live");
  tray.hidden = false;
  load();
  if (!Object.keys(marks).length) tell("", "Tap an ability to throw it, or a box to mark a loss.");
})();
