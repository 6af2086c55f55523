"""Find the pack for a motion. One for a neighbouring topic or action is worse than none."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from bot.engine.lexicon import lexicon
from bot.engine.motion import Issue, Motion, read_motion
from knowledge import english
from knowledge.material import Pack
from knowledge.terms import Side


@dataclass(frozen=True)
class PackMatch:
    pack: Pack
    flipped: bool  # the pack's side for is this motion's side against


class Shelf:
    def __init__(self, packs: Iterable[Pack]) -> None:
        self._by_topic: dict[str, dict[str, tuple[Pack, Side]]] = {}
        for pack in packs:
            for wording in (pack.motion, *pack.same, *pack.opposite):
                issue = read_motion(wording).issue
                friend = issue.topic_side.unless(wording in pack.opposite)
                thrusts = self._by_topic.setdefault(english.key(issue.topic), {})
                thrusts.setdefault(_thrust(issue), (pack, friend))
        self._vocabulary = sorted({word for topic in self._by_topic for word in topic.split()})

    def find(self, motion: Motion) -> PackMatch | None:
        """An actor argues from their own interests, which no pack foresees."""
        thrusts = self._by_topic.get(self._spelt(motion.issue.topic))
        if not thrusts or motion.actor:
            return None
        found = next(iter(thrusts.values())) if motion.bare else thrusts.get(_thrust(motion.issue))
        return PackMatch(found[0], found[1] is not motion.issue.topic_side) if found else None

    def mentioned_in(self, text: str) -> Pack | None:
        """The pack with the longest topic that the text names."""
        said = f" {english.key(text)} "
        named = max(
            (topic for topic in self._by_topic if f" {topic} " in said), key=len, default=None
        )
        return next(iter(self._by_topic[named].values()))[0] if named else None

    def _spelt(self, topic: str) -> str:
        """The topic's key, with a typo taken for the pack's word that it nearly is."""
        said = [
            word
            if english.lemmas(word) or not word.isalpha() or word in english.FUNCTION_WORDS
            else next(iter(get_close_matches(word, self._vocabulary, 1, 0.83)), word)
            for word in english.key(topic).split()
        ]
        return " ".join(said)


def _thrust(issue: Issue) -> str:
    action = issue.action.removeprefix("not ")
    return next((name for name, words in lexicon().thrusts.items() if words.search(action)), action)
