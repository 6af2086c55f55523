"""Tell what a speaker concedes or reports from what they assert."""

import re
from typing import Literal

Voice = Literal["own", "conceded", "reported"]

_OPENING = (
    r"\W{0,4}(?:(?:and|but|so|now|well|ok|okay|yes|yeah|look|first|firstly|second|secondly|while"
    r"|though|although|that said|then|also)\W{1,4}){0,5}"
)
_WE = r"(?:i|we)(?:\W?(?:ll|m|d|re)| (?:will|would|do|can|must|am|are|have to|happy to|\w+ly))*"
_OPPONENTS = (
    r"(?:they|you|some|(?:some|many|most|lots of) people|people|critics|opponents|one|everyone"
    r"|(?:my|our|the) opponents?|(?:the |side )?(?:other (?:side|team|bench)|opposition"
    r"|proposition|opp|prop|pro|con|affirmative|negative|aff|neg|government bench)"
    r"|side government|the (?:prime minister|leader of the opposition|\w+ speaker)"
    r"|(?:supporters|defenders|advocates|proponents|sceptics|skeptics|those)"
    r"(?: of [\w ]{1,30}?| who)?)"
)
_HEDGES = (
    r"(?:\W?(?:re|ll|ve)| (?:may|might|will|would|could|also|just|often|always|have|has|are|is"
    r"|keeps?|going to|(?:try|tries|tried|seems?|wants?) to))*"
)
_SAYS = (
    r"(?:says?|said|saying|argu(?:es?|ed|ing)|claim(?:s|ed|ing)"
    r"|(?:tells?|told|telling) (?:us|you|me)"
    r"|talk(?:s|ed)? (?:about|as if)|assert(?:s|ed)?|stated|insist(?:s|ed)?|suggest(?:s|ed)?"
    r"|(?:maintains?|objects?|contends?|claim|assumes?) that|would have (?:us|you) believe)\b"
)
_THINKS = r"(?:thinks?|believes?|worry|worries|fears?|warns?|assumes?|calls?|called|claim)\b"
_THESIS = r"(?:argument|claim|idea|notion|point|line|case|suggestion|assumption|story|view)"

# These mark an aside wherever they stand.
_CONCEDES = re.compile(
    _OPENING + rf"(?:{_WE} (?:concede|admit|grant|accept|agree|acknowledge|recogni[sz]e"
    r"|take (?:your|the|their) point"
    r"|(?:won\W?t|don\W?t|can\W?t|cannot|not(?: going to)?) (?:deny|dispute|pretend otherwise))"
    r"|admittedly|granted|sure(?=,| [\w ]+ but)|to be fair|(?:it\W?s|it is|it may be) true"
    r"|you\W?re right|you are right|fair (?:point|enough)"
    r"|it must be (?:acknowledged|admitted|conceded))\b"
    rf"|.*, {_WE} (?:admit|concede|grant(?: you)?|give you)(?: that)?\W*$",
    re.I,
)
_REPORTS = re.compile(
    _OPENING + rf"(?:{_OPPONENTS}{_HEDGES} {_SAYS}|according to {_OPPONENTS}\b(?! \w+ \w+,)"
    r"|(?:[\w']+ ){1,4}?(?:(?:likes?|loves?) to (?:say|claim|argue|tell)|assures? us"
    r"|always tells? us|pretends? that|claims? that|would have (?:us|you) believe)\b"
    r"|(?:we|you|i)(?:\W?(?:ll|re|ve)| (?:will|may|might|are|were|have|been|often|keep))+"
    r" (?:hear(?:ing)?|heard|told|promised)\b(?=[\w ]{0,30} that\b| from| by)"
    rf"|(?:as for )?(?:their|your|{_OPPONENTS}\W?s) (?:\w+ )?{_THESIS}\b[\w ]{{0,24}}? that\b"
    r"|[\w' ]{0,30}(?:myth|misconception|excuse|conventional wisdom)(?: is| holds| says)? that\b"
    rf"|so much for the {_THESIS})"
    rf"|.*,\W* (?:according to {_OPPONENTS}|{_OPPONENTS} (?:say|claim|tell us))\W*$",
    re.I,
)
_REJECTS = re.compile(
    _OPENING + rf"(?:{_WE} )?(?:reject|(?:don\W?t|do not) (?:buy|accept))"
    rf" (?:the|their|your) {_THESIS}",
    re.I,
)
# These mark one only before a "but". "Doctors warn that it kills" may be the speaker's evidence.
_MAY_CONCEDE = re.compile(
    r"^(?:\S+ ){0,6}(?:of course|no doubt|undoubtedly|certainly|may well|no denying)\b"
    rf"|^{_OPENING}(?:maybe|perhaps|(?:yes|true)(?=,)"
    rf"|{_WE} (?:know|understand|appreciate|get|reali[sz]e|see))\b"
    r"|, (?:i know|we know|no doubt|of course|no argument there)\W*$",
    re.I,
)
_MAY_REPORT = re.compile(
    _OPENING + r"(?:apparently|supposedly|(?:(?!(?:i|we|if|so|to|it)\b)[\w']+ ){1,4}?"
    rf"(?:{_SAYS}|{_THINKS}))",
    re.I,
)
_ALTHOUGH = re.compile(
    _OPENING + r"(?:although|even though|even if|while|whilst|though|despite the fact"
    r"|as for (?:their|your))\b[^,]+,",
    re.I,
)
_CONTRAST = (
    r"(?:but|however|yet|(?:that|this|which|it)(?:\W?s| is) (?:\w+ly |just )?"
    r"(?:false|wrong|not true|untrue|nonsense|a myth))\b"
)
_JOINT = re.compile(
    rf"\b{_CONTRAST}|;|(?<=,) (?=(?:while|though|although) {_WE} "
    r"|so (?:don\W?t|do not) (?:buy|accept))",
    re.I,
)
_REASON = re.compile(r"\b(?:because|since)\b", re.I)
_ANSWERS = re.compile(
    rf"\W*(?:{_CONTRAST}|(?:actually|in (?:fact|truth|reality)|on the contrary|still|nonetheless"
    r"|nevertheless|even so|no way|wrong|we say|the (?:problem|trouble|truth|reality) is)\b)",
    re.I,
)


def voices(sentence: str, following: str) -> list[tuple[str, Voice]]:
    """The sentence in pieces. In 'I concede X, but Y', X is conceded."""
    if opening := _ALTHOUGH.match(sentence):
        return [(opening[0], "reported"), (sentence[opening.end() :], "own")]
    joint = _JOINT.search(sentence, _lead_of(sentence))
    if _REJECTS.match(sentence):
        joint = _REASON.search(sentence) or joint
    cut = joint.start() if joint else len(sentence)
    first, rest = sentence[:cut], sentence[cut:]
    if (voice := _voice(first, rest or following)) != "own":
        return [(first, voice), (rest, "own")]
    if (later := _voice(rest, "")) != "own" and not _JOINT.search(rest, _lead_of(rest)):
        return [(first, "own"), (rest, later)]
    return [(sentence, "own")]


def _lead_of(clause: str) -> int:
    lead = re.match(_OPENING, clause, re.I)
    return max(lead.end() if lead else 0, 1)


def _voice(clause: str, following: str) -> Voice:
    answered = _ANSWERS.match(following)
    if _CONCEDES.match(clause):
        return "conceded"
    if _REPORTS.match(clause) or _REJECTS.match(clause):
        return "reported"
    if answered and _MAY_CONCEDE.search(clause):
        return "conceded"
    return "reported" if answered and _MAY_REPORT.match(clause) else "own"
