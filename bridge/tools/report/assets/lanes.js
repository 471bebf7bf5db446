// Who spoke when. A canvas draws only the rows in view, so the size of the crowd does not matter.

const MARGIN = 12;
const NARROWEST = 2; // seconds across

class Lanes {
  #box = byId("lanes");
  #canvas = byId("lane-canvas");
  #filter = byId("lane-filter");
  #rows = [];
  #row = 0;
  #mark = null;
  #conversation = null;

  /** `open` is given the line, murmur or stay that the reader picks. */
  constructor(open) {
    this.open = open;
    this.#box.addEventListener("scroll", () => this.#draw());
    this.#box.addEventListener("keydown", (event) => this.#key(event));
    this.#box.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.#filter.addEventListener("input", () => this.#list());
    this.#listenToThePointer();
    byId("zoom-in").addEventListener("click", () => this.#zoom(0.5));
    byId("zoom-out").addEventListener("click", () => this.#zoom(2));
    byId("zoom-all").addEventListener("click", () => this.#showAll());
    addEventListener("resize", () => this.#draw());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#draw());
  }

  show(game) {
    this.game = game;
    const stays = [...game.conversations.values()].flatMap((conversation) => conversation.stays);
    const staysOf = Map.groupBy(stays, (stay) => stay.agent);
    const speech = [...game.murmurs, ...game.lines.filter((line) => line.kind !== "effect")];
    const speechOf = Map.groupBy(speech.sort((a, b) => a.at - b.at), (each) => each.agent);
    // Players, then their company, then the rest as they first met: partners lie side by side.
    const company = stays.filter((stay) => game.conversations.get(stay.conversation).hasPlayer);
    const players = [...game.people.keys()].filter((agent) => game.isPlayer(agent));
    const order = new Set([...players, ...[...company, ...stays].map((s) => s.agent), ...game.people.keys()]);
    this.everyone = [...order].map((agent) => (
      { agent, name: game.name(agent), stays: staysOf.get(agent) ?? [], speech: speechOf.get(agent) ?? [] }
    ));
    this.#point(null);
    this.#showAll();
  }

  highlight(conversation, line = null) {
    this.#conversation = conversation;
    if (line) this.#mark = line;
    this.#draw();
  }

  /** Narrows the view to one conversation and its members. */
  frame(conversation) {
    this.#filter.value = "";
    const margin = 0.03 * (conversation.end - conversation.at);
    this.#view(conversation.at - margin, conversation.end - conversation.at + 2 * margin);
    this.#list(conversation.members);
    this.#box.focus({ preventScroll: true });
    byId("who").scrollIntoView();
  }

  #showAll() {
    this.#filter.value = "";
    this.#view(this.game.at, Infinity);
    this.#list();
  }

  #list(members) {
    const wanted = this.#filter.value.trim().toLowerCase();
    this.#rows = this.everyone.filter((row) => (
      members?.includes(row.agent) ?? `${row.name} ${row.agent}`.toLowerCase().includes(wanted)
    ));
    this.#row = 0;
    byId("lane-height").style.height = `${AXIS + ROW * Math.max(1, this.#rows.length) + 4}px`;
    this.#box.scrollTop = 0;
    this.#draw();
  }

  // Time and the screen

  get #gutter() {
    return Math.min(190, this.#box.clientWidth / 3);
  }

  get #scale() {
    return (this.#box.clientWidth - this.#gutter - MARGIN) / this.span;
  }

