// Making elements. Strings become text nodes, so nothing from a log is ever read as markup.
// The page joins these files into one module, in the order that page.py gives.

const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Text whose direction is its own, and cannot turn its neighbours round. */
const isolated = (text, className = "") => html("bdi", { class: className }, text);
const quiet = (...children) => html("span", { class: "quiet" }, ...children);
const empty = (text) => html("p", { class: "empty" }, text);
const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

function shortened(text, length) {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

function clock(seconds, digits = 0) {
  const rounded = Math.abs(Number(seconds.toFixed(digits)));
  const rest = (rounded % 60).toFixed(digits).padStart(digits ? digits + 3 : 2, "0");
  return `${seconds < 0 ? "−" : ""}${Math.floor(rounded / 60)}:${rest}`;
}

/** Fills a parent a page at a time, so that a long list costs nothing until it is read. */
function paged(parent, items, size, make, atLeast = 0) {
  const showUpTo = (from, to) => {
    const made = items.slice(from, to).map(make);
    for (const element of made) parent.append(element);
    if (to < items.length) {
      const more = html("button", { class: "more" }, `Show more (${items.length - to} left)`);
      more.addEventListener("click", () => {
        more.remove();
        const [first] = showUpTo(to, to + size);
        const target = first.querySelector("summary, button") ?? first;
        if (target.tabIndex < 0) target.tabIndex = -1;
        target.focus();
      });
      parent.append(more);
    }
    return made;
  };
  parent.replaceChildren();
  showUpTo(0, Math.max(size, atLeast));
}
