{
  const form = document.querySelector("form"), box = form.querySelector("input");
  const plain = text => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  const cards = [...document.querySelectorAll("article")].map(card => ({
    card, words: plain(card.textContent), heading: plain(card.querySelector("header").textContent),
  }));

  function search() {
    const wanted = plain(box.value).split(/\s+/).filter(Boolean);
    const holds = text => wanted.every(word => text.includes(word));
    for (const { card, words, heading } of cards) {
      card.hidden = !holds(words);
      card.classList.toggle("named", holds(heading));
    }
    const found = cards.filter(({ card }) => !card.hidden).length;
    form.querySelector("output").value = wanted.length ? `${found || "Nobody"} found` : "";
    document.body.classList.toggle("searching", wanted.length > 0);
  }

  form.hidden = false;
  form.addEventListener("submit", event => { event.preventDefault(); box.blur(); });
  box.addEventListener("input", () => { search(); scrollTo(0, 0); });
  // A link may lead to a card that the search has hidden.
  document.addEventListener("click", event => {
    if (event.target.closest("a[href]")) { box.value = ""; search(); }
  });
}
