"""The outline of an argument: its text, with the words of its path replaced by marks.

`<M>, so <C0> <V0> <C1>, and <H1> <V1> <C2>.` has the mechanism, the concepts, the verbs, and a
pointer back to a concept. An outline shows whether a text states its path, and training fills the
outlines of written pairs with other paths.
"""

import re
from collections.abc import Iterable

from knowledge import english
from knowledge.paths import Path
from knowledge.terms import Sign

MARK = re.compile(r"<\w+>")
STOPS = (",", ".", ":", ";", "?")
SHORT = 3  # words
TRAILING = ("close", "home", "worth")  # these follow the true head, as in "care close to home"
PEOPLE = re.compile(r"(?:[eo]rs|ists|ians|[ae]nts|ees|men|people|children|pupils|staff)$")
# "That rule" is not "the rule of law".
EMPTY_HEADS = ("lack", "models", "part", "quality", "range", "rule", "sense", "years")


def fillings(path: Path) -> dict[str, str]:
    """The words that each mark stands for."""
    phrases = {"<M>": path.because} if path.because else {}
    for place, concept in enumerate(path.concepts):
        phrases[f"<C{place}>"] = concept
    for place, edge in enumerate(path.edges):
        phrases[f"<V{place}>"] = edge.verb
    back = pointer(path.concepts[1]) if len(path.edges) == 2 else None
    # Where the verb disagrees, the head noun was mistaken, as in "dark journeys home".
    if back and back.startswith("that") == bool(re.match(r"\w*[^\Ws]s\b", path.edges[1].verb)):
        phrases["<H1>"] = back
    return phrases


def pointer(concept: str) -> str | None:
    """'that spending', for 'spending on vaccines'. A short concept or a list is said again."""
    said, noun = english.words(concept), english.head(concept)
    is_long = sum(word not in english.DETERMINERS for word in said) > 2 or "'" in concept
    if (
        not is_long
        or {"and", "or", "per"} & set(said)
        or noun in EMPTY_HEADS
        or noun not in concept
    ):
        return None
    is_noun = noun == said[0] if english.is_gerund(said[0]) else "NOUN" in english.lemmas(noun)
    if not is_noun or noun in TRAILING:
        return None
    if english.is_plural(concept):
        return f"those {noun}"
    return None if re.search("[^asiu]s$", noun) else f"that {noun}"  # "fumes" is of unsure number


def takes_clause(concept: str) -> bool:
    """Whether 'which' or 'that' can follow. On a long phrase, it seems to mean only the end."""
    said = english.words(concept)
    is_plain = len(said) <= SHORT and english.FUNCTION_WORDS.isdisjoint(said[1:])
    return is_plain and "'" not in concept and not PEOPLE.search(concept)


def outline(text: str, path: Path) -> str:
    """Where a phrase could take two marks, as a repeated verb can, its neighbours decide."""
    spots = []
    for mark, phrase in fillings(path).items():
        # In "We know that fear of crime", "that fear" points to nothing.
        before = rf"(?!\w+ {re.escape(path.concepts[1])})" if mark[1] == "H" else ""
        after = ""
        if mark[1] == "V":
            target = path.concepts[int(mark[2]) + 1]
            objects = "|".join(map(re.escape, (target, pointer(target) or target)))
            after = rf"(?= (?:the )?(?:{objects}))"
        cased = f"[{re.escape(phrase[0])}{re.escape(phrase[0].upper())}]{re.escape(phrase[1:])}"
        for found in re.finditer(rf"(?<![\w-]){before}{cased}(?![\w-]){after}", text):
            spots.append((found.start(), -found.end(), mark))
    pieces, done = [], 0
    for start, negative_end, mark in sorted(spots):
        if start >= done:
            pieces += [text[done:start], mark]
            done = -negative_end
    return "".join(pieces) + text[done:]


def fill(shape: str, path: Path) -> str:
    """The text that an outline makes with a path."""
    phrases = fillings(path)
    return opening(MARK.sub(lambda mark: phrases[mark[0]], shape))


def opening(text: str) -> str:
    """With a capital at the start of each sentence."""
    return re.sub(r"(?:^|(?<=[.?] ))[a-z]", lambda letter: letter[0].upper(), text)


def spaced(unit: str) -> str:
    """A word, a phrase or a stop, as it follows other text."""
    return unit if unit in STOPS else f" {unit}"


def spelt(units: Iterable[str]) -> str:
    """The outline that some words, marks and stops of `joins` make."""
    return MARK.sub(lambda mark: mark[0].upper(), "".join(map(spaced, units)).strip())


def states_path(shape: str, path: Path) -> bool:
    """Whether the outline gives the mechanism once, and each edge once with its own subject."""
    if shape.count("<M>") != bool(path.because) or "<H1>" in shape.partition("<C1>")[0]:
        return False
    return all(_states_edge(shape, path, place) for place in range(len(path.edges)))


def _states_edge(shape: str, path: Path, place: int) -> bool:
    if shape.count(f"<V{place}>") != 1:
        return False
    source = rf"<[CH]{place}>"
    subjects = [source, rf"the <C{place}> that"]
    # After "cuts into sleep", "which" would mean the cutting, and so reverse the next edge.
    if place and path.edges[place - 1].sign is Sign.POSITIVE:
        subjects.append(rf"<V{place - 1}> {source}, which")
    aside = r"(?:,? in turn,?| then| therefore| also)?"
    return (
        re.search(rf"(?:{'|'.join(subjects)}){aside} <V{place}> ", shape, re.IGNORECASE) is not None
    )


def joins(shape: str) -> set[str]:
    """Every run of four words, marks and stops in an outline, its start and end included."""
    tokens = ["^", *re.findall(r"<\w+>|[\w']+|\S", shape.lower()), "$"]
    return {" ".join(tokens[at : at + 4]) for at in range(len(tokens) - 3)}
