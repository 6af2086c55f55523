"""The chair: settle the motion and the sides, say them back, and take corrections."""

import re
from dataclasses import replace

from bot.engine import limits
from bot.engine.brief import Brief, Briefer
from bot.engine.hearing import ALARM, Hearing
from bot.engine.lexicon import lexicon
from bot.engine.listener import Listener
from bot.engine.motion import Motion, read_motion
from bot.engine.phrasebook import Phrasebook
from bot.engine.records import Part, Setup
from bot.engine.remembering import remembered
from bot.engine.requests import Request, is_argument, split_side
from bot.engine.shelf import Shelf, Shelves, chosen
from bot.engine.stopwatch import timed
from bot.engine.voice import Voice
from bot.engine.wording import QUESTION
from knowledge import english
from knowledge.material import Pack
from knowledge.terms import Frame, Side
from models.cross_encoder import Act

REMEMBERED_BRIEFS = 128
CLEAR_LEANING = 0.3  # how far from even a turn must lean before it gives away the user's side
OPENING_PASSAGES = 3  # a speaker names the motion early or not at all


class Chair:
    def __init__(
        self, briefer: Briefer, shelves: Shelves, listener: Listener, phrasebook: Phrasebook
    ) -> None:
        self._briefer, self._shelves = briefer, shelves
        self._listener, self._phrasebook = listener, phrasebook
        self._brief = remembered(self._read, REMEMBERED_BRIEFS)

    def brief(self, motion: str, info: str = "", pack: Pack | None = None) -> Brief:
        limits.check_motion(motion, info)
        return self._brief(motion, info, self._shelves.now(), pack)

    def brief_of(self, setup: Setup) -> Brief:
        assert setup.reading is not None
        return self.brief(setup.reading.motion, setup.info, setup.pack)

    def pack_named(self, name: str) -> Pack:
        for shelf in self._shelves.now():
            if pack := shelf.named(name):
                return pack
        raise limits.InvalidError("there is no pack with that id; see `rejoinder pack list`")

    def set_up(
        self, motion: str | None, info: str, side: Side | None, house: Setup | None = None
    ) -> Setup:
        """A side that is named within the motion's text counts, unless `side` is given.

        The format, the level and any chosen pack are taken from `house`.
        """
        house = house or Setup()
        motion = house.pack.motion if motion is None and house.pack else motion
        limits.check_motion(motion, info)
        if motion is None:
            return house.model_copy(update={"reading": None, "side": side, "info": info})
        brief = self.brief(motion, info, house.pack)
        side = side or _side_asked(split_side(motion, self._phrasebook), brief)
        return house.model_copy(update={"reading": brief.reading, "side": side, "info": info})

    def corrected(self, setup: Setup, request: Request) -> Setup:
        """A slide and a side belong to their motion, and do not outlive it."""
        check_free(setup)
        if request.motion is not None and setup.reading:
            setup = Setup(terms=setup.terms, level=setup.level)
        if request.motion:
            setup = self.set_up(request.motion, setup.info, setup.side, setup)
        if request.switch and setup.side:
            return setup.model_copy(update={"side": setup.side.other})
        if request.side:
            side = _side_asked(request, self.brief_of(setup)) if setup.reading else request.side
            return setup.model_copy(update={"side": side})
        return setup

    def find_motion(self, text: str, hearing: Hearing, setup: Setup) -> tuple[Setup, bool]:
        """The motion that a first turn states or is about, and whether the turn also argues it."""
        asked = split_side(text, self._phrasebook)
        if asked.motion != english.tidy(text) and not is_argument(text):
            return self.corrected(setup, asked), False
        said = [heard.passage.text for heard in hearing.passages if heard.passage.voice == "own"]
        stated = [re.split(r",? (?:because|since)\b", s, flags=re.I)[0] for s in said]
        argued = len(said) > 1 or stated != said
        pack = next(filter(None, (shelf.mentioned_in(text) for shelf in self._shelves.now())), None)
        if not pack and len(hearing.doing(Act.CHATTER, Act.CONCESSION)) == len(hearing.passages):
            return setup, False
        for clause in stated[:OPENING_PASSAGES]:
            motion = read_motion(clause)
            vague = english.PRONOUNS | {"this", "that"} >= set(english.words(motion.issue.topic))
            judged = motion.issue.frame in (Frame.VALUE, Frame.COMPARISON) and not motion.bare
            if vague or (argued and (motion.bare or (judged and pack))):
                continue
            if motion.issue.frame is not Frame.FACT or re.match(
                r"th(?:bt?|is house)\b", clause, re.I
            ):
                own_view = Side.FOR if argued and not QUESTION.match(clause) else None
                return self.corrected(setup, Request(clause, setup.side or own_view)), argued
        return (self.corrected(setup, Request(pack.motion)), True) if pack else (setup, False)

    def find_side(self, hearing: Hearing, setup: Setup) -> Setup:
        leaning = hearing.supports
        if setup.side or hearing.argues < 0.5 or abs(leaning - 0.5) < CLEAR_LEANING:
            return setup
        return setup.model_copy(update={"side": Side.FOR.unless(leaning < 0.5)})

    @timed("read")
    def _read(self, text: str, info: str, shelves: tuple[Shelf, Shelf], own: Pack | None) -> Brief:
        motion = split_side(text, self._phrasebook).motion or text
        if not english.words(motion):
            raise limits.InvalidError("the motion has no words")
        hearing, read = self._listener.hear(motion), replace(read_motion(motion, info), text=text)
        if hearing.doing(Act.DANGER):
            raise limits.InvalidError(self._phrasebook.say["danger"][0].format())
        if _attacks_people(read, hearing):
            raise limits.InvalidError(self._phrasebook.say["declined motion"][0])
        packs = {found.pack.id: found for shelf in reversed(shelves) if (found := shelf.find(read))}
        if own and not any(found.pack == own for found in packs.values()):
            packs[own.id] = chosen(own, read)
        return self._briefer.brief(
            read, [*reversed(packs.values())], self._listener.relations(read.info)
        )


