import json
import subprocess

import pytest

from teinei import TeineiError
from teinei.cli.data import run_get
from teinei.corpora import public
from teinei.corpora.cocoa import read_cocoa
from teinei.corpora.diet import read_diet
from teinei.corpora.labelled import read_keico, read_labelled

EXPECTED = [("行く, よ", "informal"), ("行きます", "formal"), ("参ります", "honorific")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'text,label\n"行く, よ",informal\n行きます,formal\n参ります,honorific\n'),
        (
            "a.CSV",
            '\ufeffMy corpus;\r\n\r\n Label ;"TEXT"\r\nInformal;行く, よ\r\n;\r\nPolite;行きます\r\nFormal;参ります',
        ),
        ("a.tsv", "id\ttext\tlabel\n1\t行く, よ\tinformal\n2\t行きます\tpolite\n3\t参ります\tformal\n"),
        ("a.jsonl", "\n\n".join(json.dumps({"Text": text, "label": label}) for text, label in EXPECTED)),
    ],
)
def test_read_labelled_parses_each_format(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert [example[:2] for example in read_labelled(tmp_path / name)] == EXPECTED


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,label\nはい,rude\n", "a.csv:2: unknown label 'rude'"),
        ("a.csv", "text,label\nはい,そう,formal\n", "a.csv:2: more cells"),
        ("a.csv", 'text,label\n"はい,formal\nはい,formal\n', "check its quotes"),
        ("a.csv", "はい,formal\n", "no header row"),
        ("a.jsonl", '{"text": "はい"}', "a.jsonl:1: no 'label'"),
        ("a.jsonl", "[1]", "not a JSON object"),
    ],
)
def test_read_labelled_rejects_invalid_file(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(TeineiError, match=message):
        read_labelled(tmp_path / name)


def test_read_diet_keeps_complete_sentences(tmp_path):
    speeches = [
        "令和元年五月八日\r\n出席委員は次のとおりである。",
        "○委員長\u3000会議を開きます。〔賛成者起立〕\r\n\u3000午前九時散会\r\n異議はありませんか。それは――",
    ]
    records = [{"speechOrder": index, "speech": speech} for index, speech in enumerate(speeches)]
    for response in ({"speechRecord": records}, {"meetingRecord": [{"speechRecord": records}]}):
        (tmp_path / "a.json").write_text(json.dumps(response))
        assert list(read_diet(tmp_path / "a.json")) == ["会議を開きます。", "異議はありませんか。"]


def test_public_corpus_uses_pinned_commit(tmp_path, monkeypatch):
    upstream = tmp_path / "upstream"
    directory = upstream / "CoCoA-MT" / "test" / "en-pt"
    directory.mkdir(parents=True)
    for domain in ("call_center", "telephony"):
        for suffix in ("en", "formal.annotated.ptpt", "informal.annotated.ptpt", "formal.ptpt"):
            (directory / f"formality-control.test.{domain}.en-ptpt.{suffix}").write_text(
                f"{domain} {suffix}\n"
            )
    (upstream / "keico_corpus.csv").write_text("本文,Level\n参ります,2\n")

    def run_git(*arguments):
        command = ["git", "-C", upstream, "-c", "user.name=t", "-c", "user.email=t@example.test", *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    run_git("init"), run_git("add", "."), run_git("commit", "-m", "first")
    pinned = public.PublicCorpus(upstream.as_uri(), run_git("rev-parse", "HEAD"), "a test set")
    (upstream / "keico_corpus.csv").write_text("changed")
    run_git("commit", "-am", "second")
    monkeypatch.setenv("TEINEI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(
        public,
        "PUBLIC_CORPORA",
        {"cocoa": pinned, "keico": pinned, "missing": pinned._replace(commit="1" * 40)},
    )

    assert read_keico()[0][:2] == ("参ります", "honorific")
    assert read_cocoa("pt-PT", "test").english == ["call_center en", "telephony en"]
    run_get(tmp_path / "out")
    assert read_cocoa("pt", "test", tmp_path / "out" / "cocoa") == read_cocoa("pt", "test")
    with pytest.raises(TeineiError, match="cannot download"):
        public.download_public_corpus("missing")
