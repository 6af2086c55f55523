"""Choose words that the bot has not yet said in this debate."""

import random
from collections.abc import Iterable

from bot.engine.flow import Flow, plain_sentences
from bot.engine.ground_rules import Bounds
from bot.engine.phrasebook import Phrasebook
from bot.engine.records import Part


class Voice:
    """Lasts for one reply. Its choices depend only on the seed and the debate so far."""

    def __init__(self, phrasebook: Phrasebook, flow: Flow) -> None:
        self.phrasebook = phrasebook
        self.level = phrasebook.levels[flow.setup.level]
        self._say = phrasebook.say | self.level.say
        self.chance = random.Random(f"{flow.seed} {len(flow.turns)}")
        self._said = set(flow.said)
        self.bounds = Bounds()
        self._history = " ".join(turn.reply.text for turn in flow.turns[-6:])

    def new(self, options: Iterable[str]) -> str | None:
        """The first option with no sentence that has been said. It now counts as said."""
        for option in options:
            sentences = plain_sentences(option)
            if option and self._said.isdisjoint(sentences):
                self._said.update(sentences)
                self._history += f" {option}"
                return option
        return None

    def material(self, options: Iterable[str]) -> str | None:
        """The same, among the options that keep to the user's ground rules."""
        return self.new(filter(self.bounds.allow, options))

    def phrase(self, name: str, **slots: str) -> str | None:
        """A new wording of the phrase, in a form that was not used lately where there is one."""
        forms = list(self._say[name])
        self.chance.shuffle(forms)
        forms.sort(key=lambda form: self._history.rfind(_fixed_words(form)))
        return self.new(form.format_map(slots) for form in forms)

    def must(self, name: str, **slots: str) -> str:
        """A phrase that cannot be left out, even once every wording has been used."""
        return self.phrase(name, **slots) or self.chance.choice(self._say[name]).format_map(slots)

    def guide(self, name: str, **slots: str) -> Part:
        return Part(role="guidance", text=self.must(name, **slots))


def _fixed_words(form: str) -> str:
    return max((piece.rpartition("}")[2] for piece in form.split("{")), key=len)
