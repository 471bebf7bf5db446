// The conversations, the lines of one of them, and its plots.

const CONVERSATIONS_A_PAGE = 100;
const LINES_A_PAGE = 300;

const isStill = (belief) => belief.points.filter(([, states]) => Object.keys(states).length).length < 2;

class Transcript {
  #elements = new Map();
  #buttons = new Map();
  #plots = [];

  constructor(lanes) {
    this.lanes = lanes;
    byId("search").addEventListener("input", () => this.#list());
    byId("wordless").addEventListener("change", () => this.#list());
    byId("all-reasons").addEventListener("change", ({ target }) => {
      for (const element of this.#elements.values()) element.open = target.checked;
    });
    byId("conversations").addEventListener("keydown", (event) => {
      const { previousElementSibling, nextElementSibling } = event.target;
      const next = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling }[event.key];
      if (!next) return;
      event.preventDefault();
      next.focus();
      next.click();
    });
  }

  show(game) {
    this.game = game;
    this.current = null;
    byId("search").value = "";
    byId("wordless").checked = !game.lines.length;
    this.#list();
  }

  /** Turns to a line, or to the conversation of anything else that the lanes hold. */
  open(item) {
    const conversation = this.game.conversations.get(item.conversation);
    if (!conversation) return;
    if (!this.#matches(conversation)) byId("search").value = "";
    if (!conversation.lines.length) byId("wordless").checked = true;
    this.#read(conversation, conversation.lines.indexOf(item) + 1);
    this.#list();
    const button = this.#buttons.get(conversation);
    byId("conversations").scrollTop = button.offsetTop - button.offsetHeight;
    const element = this.#elements.get(item);
    if (element) {
      element.open = true;
      byId("lines").scrollTop = element.offsetTop - 90;
    }
    const target = element?.firstChild ?? button;
    target.focus({ preventScroll: true });
    (element ?? button).scrollIntoView({ block: "nearest" });
  }

  get #wanted() {
    return byId("search").value.trim().toLowerCase();
  }

  #matches({ members, lines }) {
    const texts = [...members, ...members.map((agent) => this.game.name(agent)), ...lines.map((line) => line.text)];
    const wanted = this.#wanted;
    return !wanted || texts.some((text) => text.toLowerCase().includes(wanted));
  }

  #list() {
    const listed = [...this.game.conversations.values()]
      .filter((each) => (each.lines.length || byId("wordless").checked) && this.#matches(each))
      .sort((a, b) => b.hasPlayer - a.hasPlayer || a.opens - b.opens);
    const parent = byId("conversations");
    this.#buttons.clear();
    paged(parent, listed, CONVERSATIONS_A_PAGE, (each) => this.#button(each), listed.indexOf(this.current) + 1);
    if (!listed.length) parent.append(empty(this.#wanted ? "Nothing matches." : "No conversations."));
    if (listed.includes(this.current)) this.#markCurrent();
    else this.#read(listed[0] ?? null);
    this.#findWanted();
  }

  #findWanted() {
    const wanted = this.#wanted;
    const found = wanted && [...this.#elements.keys()].find((line) => line.text.toLowerCase().includes(wanted));
    if (!found) return;
    this.#choose(found);
    byId("lines").scrollTop = this.#elements.get(found).offsetTop - 90;
  }

  #button(conversation) {
    const missed = conversation.lines.filter((line) => line.missed).length;
    const click = () => {
      this.#read(conversation);
      this.#findWanted();
    };
    const button = html(
      "button", { class: "conversation", tabindex: -1, click },
      this.#title(conversation),
      html("span", {}, this.#facts(conversation), " ", missed && html("span", { class: "tag missed" }, `${missed} missed`)),
    );
    this.#buttons.set(conversation, button);
    return button;
  }

  #title({ id, members }) {
    return id ? this.game.names(members) : html("span", {}, "Outside any conversation");
  }

  #facts({ opens, kinds, lines }) {
    return quiet([clock(opens), lines.length && counted(lines.length, "line"), kinds.join(", ")].filter(Boolean).join(" · "));
  }

  /** Only the current conversation is a tab stop; the arrows reach the rest. */
  #markCurrent() {
    for (const [conversation, button] of this.#buttons) {
      const isCurrent = conversation === this.current;
      filled(button, { "aria-current": isCurrent, tabindex: isCurrent ? 0 : -1 }, []);
    }
  }

  #read(conversation, atLeast = 0) {
    this.current = conversation;
    this.#elements.clear();
    this.#markCurrent();
    this.lanes.highlight(conversation);
    byId("lines").replaceChildren();
    byId("gauges").replaceChildren();
    if (!conversation) return;
    const lines = html("div");
    paged(lines, conversation.lines, LINES_A_PAGE, (line) => this.#line(line), atLeast);
    const frame = html("button", { click: () => this.lanes.frame(conversation) }, "Show in the lanes");
    byId("lines").append(
      html("div", { class: "bar" }, html("h3", {}, this.#title(conversation)), frame),
      conversation.lines.length ? lines : empty("No words were spoken. The lanes show who murmured when."),
    );
    byId("lines").scrollTop = 0;
    this.#plot(conversation);
  }

  #line(line) {
    const tag = (text, extra = "") => text && isolated(text, `tag ${extra}`);
    const tellsSomething = line.to?.length && this.current.members.length > 2;
    const summary = html(
      "summary", { focus: () => this.#choose(line), click: () => this.#choose(line) },
      html("time", {}, clock(line.at, 1)),
      html(
        "span", {},
        html(
          "span", { class: "who" },
          isolated(this.game.name(line.agent), "name"),
          tellsSomething && quiet("to ", this.game.names(line.to)),
          (line.kind === "effect" ? ["effect"] : line.acts ?? []).map((act) => tag(act)),
          line.missed && tag(line.acts ? "partly understood" : "not understood", "missed"),
          line.doubt && tag("in doubt", "doubt"),
          tag(line.remark),
        ),
        isolated(line.text, "text"),
        line.options && html("span", { class: "options" }, line.options.map((option) => isolated(option, "option"))),
      ),
    );
    const reasons = [...Object.entries(line.reasons ?? {}), ["in the log", [`line ${line.number}, as ${line.agent}`]]];
    const terms = reasons.flatMap(([title, texts]) => (
      [html("dt", {}, title), ...texts.map((text) => html("dd", {}, text))]
    ));
    const element = html("details", { class: `line ${line.kind}` }, summary, html("dl", {}, terms));
    element.open = byId("all-reasons").checked;
    this.#elements.set(line, element);
    return element;
  }

  #choose(line) {
    for (const [each, element] of this.#elements) element.classList.toggle("chosen", each === line);
    for (const plot of this.#plots) plot.pointAt(line.at);
    this.lanes.highlight(this.current, line);
  }

  #plot(conversation) {
    const { game } = this;
    const parent = byId("gauges");
    const section = (title, plots) => {
      if (plots.length) filled(parent, {}, [html("h3", {}, title), plots.map((plot) => plot.element)]);
      this.#plots.push(...plots);
    };
    this.#plots = [];
    // A group may talk for an hour, and a player drop in for a minute.
    const visits = conversation.stays.filter((stay) => game.isPlayer(stay.agent));
    const stretch = visits.length ? { at: visits[0].at, end: visits.at(-1).end } : conversation;
    const beliefs = game.beliefs.filter((belief) => belief.conversation === conversation.id);
    const moved = game.affinities.filter((each) => (
      [each.agent, each.other].every((agent) => conversation.members.includes(agent)) && swing(each, stretch)
    ));
    section("Affinity", moved.map((each) => affinityPlot(game, each, stretch, beliefs.length ? STATE_LABELS : undefined)));
    for (const own of Map.groupBy(beliefs, ({ agent, other }) => JSON.stringify([agent, other])).values()) {
      section(
        ["Beliefs of ", game.names([own[0].agent]), ", with ", game.names([own[0].other])],
        own.sort((a, b) => isStill(a) - isStill(b)).map((each) => beliefPlot(game, each, stretch)),
      );
    }
    if (this.#plots.length) return;
    const unexplained = game.explained_until !== null && game.explained_until <= conversation.at;
    parent.append(empty(unexplained ? "No plots: see the notice above." : "No protocol ran here, and no affinity changed."));
  }
}
