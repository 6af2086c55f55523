"""Read a motion: its topic, what is done to the topic, and which side speaks up for it."""

import re
from dataclasses import dataclass, replace

from bot.engine import topics
from bot.engine.lexicon import lexicon
from bot.engine.records import Kind
from bot.engine.topics import ADVERBS, RATHER
from bot.engine.wording import read_wording
from knowledge import english
from knowledge.terms import Frame, Side

NEGATION = r"(?:not|never|no longer|neither)"
OUGHT = re.compile(
    r"(.+?),? (?:should|ought(?= not| to| never)|must|shall|needs? to"
    r"|(?P<no>do(?:es)? not )?ha(?:s|ve) (?:an?|the|(?P<none>no)) (?:\w+ )?(?:duty"
    r"|obligation|responsibility)(?= not to| to))(?: to)?,? (.+)",
    re.I,
)
FINITE = r"is|are|was|were|has|have|had|does|do|did|will|would|can|causes?|caused|brings?|brought"


@dataclass(frozen=True)
class Issue:
    """What a clause puts in dispute."""

    frame: Frame
    action: str
    topic: str
    topic_side: Side
    subject: str  # what one side champions and the other attacks: "banning zoos"
    champion: Side = Side.FOR
    alternative: str | None = None

    def denied(self, flipped: bool = True) -> "Issue":
        """The same dispute, with the sides swapped."""
        if not flipped:
            return self
        action = f"not {self.action}"
        return replace(
            self, action=action, topic_side=self.topic_side.other, champion=self.champion.other
        )


@dataclass(frozen=True)
class Motion:
    text: str
    info: str
    statement: str
    actor: str | None
    issue: Issue
    bare: bool = False  # only a topic was named

    @property
    def kind(self) -> Kind:
        if self.actor:
            return "actor"
        kinds: dict[Frame, Kind] = {
            Frame.VALUE: "value",
            Frame.COMPARISON: "comparison",
            Frame.FACT: "fact",
        }
        return kinds.get(self.issue.frame, "policy")


def read_motion(text: str, info: str = "") -> Motion:
    wording = read_wording(text)
    clause = wording.clause or english.tidy(text)
    issue = _read_clause(clause)
    bare = issue is None and _is_noun_phrase(clause)
    if bare:
        issue, clause = _judged(clause, "support", against=False), f"we support {clause}"
    issue = issue or Issue(Frame.FACT, "believe", clause, Side.FOR, clause)
    if wording.actor:
        clause = f"as {wording.actor}, {clause}"
        issue = replace(issue, frame=Frame.CHOICE) if issue.frame is Frame.POLICY else issue
    is_story = len(wording.context.split()) > 15 or "." in wording.context
    if wording.context and not is_story:
        clause = f"{wording.context}, {clause}"
    slides = (wording.context if is_story else "", wording.slide, english.tidy(info))
    statement = f"{english.upper_first(clause)}."
    return Motion(text, " ".join(filter(None, slides)), statement, wording.actor, issue, bare)


def _read_clause(clause: str) -> Issue | None:
    clause = re.sub(
        r"^(?:in|when|where|if|given|assuming|on|for|during|after|despite"
        r"|as)\b[^,]*, (?:.*?, (?=\w+ should))?",
        "",
        clause,
        flags=re.I,
    )
    for form in (
        _preference,
        _attitude,
        _impersonal,
        _ought,
        _entitlement,
        _balance,
        _comparison,
        _verdict,
    ):
        if issue := form(clause):
            return issue
    return None


def _is_noun_phrase(clause: str) -> bool:
    said = english.words(clause)
    verbs = [
        w
        for w in said[1:-1]
        if "VERB" in english.lemmas(w)
        and "NOUN" not in english.lemmas(w)
        and not w.endswith(("ing", "ed"))
    ]
    return len(said) <= 5 and not verbs and not english.AUXILIARIES.intersection(said)


def _preference(clause: str) -> Issue | None:
    """'We prefer X to Y'."""
    found = re.fullmatch(
        r"we (?:prefer|(rather))[,:]? (?:to live in |living in |that )?(.+)", clause, re.I
    )
    if not found:
        return None
    options = found[2]
    if found[1] or options.startswith("to "):
        options = english.gerund(options.removeprefix("to "))
    return _compared(
        options,
        "prefer",
        (
            RATHER,
            r",? to (?=(?:a world|one|a society|the status quo)\b)",
            " than " if found[1] else ",? over ",
        ),
    )


def _compared(options: str, action: str, dividers: tuple[str, ...]) -> Issue:
    first, second = options, None
    cuts = [cut for divider in dividers for cut in re.finditer(divider, options, re.I)]
    if not cuts and not re.match(r"an? (?:world|society) (?:where|in which)", options, re.I):
        cuts = [
            cut
            for cut in re.finditer(r",? to (?=(\S+))", options)
            if not _is_infinitive(options, cut)
        ][-1:]
    if cuts:
        first, second = options[: cuts[0].start()], options[cuts[0].end() :]
    if lacking := re.fullmatch(r"an? (?:world|society) (?:without|with no) (.+)", first, re.I):
        second = second or f"a world with {lacking[1]}"
    return Issue(
        Frame.COMPARISON, action, first, Side.FOR, first, alternative=second or "the status quo"
    )


