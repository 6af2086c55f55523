"""Find the topic inside a phrase of a motion: 'zoos' in 'lifting the ban on zoos'."""

import re

from bot.engine.lexicon import Found, lexicon
from knowledge import english
from knowledge.terms import Frame

ADVERBS = (
    r"(?:(?:(?!(?:\w*(?:pp|mp|ep|tip)|re|al|ral|tal|bul|f|fami)ly\b)\w+ly|outright|always|still"
    r"|ever|also|now|instead|first|just|simply|only|sometimes|largely)(?:,| and| or)? )*"
)
RATHER = (
    r",? (?:rather than|instead of|as opposed to|(?:as )?compared to|in place of"
    r"|at the expense of) "
)


def hostile_deed(thing: str) -> str | None:
    """'Banning phones' in 'schools banning phones', and in 'the decision to ban phones'."""
    if decided := re.search(r"\b(?:decision|attempts?|efforts?|plans?|move|calls?) to (.+)", thing):
        return english.gerund(decided[1]) if _is_hostile(decided[1]) else None
    said = thing.split()
    for at in range(1, min(len(said) - 1, 5)):
        if said[at - 1].lower() in english.PREPOSITIONS | english.LINKS:
            return None
        deed = " ".join([english.verb_lemma(said[at]) or "", *said[at + 1 :]])
        if english.is_gerund(said[at]) and english.is_plural(said[at - 1]) and _is_hostile(deed):
            return " ".join(said[at:])
    return None


def _is_hostile(deed: str) -> bool:
    verb = lexicon().verbs.at_start(deed)
    return verb is not None and verb.against


def peel(phrase: str) -> tuple[str, bool, Frame | None]:
    """The topic under any 'ban on' or 'subsidising', and whether those work against it."""
    first, _, rest = phrase.partition(" ")
    found = lexicon().nouns.at_start(phrase)
    if not found and english.is_gerund(first) and not rest.startswith("of "):
        found = lexicon().verbs.at_start(f"{english.verb_lemma(first)} {rest}")
        found = found if found and _says_more(found) else None
    if not found or not found.rest or re.match(r"(?:and|or|for|in|on) ", found.rest):
        return trim(phrase), False, None
    topic, flipped, inner = peel(as_thing(found.rest, found.frame))
    frame = None if found.frame is Frame.VALUE else found.frame
    return topic, flipped != found.against, combine(frame, found.against, inner)


def _says_more(verb: Found) -> bool:
    """'Introducing' adds nothing to a topic, unless what it introduces is a ban or the like."""
    return (
        verb.against or verb.frame is not Frame.POLICY or bool(lexicon().nouns.at_start(verb.rest))
    )


def with_peeled(verb: str, phrase: str, topic: str) -> str:
    """'Lift' as 'lift the ban on'."""
    return f"{verb} {phrase[: max(phrase.find(topic.split()[0]), 0)]}".strip().lower()


def combine(outer: Frame | None, against: bool, inner: Frame | None) -> Frame | None:
    """Lifting a ban permits, and imposing one restricts."""
    if inner is Frame.RESTRICT and outer in (Frame.ABOLISH, Frame.POLICY):
        return Frame.PERMIT if against else Frame.RESTRICT
    return outer or inner


def as_thing(target: str, frame: Frame) -> str:
    """'Parents to sue' and 'parents from suing' as 'parents suing'."""
    if found := re.fullmatch(r"(.+?) from ((\w+ing)\b.*)", target):
        return f"{found[1]} {found[2]}"
    for to in re.finditer(rf"(?:^| )to {ADVERBS}(?=(\w+))", target):
        leads = not to.start() or frame in (Frame.PERMIT, Frame.REQUIRE)
        is_right = re.search(r"\b(?:right|freedom|duty)$", target[: to.start()])
        if leads and not is_right and english.verb_lemma(to[1]) == to[1].lower():
            return f"{target[: to.start()]} {english.gerund(target[to.end() :])}".strip()
    return target


def trim(topic: str) -> str:
    topic = re.split(
        rf"{RATHER}|,? (?:even (?:if|when|where|at)|regardless|in order to|in favou?r of"
        r"|because)\b",
        topic,
    )[0]
    topic = re.sub(r" (?:more|less) \w+ly$", "", topic)
    return re.sub(r"^(?:all forms of|all(?: of)?|any) ", "", topic, flags=re.I).strip(" ,") or topic
