"""Small casts for the tests of background talk."""

from tests.support import make_stage

CAST = """\
characters:
  ann: {}
  ben: {}
  seller: {role: seller}
  caller: {phone: true}
"""
QUIET = "places: {street: {share: 0}}\n"
"""Nobody starts talking unless the game says so."""


def couple(source=CAST + QUIET, seed=0, apart=2.5, ann=None, ben=None, **options):
    stage = make_stage(source, seed, **{"tick": 0.25} | options)
    stage.spawn("ann", (0, 0, 0), **ann or {})
    stage.spawn("ben", (apart, 0, 0), **ben or {})
    return stage


def play_out(stage, limit=400):
    stage.wait_until(lambda: not stage.conversations, limit)
    assert not stage.conversations
    assert not stage.warnings


def archetypes(stage):
    """What each conversation went through, in order."""
    played = stage.played("conversation")
    return [each.get("archetype") for each in played if each["phase"] != "ended"]


def situations(stage):
    return [each["situation"] for each in stage.query("conversations")["conversations"]]


def world_of(stage):
    return stage.exchange.brain._director.world
