"""What the writer is trained on."""

import random

from bot.engine.motion import read_motion
from bot.engine.slots import slots_for
from bot.pipeline.corpora import OWN_DATA, Corpora, read_table
from knowledge.library import Library
from knowledge.paths import Path, parse_chain
from knowledge.split import is_held_out, is_unseen

FILLINGS = 4  # motions drawn for each path with a slot


def written_pairs() -> list[tuple[Path, str]]:
    return [
        (Path(parse_chain(row["chain"]), row["because"]), row["text"])
        for row in read_table(OWN_DATA / "pairs.tsv")
        if not is_held_out(row["motion"])
    ]


def training_paths(library: Library, corpora: Corpora, seed: int) -> list[Path]:
    """The paths of pairs and packs, and general paths under the names that real motions give."""
    chance = random.Random(seed)
    motions = [m for m in corpora.tournament_motions() if not is_held_out(m) and not is_unseen(m)]
    paths = [path for path, _ in written_pairs()]
    for pack in library.packs:
        if not is_held_out(pack.motion):
            paths += [written.path for point in pack.points for written in point.paths]
    for point in library.general_points().values():
        for written in point.paths:
            for motion in chance.sample(motions, FILLINGS):
                paths.append(slots_for(read_motion(motion)).fill_path(written.path)[0])
    # Relations that callers supply come with no mechanism.
    return paths + [Path(path.edges) for path in chance.sample(paths, len(paths) // 8)]
