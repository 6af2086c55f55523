import bz2
import gzip
import io
import json
import zipfile

import pytest
from typer.testing import CliRunner

from bot.doors.cli import app
from knowledge import analysis
from knowledge.cleaning import Link, concepts_in, main_verb, passes_filters
from knowledge.files import UnusableFileError
from knowledge.graph import compose, graph_of_links
from knowledge.graph_files import load_graph, save_graph
from knowledge.readers import read_corpus
from knowledge.search import routes
from knowledge.terms import Sign

MORE, LESS = Sign.POSITIVE, Sign.NEGATIVE
CAUSED = {"causal_relation": {"cause": {"concept": "heavy_rain"}, "effect": {"concept": "floods"}}}
RAIN = [Link("heavy_rain", MORE, "floods", "cause")]
ARGS_ME = {
    "arguments": [
        {
            "premises": [{"text": "Dams prevent floods."}],
            "context": {"sourceUrl": "https://idebate.org/a"},
        },
        {"premises": [{"text": "I accept."}], "context": {"sourceUrl": "https://www.debate.org/a"}},
    ]
}
KIALO_INLINE = (
    "Discussion Title: Dams?\n\n1. Build dams.\n1.1. Pro: Dams \\(big ones\\) "
    "[prevent floods](https://example.org/a_\\(b\\)).\n1.2. Con: -> See 1.1."
)
KIALO_BLOCKS = (
    "Discussion Name:\r\nDams?\r\n\r\n1. Thesis:\r\nBuild dams.\r\n\r\n"
    "  1.1. Pro:\r\n  Dams (big ones) prevent floods [1].\r\n\r\n"
    "  1.2. Con:\r\n  -> See 1.1.\r\n\r\nSources:\r\n[1] https://example.org"
)
CLAIMS = ["Build dams.", "Dams (big ones) prevent floods."]
ASSERTIONS = "".join(
    f"/a/[/r/{name}/]\t/r/{name}\t/c/{language}/heavy_rain/n\t/c/{language}/floods\t{{}}\n"
    for name, language in (("IsA", "en"), ("Causes", "fr"), ("Causes", "en"))
)


def zipped(text):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("inside.json", text)
    return out.getvalue()


def graph(*links):
    return graph_of_links(
        Link(source, sign, target, "", *support) for source, sign, target, *support in links
    )


def edges(found):
    return {(source, sign, target) for source, target, sign in found.edges(keys=True)}


@pytest.fixture
def read(tmp_path):
    def items(name, data):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return [item for item in read_corpus(tmp_path / name) if item]

    return items


