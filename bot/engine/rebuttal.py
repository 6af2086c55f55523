"""Answer the user's points, as the plan says."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from bot.engine.brief import Brief
from bot.engine.flow import Flow
from bot.engine.lines import Line
from bot.engine.outside import Consultation
from bot.engine.planner import Answer, Plan
from bot.engine.records import Part, Point, Relation
from bot.engine.voice import Voice
from knowledge import english
from knowledge.search import Embed
from knowledge.terms import Frame, Side
from models.cross_encoder import plain

QUOTED_WORDS = 26
_PREAMBLE = re.compile(
    r"(?:(?:and|but|so|now|well|also|like|first(?:ly| of all)?|second(?:ly)?|third(?:ly)?"
    r"|finally|moreover|furthermore|additionally|however|yet"
    r"|(?:i|we) (?:would |also )?(?:think|say|believe|argue)(?: that)?)\b[\s,:]+)*",
    re.I,
)


def excerpt(quote: str) -> str:
    """The start of the user's exact words, cut at a pause where they run long."""
    preamble = _PREAMBLE.match(quote)
    said = quote[preamble.end() if preamble else 0 :].split() or quote.split()
    if len(said) > QUOTED_WORDS + 6:
        pauses = [
            at
            for at in range(12, QUOTED_WORDS + 1)
            if said[at - 1][-1] in ",;:" or said[at] in english.LINKS - {"that", "than"}
        ]
        return " ".join(said[: max(pauses, default=QUOTED_WORDS)]).rstrip(",;:") + "\u2026"
    return " ".join(said).rstrip(".,;:?!")


