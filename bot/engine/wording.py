"""Turn a motion, as people type it, into one plain sentence."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from bot.engine.lexicon import lexicon
from knowledge import english

HOUSE = r"(?:this [a-z]ouse|the house(?= would| believes)|th)"
HOUSE_VERBS = ("would", "believes", "regrets", "supports", "opposes", "prefers")
SLIDE = re.compile(
    r"[(\[]?\b(?:info ?-?slide|(?:clarifying )?information(?: slide)?|info|context)\s*:", re.I
)
LEAD_IN = re.compile(
    r"^(?:(?:the )?(?:motion|resolution|topic)(?: is\b)?\s*:|(?:be it )?resolved\b[:,]?"
    r"|r(?:ound )?\d\s*[:.-]|[-*\u2022]|\d+[.)] )?"
    r"\s*(?:that\b)?\s*",
    re.I,
)
ROUND = re.compile(r" - (?:(?:grand|semi|quarter|octo)[ -]?)?(?:finals?|round)(?: \d+)?$", re.I)
QUESTION = re.compile(
    r"(should|must|is|are|was|were|does|do|did|has|have|can|would|will) (.+)", re.I
)


@dataclass(frozen=True)
class Wording:
    """A motion with its tournament dress taken off."""

    clause: str  # "we should ban zoos"
    actor: str | None = None
    context: str = ""  # "In sanctuary cities", or a story that sets the scene
    slide: str = ""


def read_wording(motion: str) -> Wording:
    text = re.sub(r"#\w+|\[[^\]]*\d[^\]]*\]|\*", "", english.tidy(motion)).strip()
    text = re.sub(ROUND, "", re.sub(r"\bit's\b", "it is", text))
    text = re.sub(r"\bTH,? \(?(as .+?)[,)]* (BT|[WBSORP]) ", r"TH, \1, TH\2 ", text)
    if re.fullmatch(r"([\"']).*\1\.?", text):
        text = text.rstrip(".")[1:-1]
    text = _spell_out(_sentence_case(text))
    houses = list(re.finditer(rf"(?<![\w-]){HOUSE}\b[,:]?\s*", text, re.I))
    houses = [house for house in houses if house[0].strip(" ,:").lower() != "th"] or houses
    context, text = (text[: houses[0].start()], text[houses[0].end() :]) if houses else ("", text)
    text, *slide = SLIDE.split(text, maxsplit=1) if not SLIDE.match(text) else [text]
    while (shorter := re.sub(r"\s*\([^()]*\)(?!$)|\s+\([^()]*\)?$", "", text)) != text:
        text = shorter
    said = re.split(r"(?<=[a-z]{3}[.?!])\s+(?=[A-Z])", text.strip())
    chosen = 0 if houses else max(range(len(said)), key=lambda at: "should" in said[at].lower())
    text = LEAD_IN.sub("", said.pop(chosen)).strip(" .?!,;:")
    actor, text = _split_actor(text)
    clause = _house_clause(text) if houses else _statement(text)
    context = re.sub(r"\bmotion\W*$", "", LEAD_IN.sub("", context), flags=re.I).strip(' ,:-"')
    if actor is None and (role := re.fullmatch(r"as (.+)", context, re.I)):
        actor, context = role[1], ""
    return Wording(clause, actor, context, " ".join([*said, *slide]).strip(" )]"))


def _sentence_case(text: str) -> str:
    """Lower what shouting or Title Case raised, and keep what may be a name."""
    if not re.search("[a-z]", text):
        return text.lower()
    house = rf"^.*?\b(?:{HOUSE}\b,? (?:\w+ (?:that )?)?|th[a-z]{{1,2}}\b(?<!the))"
    long_words = re.findall(r"\b[^\W\d]{3,}", re.sub(house, "", text, flags=re.I))
    common = [
        word for word in long_words if english.lemmas(word) and word not in english.FUNCTION_WORDS
    ]
    if len(common) < 2 or sum(word[0].isupper() for word in common) < 0.8 * len(common):
        return text
    return re.sub(r"\b[A-Z][a-z]*\b", lambda word: english.lower_first(word[0]), text)


def _spell_out(text: str) -> str:
    short = lexicon().abbreviations
    text = re.sub(r"\bT\.H\.(?:(\w)\.)?(?:(\w)\.)?", r"TH\1\2", text)
    pattern = rf"\b(?:{'|'.join(short)})\b(?<!THC)(?<!thc)(?<!(?<=\w )tho)[,:]?|^thc\b"
    return re.sub(
        pattern,
        lambda found: f"this house {short[found[0].lower().strip(',:')]} ",
        text,
        flags=re.I,
    ).replace("  ", " ")


def _split_actor(text: str) -> tuple[str | None, str]:
    verbs = (
        "would|will|believes?|regrets?|supports?|opposes?|prefers?|welcomes?|should|we|this house"
    )
    patterns = (
        rf"(?:acting |being |which is )?as (.+?),\s*(?=(?:{verbs})\b)(?:this house )?(.+)",
        rf"(?:acting |being |which is )?as (.+?),? (?=(?:{verbs})\b)(?:this house )?(.+)",
        rf"(?:being|which is) (.+?),? (?=(?:{verbs})\b)(.+)",
    )
    for pattern in patterns:
        if found := re.fullmatch(pattern, text, re.I):
            return found[1].strip(" ,"), found[2]
    if found := re.fullmatch(
        r"(would|believes(?: that)?|regrets|supports|opposes|prefers) ?,? as ([^,]+), (.+)",
        text,
        re.I,
    ):
        return found[2], f"{found[1]} {found[3]}"
    if found := re.fullmatch(r"as ([^,]+), (.+)", text, re.I):
        return found[1], f"would {found[2]}"
    return None, text


def _house_clause(text: str) -> str:
    """What follows 'this House', with 'we' for the House."""
    text = re.sub(
        r"^(?:we |(?!as )[^,]+, (?=would |believes |regrets |supports |opposes |prefers ))",
        "",
        text,
        flags=re.I,
    )
    verb, _, rest = text.partition(" ")
    verb = verb.lower().strip(",:")
    if not english.lemmas(verb):
        verb = next(iter(get_close_matches(verb, HOUSE_VERBS, 1, 0.75)), verb)
    if verb in ("would", "will", "should"):
        rest = english.lower_first(re.sub(r"^(?:would|,) ?", "", rest, flags=re.I))
        return f"we {rest}" if re.match("prefer |rather ", rest) else f"we should {rest}"
    if verb in ("believes", "believe", "thinks", "holds", "that") and not re.match(
        r"in [^,]+$", rest
    ):
        rest = re.sub(r"^(?:that\b[,:]? ?)*", "", rest, flags=re.I)
        return re.sub(r"^it should", "we should", english.lower_first(rest))
    if verb in ("does", "do") and rest.startswith("not "):
        return f"we do {rest}"
    if english.verb_lemma(verb) is None:
        return text
    return f"we {english.plural_verb(verb)} {rest}"


def _statement(text: str) -> str:
    """A question or an order, as the statement that the side for it defends."""
    text = english.lower_first(
        re.sub(r"^(?:we|i) (?:believe|think) (?:that )?", "", text, flags=re.I)
    )
    text = re.sub(r"^we would (?!rather|prefer)", "we should ", text)
    text = re.sub(r"\b(should|must|do|does|is|are)n'?t\b", r"\1 not", text, flags=re.I)
    if question := QUESTION.fullmatch(text):
        helper, rest = question[1].lower(), question[2].split()
        at = _predicate_start(helper, rest)
        return " ".join([*rest[:at], helper, *rest[at:]])
    order = lexicon().verbs.at_start(text)
    if (
        order
        and order.rest
        and not re.search(r"\b(?:should|must|is|are|does|do|has)\b", text, re.I)
    ):
        plain_noun = "NOUN" in english.lemmas(order.words) and order.words not in (
            "ban",
            "end",
            "stop",
        )
        if not plain_noun or len(order.rest.split()) > 1:
            return f"we should {text}"
    return text


def _predicate_start(helper: str, said: list[str]) -> int:
    """Where the subject of a question ends: after 'schools' in 'should schools ban phones'."""
    if said[0].lower() in english.PRONOUNS:
        return 1
    if helper in ("is", "are", "was", "were"):
        verdict = lexicon().verdicts.first_in(" ".join(said[1:]))
        at = 1 + len(verdict[0].split()) if verdict else len(said) - 1
        while at > 1 and (
            said[at - 1] in (*english.ARTICLES, "more", "ever") or said[at - 1].endswith("ly")
        ):
            at -= 1
        return at

    def likelihood(at: int) -> float:
        word, before = said[at].lower(), said[at - 1].lower()
        verb = english.verb_lemma(word)
        if (
            verb != word and not (verb and helper in ("has", "have"))
        ) or before in english.DETERMINERS | english.PREPOSITIONS:
            return -len(said)
        surely = word in ("be", "have", "do") or set(english.lemmas(word)) == {"VERB"}
        known = lexicon().verbs.at_start(" ".join(said[at:])) is not None
        return (
            2 * surely
            + known
            + 2 * (english.is_plural(before) or said[at - 1][0].isupper())
            - at / 3
        )

    at = max(range(1, len(said)), key=likelihood, default=1)
    while at > 1 and (
        said[at - 1] in ("not", "ever", "still") or set(english.lemmas(said[at - 1])) == {"ADV"}
    ):
        at -= 1
    return at
