"""Carries what was told, spent and asked of the game over to an edited pack."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from brain.pack.model.lines import DERIVED_ID
from brain.pack.model.pack import Pack
from brain.pack.model.topics import TELL
from brain.world import matching, usage
from brain.world.matching import Match
from brain.world.renames import Renames
from brain.world.state import Agent, Part, PendingEffect
from brain.world.usage import SHARED, Usage, Used, UsedEntry, UsedLine
from brain.world.world import World


def carry_over(world: World, effects: list[PendingEffect]) -> list[str]:
    """Returns what could not be found, or not for certain. The world's notes then describe this pack."""
    return _CarryOver(world).run(effects)


def inherit_notes(world: World, old: str, new: str) -> bool:
    """A character has a new key. Returns whether anything of its had been used."""
    of = world.state.peek(Usage).of
    if old not in of:
        return False
    entries = dict(of[new].entries) if new in of else {}
    for place, entry in of[old].entries.items():
        since = [line for line in entries[place].lines if line not in entry.lines] if place in entries else []
        entries[place] = replace(entry, lines=[*entry.lines, *since])
    of[new] = replace(of[old], entries=entries)
    return True


def former_names(table: Mapping[str, object]) -> dict[str, str]:
    """From what a writer says that entries were called, to their keys. An heir does not take its parent's."""
    return {
        old: key
        for key, entry in table.items()
        for old in getattr(entry, "was", ())
        if old not in table and old not in getattr(table.get(getattr(entry, "extends", "") or ""), "was", ())
    }


class _Owner:
    """One owner's notes, set against the pack."""

    def __init__(self, pack: Pack, key: str, used: Used, report: list[str]) -> None:
        self.key, self.used = key, used
        self.renamed = former_names(usage.facts_of(pack, key))
        self.now: dict[str, UsedEntry | None] = {}
        """What each noted place has become."""
        self.matches: dict[str, Match] = {}
        """By the id of a line that has left its entry."""
        self.taken: set[str] = set()
        """The ids in the pack that are accounted for."""
        for place, entry in used.entries.items():
            name = self._key_now(pack, entry, report)
            content = usage.table_of(pack, key, entry.section).get(name)
            now = self.now[place] = None if content is None else usage.describe(entry.section, name, content)
            if now and now != entry:
                self._match_lines(pack, entry, now)
            self.taken.update(line.id for line in entry.lines)
        self.lines = {line.id: entry for entry in used.entries.values() for line in entry.lines}

    def _key_now(self, pack: Pack, entry: UsedEntry, report: list[str]) -> str:
        if entry.section != usage.fact_section(self.key):
            return entry.key
        if entry.key not in self.renamed:
            keys = matching.successors(entry, usage.facts_of(pack, self.key), self.used.facts)
            what = f"the fact {entry.key!r} of {self.key!r}" if self.key else f"the lore {entry.key!r}"
            if len(keys) == 1:
                self.renamed[entry.key] = keys[0]
            elif keys:
                report.append(f"{what} may now be {' or '.join(map(repr, keys))}; {_say_was(entry.key)}")
            elif self.key and entry.key not in entry.lost and entry.key not in pack.lore:
                report.append(f"{what} is no longer in the pack; {_say_was(entry.key)}")
        return self.renamed.get(entry.key, entry.key)

    def _match_lines(self, pack: Pack, entry: UsedEntry, now: UsedEntry) -> None:
        before, after = {line.id for line in entry.lines}, {line.id for line in now.lines}
        gone = [
            line
            for line in entry.lines
            if line.is_tracked
            and line.id not in after
            and (DERIVED_ID.fullmatch(line.id) or line.id not in pack.script)
        ]
        come = [line for line in now.lines if line.is_tracked and line.id not in before]
        for match in matching.within_entry(gone, come, pack.variable_names) if gone else ():
            self.matches |= {line.id: match for line in match.before}
            self.taken.update(line.id for line in match.after if match.keeps_words)


def _say_was(name: str) -> str:
    return f"if it was renamed, give it `was: {name}`"


