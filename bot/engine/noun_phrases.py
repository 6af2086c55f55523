"""Find the few words that name what a sentence is about, so that an answer can name it too."""

import re
from itertools import groupby

from bot.engine.lexicon import lexicon
from knowledge import english

MOST_WORDS = 4
# After one of these, a word that may be a noun or a verb is a noun.
OPENERS = (
    english.DETERMINERS - {"this", "all"} | english.PREPOSITIONS - {"to", "as"} | {"more", "less"}
)


def noun_phrases(sentence: str) -> list[str]:
    """Phrases that can follow 'what you say about'. With no tagger, doubtful ones are left out."""
    tokens = re.findall(r"[^\W_]+(?:['-][^\W_]+)*|\S", english.tidy(sentence))
    shouted = not re.search("[a-z]", sentence)
    tokens = [
        t.lower() if shouted or (not at and english.lemmas(t)) else t for at, t in enumerate(tokens)
    ]
    phrases, at = [], 0
    for naming, group in groupby(tokens, _can_name):
        run = list(group)
        before = tokens[at - 1].lower() if at else ""
        at += len(run)
        after = tokens[at].lower() if at < len(tokens) else ""
        if naming and (phrase := _phrase(run, before, after)):
            phrases.append(phrase)
    return phrases


def _can_name(token: str) -> bool:
    word = token.lower()
    if word in english.FUNCTION_WORDS or word in lexicon().vague or "'" in word or len(word) < 3:
        return False
    parts = english.lemmas(word.rpartition("-")[2])
    if not parts:
        return token[0].isupper()
    return "NOUN" in parts or "ADJ" in parts


def _phrase(run: list[str], before: str, after: str) -> str | None:
    if before not in OPENERS and _may_be_verb(run[0]) and (before or not english.is_plural(run[0])):
        return None
    # In "the ban hurts workers", the phrase ends before the word that could be its verb.
    for at, word in enumerate(run[1:], start=1):
        agrees = english.is_plural(run[at - 1]) or word.endswith(("ed", "ing"))
        takes_object = word.endswith("s") and (
            at < len(run) - 1 or after in english.DETERMINERS | english.PRONOUNS
        )
        if _may_be_verb(word) and _is_noun(run[at - 1]) and (agrees or takes_object):
            run, after = run[:at], word
            break
    while run and not _is_noun(run[-1]):
        after = run.pop()
    if not run or len(run) > MOST_WORDS or after in ("of", "'"):
        return None
    if len(run) == 1 and "ADJ" in english.lemmas(run[0]) and run[0].islower():
        return None
    counted = before in english.DETERMINERS and not english.is_plural(run[-1]) and run[0].islower()
    article = before if before in english.ARTICLES else "the"
    return " ".join([article] * (counted or (before == "the" and not run[0].islower())) + run)


def _is_noun(word: str) -> bool:
    parts = english.lemmas(word.rpartition("-")[2])
    return "NOUN" in parts or (not parts and word[0].isupper())


def _may_be_verb(word: str) -> bool:
    return word.islower() and "VERB" in english.lemmas(word)