  #x(time) {
    return this.#gutter + (time - this.from) * this.#scale;
  }

  #time(x) {
    return this.from + (x - this.#gutter) / this.#scale;
  }

  #view(from, span) {
    this.span = Math.min(Math.max(span, NARROWEST), this.game.end - this.game.at);
    this.from = clamp(from, this.game.at, this.game.end - this.span);
    this.#draw();
  }

  #zoom(factor, about) {
    const marked = this.#mark && this.#mark.at >= this.from && this.#mark.at <= this.from + this.span;
    about ??= marked ? this.#mark.at : this.from + this.span / 2;
    const span = Math.max(NARROWEST, this.span * factor);
    this.#view(about - (about - this.from) * span / this.span, span);
  }

  // Input

  #listenToThePointer() {
    const canvas = this.#canvas;
    let drag = null;
    canvas.addEventListener("pointerdown", (event) => {
      drag = { x: event.clientX, from: this.from, moved: false };
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!drag) return this.#hover(this.#under(event));
      drag.moved ||= Math.abs(event.clientX - drag.x) > 4;
      if (drag.moved) this.#view(drag.from - (event.clientX - drag.x) / this.#scale, this.span);
    });
    canvas.addEventListener("pointerup", (event) => {
      const picked = drag && !drag.moved && event.button === 0 && this.#under(event);
      drag = null;
      if (!picked) return;
      this.#row = this.#rows.findIndex((row) => row.agent === picked.agent);
      this.#point(picked);
      this.open(picked);
    });
    canvas.addEventListener("pointercancel", () => { drag = null; });
  }

  #hover(item) {
    this.#canvas.style.cursor = item ? "pointer" : "grab";
    this.#describe(item ?? this.#mark);
  }

  #under({ offsetX, offsetY }) {
    const row = this.#rows[Math.floor((offsetY + this.#box.scrollTop - AXIS) / ROW)];
    if (!row || offsetY < AXIS || offsetX < this.#gutter - 4) return null;
    const time = this.#time(offsetX);
    const pixelsFrom = (item) => Math.max(item.at - time, time - item.end, 0) * this.#scale;
    const nearest = (items) => items.filter((item) => pixelsFrom(item) <= 5)
      .sort((a, b) => pixelsFrom(a) - pixelsFrom(b))[0];
    return nearest(row.speech.filter((item) => item.kind !== "murmur")) ?? nearest(row.speech) ?? nearest(row.stays);
  }

  #wheel(event) {
    if (event.ctrlKey || event.metaKey) {
      this.#zoom(Math.exp(clamp(event.deltaY, -50, 50) / 120), this.#time(event.offsetX));
    } else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.#view(this.from + event.deltaX / this.#scale, this.span);
    } else return;
    event.preventDefault();
  }

  #key(event) {
    const action = {
      ArrowUp: () => this.#changeRow(-1),
      ArrowDown: () => this.#changeRow(1),
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      Enter: () => this.#mark && this.open(this.#mark),
      "+": () => this.#zoom(0.5),
      "=": () => this.#zoom(0.5),
      "-": () => this.#zoom(2),
      0: () => this.#showAll(),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  #changeRow(by) {
    if (!this.#rows.length) return;
    this.#row = clamp(this.#row + by, 0, this.#rows.length - 1);
    const { name, speech } = this.#rows[this.#row];
    const time = this.#mark?.at ?? this.from;
    this.#goTo([...speech].sort((a, b) => Math.abs(a.at - time) - Math.abs(b.at - time))[0] ?? null);
    if (!speech.length) byId("lane-status").replaceChildren(isolated(name), " never speaks");
  }

  #step(by) {
    const speech = this.#rows[this.#row]?.speech ?? [];
    if (speech.length) this.#goTo(speech[clamp(speech.indexOf(this.#mark) + by, 0, speech.length - 1)]);
  }

  #goTo(item) {
    const top = this.#row * ROW;
    this.#box.scrollTop = clamp(this.#box.scrollTop, top + AXIS + ROW - this.#box.clientHeight, top);
    if (item && (item.at < this.from || item.end > this.from + this.span)) {
      this.#view(item.at - this.span / 3, this.span);
    }
    this.#point(item);
  }

  #point(item) {
    this.#mark = item;
    this.#describe(item);
    this.#draw();
  }

  #describe(item) {
    const status = byId("lane-status");
    if (!item) return status.replaceChildren();
    const { members, kinds } = this.game.conversations.get(item.conversation) ?? { members: [], kinds: [] };
    const others = members.filter((agent) => agent !== item.agent);
    const doing = item.kind === "murmur" ? `murmurs for ${(item.end - item.at).toFixed(1)} s` : "is";
    const what = item.text === undefined
      ? [` ${doing} `, ...(others.length ? ["with ", this.game.names(others)] : ["alone"]), quiet(` ${kinds.join(", ")}`)]
      : [": ", isolated(item.text)];
    status.replaceChildren(
      html("time", {}, `${clock(item.at, 1)} `), html("b", {}, isolated(this.game.name(item.agent))), ...what,
    );
  }

  #draw() {
    if (!this.span) return;
    const { clientWidth: width, clientHeight: height, scrollTop } = this.#box;
    this.#canvas.style.height = `${Math.min(height, byId("lane-height").offsetHeight)}px`;
    const { game, from, span } = this;
    const frame = {
      ...penFor(this.#canvas),
      game, from, span, width, height,
      gutter: this.#gutter,
      scale: this.#scale,
      mark: this.#mark,
      conversation: this.#conversation,
    };
    const first = Math.floor(scrollTop / ROW);
    this.#rows.slice(first, first + Math.ceil(height / ROW) + 1).forEach((row, index) => {
      drawRow(frame, row, AXIS + (first + index) * ROW - scrollTop);
    });
    drawAxis(frame, `${this.#rows.length} of ${counted(this.everyone.length, "person", "people")}`);
  }
}
