"""Play the bot against real speeches and scripted debates, and count what its replies hold."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.engine.flow import Flow, plain_sentences
from bot.engine.opponent import Opponent
from bot.pipeline.corpora import OWN_DATA, Corpora, read_table, reference
from bot.pipeline.figures import Figure, share
from knowledge.terms import Side


@dataclass(frozen=True)
class Script:
    motion: str
    info: str
    side: Side
    turns: Sequence[str]


def speech_scripts(corpora: Corpora) -> list[Script]:
    return [
        Script(s.motion, "", Side.FOR.unless(not s.supports), [s.text]) for s in corpora.speeches()
    ]


def debate_scripts(corpora: Corpora) -> list[Script]:
    """Model-written turns, on tournament motions drawn from those that nothing was built on."""
    slides = corpora.tournament_motions()
    motions = {reference(motion): motion for motion in slides}
    scripts = _scripts_in("debates.tsv")
    return [replace(s, motion=motions[s.motion], info=slides[motions[s.motion]]) for s in scripts]


def pack_scripts(corpora: Corpora) -> list[Script]:
    """The same on motions that have a pack, written without sight of it."""
    return _scripts_in("pack-debates.tsv")


SCRIPTS = {"speeches": speech_scripts, "debates": debate_scripts, "pack-debates": pack_scripts}


def _scripts_in(name: str) -> list[Script]:
    turns = defaultdict(list)
    for row in read_table(OWN_DATA / name):
        turns[row["motion"], Side(row["side"])].append(row["text"])
    return [Script(motion, "", side, said) for (motion, side), said in turns.items()]


def play(opponent: Opponent, script: Script, seed: int) -> Flow:
    flow = Flow(seed, opponent.chair.set_up(script.motion, script.info, script.side))
    for text in script.turns:
        for event in opponent.respond(flow, text).events:
            flow.add(event)
    return flow


def repeated_sentences(flow: Flow) -> list[str]:
    """A quotation is marked as one, so a recall of an earlier answer is no repeat."""
    parts = (part for turn in flow.turns for part in turn.reply.parts if part.source != "quoted")
    counts = Counter(sentence for part in parts for sentence in plain_sentences(part.text))
    return [sentence for sentence, count in counts.items() if count > 1]


def count(flows: Sequence[Flow]) -> Iterator[Figure]:
    yield share("debates with no repeated sentence", (not repeated_sentences(f) for f in flows))
    for name, packed in (("with a pack", True), ("with no pack", False)):
        turns = (
            turn
            for flow in flows
            if flow.setup.reading and bool(flow.setup.reading.pack) == packed
            for turn in flow.turns
            if turn.points
        )
        written = (any(part.source == "gpt2" for part in turn.reply.parts) for turn in turns)
        yield share(f"replies to a point that hold a GPT-2 argument, {name}", written)
    opposed = (met for flow in flows for met in _principles_met(flow))
    yield share("principles whose first hearing gets the opposing claim", opposed)


def _principles_met(flow: Flow) -> Iterator[bool]:
    assert flow.setup.reading and flow.setup.side
    owed = {p.id: p.claims[flow.setup.side.other] for p in flow.setup.reading.principles}
    for turn in flow.turns:
        for principle in {
            point.principle for point in turn.points if point.principle
        } & owed.keys():
            yield owed.pop(principle) in turn.reply.text


def transcript(flow: Flow) -> str:
    assert flow.setup.reading
    lines = [f"# {flow.setup.reading.statement} The user is {flow.setup.side}."]
    for turn in flow.turns:
        lines.append(f"\n> {' '.join(turn.transcript.split())}")
        lines += [f"[{part.role}, {part.source}] {part.text}" for part in turn.reply.parts]
    return "\n".join(lines) + "\n\n"
