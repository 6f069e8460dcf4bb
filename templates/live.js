// The live sheet: tap to throw, and tap to mark. The page's data- attributes say what can be
// tapped, and every result is looked up in throws.js, which the build works out from the rules.
"use strict";

// The block keeps these names apart from those of any other script on the page.
{
  /**
   * @typedef {object} Track A row of boxes to cross off.
   * @property {HTMLElement} element
   * @property {string} name
   * @property {string} counts "losses" or "uses".
   * @property {string} atZero What becomes of someone who has none left.
   * @property {number} size
   * @property {string} mark The name that its count is kept under.
   *
   * @typedef {object} Roll A throw as it stands now, before the dice fall.
   * @property {ThrowTable} table
   * @property {Record<string, Cell>} cells
   * @property {Result[]} results
   * @property {number} modifier
   * @property {number} omen
   * @property {number} standing The score, with losses and omens counted.
   * @property {number} score The same with the modifier, if that goes on the score.
   * @property {number} need The least degree that will do.
   *
   * @typedef {object} Page All that the live sheet knows.
   * @property {HTMLElement} sheet
   * @property {Throws} game
   * @property {Marks} marks
   * @property {Tray} tray
   * @property {Map<string | undefined, Track>} tracks
   * @property {Map<string | undefined, number>} omens
   *
   * @typedef {Record<string, number>} Counts By names such as "losses Body".
   * @typedef {Record<string, () => void>} Offers Buttons, by their words.
   * @typedef {() => void} Painter Brings a control up to date.
   */

  // Elements and words

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {(Node | string)[]} children
   */
  function make(tag, className = "", ...children) {
    const element = document.createElement(tag);
    if (className) element.className = className;
    if (tag === "button") element.setAttribute("type", "button");
    element.append(...children);
    return element;
  }

  /** @param {ParentNode} parent @param {string} selector */
  function findAll(parent, selector) {
    return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
  }

  /** An element that the templates always supply. @param {ParentNode} parent @param {string} selector */
  function findOne(parent, selector) {
    return /** @type {HTMLElement} */ (parent.querySelector(selector));
  }

  /** @param {number} number */
  function withMinus(number) {
    return `${number}`.replace("-", "−");
  }

  /** @param {number} number */
  function withSign(number) {
    return number > 0 ? `+${number}` : withMinus(number);
  }

  // Looking up a throw

  // Halves round as they do in the printed chances.
  const WHOLE_NUMBER = new Intl.NumberFormat("en", {
    maximumFractionDigits: 0,
    roundingMode: "halfEven",
  });

  /** @param {Page} page @param {DOMStringMap} data @returns {Roll} */
  function rollOf({ game, marks, tray, tracks, omens }, data) {
    const table = game.tables[data.throw ?? ""];
    const modifier = table.modified === "never" ? 0 : Number(data.modifier ?? tray.modifier);
    const omen = marks.count("omens") ? (omens.get(data.name) ?? 0) : 0;
    const standing = Number(data.score) - marks.crossed(tracks.get(data.under)) + omen;
    const score = standing + (table.modified === "on score" ? modifier : 0);
    const cells = table.cells[table.modified === "in cells" ? modifier : 0];
    const need = Number(data.need ?? 0);
    return { table, cells, results: game.results, modifier, omen, standing, score, need };
  }

  /** @param {Roll} roll @param {number[]} faces */
  function lookUp(roll, faces) {
    const [total, turn, below, above] = roll.cells[faces.join(" ")];
    const result = roll.results[roll.score < turn ? below : above];
    return { total, result, isWon: result.success && result.degree >= roll.need };
  }

  /** @param {Roll} roll @param {number[]} faces */
  function needsAnotherDie(roll, faces) {
    return faces.length < roll.table.dice || lookUp(roll, faces).result.again;
  }

  /**
   * How many of the `ways` in which the dice can fall from here are wins.
   * @param {Roll} roll @param {number[]} faces @param {number} ways @returns {number}
   */
  function countWins(roll, faces, ways) {
    if (!needsAnotherDie(roll, faces)) return lookUp(roll, faces).isWon ? ways : 0;
    let wins = 0;
    for (let face = 1; face <= roll.table.sides; face++) {
      wins += countWins(roll, [...faces, face], ways / roll.table.sides);
    }
    return wins;
  }

  /** @param {Roll} roll */
  function percentChance(roll) {
    const ways = roll.table.sides ** (roll.table.dice + 1);
    return WHOLE_NUMBER.format((100 * countWins(roll, [], ways)) / ways);
  }

  /** @param {Roll} roll */
  function throwDice(roll) {
    /** @type {number[]} */
    const faces = [];
    while (needsAnotherDie(roll, faces))
      faces.push(1 + Math.floor(Math.random() * roll.table.sides));
    return faces;
  }

  /** A player's losses, spell uses and ticks, which are kept in the browser. */
  class Marks {
    /** @param {string} key @param {() => void} onChange */
    constructor(key, onChange) {
      this.key = key;
      this.onChange = onChange;
      /** @type {Counts} */
      this.counts = {};
      this.isKept = true;
    }

    load() {
      try {
        this.counts = { ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
      } catch {
        this.counts = {};
      }
      this.onChange();
    }

    /** @param {Counts} counts @returns {Counts} What they were before. */
    change(counts) {
      const before = Object.fromEntries(
        Object.keys(counts).map((mark) => [mark, this.count(mark)]),
      );
      const entries = Object.entries({ ...this.counts, ...counts });
      this.counts = Object.fromEntries(entries.filter(([, count]) => count > 0));
      try {
        localStorage.setItem(this.key, JSON.stringify(this.counts));
      } catch {
        this.isKept = false;
      }
      this.onChange();
      return before;
    }

    /** @param {string} mark */
    count(mark) {
      return Math.max(0, Math.trunc(this.counts[mark]) || 0);
    }

    /** @param {Track | undefined} track */
    crossed(track) {
      return track ? Math.min(this.count(track.mark), track.size) : 0;
    }

    /** @param {Track} track */
    left(track) {
      return track.size - this.crossed(track);
    }

    /** @param {Track} track */
    describe(track) {
      const fate = !this.left(track) && track.atZero ? `: ${track.atZero}` : "";
      return `${track.name}: ${this.left(track)} of ${track.size} left${fate}.`;
    }
  }

  /** The bar at the foot of the screen, which shows results and holds the modifier. */
  class Tray {
    /** @param {HTMLElement} element @param {Marks} marks */
    constructor(element, marks) {
      this.element = element;
      this.marks = marks;
      this.message = findOne(element, ".told");
      this.offers = findOne(element, ".offers");
      this.select = /** @type {HTMLSelectElement} */ (findOne(element, "select"));
      /** @type {HTMLElement | undefined} Where the focus goes when the tray's buttons vanish. */
      this.opener = undefined;
    }

    get modifier() {
      return Number(this.select.value);
    }

    /** @param {string} name */
    button(name) {
      return findOne(this.element, `[name=${name}]`);
    }

    /** With no words, it clears the tray. @param {Offers} offers @param {number[]} faces */
    show(heading = "", detail = "", offers = {}, faces = [], mood = "") {
      const focused = document.activeElement;
      const hadFocus = this.offers.contains(focused) || focused === this.button("close");
      this.message.className = `told ${mood}`;
      this.message.replaceChildren();
      if (faces.length) {
        const dice = faces.map((face) => make("span", "die", `${face} `));
        this.message.append(make("p", "dice", make("span", "unseen", "Rolled "), ...dice));
      }
      if (heading || detail) {
        const warning = this.marks.isKept ? "" : " This browser will not keep your marks.";
        const words = make("span", "", detail + warning);
        this.message.append(make("p", "", make("b", "", heading), " ", words));
      }
      this.offers.replaceChildren();
      for (const [words, action] of Object.entries(offers)) {
        this.offers.appendChild(make("button", "", words)).addEventListener("click", action);
      }
      this.button("close").hidden = !(heading || detail);
      if (hadFocus) this.opener?.focus({ preventScroll: true });
    }

    focusFirstOffer() {
      this.offers.querySelector("button")?.focus();
    }
  }

  // What a tap does

  /** @param {Page} page @param {Counts} counts @returns {() => void} What undoes it. */
  function changeMarks({ marks, tray }, counts) {
    const before = marks.change(counts);
    return () => {
      marks.change(before);
      tray.show("Undone");
    };
  }

  /** @param {Page} page @param {string} name @param {number} step */
  function changeTicks(page, name, step) {
    const mark = `ticks ${name}`;
    const ticks = Math.max(0, page.marks.count(mark) + step);
    page.marks.change({ [mark]: ticks });
    /** @type {Offers} */
    const offers = ticks ? { "Remove a tick": () => changeTicks(page, name, -1) } : {};
    page.tray.show(name, `${ticks} ${ticks === 1 ? "tick" : "ticks"} towards improving.`, offers);
  }

  /** @param {Page} page @param {number} step */
  function changeModifier({ game, tray }, step) {
    const { select } = tray;
    select.selectedIndex = Math.max(0, Math.min(select.length - 1, select.selectedIndex + step));
    select.dispatchEvent(new Event("change"));
    tray.show("", `${game.modifier} ${withSign(tray.modifier)}.`);
  }

  /** @param {Page} page @param {string | undefined} name */
  function abilityRow({ sheet }, name) {
    const rows = findAll(sheet, "tr[data-throw]:not([data-need])");
    return name ? rows.find((row) => row.dataset.name === name) : undefined;
  }

  /**
   * Such as "Medicine, effort +1: 9 against 13."
   * @param {Page} page @param {string} name @param {Roll} roll @param {number} total
   */
  function describeThrow({ game, tray }, name, roll, total) {
    /** @type {Record<string, string>} */
    const values = { total: withMinus(total), score: withMinus(roll.score) };
    const working = roll.table.working.replace(
      /{(\w+)}/g,
      (_, word) => values[word] ?? percentChance(roll),
    );
    const terms = [name];
    if (roll.modifier) terms.push(`${game.modifier.toLowerCase()} ${withSign(roll.modifier)}`);
    if (roll.omen) terms.push(`stars ${withSign(roll.omen)}`);
    const sentence = `${terms.join(", ")}: ${working}.`;
    const isIgnored = roll.table.modified === "never" && tray.modifier !== 0;
    return isIgnored ? `${sentence} ${game.modifier} does not count.` : sentence;
  }

  /**
   * Throws for an element, and shows the result. A spell's recall leads on to its casting, and only
   * the last throw is paid for, at the price that `source` names.
   * @param {Page} page @param {HTMLElement} element
   */
  function throwFor(page, element, source = element, isForced = false) {
    const { marks, tray } = page;
    const { name = "", spell, then } = element.dataset;
    const spent = then ? undefined : page.tracks.get(source.dataset.spends);
    if (spent && !marks.left(spent) && !isForced) {
      const force = () => throwFor(page, element, source, true);
      tray.show("Nothing left", marks.describe(spent), { "Throw anyway": force });
      return;
    }
    const roll = rollOf(page, element.dataset);
    const faces = throwDice(roll);
    const { total, result, isWon } = lookUp(roll, faces);
    const sentences = [describeThrow(page, name, roll, total)];
    if (spell)
      sentences.push(isWon ? `${spell} is recalled.` : `${spell} needs degree ${roll.need}.`);

    /** @type {Offers} */
    const offers = {};
    const next = isWon ? abilityRow(page, then) : undefined;
    if (next) offers["Cast it"] = () => throwFor(page, next, source);
    if (result.earns_tick && abilityRow(page, name)?.querySelector(".tick")) {
      offers["Add a tick"] = () => changeTicks(page, name, 1);
    }
    if (spent) {
      const crossed = marks.crossed(spent) + Number(source.dataset.price ?? 1);
      offers["Take back the cost"] = changeMarks(page, { [spent.mark]: crossed });
      sentences.push(marks.describe(spent));
    }
    const heading = result.success && !isWon ? `Only degree ${result.degree}` : result.text;
    const mood = `${isWon ? "won" : "lost"} d${roll.table.sides}`;
    tray.show(heading, sentences.join(" "), offers, faces, mood);
    if (next) tray.focusFirstOffer();
  }

  /** @param {Page} page */
  function offerToClear(page) {
    const { marks, tray } = page;
    const kinds = { losses: "losses", uses: "spell uses", ticks: "ticks" };
    /** @type {Offers} */
    const offers = {};
    for (const [kind, words] of Object.entries(kinds)) {
      const held = Object.keys(marks.counts).filter((mark) => mark.startsWith(`${kind} `));
      if (!held.length) continue;
      offers[`Clear ${words}`] = () => {
        const undo = changeMarks(page, Object.fromEntries(held.map((mark) => [mark, 0])));
        tray.show(`Your ${words} are cleared`, "", { Undo: undo });
      };
    }
    const heading = Object.keys(offers).length ? "Clear which marks?" : "Nothing is marked";
    tray.opener = tray.button("marks");
    tray.show(heading, "Marks stay in this browser alone.", offers);
    tray.focusFirstOffer();
  }

  // The controls

  /** @param {Page} page @param {HTMLElement} element @returns {Painter} */
  function addThrowButton(page, element) {
    const data = element.dataset;
    const host = element.querySelector("th") ?? element;
    const isBareNumber = element.matches("td");
    const label = make("span", "unseen", isBareNumber ? `Throw ${data.name} ` : "Throw ");
    const content = isBareNumber ? [make("b", "", ...host.childNodes)] : host.childNodes;
    const button = host.appendChild(make("button", "throw", label, ...content));
    element.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".tick, .boxes")) return;
      page.tray.opener = button;
      throwFor(page, element);
    });
    button.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (ctrlKey || metaKey) return;
      if (key === "+") changeModifier(page, 1);
      if (key === "-") changeModifier(page, -1);
    });
    // Where a row has one number, that is its chance.
    const percent =
      element.querySelector(data.need ? ".uses" : ".chance") ?? element.querySelector(".score");
    const score = data.under && element.querySelector(".score, b");
    const [bar] = findAll(element, ".bar i");
    return () => {
      const roll = rollOf(page, data);
      if (score) score.textContent = withMinus(roll.standing);
      if (percent) {
        const chance = `${percentChance(roll)}%`;
        percent.textContent = percent.textContent.replace(/\d+%/, chance);
        if (bar) bar.style.width = chance;
      }
      element.classList.toggle("lowered", page.marks.crossed(page.tracks.get(data.under)) > 0);
    };
  }

  /**
   * Tapping a box crosses off all up to it, and tapping a crossed one clears from it on.
   * @param {Page} page @param {Track} track @returns {Painter}
   */
  function addBoxes(page, track) {
    const { marks, tray } = page;
    const boxes = Array.from({ length: track.size }, () => make("button"));
    const verb = track.counts === "uses" ? "used" : "lost";
    for (const [place, box] of boxes.entries()) {
      box.setAttribute("aria-label", `${track.name}: ${place + 1} ${verb}`);
      box.addEventListener("click", () => {
        tray.opener = box;
        const crossed = place < marks.crossed(track) ? place : place + 1;
        const undo = changeMarks(page, { [track.mark]: crossed });
        tray.show("", marks.describe(track), { Undo: undo });
      });
      box.addEventListener("keydown", ({ key, altKey }) => {
        if (altKey) return;
        if (key === "ArrowLeft") boxes[place - 1]?.focus();
        if (key === "ArrowRight") boxes[place + 1]?.focus();
      });
      box.addEventListener("focus", () => setTabStop(boxes, place));
    }
    const group = make("div", "track", ...boxes);
    group.setAttribute("role", "toolbar");
    group.setAttribute("aria-label", `${track.name}, boxes to cross off`);
    const drawing = track.element.closest("section, .boxes")?.querySelector(".tick-boxes");
    (track.element.querySelector("h3") ?? drawing)?.after(group);
    drawing?.remove();
    const showsCount = track.element.matches(".big td");
    return () => {
      const crossed = marks.crossed(track);
      for (const [place, box] of boxes.entries()) {
        box.setAttribute("aria-pressed", `${place < crossed}`);
      }
      if (!group.contains(document.activeElement))
        setTabStop(boxes, Math.min(crossed, track.size - 1));
      if (showsCount) {
        track.element.textContent = `${marks.left(track)}`;
        track.element.classList.toggle("lowered", crossed > 0);
      }
    };
  }

  /** The Tab key stops at one box of a row. @param {HTMLElement[]} boxes @param {number} stop */
  function setTabStop(boxes, stop) {
    for (const [place, box] of boxes.entries()) box.tabIndex = place === stop ? 0 : -1;
  }

  /** @param {Page} page @param {HTMLElement} cell @returns {Painter} */
  function addTickButton(page, cell) {
    const name = cell.closest("[data-throw]")?.getAttribute("data-name") ?? "";
    const button = make("button");
    button.addEventListener("click", () => {
      page.tray.opener = button;
      changeTicks(page, name, 1);
    });
    button.addEventListener("keydown", ({ key }) => {
      if (key === "Backspace") changeTicks(page, name, -1);
    });
    cell.replaceChildren(button);
    return () => {
      const ticks = page.marks.count(`ticks ${name}`);
      button.replaceChildren(make("span", "", `${ticks || ""}`));
      button.setAttribute("aria-label", `Tick ${name}: ${ticks} so far`);
    };
  }

  /** @param {Page} page @param {HTMLElement} terms @returns {Painter} */
  function addOmenSwitch({ marks }, terms) {
    const box = make("input");
    box.type = "checkbox";
    box.addEventListener("change", () => marks.change({ omens: Number(box.checked) }));
    terms.append(" ", make("label", "", box, "Count them in my throws"));
    return () => {
      box.checked = marks.count("omens") > 0;
    };
  }

  /** @param {Page} page @returns {Painter} */
  function addTrayControls(page) {
    const { game, tray } = page;
    for (const value of game.modifiers) {
      tray.select.append(new Option(withSign(value), `${value}`, !value, !value));
    }
    findOne(tray.element, "label").textContent = game.modifier;
    for (const [name, step] of Object.entries({ lower: -1, raise: 1 })) {
      tray.button(name).setAttribute("aria-label", `${game.modifier}: ${name}`);
      tray.button(name).addEventListener("click", () => changeModifier(page, step));
    }
    tray.button("marks").addEventListener("click", () => offerToClear(page));
    tray.button("close").addEventListener("click", () => tray.show());
    addEventListener("keydown", ({ key }) => key === "Escape" && tray.show());
    return () => tray.element.classList.toggle("modified", tray.modifier !== 0);
  }

  // Starting

  /** @param {HTMLElement} sheet */
  function readTracks(sheet) {
    /** @type {Page["tracks"]} */
    const tracks = new Map();
    for (const element of findAll(sheet, "[data-track]:not([data-boxes='0'])")) {
      const { track: name = "", counts = "losses", atZero = "", boxes } = element.dataset;
      const mark = `${counts} ${name}`;
      tracks.set(name, { element, name, counts, atZero, size: Number(boxes), mark });
    }
    return tracks;
  }

  function readOmens() {
    const signs = findAll(document, "[data-omen]");
    return new Map(signs.map(({ dataset }) => [dataset.omen, Number(dataset.points)]));
  }

  function startLiveSheet() {
    const [element] = findAll(document, ".tray");
    const [sheet] = findAll(document, "article.sheet");
    if (!element || !sheet?.querySelector("[data-throw]")) return;
    const onPaper = /** @type {HTMLElement} */ (sheet.cloneNode(true));
    // Hosts may leave ".html" off an address.
    const address = location.pathname.replace(/\.html$/, "");
    const marks = new Marks(`handouts ${address} ${element.dataset.key}`, repaint);
    const tray = new Tray(element, marks);
    const game = THROWS[element.dataset.game ?? ""];
    const page = { sheet, game, marks, tray, tracks: readTracks(sheet), omens: readOmens() };
    const painters = [
      ...findAll(sheet, "[data-throw]").map((one) => addThrowButton(page, one)),
      ...[...page.tracks.values()].map((track) => addBoxes(page, track)),
      ...findAll(sheet, "[data-throw] .tick").map((cell) => addTickButton(page, cell)),
      ...findAll(document, ".stars .terms").map((terms) => addOmenSwitch(page, terms)),
      addTrayControls(page),
    ];

    function repaint() {
      for (const paint of painters) paint();
    }

    tray.select.addEventListener("change", repaint);
    addEventListener("storage", () => marks.load());
    addEventListener("pageshow", ({ persisted }) => persisted && marks.load());
    addEventListener("beforeprint", () => sheet.replaceWith(onPaper));
    addEventListener("afterprint", () => onPaper.replaceWith(sheet));
    sheet.classList.add("live");
    element.hidden = false;
    marks.load();
    if (!Object.keys(marks.counts).length) {
      tray.show("", "Tap an ability to throw it, or a box to mark a loss.");
    }
  }

  startLiveSheet();
}
