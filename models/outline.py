"""The outline of an argument: its text, with the words of its path replaced by marks.

`<M>, so <C0> <V0> <C1>, and those <H1> <V1> <C2>.` has the mechanism, the concepts, the verbs, and
the head noun of a concept. An outline shows whether a text states its path, and training fills the
outlines of written pairs with other paths.
"""

import re
from collections.abc import Iterable

from knowledge import english
from knowledge.paths import Path
from knowledge.terms import Sign

MARK = re.compile(r"<\w+>")
STOPS = (",", ".", ":", ";", "?")


def fillings(path: Path) -> dict[str, str]:
    """The words that each mark stands for."""
    phrases = {"<M>": path.because} if path.because else {}
    for place, concept in enumerate(path.concepts):
        phrases[f"<C{place}>"] = concept
    for place, edge in enumerate(path.edges):
        phrases[f"<V{place}>"] = edge.verb
    for place, concept in enumerate(path.concepts[1:-1], start=1):
        phrases[f"<H{place}>"] = english.head(concept)
    return phrases


def outline(text: str, path: Path) -> str:
    """Where a phrase could take two marks, as a repeated verb can, its neighbours decide."""
    spots = []
    for mark, phrase in fillings(path).items():
        before = {"H": "(?:(?<=[Tt]hat )|(?<=[Tt]hose )|(?<=[Tt]his )|(?<=[Tt]hese ))"}.get(
            mark[1], ""
        )
        after = ""
        if mark[1] == "V":
            target = path.concepts[int(mark[2]) + 1]
            back = re.escape(english.head(target))
            after = rf"(?= (?:the (?:very )?)?{re.escape(target)}| th(?:at|ose|is|ese) {back})"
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
    if shape.count("<M>") != bool(path.because):
        return False
    return all(_states_edge(shape, path, place) for place in range(len(path.edges)))


def _states_edge(shape: str, path: Path, place: int) -> bool:
    if shape.count(f"<V{place}>") != 1:
        return False
    concept = path.concepts[place]
    pointer = "(?:those|these)" if english.is_plural(concept) else "(?:that|this)"
    source = rf"(?:<C{place}>|{pointer} <H{place}>)"
    subjects = [source, rf"(?:the|the very|it is) <C{place}> that", rf"look at {source}, which"]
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
