"""Puts one of a pack's scenes on the stage, and plays its script."""

import functools
import math
from collections.abc import Callable, Iterator, Sequence

from msgspec import to_builtins

from brain import Pack
from brain.pack.model.characters import Character
from brain.pack.model.scenes import Direction, EffectHandler, Scene, SceneAgent, ScriptStep
from brain.pack.model.spelling import suggest
from brain.world.space import yaw_towards
from bridge.errors import UserError
from bridge.stage.bodies import Area
from bridge.stage.stage import PLAYER, Stage, arc
from bridge.wire import Message

_ELBOW_ROOM = 1.0  # metres of a ring's edge for each person
_CROWD = 12  # of each template, in a pack's default scene
_VISITED = 4


def choose_scene(pack: Pack, name: str | None) -> tuple[str, Scene]:
    """The scene of that name, else the pack's first, else one made up from its characters."""
    scenes = pack.scenes or {"default": default_scene(pack)}
    name = name or next(iter(scenes))
    if name not in scenes:
        raise UserError(f"the pack has no scene '{name}'. {suggest(name, scenes)}")
    return name, scenes[name]


def people_of(pack: Pack) -> dict[str, Character]:
    """The pack's characters, without the nameless ones that are only there to be extended."""
    bases = {character.extends for character in pack.characters.values()}
    return {key: each for key, each in pack.characters.items() if each.name or each.names or key not in bases}


def default_scene(pack: Pack) -> Scene:
    """Everybody wanders in a square, and a visitor asks the first few what they have to tell."""
    if not pack.characters:
        raise UserError("the pack has no characters, so there is nobody to play a scene")
    people = people_of(pack)
    counts = {key: _CROWD if character.names else 1 for key, character in people.items()}
    side = 4 * math.sqrt(sum(counts.values()))
    extras = [
        SceneAgent(character=key, count=count, area=(0, 0, side, side)) for key, count in counts.items()
    ]
    script: list[ScriptStep] = []
    for extra, character in list(zip(extras, people.values(), strict=True))[:_VISITED]:
        to = (extra.ids[0],)
        script.append(ScriptStep(walk_to=to[0], say="Hello!", to=to))
        questions = [fact.asked[0] for fact in character.facts.values() if fact.asked]
        script += [ScriptStep(say=question, to=to) for question in questions[:3]]
        script.append(ScriptStep(say="Goodbye.", to=to))
    visitor = SceneAgent(
        player=True, id="visitor" if PLAYER in pack.characters else "", pos=(0, 0, side / 2 + 2)
    )
    return Scene(agents=(*extras, visitor), script=tuple(script))


def effect_handlers(pack: Pack) -> dict[str, EffectHandler]:
    """How the pack's scenes answer each effect. The first scene that names one wins."""
    return {
        name: handler for scene in reversed(pack.scenes.values()) for name, handler in scene.effects.items()
    }


def face_to_face(characters: Sequence[str]) -> tuple[SceneAgent, ...]:
    """A player at the origin, and these characters standing their ground in an arc before it."""
    spots = zip(characters, arc(len(characters)), strict=True)
    cast = [
        SceneAgent(character=key, pos=pos, yaw=yaw_towards(pos, (0, 0, 0)), anchored=True)
        for key, pos in spots
    ]
    return (*cast, SceneAgent(player=True, id="you" if PLAYER in characters else "", pos=(0, 0, 0)))


