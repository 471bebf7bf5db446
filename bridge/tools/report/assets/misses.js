// The lines that were not understood, beside the YAML that would teach them, and those that were in doubt.

const GROUPS_A_PAGE = 30;

/** `open` is given the index of a game, and of a line in it. */
function showMisses(misses, open) {
  showCount(byId("miss-count"), misses.flatMap((group) => group.wordings));
  const form = byId("miss-form");
  const card = (group) => missCard(group.wordings, group[form.value], open);
  form.onchange = () => showByAddressee(byId("misses"), misses, card, "Nothing that players typed was missed.");
  form.onchange();
}

function showDoubts(doubts, open) {
  showCount(byId("doubt-count"), doubts);
  const card = (doubt) => html(
    "div", { class: "doubted panel" },
    html("ul", {}, missedWording(doubt, open)),
    html("p", {}, isolated(doubt.answer || "(no answer)"), " ", isolated(doubt.taken_for, "tag")),
  );
  showByAddressee(byId("doubts"), doubts, card, "No answer was in doubt.");
}

function showCount(badge, wordings) {
  const total = wordings.reduce((sum, { places }) => sum + places.length, 0);
  badge.textContent = total;
  badge.hidden = !total;
}

function showByAddressee(parent, items, card, ifNone) {
  parent.replaceChildren(items.length ? "" : empty(ifNone));
  for (const [addressee, own] of Map.groupBy(items, (item) => item.addressee)) {
    const list = html("div");
    paged(list, own, GROUPS_A_PAGE, card);
    parent.append(html("h3", {}, "Said to ", isolated(addressee || "someone with no character")), list);
  }
}

function missCard(wordings, yaml, open) {
  const block = html("pre", {}, yaml);
  return html(
    "div", { class: "miss panel" },
    html("ul", {}, wordings.map((wording) => missedWording(wording, open))),
    html("div", { class: "yaml" }, block, html("button", { click: ({ target }) => copy(block, target) }, "Copy")),
  );
}

/** Each click leads to the next time that it was typed. */
function missedWording({ text, places }, open) {
  let visits = 0;
  const click = () => open(...places[visits++ % places.length]);
  return html(
    "li", {},
    html("button", { click, title: "Read it in the transcript" }, isolated(text)),
    places.length > 1 && quiet(`${places.length} times`),
  );
}

async function copy(block, button) {
  try {
    await navigator.clipboard.writeText(block.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(block);
    button.textContent = "Press Ctrl-C";
  }
  button.addEventListener("blur", () => { button.textContent = "Copy"; }, { once: true });
}
