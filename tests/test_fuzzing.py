"""Generated requests and files. The examples are the same on every run."""

import csv
import io
from pathlib import Path

import httpx2
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as some
from schemathesis.specs.openapi import checks

from bot.engine.formats import read_format
from bot.engine.lexicon import DATA
from bot.engine.limits import RefusedError
from bot.engine.motion import read_motion
from bot.engine.passages import split_turn
from knowledge.coach import packs_in
from knowledge.files import UnusableFileError
from knowledge.graph_files import load_graph
from knowledge.readers import read_corpus

QUICK = settings(derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
SHEET = b"motion,side,point,rebuttal\nTHW ban zoos,for,Cages are cruel.,Good zoos are roomy.\n"
PACK = (
    b"motion: THW ban zoos\npoints:\n"
    b"  - {side: for, point: Cages are cruel., rebuttal: Good zoos are roomy.}\n"
)
CORPORA = [
    b"source,sign,target,support\nrain,positive,floods,2\n",
    b'{"causal_relation": {"cause": {"concept": "rain"}, "effect": {"concept": "floods"}}}\n',
    b'{"arguments": [{"conclusion": "Yes", "premises": [{"text": "Rain floods towns."}]}]}',
    b"Discussion Title: Rain\n\n1. Rain is good.\n1.1. Pro: It waters crops.\n",
    b"relation\thead\ttail\tweight\nCauses\train\tflood\t1\n",
]
GRAPH = (
    b'<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><key id="n" for="node"'
    b' attr.name="name" attr.type="string"/><graph edgedefault="directed"><node id="a">'
    b'<data key="n">rain</data></node></graph></graphml>'
)


@some.composite
def damaged(draw, data):
    for _ in range(draw(some.integers(1, 3))):
        start = draw(some.integers(0, len(data)))
        scraps = [b"\n", b'"', b",", b":", b"{}", b"[]", b"null", b"1", b"*", b"&a ", b"- ", b"\t"]
        scrap = draw(some.binary(max_size=4) | some.sampled_from(scraps))
        data = data[:start] + scrap + data[start + draw(some.integers(0, 12)) :]
    return data


def test_the_api_keeps_to_its_schema_and_never_fails(address, request):
    url, key = f"http://{address}", request.getfixturevalue("settings").key()
    owner, operations = {"Authorization": f"Bearer {key}"}, 0
    for found in schemathesis.openapi.from_url(f"{url}/openapi.json").get_all_operations():
        operation, operations = found.ok(), operations + 1
        kind = operation.path.split("/")[2] if "{id}" in operation.path else None
        body = {"motion": "THW ban zoos", "side": "for", "format": "lincoln-douglas"}
        made = (
            kind and httpx2.post(f"{url}/api/{kind}", json=body, headers=owner, timeout=60).json()
        )
        modes = (
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        )

        @settings(QUICK, max_examples=12)
        @given(some.one_of(*modes))
        def check(made, case):
            if made:
                case.path_parameters = {**(case.path_parameters or {}), "id": made["id"]}
            headers = {"Authorization": f"Bearer {made['token']}"} if made else owner
            case.call_and_validate(headers=headers, checks=CHECKS, timeout=120)

        check(made)
    assert operations > 30


@QUICK
@given(
    some.sampled_from(["THW ban zoos", "THR the rise of remote work", "THP tea to coffee"]),
    some.sampled_from([str, str.upper, str.lower]),
    some.text(" \t\r\n\xa0", min_size=1, max_size=3),
    some.sampled_from(["", "\ufeff", "  "]),
)
def test_case_and_spacing_change_no_reading(motion, cased, space, start):
    clean, typed = (
        read_motion(m).issue for m in (motion, start + cased(motion).replace(" ", space))
    )
    assert (typed.topic.lower(), typed.topic_side) == (clean.topic, clean.topic_side)


@QUICK
@given(some.text())
def test_a_passage_is_always_the_users_exact_words(turn):
    assert all(passage.text in turn for passage in split_turn(turn))


@QUICK
@given(
    some.from_regex(r'[A-Z][a-zé,;"\n ]{3,30}[a-z]\.', fullmatch=True),
    some.sampled_from(",;\t"),
    some.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    some.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_cell_comes_through_however_its_sheet_is_saved(cell, delimiter, encoding, quoting):
    text = io.StringIO()
    rows = [["Motion", "Side", "Point", "Rebuttal"], ["THW ban zoos", "for", "It is cruel.", cell]]
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(rows)
    (pack,) = packs_in(text.getvalue().encode(encoding), Path("club.csv"))
    assert pack.points[0].rebuttals[0].text.split() == cell.split()


READERS = {
    "club.csv": ([SHEET], lambda file: packs_in(file.read_bytes(), file)),
    "club.yaml": ([PACK], lambda file: packs_in(file.read_bytes(), file)),
    "format.yaml": ([(DATA / "formats" / "classroom.yaml").read_bytes()], read_format),
    "corpus.txt": (CORPORA, lambda file: list(read_corpus(file))),
    "graph.csv": (CORPORA[:1], load_graph),
    "graph.graphml": ([GRAPH], load_graph),
}


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_file_is_read_or_refused_by_name(name, tmp_path):
    (samples, read), file = READERS[name], tmp_path / name
    for sample in samples:
        file.write_bytes(sample)
        assert read(file)

    @settings(QUICK, max_examples=300)
    @given(some.sampled_from(samples).flatmap(damaged))
    def check(data):
        file.write_bytes(data)
        try:
            read(file)
        except (UnusableFileError, RefusedError) as refusal:
            assert name in str(refusal)

    check()
