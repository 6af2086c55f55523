"""Free sparring: the shape of a reply follows from what the turn did."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.engine.exchange import Exchange
from bot.engine.hearing import Hearing
from bot.engine.records import Part, Point
from models.cross_encoder import Act


def react(
    exchange: Exchange, hearing: Hearing, points: Sequence[Point], *, begun: bool = False
) -> Iterator[Part]:
    """A reply has `begun` if its opening was spoken before the turn was heard to the end."""
    plan, case, voice = exchange.plan(points), exchange.case, exchange.voice
    if begun:  # the opening has answered a point of this very turn, which is no repetition
        plan = replace(plan, answers=tuple(a for a in plan.answers if a.way != "recall"))
    conceded = hearing.short and bool(hearing.doing(Act.CONCESSION))
    if conceded and not begun:
        yield from case.said("signpost", "accept")
    if plan.answers or plan.rules or begun:
        yield from exchange.rebutter.rebut(plan, points)
        if begun or plan.rules or any(answer.way != "recall" for answer in plan.answers):
            yield from case.advance(plan.advance)
    elif points:
        text = voice.must("own goal", yours=exchange.brief.reading.positions[exchange.side])
        yield Part(role="guidance", text=text, answers=0)
    elif hearing.question and hearing.short:
        yield from case.answer_question(hearing.question, plan)
    elif conceded:
        yield from case.advance(plan.advance)
    else:
        yield ask_for_more(exchange, hearing)


def ask_for_more(exchange: Exchange, hearing: Hearing) -> Part:
    """For a turn that made no point."""
    reported = any(heard.passage.voice == "reported" for heard in hearing.passages)
    if hearing.doing(Act.ASSERTION) or reported:
        return Part(role="question", text=exchange.voice.must("ask why"))
    return exchange.voice.guide("chatter")
