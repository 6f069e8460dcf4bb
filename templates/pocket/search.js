{
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
  const box = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const tally = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  /** @param {string} text */
  const plain = (text) =>
    text
      .normalize("NFD")
      .replace(/[\p{M}'’]/gu, "")
      .toLowerCase();
  const cards = [...document.querySelectorAll("article")].map((card) => ({
    card,
    words: plain(card.textContent),
    heading: plain(card.querySelector("header")?.textContent ?? ""),
  }));

  function search() {
    const wanted = plain(box.value).split(/\s+/).filter(Boolean);
    /** @param {string} text */
    const holds = (text) => wanted.every((word) => text.includes(word));
    for (const { card, words, heading } of cards) {
      card.hidden = !holds(words);
      card.classList.toggle("named", holds(heading));
    }
    const found = cards.filter(({ card }) => !card.hidden).length;
    tally.value = wanted.length ? `${found || "Nobody"} found` : "";
    document.body.classList.toggle("searching", wanted.length > 0);
  }

  form.hidden = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    box.blur();
  });
  box.addEventListener("input", () => {
    search();
    scrollTo(0, 0);
  });
  // A link may lead to a card that the search has hidden.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a[href]")) {
      box.value = "";
      search();
    }
  });
}
