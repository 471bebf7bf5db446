"""The placeholders for a person or a thing that was named, and for who named them."""

from collections.abc import Mapping

from brain.pack.model.topics import SHOWN, TELL, is_showing
from brain.world.state import Agent, Scalar
from brain.world.world import World


def named_in(world: World, act: str, args: Mapping[str, Scalar]) -> dict[str, Scalar]:
    """Only those that there are, so that a variable of the same name is not hidden."""
    values: dict[str, Scalar] = {}
    key = act.removeprefix(SHOWN) if is_showing(act) else args.get("thing")
    if isinstance(key, str) and (thing := world.pack.things.get(key)):
        values |= {"thing": thing.called(key), "heard.thing": key}
    key = args.get("person")
    if isinstance(key, str) and (person := world.pack.characters.get(key)):
        name = person.name if "{" not in person.name else ""
        values |= {"person": name or key.replace("_", " ").title(), "heard.person": key}
    return values


def named_in_claim(world: World, me: Agent, topic: str) -> dict[str, Scalar]:
    """For passing on what one has been told."""
    claim = me.claims.get(topic.partition(".")[0].removeprefix(TELL))
    if claim is None:
        return {}
    source = world.anyone(claim.source)
    name = world.name(source) if source else ""
    return named_in(world, "", {"person": claim.person, "thing": claim.thing}) | (
        {"source": name} if name else {}
    )