def _is_infinitive(options: str, cut: re.Match[str]) -> bool:
    word = cut[1].lower()
    return english.verb_lemma(word) == word and set(english.lemmas(word)) == {"VERB"}


def _attitude(clause: str) -> Issue | None:
    """'We regret X', 'we support X'."""
    found = re.fullmatch(rf"we (do not )?{ADVERBS}(.+)", clause, re.I)
    attitude = lexicon().attitudes.at_start(found[2]) if found else None
    if not found or not attitude or not attitude.rest:
        return None
    thing = re.sub(r"^that ", "the fact that ", attitude.rest)
    return _judged(thing, attitude.words.lower(), attitude.against).denied(bool(found[1]))


def _judged(thing: str, action: str, against: bool) -> Issue:
    """A noun phrase that is praised or blamed. 'A ban on X' is still a question of policy."""
    side = Side.FOR.unless(against)
    topic, flipped, frame = topics.peel(thing)
    if topic == topics.trim(thing) and (deed := topics.hostile_deed(thing)):
        topic, flipped, frame = topics.peel(deed)
    action = topics.with_peeled(action, thing, topic) if frame else action
    return Issue(frame or Frame.VALUE, action, topic, side.unless(flipped), thing, side)


def _impersonal(clause: str) -> Issue | None:
    """'It is wrong for X to Y', 'it is in X's interest to Y'."""
    found = re.fullmatch(
        r"(?:it|that) (?:is|was|would be|has been) (.+?) (to|if|that) (.+)", clause, re.I
    )
    verdict = lexicon().verdicts.first_in(found[1]) if found else None
    if not found or not verdict:
        return None
    before, judgement = verdict
    denied = bool(re.search(rf"\b(?:{NEGATION}|against)\b", before, re.I)) != judgement.against
    if found[2].lower() != "to":
        return _judged(found[3], judgement.words, denied)
    agent = re.search(r"(?:for|of) (.+)", judgement.rest)
    return _deed(agent[1] if agent else "one", found[3]).denied(denied)


def _ought(clause: str) -> Issue | None:
    """'X should Y'."""
    found = OUGHT.fullmatch(clause)
    if not found:
        return None
    nobody = re.match(r"no(?:body| one|) ", f"{found[1]} ", re.I)
    agent = found[1][nobody.end() :] or "anyone" if nobody else found[1]
    return _deed(agent, found[4]).denied(bool(found["no"] or found["none"] or nobody))


def _entitlement(clause: str) -> Issue | None:
    """'X have a right to Y', 'X are justified in Y'."""
    if found := re.fullmatch(
        r"(.+?) (do(?:es)? not )?ha(?:s|ve) (an?|the|no) ((?:\w+ )?right to .+)", clause, re.I
    ):
        thing = f"the {found[4]}"
        return _judged(thing, "support", against=bool(found[2]) or found[3] == "no")
    if found := re.fullmatch(
        r"(.+?) (?:is|are|was|were|would be) (not )?(?:\w+ly )?(un)?(?:justified|legitimate"
        r"|right) in (\w+ing) (.+)",
        clause,
        re.I,
    ):
        deed = f"{english.verb_lemma(found[4]) or found[4]} {found[5]}"
        return _deed(found[1], deed).denied(bool(found[2] or found[3]))
    return None


def _deed(agent: str, deed: str) -> Issue:
    """What the agent is to do, or to have done to it."""
    start = re.match(rf"{ADVERBS}({NEGATION} )?(?:to )?{ADVERBS}", deed, re.I)
    assert start is not None  # every part of the pattern is optional
    deed = english.lower_first(deed[start.end() :] or deed)
    past = re.fullmatch(rf"have ({NEGATION} )?(\w+(?:ed|en|t|ne|de|wn|ld)) ?(.*)", deed)
    if past and english.verb_lemma(past[2]) not in (None, past[2]):
        deed = f"{english.verb_lemma(past[2])} {past[3]}".strip()
    issue = _passive(agent, deed) or _active(agent, deed)
    return issue.denied(bool(start[1] or (past and past[1])))


def _passive(patient: str, deed: str) -> Issue | None:
    """'Be banned', 'be compulsory', 'be allowed to vote'."""
    found = re.fullmatch(rf"(?:be|become|remain|stay) (?:made )?{ADVERBS}((\w+) ?(.*))", deed, re.I)
    if not found or patient.lower() == "we":
        return None
    if state := lexicon().states.at_start(found[1]):
        return _active("we", f"make {patient} {state.words} {state.rest}".strip())
    verb = "allow" if found[2] in ("able", "free") else english.verb_lemma(found[2])
    if verb in (None, found[2].lower()) or found[2].endswith("ing"):
        return None
    return _active("we", f"{verb} {patient} {found[3]}".strip())


