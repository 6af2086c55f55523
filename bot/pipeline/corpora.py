"""Read the public corpora that training and evaluation use. docs/models.md gives their layout."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import models

OWN_DATA = Path(models.__file__).parent / "data"
CONFIDENT = 0.9  # ArgQ's own confidence in a stance label


@dataclass(frozen=True)
class Stance:
    motion: str
    text: str
    supports: bool


@dataclass(frozen=True)
class Mention:
    """Whether a text makes a claim: 0 or 1, or the share of raters who said so."""

    motion: str
    text: str
    claim: str
    made: float


@dataclass(frozen=True)
class Speech:
    id: str
    motion: str
    supports: bool
    text: str


def reference(text: str) -> str:
    """How the project's labels name a row of a corpus without holding its words."""
    return f"{zlib.crc32(text.strip().encode()):08x}"


def read_table(file: Path) -> list[dict[str, str]]:
    """A public CSV file, or one of the project's own tab-separated ones."""
    with file.open(encoding="utf-8-sig", newline="") as lines:
        if file.suffix == ".tsv":
            return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
        return list(csv.DictReader(lines))


@dataclass(frozen=True)
class Corpora:
    folder: Path

    def rows(self, name: str) -> list[dict[str, str]]:
        return read_table(self.folder / name)

    def argq(self) -> list[Stance]:
        return [
            Stance(row["topic"], row["argument"], row["stance_WA"] == "1")
            for row in self.rows("arguments/argq.csv")
            if float(row["stance_WA_conf"]) > CONFIDENT
        ]

    def perspectrum(self) -> list[Stance]:
        return [
            Stance(row["claim"], row["perspective"], row["stance"] == "SUPPORT")
            for row in self.rows("arguments/perspectrum.csv")
        ]

    def claim_stance(self) -> list[Stance]:
        return [
            Stance(
                row["topicText"], row["claims.claimCorrectedText"], row["claims.stance"] == "PRO"
            )
            for row in self.rows("arguments/claim_stance.csv")
        ]

    def key_points(self) -> list[Mention]:
        arguments = {row["arg_id"]: row for row in self.rows("keypoints/arguments.csv")}
        points = {r["key_point_id"]: r["key_point"] for r in self.rows("keypoints/key_points.csv")}
        return [
            Mention(
                arguments[row["arg_id"]]["topic"],
                arguments[row["arg_id"]]["argument"],
                points[row["key_point_id"]],
                float(row["label"]),
            )
            for row in self.rows("keypoints/labels.csv")
        ]

    def topic_claims(self) -> list[Mention]:
        return self._in_sentences("speeches/topic_claims_in_sentences.csv", "claim-text")

    def general_claims(self) -> list[Mention]:
        name = "speeches/general_claims_in_sentences.csv"
        return self._in_sentences(name, "GP-claim-text-for-motion")

    def _in_sentences(self, name: str, claim: str) -> list[Mention]:
        mentions = []
        for row in self.rows(name):
            yes, no = int(row["positive-count"]), int(row["negative-count"])
            made = yes / (yes + no)
            mentions.append(Mention(row["motion-text"], row["sentence-text"], row[claim], made))
        return mentions

    def speeches(self) -> list[Speech]:
        return [
            Speech(
                row["speech-id"],
                row["motion-text"],
                row["speech-to-motion-polarity"] == "PRO",
                row["speech-text"],
            )
            for row in self.rows("speeches/transcripts.csv")
        ]

    def debatepedia(self) -> list[Stance]:
        """Each claim under its debate's title and question."""
        claims = []
        for file in sorted((self.folder / "arguments/debatepedia").glob("*.txt")):
            rows = [line.split("\t") for line in file.read_text("utf-8").splitlines()]
            motion = ": ".join(row[1] for row in rows if row[0] in ("title", "question"))
            sided = (row for row in rows if row[0].startswith(("pro_", "con_")))
            claims += [Stance(motion, row[1], row[0].startswith("pro")) for row in sided]
        return claims

    def tournament_motions(self) -> dict[str, str]:
        """Each distinct motion, with its information slide."""
        rows = self.rows("motions/tournament_motions.csv")
        return {row["Motion"].strip(): row["Infoslide"] for row in rows if row["Motion"].strip()}
