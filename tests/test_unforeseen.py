"""Links that the user asserts, and the ground rules that they set."""

import pytest

from bot.engine.ground_rules import rule_in
from bot.engine.phrasebook import load_phrasebook

QUAY = "THW move the market to the quay"


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("Carbon taxes reduce emissions.", [("Carbon taxes", "negative", "emissions")]),
        ("CARBON TAXES REDUCE EMISSIONS", [("CARBON TAXES", "negative", "EMISSIONS")]),
        ("Gambling leads to debt.", [("Gambling", "positive", "debt")]),
        ("Carbon taxes do not reduce emissions.", []),
        ("Do carbon taxes reduce emissions?", []),
        ("They say carbon taxes reduce emissions; that is false.", []),
        ("There is no evidence that carbon taxes reduce emissions.", []),
        ("Good evening, everyone.", []),
    ],
)
def test_only_an_asserted_link_is_heard(opponent, text, links):
    assert [(r.source, r.sign, r.target) for r in opponent.listener.relations(text)] == links


def test_a_link_that_no_material_foresaw_is_attacked_by_name(debate):
    turn = debate(QUAY, "against").say("Salt spray damages awnings.")
    (rebuttal,) = [part for part in turn.reply.parts if part.role == "rebuttal"]
    assert rebuttal.relations == turn.points[0].relations != ()
    assert "salt spray" in rebuttal.text and "awnings" in rebuttal.text


def test_a_link_that_the_slide_grants_is_not_denied(debate):
    market = debate(QUAY, "against", info="Salt spray damages awnings.")
    assert [link.target for link in market.flow.setup.reading.relations] == ["awnings"]
    granted = [
        form.format(source="salt spray", target="awnings")
        for form in market.opponent.phrasebook.say["granted link"]
    ]
    text = market.say("Salt spray damages awnings.").reply.text
    assert any(form in text for form in granted)


@pytest.mark.parametrize(
    ("said", "rule"),
    [
        ("We would exempt sanctuaries, because they take in strays.", ("exemption", "sanctuaries")),
        ("My ban doesn't apply to aquariums or farms.", ("exemption", "aquariums or farms")),
        ("SANCTUARIES WOULD BE EXEMPT", ("exemption", "sanctuaries")),
        ("By zoos I mean parks run for profit, not sanctuaries.", ("exemption", "sanctuaries")),
        (
            "We define a zoo as any park that charges to see animals.",
            ("definition", "any park that charges to see animals"),
        ),
        (
            "Instead, we would inspect them every year.",
            ("counter-proposal", "inspect them every year"),
        ),
        ("Nobody gains except the owners.", None),
        ("High prices exclude poor families.", None),
        ("They should be in the wild instead.", None),
    ],
)
def test_a_ground_rule_is_told_from_an_argument(said, rule):
    found = rule_in(said, load_phrasebook())
    assert (found and (found.kind, found.words)) == rule


def test_what_is_exempt_is_never_held_against_the_user(debate):
    def later_replies(opening):
        zoos = debate()
        first = zoos.say(opening)
        return first, " ".join(zoos.say("next").reply.text for _ in range(12))

    first, replies = later_replies("We would exempt veterinary research.")
    assert "veterinary research" in first.reply.parts[0].text
    assert "veterinary research" not in replies + " ".join(p.text for p in first.reply.parts[1:])
    assert "veterinary research" in later_replies("Good evening.")[1]
