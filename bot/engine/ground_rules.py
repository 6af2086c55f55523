"""The user's definitions, exemptions and counter-proposals, and what they put out of bounds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.engine.phrasebook import Phrasebook
from bot.engine.records import GroundRule, RuleKind
from knowledge import english
from knowledge.cleaning import concepts_in

KINDS: tuple[RuleKind, ...] = ("exemption", "definition", "counter-proposal")
MOST_WORDS = 14
# Where the thing named ends, and the reason for naming it begins.
END = re.compile(
    r"[.;:?!]|,? (?:because|since|as they|which|so that|so|but|from (?:the|this|my|our"
    r"|it))\b|, (?!\w+(?: \w+)?(?:,| and| or))",
    re.I,
)


def rule_in(passage: str, phrasebook: Phrasebook) -> GroundRule | None:
    said = english.tidy(passage)
    said = said.lower() if said.isupper() else said
    for kind in KINDS:
        for pattern in phrasebook.rules[kind]:
            if found := re.search(pattern, said, re.I):
                words = english.lower_first(END.split(found["words"])[0].strip(" ,"))
                content = set(english.words(words)) - english.FUNCTION_WORDS
                if content and len(words.split()) <= MOST_WORDS:
                    return GroundRule(kind=kind, words=words)
    return None


@dataclass(frozen=True)
class Bounds:
    """What the bot's material may no longer say."""

    exempt: frozenset[str] = frozenset()
    inaction: str | None = None  # the pattern of a charge that the user would do nothing

    def allow(self, text: str) -> bool:
        if self.exempt and not self.exempt.isdisjoint(english.key(text).split()):
            return False
        return not (self.inaction and re.search(self.inaction, text, re.I))


def bounds_of(rules: Iterable[GroundRule], statement: str, phrasebook: Phrasebook) -> Bounds:
    """'Sanctuaries' are known by that noun, and 'breeding zoos' by what sets them apart."""
    exempt: set[str] = set()
    inaction = None
    common = {*english.key(statement).split(), *english.FUNCTION_WORDS, *phrasebook.broad_words}
    for rule in rules:
        inaction = phrasebook.inaction if rule.kind == "counter-proposal" else inaction
        for thing in concepts_in(rule.words) if rule.kind == "exemption" else ():
            exempt |= {english.key(english.head(thing))} - common or set(
                english.key(thing).split()
            ) - common
    return Bounds(frozenset(exempt), inaction)
