"""Find the packs for a motion. One for a neighbouring topic or action is worse than none."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from bot.engine.lexicon import lexicon
from bot.engine.motion import Issue, Motion, read_motion
from knowledge import english
from knowledge.material import Pack
from knowledge.terms import Frame, Side


@dataclass(frozen=True)
class PackMatch:
    pack: Pack
    flipped: bool  # the pack's side for is this motion's side against
    added: bool  # by a coach


class Shelf:
    def __init__(self, packs: Sequence[Pack], *, added: bool = False) -> None:
        self._added, self._by_id = added, {pack.id: pack for pack in packs}
        self._by_topic: dict[str, dict[str, tuple[Pack, Side]]] = {}
        for pack in packs:
            for wording in (pack.motion, *pack.same, *pack.opposite):
                motion = read_motion(wording)
                friend = motion.issue.topic_side.unless(wording in pack.opposite)
                thrusts = self._by_topic.setdefault(_topic(motion), {})
                if wording == pack.motion or _thrust(motion.issue) not in thrusts:
                    thrusts[_thrust(motion.issue)] = (pack, friend)
        self._vocabulary = sorted({word for topic in self._by_topic for word in topic.split()})

    def find(self, motion: Motion) -> PackMatch | None:
        thrusts = self._by_topic.get(_topic(motion)) or self._by_topic.get(
            self._spelt(_topic(motion))
        )
        if not thrusts:
            return None
        found = thrusts.get(_thrust(motion.issue))
        if motion.bare and not found:
            found = next(iter(thrusts.values()))
        return (
            PackMatch(found[0], found[1] is not motion.issue.topic_side, self._added)
            if found
            else None
        )

    def named(self, name: str) -> Pack | None:
        return self._by_id.get(name)

    def mentioned_in(self, text: str) -> Pack | None:
        """The pack with the longest topic that the text names."""
        said = f" {english.key(text)} "
        topics = (topic for topic in self._by_topic if f" {topic} " in said)
        named = max(topics, key=len, default=None)
        return next(iter(self._by_topic[named].values()))[0] if named else None

    def _spelt(self, topic: str) -> str:
        """The topic, with a typo taken for the pack's word that it nearly is."""
        said = [
            word
            if english.lemmas(word) or not word.isalpha() or word in english.FUNCTION_WORDS
            else next(iter(get_close_matches(word, self._vocabulary, 1, 0.83)), word)
            for word in topic.split()
        ]
        return " ".join(said)


def chosen(pack: Pack, motion: Motion) -> PackMatch:
    """A pack that somebody picked for a motion, which need not read like its own."""
    flipped = read_motion(pack.motion).issue.topic_side is not motion.issue.topic_side
    return Shelf([pack], added=True).find(motion) or PackMatch(pack, flipped, added=True)


class Shelves:
    """The shipped packs, behind whichever a coach has added by now."""

    def __init__(self, shipped: Sequence[Pack], added: Callable[[], tuple[Pack, ...]]) -> None:
        self._shipped, self._added = Shelf(shipped), added
        self._own: tuple[tuple[Pack, ...], Shelf] = ((), Shelf(()))

    def now(self) -> tuple[Shelf, Shelf]:
        if (packs := self._added()) is not self._own[0]:
            self._own = (packs, Shelf(packs, added=True))
        return self._own[1], self._shipped


def _topic(motion: Motion) -> str:
    """An actor's motion is another debate than the state's, and so is another comparison."""
    topic = lexicon().padding.sub("", motion.issue.topic)
    others = (motion.actor, motion.issue.alternative)
    return " | ".join(english.key(part) for part in (topic, *others) if part)


def _thrust(issue: Issue) -> str:
    if issue.frame is Frame.VALUE:
        return "judge"
    action = re.sub(r"^(?:not )+", "", issue.action)
    thrusts = lexicon().thrusts.items()
    return next((name for name, words in thrusts if words.search(action)), action)
