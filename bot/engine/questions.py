"""Cross-examination and points of information, in both directions."""

import re
from collections.abc import Iterator, Sequence

from bot.engine import planner
from bot.engine.delivery import seconds_to_say
from bot.engine.exchange import Exchange
from bot.engine.hearing import Hearing
from bot.engine.lines import Line
from bot.engine.recognition import SURE
from bot.engine.records import Part, Point
from knowledge import english
from models.cross_encoder import plain

NEAR_ENOUGH = 0.62  # how near one of the bot's lines must lie to a question to answer it


def ask(exchange: Exchange) -> Iterator[Part]:
    """The next in a line of questions: a path's premise, then its last link, then the sting."""
    flow, brief, case = exchange.flow, exchange.brief, exchange.case
    asked = [p.key for turn in flow.turns[-1:] for p in turn.reply.parts if p.role == "question"]
    begun = [brief.lines[key] for key in asked[-1:] if key in brief.lines]
    made = [brief.lines[key] for key in flow.advanced if key in brief.lines]
    for line in [*begun, *exchange.plan(exchange.unanswered()).advance, *made]:
        if question := exchange.voice.material(_questions(exchange, line)):
            if line not in begun and line.point.label:
                yield from case.said("signpost", "examine", label=line.point.label)
            yield Part(role="question", text=question, principle=line.principle, key=line.key)
            return


def _questions(exchange: Exchange, line: Line) -> Iterator[str]:
    say = exchange.voice.phrasebook.say
    for path in line.paths[:1]:
        if path.because:
            yield say["premise"][0].format(premise=path.because)
        last = path.edges[-1]
        yield say["link"][0].format(link=f"{last.source} {last.verb} {last.target}")
    yield line.say(line.point.question)


def hear_answer(exchange: Exchange, text: str) -> Iterator[Part]:
    """Note a plain yes or no to a leading question, and move on."""
    phrasebook, last = exchange.voice.phrasebook, exchange.flow.turns[-1].reply.text
    openings = [phrasebook.say[name][0].partition("{")[0] for name in ("premise", "link")]
    if english.sentences(last)[-1].startswith(tuple(openings)):
        kinds = (k for k in ("denial", "assent") if re.match(phrasebook.answers[k], plain(text)))
        if kind := next(kinds, None):
            yield from exchange.case.said("signpost", kind)


def answer(exchange: Exchange, hearing: Hearing, points: Sequence[Point]) -> Iterator[Part]:
    """One short answer, from the point behind the question or from the bot's nearest line."""
    case, brief = exchange.case, exchange.brief
    for planned in exchange.plan(points).answers:
        line, point = planned.line, points[planned.index]
        if line is None:
            continue
        if planned.way == "rebut":
            text = exchange.rebutter.direct(line, point)
        else:
            text = exchange.voice.material([line.say(line.point.defence)])
        if text:
            yield Part(role="rebuttal", text=text, answers=planned.index, key=line.key)
            return
    question = hearing.question or " ".join(heard.passage.text for heard in hearing.passages)
    wanted = exchange.voice.phrasebook.asked_for(question)
    if wanted == "evidence":
        yield from case.said("signpost", "no evidence")
    lines = planner.case_of(brief, case.side)
    asked = Point(quote=question, side=exchange.side, claim=question, score=0)
    bearing = exchange.listener.bearing([asked], lines)
    near = [line for line in lines if line.in_pack and bearing[line.key] > NEAR_ENOUGH]
    near.sort(key=lambda line: -bearing[line.key])
    grounds = (
        part
        for line in near[:1] or (planner.recent_lines(exchange.flow, brief)[-1:] if wanted else [])
        for text in (line.point.claim, line.point.defence)
        for part in case.written("rebuttal", line, text)
    )
    yield next(grounds, None) or Part(role="rebuttal", text=exchange.voice.must("cannot answer"))


def interjection(exchange: Exchange, points: Sequence[Point], seconds: float) -> Part | None:
    """A point of information on the latest of these points that the bot is sure of."""
    exchange.plan(points)
    for point in reversed(points):
        line = exchange.brief.lines[point.key] if point.key and point.score >= SURE else None
        text = line and exchange.rebutter.direct(line, point)
        if text and seconds_to_say(text) <= seconds:
            return Part(role="question", text=text, key=point.key, earlier=point.quote)
    return None
