"""The market's merchant, in typed English."""

import random

import pytest

from tests.protocols.talking import Naming, acts, assert_well_spoken, do, effects, scripted
from tests.support import make_pack, meet


@pytest.fixture
def stall():
    stage = meet("market", "merchant", tick=0.5)
    yield stage
    assert_well_spoken(stage)


def says_price(lines, price):
    return any(str(price) in text for text in scripted(lines))


def test_a_haggle_ends_in_one_sale_and_the_next_can_begin(stall):
    assert says_price(stall.say("what does that lantern cost?"), 20)
    assert acts(stall.say("12")) == ["haggle.countered"]
    assert says_price(stall.say("knock 3 off"), 16)
    assert acts(stall.say("fine"))[:2] == ["haggle.agreed", "haggle.sold"]
    assert says_price(stall.say("yes"), 5)  # She has suggested the oil.
    assert effects(stall, "sale") == [{"item": "lamp", "price": 16}]
    stall.say("and the rope?")
    stall.say("ok")
    assert effects(stall, "sale")[1:] == [{"item": "rope", "price": 12}]
    assert type(effects(stall, "sale")[0]["price"]) is int


def test_saying_yes_again_before_she_has_finished_buys_nothing_more(stall):
    stall.say("how much for the lamp")
    for _ in range(4):
        stall.utter(text="yes")
    stall.listen()
    assert len(effects(stall, "sale")) == 1


@pytest.mark.parametrize("line", ["fine, 13", "13. deal?", "yes. 13", "I'll take the sword"])
def test_she_does_not_take_the_asking_price_from_someone_who_meant_otherwise(stall, line):
    stall.say("how much for the lamp")
    assert len(stall.say(line)) == 1
    assert effects(stall, "sale") == []


def test_she_breaks_off_to_return_a_greeting_or_answer_and_picks_the_haggle_up(stall):
    stall.say("how much for the lamp")
    stall.say("12")
    for aside, answer in [("hello", "greet"), ("what's your name?", "inform")]:
        lines = stall.say(aside)
        assert acts(lines) == [answer, "haggle.bargaining.remind"]
        assert says_price(lines, 17)
    stall.say("yes")
    assert effects(stall, "sale") == [{"item": "lamp", "price": 17}]


def test_she_returns_a_second_persons_greeting_and_comes_back_to_her_customer(stall):
    stall.say("how much for the lamp")
    stall.say("12")
    stall.spawn("friend", (1, 0, -0.3), player=True)
    lines = stall.say("good morning", "friend", to="merchant")
    assert (lines[0].act, lines[0].to) == ("greet", ["friend"])
    assert (lines[-1].act, lines[-1].to) == ("haggle.bargaining.remind", ["player"])
    stall.say("yes", "friend", to="merchant")
    assert effects(stall, "sale") == []
    stall.say("yes", to="merchant")
    assert effects(stall, "sale") == [{"item": "lamp", "price": 17}]


def test_a_refused_sale_is_followed_and_a_smaller_offer_goes_through(stall):
    stall.on_effect = lambda effect: "too little gold" if effect["args"]["price"] > 18 else None
    stall.say("how much for the lamp")
    assert acts(stall.say("I'll take it")) == ["haggle.agreed", "haggle.short"]
    assert "haggle.sold" in acts(stall.say("I only have 18"))
    assert [sale["price"] for sale in effects(stall, "sale")] == [20, 18]


def test_her_patience_runs_out_and_sooner_in_a_bad_mood():
    def rounds(mood):
        stage = meet("market", "merchant", tick=0.5)
        stage.set(social=[{"agent": "merchant", "mood": mood}])
        stage.say("how much is the cloak")
        answers = (acts(stage.say(str(bid))) for bid in range(40, 55))
        return next(count for count, said in enumerate(answers) if "haggle.broken_off" in said)

    assert rounds(0.1) < rounds(0.9)


def test_prices_rise_for_someone_she_dislikes_and_she_says_so(stall):
    stall.set(social=[{"agent": "merchant", "towards": "player", "affinity": -0.2}])
    lines = stall.say("how much for the lamp")
    assert acts(lines) == ["haggle.dear_quote"]
    assert says_price(lines, 26)