@pytest.mark.parametrize(
    ("name", "data", "items"),
    [
        ("causenet.json", "\ufeff" + json.dumps([CAUSED], indent=4), RAIN),
        ("causenet.jsonl.bz2", bz2.compress(f"{json.dumps(CAUSED)}\n".encode() * 2), RAIN * 2),
        ("assertions.csv.gz", gzip.compress(ASSERTIONS.encode()), RAIN),
        (
            "tuples.tsv",
            "relation\thead\ttail\nCauses\theavy_rain\tfloods\nHasSubevent\ta\tb\n",
            RAIN,
        ),
        ("args-me.zip", zipped(json.dumps(ARGS_ME)), ["Dams prevent floods."]),
        ("inline.txt", KIALO_INLINE, CLAIMS),
        ("blocks.txt", KIALO_BLOCKS, CLAIMS),
        (
            "debate.txt",
            "title\tDams\nquestion\tWell?\npro_1_1\tBuild dams.\tLong text\n",
            CLAIMS[:1],
        ),
        (
            "edges.dat",
            "My edges\r\n\r\nTarget;SIGN;Source\r\nfloods; - ;dams\r\n;;\r\n",
            [Link("dams", LESS, "floods")],
        ),
        ("arguments.csv", 'id,argument\n1,"Yes, build dams."\n', ["Yes, build dams."]),
        ("essay.txt", "Dams prevent\nfloods.\n", ["Dams prevent\nfloods.\n"]),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_each_format_is_told_from_its_content(read, name, data, items):
    assert read(name, data) == items


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("e.csv", "source,sign,target\na,+,b\na,maybe,b\n", "row 3: the sign is 'maybe'"),
        ("e.csv", "source,target\na,b\n", "column named sign"),
        ("e.json", '{"other": 1}', "neither args.me nor CauseNet"),
        ("e.json", json.dumps(ARGS_ME)[:60], "e.json"),
        ("e.jsonl.bz2", bz2.compress(json.dumps(CAUSED).encode())[:40], "ended"),
        ("e.txt", "café".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_broken_corpus_is_named_with_its_cause(read, name, data, cause):
    with pytest.raises(UnusableFileError, match=cause):
        read(name, data)


def test_concepts_are_cleaned_and_counted_as_one():
    assert concepts_in('"the Floods and all their droughts"') == ["Floods", "droughts"]
    assert concepts_in("no smoking") == ["no smoking"]
    built = graph(
        ("Dams", LESS, "the floods and droughts"), ("a dam", LESS, "flood"), ("dams", MORE, "dam")
    )
    assert edges(built) == {("dam", "negative", "flood"), ("dam", "negative", "drought")}
    assert built.edges["dam", "flood", "negative"]["support"] == 2


@pytest.mark.parametrize(
    ("link", "kept"),
    [
        (Link("dams", LESS, "floods", main_verb("can help to hold back")), True),
        (Link("dams", MORE, "floods", main_verb("will prevent")), False),
        (Link("dams", LESS, "quickly", "cut"), False),
        (Link("one two three four five six seven eight", LESS, "floods", "cut"), False),
    ],
)
def test_the_filters_drop_what_the_paper_drops(link, kept):
    assert passes_filters(link) is kept


def test_composing_adds_only_the_neighbours_of_shared_nodes():
    a = graph(("dams", LESS, "floods"))
    b = graph(("rain", MORE, "floods"), ("clouds", MORE, "rain"), ("dams", LESS, "floods"))
    ab = compose(a, b)
    assert edges(ab) == {("dam", "negative", "flood"), ("rain", "positive", "flood")}
    assert [g.edges["dam", "flood", "negative"]["support"] for g in (a, ab)] == [1, 2]
    assert analysis.overlap(a, b) == 2 and analysis.statistics(ab, 1).central == [("floods", 2)]


def test_short_and_well_supported_routes_come_first():
    found = graph(
        ("dams", LESS, "floods", 5), ("floods", MORE, "loss", 5), ("dams", MORE, "silt"),
        ("silt", MORE, "loss", 9), ("silt", MORE, "floods"), ("floods", MORE, "dams"),
    )  # fmt: skip
    ways = [[step.target for step in route] for route in routes(found, "dam", "loss")]
    assert ways == [["flood", "loss"], ["silt", "loss"], ["silt", "flood", "loss"]]


@pytest.mark.parametrize("name", ["g.graphml", "g.csv"])
def test_a_graph_comes_back_from_its_file(tmp_path, name):
    built = graph(("cafés", MORE, "noise", 3), ("cafés", LESS, "noise"))
    save_graph(built, tmp_path / name)
    loaded = load_graph(tmp_path / name)
    assert (loaded.adj, loaded.nodes) == (built.adj, built.nodes)


def test_no_exported_cell_is_a_formula(tmp_path):
    save_graph(graph_of_links([Link("=cmd", MORE, "noise", "=1+1")]), tmp_path / "g.csv")
    assert (tmp_path / "g.csv").read_text("utf-8-sig").splitlines()[
        1
    ] == "cmd,positive,noise,'=1+1,1"


def test_the_pipeline_runs_from_text_to_a_picture(tmp_path, monkeypatch):
    def run(command):
        result = CliRunner().invoke(app, ["graph", *command.split()], catch_exceptions=False)
        assert result.exit_code == 0
        return result.stdout

    monkeypatch.chdir(tmp_path)
    text = (
        "Marmalade causes chronic stress. Toast does not prevent scurvy. They say jam cures gout."
    )
    (tmp_path / "essay.txt").write_text(text)
    (tmp_path / "labels.tsv").write_text("Q1\tMarmalades\n")
    run("build essay.txt --out b.graphml")
    assert edges(load_graph(tmp_path / "b.graphml")) == {
        ("marmalade", "positive", "chronic stress")
    }
    run("compose packs b.graphml --out ab.graphml")
    run("ground ab.graphml labels.tsv --out ab.graphml")
    assert "»positive» chronic stress »negative» animal health" in run(
        "paths ab.graphml marmalade --count 99"
    )
    report = json.loads(run("stats ab.graphml b.graphml"))
    assert (report["graphs"]["ab.graphml"]["grounded"], report["overlap"][0]["nodes"]) == (1, 2)
    run("export b.graphml --out b.csv")
    assert "Marmalade,positive,chronic stress,cause,1" in (tmp_path / "b.csv").read_text("utf-8")
    run("draw ab.graphml --topic marmalade --out near.svg")
    run("draw --principles --out overlap.svg")
    assert "Marmalade" in (tmp_path / "near.svg").read_text("utf-8")
    assert "Black market" in (tmp_path / "overlap.svg").read_text("utf-8")