class _CarryOver:
    def __init__(self, world: World) -> None:
        self.world, self.pack = world, world.pack
        self.report: list[str] = []
        self.everyone = world.state.everyone()
        noted = world.state.peek(Usage).of
        self.owners = {
            key: _Owner(self.pack, key, noted.get(key) or Used(), self.report)
            for key in dict.fromkeys([SHARED, *noted, *(it.character or SHARED for it in self.everyone)])
            if key == SHARED or key in self.pack.characters
        }
        self.renames = Renames()
        self.missing: set[str] = set()
        """The ids that somebody holds and that were not found. They may come back."""
        self._moves: dict[tuple[str | None, str], Match | None] = {}

    def run(self, open_effects: list[PendingEffect]) -> list[str]:
        effects: dict[str, list[PendingEffect]] = defaultdict(list)
        for effect in open_effects:
            effects[effect.agent].append(effect)
        holders = [a for a in self.everyone if a.spent_lines or a.rewardless or a.id in effects]
        for agent in holders:
            self._carry_lines(agent, effects[agent.id])
        self._carry_facts()
        if self.renames != Renames():
            _tell_parts(self.world, self.renames)
        self._note_afresh()
        if self.world.state.peek(Usage).from_ids:
            self.world.state.part(Usage).from_ids = False
        for agent in holders:
            for id in (*agent.spent_lines, *agent.rewardless, *(each.line for each in effects[agent.id])):
                if id in self.pack.script:
                    usage.note_line(self.world, agent, id)
        return self.report

    # Lines

    def _carry_lines(self, agent: Agent, effects: list[PendingEffect]) -> None:
        script, renamed = self.pack.script, dict[str, str]()
        doubts = {id: cause for id, cause in agent.rewardless.items() if cause not in script}
        spent = dict.fromkeys(agent.spent_lines)
        matches = {id: match for id in (*spent, *doubts) if (match := self._match(agent, id))}
        # An id that is gone stays spent, in case it returns. One that is still there is now another line's.
        agent.spent_lines = [id for id in spent if id not in matches or id not in script]
        agent.rewardless = {id: cause for id, cause in doubts.items() if id not in matches}
        for id, match in matches.items():
            after = [line.id for line in match.after]
            is_sure = match.is_sure and all(line.id in spent for line in match.before)
            if is_sure or (match.is_sure and len(match.before) == 1):
                renamed[id] = after[0]
            if is_sure:
                agent.spent_lines += [each for each in after if each not in agent.spent_lines]
            else:
                cause = doubts.get(id, "" if id in script else id)
                agent.rewardless |= dict.fromkeys(after, cause)
            if id in spent and not is_sure:
                self.report.append(
                    f"the spent line {_quote(match.before, id)} may now be {_options(match)}, "
                    f"so the reward is withheld; give the right one `id: {id}`"
                )
            elif id in spent and match.is_guess:
                self.report.append(f"the spent line {id} is taken to be {_options(match)}")
        for effect in effects:
            if effect.line and not self._carry_effect(agent, effect):
                self.report.append(
                    f"the line that asked for the open effect {effect.name!r} of {agent.id!r} "
                    f"cannot be found for certain, so its `done` will not run; give it `id: {effect.line}`"
                )
        if renamed:
            self.renames.lines[agent.id] = renamed
            agent.recent_lines = [renamed.get(id, id) for id in agent.recent_lines]
            if agent.saying:
                agent.saying.line = renamed.get(agent.saying.line, agent.saying.line)

    def _carry_effect(self, agent: Agent, effect: PendingEffect) -> bool:
        if match := self._match(agent, effect.line):
            able = [line for line in match.after if line.effect]
            rewards = {line.rewards.get(f"effect {line.effect}") for line in able}
            if len(rewards) != 1:  # It matters which line it is only if their `done` lines differ.
                self.missing.add(effect.line)
                return False
            effect.line = able[0].id
        return self.world.line(agent, effect.line) is not None

    def _match(self, agent: Agent, id: str) -> Match | None:
        """None if the line is where it was, or is nowhere."""
        if (agent.character, id) not in self._moves:
            self._moves[agent.character, id] = self._find(agent, id)
        return self._moves[agent.character, id]

    def _find(self, agent: Agent, id: str) -> Match | None:
        keys = usage.owners(self.pack, agent.character)
        owner = next((it for key in keys if (it := self.owners.get(key)) and id in it.lines), None)
        if owner is None:
            return None
        in_place = owner.matches.get(id)
        if id in self.pack.script or (in_place and in_place.keeps_words):
            return in_place
        entry = owner.lines[id]
        old, come = next(line for line in entry.lines if line.id == id), list(self._newcomers(keys))
        match = matching.elsewhere(
            old, [line for _, line in come], self.pack.variable_names, is_recent=id not in entry.lost
        )
        if in_place and not match.keeps_words:
            return in_place
        if not match.after and old.text is None and not owner.now[entry.place] and id not in entry.lost:
            # Only an id is known, and its fact is gone. Any reward that has not come up yet may be the one.
            seen = {now.place for now in owner.now.values() if now}
            unseen = (line for place, line in come if place.startswith(entry.section) and place not in seen)
            match = Match([old], [line for line in unseen if line.rewards and line.once == old.once], False)
        if not match.after:
            self.missing.add(id)
        return match if match.after else None

    def _newcomers(self, keys: list[str]) -> Iterator[tuple[str, UsedLine]]:
        for key in keys:
            owner = self.owners.get(key)
            for _, place, line in usage.tracked_lines(self.pack, key).values():
                mark = usage.line_mark(place, line)
                if not (owner and (line.id in owner.taken or usage.was_there(owner.used.lines, mark))):
                    yield place, line

    # Facts

    def _carry_facts(self) -> None:
        pack = self.pack
        changed = {
            key: {old: new for old, new in owner.renamed.items() if old != new}
            for key, owner in self.owners.items()
        }
        if not any(changed.values()):
            return
        lore = changed.pop(SHARED, {})
        unique = {
            old: new for own in changed.values() for old, new in own.items() if old not in pack.fact_names
        }
        topics = {SHARED: unique | lore}
        for key in {agent.character for agent in self.everyone if agent.character}:
            facts = usage.facts_of(pack, key)
            topics[key] = {old: new for old, new in lore.items() if old not in facts} | changed.get(key, {})
        acts = {
            key: {pack.asking(old): pack.asking(new) for old, new in each.items()}
            for key, each in topics.items()
        }
        keys = {"": SHARED} | {agent.id: agent.character for agent in self.everyone if agent.character}
        self.renames.topics = {id: topics[key] for id, key in keys.items()}
        self.renames.acts = {id: acts[key] for id, key in keys.items()}
        self._rename_in_memories(lore)

    def _rename_in_memories(self, lore: dict[str, str]) -> None:
        renames = self.renames
        for agent in self.everyone:
            agent.forgotten = [lore.get(key, key) for key in agent.forgotten]
            for bond in agent.bonds.values():
                bond.told = list(dict.fromkeys(renames.topic(key, agent.id) for key in bond.told))
                bond.received = {renames.act(name, agent.id): times for name, times in bond.received.items()}
            for claim in agent.claims.values():
                if not claim.about:
                    told = renames.topic(TELL + claim.what, agent.id).removeprefix(TELL)
                    claim.what = lore.get(claim.what, told)
                elif not claim.target:
                    claim.what = renames.topic(claim.what, claim.about)
            agent.claims = {claim.key: claim for claim in agent.claims.values()}

    # Notes

    def _note_afresh(self) -> None:
        for key, owner in self.owners.items():
            if owner.used == Used():
                continue
            used = self.world.state.part(Usage).of[key] = Used()
            used.entries = {entry.place: entry for entry in owner.now.values() if entry}
            for place, entry in owner.used.entries.items():
                lost = [line for line in entry.lines if line.id in self.missing]
                ids = [line.id for line in lost]
                if now := owner.now[place]:
                    used.entries[now.place].lines += lost
                    used.entries[now.place].lost += ids
                else:
                    plain = [line for line in entry.lines if not line.is_tracked]
                    used.entries.setdefault(place, replace(entry, lines=plain + lost, lost=[entry.key, *ids]))
            if owner.used.facts is not None:
                used.facts = usage.fingerprints(list(usage.facts_of(self.pack, key)))
            if owner.used.lines is not None:
                usage.note_other_lines(self.world, key)


def _tell_parts(world: World, renames: Renames) -> None:
    for kind in Part.__subclasses__():
        for record in world.state.records() if kind.rename is not Part.rename else ():
            if record.has(kind):
                record.part(kind).rename(renames)


def _quote(lines: list[UsedLine], id: str) -> str:
    return next((repr(line.text) for line in lines if line.id == id and line.text is not None), id)


def _options(match: Match) -> str:
    return " or ".join(dict.fromkeys(repr(line.text) for line in match.after[:4]))
