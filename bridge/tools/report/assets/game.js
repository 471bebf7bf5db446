// One game's data (see model.py), with the look-ups that the views share.

const NAMES_LISTED = 4;

class Game {
  constructor(data) {
    Object.assign(this, data);
    this.end = Math.max(data.end, data.at + 1);
    this.people = new Map(Object.entries(data.people));
    this.namesakes = Map.groupBy(this.people.values(), (person) => person.name);
    this.murmurs = data.murmurs.map(([agent, at, end, conversation]) => (
      { kind: "murmur", agent, at, end, conversation }
    ));

    const linesIn = Map.groupBy(this.lines, (line) => line.conversation);
    const conversations = Object.entries(data.conversations);
    if (linesIn.has("")) conversations.push(["", { at: this.at, end: null, kinds: [], stays: [] }]);
    this.conversations = new Map(conversations.map(([id, each]) => (
      [id, this.#conversation(id, each, linesIn.get(id) ?? [])]
    )));
  }

  #conversation(id, { at, end, kinds, stays }, lines) {
    const members = [...new Set([...stays.map(([agent]) => agent), ...lines.map((line) => line.agent)])];
    return {
      id, at, kinds, lines, members,
      opens: lines[0]?.at ?? at,
      end: lines.reduce((last, line) => Math.max(last, line.end), Math.max(end ?? this.end, at + 1)),
      stays: stays.map(([agent, from, to]) => (
        { kind: "stay", agent, at: from, end: to ?? this.end, conversation: id }
      )),
      hasPlayer: members.some((agent) => this.isPlayer(agent)),
    };
  }

  isPlayer(agent) {
    return this.people.get(agent)?.player ?? false;
  }

  /** A crowd shares its names, so namesakes after the first are numbered. */
  name(agent) {
    const person = this.people.get(agent);
    if (!person) return agent;
    const rank = this.namesakes.get(person.name).indexOf(person) + 1;
    return rank > 1 ? `${person.name}\u00a0${rank}` : person.name;
  }

  names(agents) {
    const listed = agents.slice(0, NAMES_LISTED).flatMap((agent) => [", ", isolated(this.name(agent))]);
    const rest = agents.length - NAMES_LISTED;
    return html("span", {}, listed.slice(1), rest > 0 && ` and ${rest} more`);
  }
}