class SceneRunner:
    """A scene in progress."""

    def __init__(self, stage: Stage, pack: Pack, scene: Scene) -> None:
        self.stage, self.scene = stage, scene
        self._extras = scene.cast(pack.characters)
        self.players = [agent for extra in self._extras if extra.player for agent in extra.ids]
        self.holds = {id: list(it.holds) for it in self._extras if it.holds is not None for id in it.ids}
        self._lines_said = 0
        stage.watchers.append(self._count_line)
        stage.on_effect = self._carry_out
        self._set_the_scene()
        stage.spawn_all(self._entrances())

    def begin(self) -> None:
        """Starts the scene's conversations, now or when their time comes."""
        for direction in sorted(self.scene.direct, key=lambda each: each.at):
            self.stage.schedule(direction.at, functools.partial(self._direct, direction))

    def hand(self, agent: str, things: Sequence[str]) -> None:
        """Tells the brain all that an agent now carries."""
        self.holds[agent] = list(dict.fromkeys(things))
        self.stage.request("perception", agents=[{"id": agent, "holds": self.holds[agent]}])

    def play(self, seconds: float | None = None) -> None:
        """Begins, runs the script, and lets the scene go on until that time."""
        self.begin()
        stage = self.stage
        stage.curtain = self.scene.seconds if seconds is None else seconds
        steps = (step for beat in self.scene.script for step in self._steps(beat))
        while stage.t < stage.curtain - 1e-6 and not self._is_over() and (step := next(steps, None)):
            step()
        stage.wait_until(self._is_over, stage.curtain - stage.t)
        stage.curtain = math.inf

    def _is_over(self) -> bool:
        return self.scene.lines is not None and self._lines_said >= self.scene.lines

    def _count_line(self, event: Message) -> None:
        self._lines_said += event.get("do") == "say"

    def _steps(self, beat: ScriptStep) -> Iterator[Callable[[], object]]:
        stage, agent = self.stage, beat.agent or self.players[0]
        yield lambda: stage.wait(beat.at - stage.t)
        if (target := beat.walk_to) is not None:
            yield lambda: stage.walk_to(target, agent)
        if beat.say or beat.act or beat.gesture:
            fields = {"act": beat.act or None, "gesture": beat.gesture, "to": list(beat.to) or None}
            yield lambda: stage.say(beat.say or None, agent, **fields)

    def _direct(self, direction: Direction) -> None:
        members = direction.members or [agent for agent in self.stage.cast.slots if agent not in self.players]
        archetype, end = direction.archetype or None, direction.end or None
        self.stage.direct(*members, level=direction.level, archetype=archetype, end=end)

    def _set_the_scene(self) -> None:
        scene = self.scene
        places = [_given(place) | {"id": place.id or place.kind} for place in scene.places]
        if places or scene.seats:
            self.stage.set(places=places, seats=[_given(seat) for seat in scene.seats])
        if scene.variables:
            self.stage.set(variables=scene.variables)
        if scene.calendar:
            self.stage.request("perception", calendar=to_builtins(scene.calendar))

    def _entrances(self) -> Iterator[tuple[Message, Area | None]]:
        unplaced = sum(each.count for each in self._extras if not (each.pos or each.area or each.seat))
        ring = _ring(unplaced)
        for extra in self._extras:
            area = Area(*extra.area) if extra.area else None
            fields = _given(extra)
            del fields["count"]
            fields.pop("area", None)
            for agent in extra.ids:
                if extra.pos or extra.seat:
                    spot = {}
                else:
                    spot = self.stage.somewhere_in(area) if area else next(ring)
                yield spot | fields | {"id": agent}, area

    def _carry_out(self, effect: Message) -> str | None:
        if not (handler := self.scene.effects.get(effect["name"])):
            return None
        if handler.refuse:
            return handler.refuse
        changes, held = dict(handler.sets), self.stage.query("variables")["variables"]
        spent = [(variable, argument, -1) for variable, argument in handler.spends.items()]
        earned = [(variable, argument, 1) for variable, argument in handler.earns.items()]
        for variable, argument, sign in spent + earned:
            try:
                left = float((held | changes)[variable]) + sign * float(effect["args"][argument])
            except (KeyError, TypeError, ValueError):
                return f"the scene needs numbers in the variable '{variable}' and the argument '{argument}'"
            if left < 0:
                return f"not enough {variable}"
            changes[variable] = left
        if changes:
            self.stage.set(variables=changes)
        if (handler.gives or handler.takes) and (player := effect.get("player")):
            given, taken = (effect["args"].get(name) for name in (handler.gives, handler.takes))
            self.hand(player, [str(it) for it in (*self.holds.get(player, ()), given) if it and it != taken])
        return None


def _ring(count: int) -> Iterator[Message]:
    """Spots around the origin, facing it."""
    radius = max(0.6, count * _ELBOW_ROOM / math.tau)
    for index in range(count):
        angle = math.tau * index / count
        pos = [radius * math.sin(angle), 0.0, -radius * math.cos(angle)]
        yield {"pos": pos, "yaw": yaw_towards(pos, (0, 0, 0))}


def _given(content: object) -> Message:
    """The fields that a writer filled in, as a request carries them."""
    fields = to_builtins(content)
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in fields.items()
        if value is not None and value is not False and value not in ("", {})
    }