def _active(agent: str, deed: str) -> Issue:
    words = lexicon()
    public = words.governments.fullmatch(agent) is not None
    plain = Frame.POLICY if public else Frame.CHOICE
    subject = topics.trim(english.gerund(deed))
    if found := re.fullmatch(
        r"(prioriti[sz]e|prefer|favou?r|choose|value|emphasi[sz]e) (.+ over .+)", deed, re.I
    ):
        return _compared(found[2], found[1].lower(), (",? over ",))
    if (found := re.fullmatch(r"(?:make|declare|keep) (.+)", deed, re.I)) and (
        state := words.states.first_in(found[1])
    ):
        thing, becomes = state
        if thing == "it":
            thing = topics.as_thing(becomes.rest.removeprefix("for "), Frame.PERMIT)
        if thing and thing not in english.ARTICLES:
            topic, flipped, _ = topics.peel(thing)
            side = Side.FOR.unless(becomes.against != flipped)
            return Issue(becomes.frame, f"make {becomes.words}", topic, side, subject)
    if effort := words.efforts.match(re.sub(r"\bnot to\b", "to not", deed)):
        aim = _deed(agent, re.sub(r"\bnot to\b", "to not", deed)[effort.end() :])
        if aim.topic_side is Side.AGAINST or aim.action.startswith("not "):
            return replace(aim, frame=plain, subject=subject, champion=Side.FOR)
    verb = words.verbs.at_start(deed)
    target = re.sub(r"^(?:and|or) \w+ ", "", verb.rest) if verb else ""
    if verb is None or not target or (target.split()[0] in english.PREPOSITIONS - {"to", "under"}):
        is_state = deed.split()[0] in ("be", "have", "become") and agent.lower() != "we"
        subject = f"{agent} {subject}" if is_state else subject
        return Issue(
            Frame.POLICY if is_state else plain, deed.split()[0], subject, Side.FOR, subject
        )
    if verb.words.lower() == "replace":
        target = re.split(" (?:with|by) ", target)[0]
    topic, flipped, inner = topics.peel(topics.as_thing(target, verb.frame))
    frame = topics.combine(verb.frame, verb.against, inner) or plain
    if frame is Frame.POLICY or (frame is Frame.ABOLISH and not public):
        frame = plain
    action = topics.with_peeled(verb.words, target, topic) if inner else verb.words.lower()
    return Issue(frame, action, topic, Side.FOR.unless(verb.against != flipped), subject)


def _balance(clause: str) -> Issue | None:
    """'The benefits of X outweigh the harms'."""
    goods = "benefits|advantages|gains|pros|positives|upsides"
    found = re.fullmatch(
        rf"the (?:\w+ )?(?:({goods})|\w+s) of (.+?) (do not )?outweigh .+", clause, re.I
    )
    return (
        _judged(found[2], "support" if found[1] else "oppose", not found[1]).denied(bool(found[3]))
        if found
        else None
    )


def _comparison(clause: str) -> Issue | None:
    """'X is better than Y'."""
    found = re.fullmatch(
        rf"(.+?) (?:is|are|was|were|would be|makes?) (not )?(?:an? )?{ADVERBS}(?:(better|worse"
        r"|more|less)\b(.*?) than|(?:preferable|superior) to) (.+)",
        clause,
        re.I,
    )
    if not found or found[5].split()[0] in ("good", "harm", "beneficial", "harmful", "helpful"):
        return None
    quality = lexicon().verdicts.at_start((found[4] or "").strip())
    worse = (found[3] in ("worse", "less")) != bool(quality and quality.against)
    issue = Issue(Frame.COMPARISON, "prefer", found[1], Side.FOR, found[1], alternative=found[5])
    return issue.denied(worse != bool(found[2]))


def _verdict(clause: str) -> Issue | None:
    """'X does more harm than good', 'X is justified'."""
    found = re.fullmatch(
        rf"(.+?) ((?:{FINITE}|harms?|hurts?|undermines?|benefits|helps?|sucks?)\b.*)", clause, re.I
    )
    verdict = lexicon().verdicts.first_in(found[2]) if found else None
    if (
        not found
        or not verdict
        or len(verdict[0].split()) > 6
        or found[1].lower() in english.PRONOUNS
    ):
        return None
    before, judgement = verdict
    if lacking := re.match(r"(?:off |place )?(without|with) (.+)", judgement.rest):
        return _judged(lacking[2], judgement.words, judgement.against != (lacking[1] == "without"))
    if supposed := re.match(r"(?:off |place )?if (.+)", judgement.rest):
        return _judged(f"a world where {supposed[1]}", judgement.words, judgement.against)
    denied = re.search(rf"\b(?:{NEGATION}|no|cannot)\b|n't", before, re.I) is not None
    return _judged(found[1], judgement.words.lower(), judgement.against).denied(denied)