def check_free(setup: Setup) -> None:
    if setup.fixed:
        raise limits.InvalidError("in a class, the coach sets the motion and the sides")


def _attacks_people(motion: Motion, hearing: Hearing) -> bool:
    """The model takes some hard motions for abuse, so the motion must also be about people."""
    words, issue = lexicon(), motion.issue
    if words.atrocities.search(motion.statement):
        return True
    abuse = max((heard.judgement.acts[Act.ABUSE] for heard in hearing.passages), default=0.0)
    if issue.frame not in (Frame.VALUE, Frame.FACT, Frame.COMPARISON):
        return abuse > ALARM and words.people.fullmatch(english.head(issue.topic)) is not None
    first = issue.topic.split()[0]
    named = first.istitle() and first.isalpha() and not english.lemmas(first)
    return abuse > ALARM and (named or words.people.search(motion.statement) is not None)


def say_back(setup: Setup, voice: Voice, *, invite: bool = True) -> Part:
    """The reading and the sides, or a request for whichever is missing."""
    if setup.reading is None:
        return Part(role="guidance", text=voice.must("ask motion"))
    reading, stands = setup.reading, setup.reading.positions
    phrase = "reading with slide" if reading.info else "reading"
    said = [voice.phrase(phrase, statement=reading.statement)]
    if setup.side is None:
        said.append(voice.must("ask side", yes=stands[Side.FOR], no=stands[Side.AGAINST]))
    else:
        said.append(voice.must("sides", yours=stands[setup.side], mine=stands[setup.side.other]))
        said.append(voice.phrase("invite") if invite else None)
    return Part(role="guidance", text=" ".join(filter(None, said)))


def _side_asked(request: Request, brief: Brief) -> Side | None:
    if request.side is None:
        return None
    return request.side.unless(request.of_topic and brief.reading.topic_side is Side.AGAINST)
