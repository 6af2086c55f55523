"""As much English grammar as reading a motion and filling a slot need."""

import re
import unicodedata
from functools import lru_cache

import lemminflect


def _set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


ARTICLES = _set("a an the")
DETERMINERS = ARTICLES | _set("all any some their its his her our your my these those this every")
PREPOSITIONS = _set(
    "about above across after against among around as at before behind between beyond by despite"
    " during for from in inside into of off on onto out outside over through throughout to toward"
    " towards under until up upon via with within without"
)
LINKS = _set(
    "and or but nor so yet because since if when where while whether unless although though that"
    " which who whom whose what why how than then even"
)
AUXILIARIES = _set(
    "am is are was were be been being do does did has have had will would shall should can could"
    " may might must ought"
)
PRONOUNS = _set("i me you he him she it we us they them there here one myself itself themselves")
FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | LINKS | AUXILIARIES | PRONOUNS | _set("not no")
PLURALS = _set("people police media children men women cattle")

QUOTE_MARKS = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--", "\ufeff\u200b")


def tidy(text: str) -> str:
    """One line, with plain quotation marks and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(QUOTE_MARKS).split())


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['-][^\W_]+)*", tidy(text).lower())


@lru_cache(maxsize=50_000)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """The word's dictionary forms, by part of speech. Empty for a name or a typo."""
    return dict(lemminflect.getAllLemmas(word.lower()))


def verb_lemma(word: str) -> str | None:
    word = word.lower()
    if found := lemmas(word).get("VERB"):
        return word if word in found else found[0]
    if not lemmas(word) and re.search(r"[a-z]{3}(ing|ed|i[sz]es|fies)$", word):
        return str(lemminflect.getAllLemmasOOV(word, "VERB")["VERB"][0])
    return None


def gerund(phrase: str) -> str:
    """'ban zoos' as 'banning zoos'."""
    verb, space, rest = phrase.partition(" ")
    return f"{lemminflect.getInflection(verb.lower(), 'VBG')[-1]}{space}{rest}"


def is_gerund(word: str) -> bool:
    return word.lower().endswith("ing") and verb_lemma(word) not in (None, word.lower())


def plural_verb(phrase: str) -> str:
    """'holds back' as 'hold back'."""
    verb, space, rest = phrase.partition(" ")
    plural = "are" if verb == "is" else verb_lemma(verb) or verb.removesuffix("s")
    return f"{plural}{space}{rest}"


def singular_verb(phrase: str) -> str:
    """'hold back' as 'holds back'."""
    verb, space, rest = phrase.partition(" ")
    return f"{lemminflect.getInflection(verb, 'VBZ')[0]}{space}{rest}"


def agreeing(verb: str, subject: str) -> str:
    """A singular verb, in the number that its subject needs."""
    first, *rest = words(subject)
    joined = "and" in rest and not PREPOSITIONS.intersection(rest[: rest.index("and")])
    return plural_verb(verb) if not is_gerund(first) and (joined or is_plural(subject)) else verb


def head(phrase: str) -> str:
    """The noun that a noun phrase is about: 'ban' in 'a total ban on zoos'."""
    found = words(phrase)
    for place, word in enumerate(found[1:], start=1):
        owns = re.search(rf"'s? {re.escape(word)}", tidy(phrase).lower())  # "girls' schooling"
        after_noun = found[place - 1].endswith("s") and found[place - 1] not in DETERMINERS
        if (
            word in PREPOSITIONS
            or word in LINKS - {"and", "or"}
            or (after_noun and not owns and is_gerund(word))
        ):
            return found[place - 1]
    return found[-1] if found else ""


def is_plural(phrase: str) -> bool:
    noun = head(phrase)
    singulars = lemmas(noun).get("NOUN")
    if singulars is None:
        return noun in PLURALS or re.search(r"[^siu']s$", noun) is not None
    return noun in PLURALS or (singulars[0] != noun and not noun.endswith(("ics", "news")))


@lru_cache(maxsize=500_000)
def singular(word: str) -> str:
    if nouns := lemmas(word).get("NOUN"):
        return nouns[0]
    return word if word in FUNCTION_WORDS else re.sub(r"(?<=\w\w[^siu'])s$", "", word)


@lru_cache(maxsize=50_000)
def key(phrase: str) -> str:
    """A phrase without its articles, plurals and spelling variants, for telling two apart."""
    kept = (singular(w) for w in words(phrase.replace("-", " ")) if w not in DETERMINERS)
    return british(" ".join(kept))


def british(text: str) -> str:
    return re.sub(r"(?<=fav|lab|col|avi|hon)or\b", "our", re.sub(r"iz(?=e|ation|ing)", "is", text))


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def lower_first(text: str) -> str:
    """The text as it reads in mid-sentence: a name or an acronym keeps its capital."""
    first = re.match(r"[A-Z][a-z]*\b(?! [A-Z][a-z])", text)
    common = first and first[0] != "I" and (lemmas(first[0]) or first[0].lower() in FUNCTION_WORDS)
    return text[0].lower() + text[1:] if common else text


def in_mid_sentence(phrase: str, sentence: str) -> str:
    """Words of a sentence, without the capitals that shouting or its start gave them."""
    if sentence.isupper():
        return tidy(phrase).lower()
    return lower_first(tidy(phrase)) if sentence.startswith(phrase) else tidy(phrase)


def sentences(text: str) -> list[str]:
    """The sentences of well-formed prose, such as the bot's own."""
    return [found for found in re.split(r"(?<=[.?!])\s+(?=[A-Z\"])", text.strip()) if found]