@dataclass(frozen=True)
class Rebutter:
    """Lasts for one reply. `side` is the bot's."""

    brief: Brief
    side: Side
    flow: Flow
    voice: Voice
    embed: Embed
    outside: Consultation | None

    def rebut(self, plan: Plan, points: Sequence[Point]) -> Iterator[Part]:
        yield from self.accept_rules(plan, points)
        for place, answer in enumerate(plan.answers):
            yield from self.take_up(
                answer, points[answer.index], "next quote" if place else "quote"
            )
            if self.voice.level.answers_a_point > 1:
                yield from self.add_to(answer, points[answer.index])
        label = plan.dropped.point.label if plan.dropped else ""
        if label and (reminder := self.voice.phrase("dropped", label=label)):
            yield Part(role="weighing", text=reminder)

    def accept_rules(self, plan: Plan, points: Sequence[Point]) -> Iterator[Part]:
        for index in plan.rules:
            rule = points[index].sets
            if rule and (text := self.voice.phrase(rule.kind, words=rule.words)):
                yield Part(role="rebuttal", text=text, answers=index)

    def take_up(self, answer: Answer, point: Point, signpost: str) -> Iterator[Part]:
        """Quote the point with that phrase, answer it, and give any opposing claim that is owed."""
        if quoted := self.voice.phrase(signpost, quote=excerpt(point.quote)):
            yield Part(role="signpost", text=quoted, source="quoted", answers=answer.index)
        improvised = self._improvised(answer, point)
        first = next(improvised, None)
        yield from chain([first], improvised) if first else self._answer(answer, point)
        if answer.principle:
            yield self._opposing_claim(answer.principle, answer.index)

    def lead_with(self, answer: Answer, point: Point) -> list[Part]:
        """An answer that is rebuttal from its first sentence, which names what it answers."""
        line = answer.line if answer.way == "rebut" else None
        if line and (text := self.direct(line, point)):
            about = line.point.label if line.in_pack else self._about(point) or line.point.label
            first, *rest = english.sentences(text)
            lead = about and self.voice.phrase(
                "lead", about=about, answer=english.lower_first(first)
            )
            parts = [_rebuttal_of(line, " ".join([lead or first, *rest]), answer, point)]
        else:
            text, links = self._unforeseen(point)
            parts = [Part(role="rebuttal", text=text, relations=links, answers=answer.index)]
        owed = [self._opposing_claim(answer.principle, answer.index)] if answer.principle else []
        return parts + owed

    def add_to(self, answer: Answer, point: Point) -> Iterator[Part]:
        """A second answer to a point, where a speech has room for one."""
        if answer.line and answer.way == "rebut" and (text := self.direct(answer.line, point)):
            yield _rebuttal_of(
                answer.line, _join(self.voice.phrase("besides"), text), answer, point
            )

    def direct(self, line: Line, point: Point) -> str | None:
        """The unused rebuttal that lies nearest to what was said."""
        options = [line.say(rebuttal.text) for rebuttal in line.point.rebuttals]
        said, *vectors = self.embed([point.quote, *options])
        order = np.argsort([-round(float(vector @ said), 2) for vector in vectors], kind="stable")
        return self.voice.material(options[at] for at in order)

    def _opposing_claim(self, principle: str, index: int) -> Part:
        claim = self.brief.slots.fill(self.brief.claims[principle][self.side].text)
        text = self.voice.new([claim]) or self.voice.must("recall principle", answer=claim)
        return Part(role="principle", text=text, principle=principle, answers=index)

    def _improvised(self, answer: Answer, point: Point) -> Iterator[Part]:
        """An outside writer answers what no pack foresaw."""
        foreseen = answer.way == "recall" or (answer.line and answer.line.in_pack)
        for text in self.outside.rebuttal(point.quote) if self.outside and not foreseen else ():
            yield Part(role="rebuttal", text=text, source="endpoint", answers=answer.index)

    def _answer(self, answer: Answer, point: Point) -> Iterator[Part]:
        line = answer.line
        text = self._prepared(answer, line, point) if line else None
        earlier = self.flow.answers.get(plain(point.quote))
        if line and answer.way == "rebut" and not text and line.in_pack:
            earlier = self.flow.answers.get(line.key)
        if earlier:
            recall = self.voice.must("recall", answer=max(english.sentences(earlier)[-2:], key=len))
            yield Part(role="signpost", text=recall, source="quoted", answers=answer.index)
            yield Part(role="question", text=self.voice.must("press"), answers=answer.index)
        elif line and text:
            yield _rebuttal_of(line, text, answer, point)
        else:
            text, links = self._unforeseen(point)
            yield Part(role="rebuttal", text=text, relations=links, answers=answer.index)

    def _prepared(self, answer: Answer, line: Line, point: Point) -> str | None:
        label = line.point.label
        if answer.way == "rebut":
            return self._rebuttal(line, point, answer.in_speech)
        if answer.way == "defend":
            defence = self.voice.material([line.say(line.point.defence)])
            return defence and _join(label and self.voice.phrase("defend", label=label), defence)
        return (
            self.voice.phrase("give ground", label=label)
            if answer.way == "give ground" and label
            else None
        )

    def _rebuttal(self, line: Line, point: Point, in_speech: bool) -> str | None:
        text, label = self.direct(line, point), line.point.label
        if text is None or not label:
            return text
        if line.in_pack and line.key in self.flow.answers:
            return _join(self.voice.phrase("again", label=label), text)
        if line.in_pack and not (in_speech and self._about(point)):
            return text
        # Among many points, or where it knows nothing of the motion, a rebuttal names its target.
        return _join(self.voice.phrase("take up", about=self._about(point) or label), text)

    def _unforeseen(self, point: Point) -> tuple[str, tuple[Relation, ...]]:
        """Attack an asserted link by name, or else the form of the point, or else its burden."""
        granted = [link for link in self.brief.reading.relations if _names_both(point.quote, link)]
        about = self._about(point)
        form = self.voice.phrasebook.form_of(point.quote)
        links = () if form == "example" else point.relations
        for name, link in (
            *(("granted link", g) for g in granted),
            *(("unforeseen link", r) for r in links[-1:]),
        ):
            ends = {"source": link.source, "target": link.target}
            named = {end: _with_article(words, point.quote) for end, words in ends.items()}
            if text := self.voice.phrase(name, **named):
                return text, (link,)
        issue = self.brief.motion.issue
        burden = "harm" if issue.champion is self.side else "benefit"
        kinds = [
            *filter(None, [about and form]),
            *([burden] if issue.frame is not Frame.FACT else []),
            "point",
        ]
        slots = {"about": about or "that", "subject": self.brief.slots.subject}
        texts = (self.voice.phrase(f"unforeseen {kind}", **slots) for kind in kinds)
        return next(filter(None, texts), None) or self.voice.must("unforeseen and unnamed"), ()

    def _about(self, point: Point) -> str | None:
        """The point's name, unless it only names the motion or the debate."""
        if english.singular(english.head(point.about or "")) in self.voice.phrasebook.shop_talk:
            return None
        known = set(english.key(self.brief.motion.statement).split())
        return None if known.issuperset(english.key(point.about or "").split()) else point.about


def _rebuttal_of(line: Line, text: str, answer: Answer, point: Point) -> Part:
    return Part(
        role="rebuttal", text=text, principle=point.principle, answers=answer.index, key=line.key
    )


def _names_both(quote: str, link: Relation) -> bool:
    said = f" {english.key(quote)} "
    return all(f" {english.key(end)} " in said for end in (link.source, link.target))


def _with_article(words: str, quote: str) -> str:
    found = re.search(rf"\b(?:the|an?) {re.escape(words)}", quote, re.I)
    return english.in_mid_sentence(found[0] if found else words, quote)


def _join(lead: str | None, text: str) -> str:
    return f"{lead} {text}" if lead else text