@pytest.mark.parametrize(
    "path", [["ask_price", "accept_price"], ["ask_price", "offer_price", "accept_price"]]
)
def test_hints_alone_are_enough_to_buy(stall, path):
    for act in ["ask_wares", *path]:
        stall.choose(next(hint for hint in stall.hints() if hint["act"] == act))
    assert len(effects(stall, "sale")) == 1


def test_a_longer_menu_offers_every_good(stall):
    offered = {hint["args"].get("thing") for hint in stall.hints(count=10) if hint["act"] == "ask_price"}
    assert offered >= {"lamp", "oil", "rope", "knife", "cloak"}


@pytest.mark.parametrize("seed", range(6))
def test_no_customer_gets_under_the_reserve_or_stuck(seed):
    chance, stage = random.Random(seed), meet("market", "merchant", seed=seed, twin=False, tick=0.5)
    reserves = {"lamp": 13, "oil": 3, "rope": 8}
    remarks = [
        "yes",
        "no",
        "too_dear",
        "meet_halfway",
        "decline",
        "insult",
        "praise",
        "maybe",
        "ask_wares",
        "ask_about",
        "greet",
    ]
    for _ in range(60):
        roll = chance.random()
        if roll < 0.2:
            lines = do(stage, "ask_price", thing=chance.choice([*reserves]))
        elif roll < 0.6:
            lines = do(
                stage, "offer_price", **chance.choice([{"amount": chance.randint(0, 20)}, {"change": -2}])
            )
        else:
            lines = do(stage, chance.choice(remarks))
        assert lines
    assert all(sale["price"] >= reserves[sale["item"]] for sale in effects(stage, "sale"))
    do(stage, "ask_price", thing="knife")
    do(stage, "yes")
    assert effects(stage, "sale")[-1]["item"] == "knife"
    assert_well_spoken(stage)


def test_she_charges_more_to_someone_whom_she_has_heard_insult_another(stall):
    stall.spawn("bystander", (1.5, 0, 0.5), character="townsperson")
    stall.say(act="insult", to="bystander")
    stall.say(act="greet", to="merchant")
    assert acts(stall.say("how much for the lamp", to="merchant"))[-1] == "haggle.dear_quote"


def test_asking_why_not_gets_a_reason_and_buys_nothing(stall):
    stall.say("how much for the lamp")
    stall.say("would you take 10")
    assert acts(stall.say("why not")) == ["haggle.justified"]
    assert effects(stall, "sale") == []


@pytest.mark.parametrize("line", ["oh all right", "all right then", "sure, why not"])
def test_a_grudging_yes_closes_the_deal(stall, line):
    stall.say("how much for the lamp")
    stall.say(line)
    assert effects(stall, "sale") == [{"item": "lamp", "price": 20}]


def test_admiring_the_goods_opens_a_haggle_and_pleading_moves_it_on(stall):
    assert says_price(stall.say("what a lovely lamp"), 20)
    assert acts(stall.say("please?")) == ["haggle.invited"]
    assert acts(stall.say("come on")) == ["haggle.eased"]


def test_two_clauses_that_each_ask_for_something_are_two_haggles():
    stage = meet("market", "merchant", twin=False)
    stage.exchange.brain.reload(make_pack("market"), Naming())
    stage.say("ask_for lamp; ask_for rope")
    for _ in range(2):
        do(stage, "yes")
    assert sorted(sale["item"] for sale in effects(stage, "sale")) == ["lamp", "rope"]
    assert "haggle.one_at_a_time" not in acts(stage.say("decline oil; ask_for knife"))


def test_taking_another_thing_as_well_keeps_the_price_that_was_won(stall):
    do(stall, "ask_price", thing="lamp")
    do(stall, "offer_price", amount=12)
    do(stall, "accept_price", thing="lamp", other_thing="oil")
    do(stall, "yes")
    assert effects(stall, "sale") == [{"item": "lamp", "price": 17}, {"item": "oil", "price": 5}]
