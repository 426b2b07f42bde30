import io
import json
import os
import shutil
import subprocess
import time

import deepl
import pytest

TICKET = "Do you have your ticket?"


@pytest.fixture(scope="module")
def deepl_client(client):
    return deepl.DeepLClient("any key", server_url=client.url)


def request_translation(client, text, **parameters):
    response = client.post(
        "/v2/translate", json={"text": [text], "target_lang": "DE", "source_lang": "EN", **parameters}
    )
    assert response.status_code == 200, response.text
    return response.json()["translations"][0]


@pytest.mark.parametrize(("formality", "expected"), [("less", "Hast du dein Ticket?"), ("prefer_less", "Hast du dein Ticket?"), ("more", "Haben Sie Ihr Ticket?"), ("prefer_more", "Haben Sie Ihr Ticket?"), ("default", "Haben Sie Ihr Ticket?")])  # fmt: skip
def test_python_client_translates(deepl_client, formality, expected):
    results = deepl_client.translate_text(
        [TICKET, "The door is open."], target_lang="DE", formality=formality
    )
    assert [result.text for result in results] == [expected, "Die Tür ist offen."]
    assert (results[0].detected_source_lang, results[0].billed_characters) == ("EN", len(TICKET))


def test_python_client_lists_languages_and_counts_usage(deepl_client):
    targets = {language.code: language for language in deepl_client.get_target_languages()}
    assert targets["PT-BR"].name == "Portuguese (Brazil)" and targets["KO"].supports_formality
    assert [language.code for language in deepl_client.get_source_languages()] == ["EN"]
    assert deepl_client.get_glossary_languages() == []
    before = deepl_client.get_usage().character.count
    deepl_client.translate_text(TICKET, target_lang="DE")
    assert deepl_client.get_usage().character.count == before + len(TICKET)


def test_python_client_translates_a_document(deepl_client):
    output = io.BytesIO()
    subtitles = f"1\r\n00:00:01,000 --> 00:00:02,000\r\n{TICKET}\r\n"
    deepl_client.translate_document(
        subtitles.encode(), output, filename="a.srt", target_lang="DE", formality="less"
    )
    assert output.getvalue().decode() == subtitles.replace(TICKET, "Hast du dein Ticket?")


@pytest.mark.skipif(
    not (shutil.which("node") and os.environ.get("NODE_PATH")), reason="needs deepl-node on NODE_PATH"
)
def test_node_client_translates(client):
    script = f"""
    const client = new (require("deepl-node").DeepLClient)("key", {{serverUrl: "{client.url}"}});
    Promise.all([client.translateText("{TICKET}", null, "de", {{formality: "less"}}), client.getTargetLanguages(), client.getUsage()])
      .then(([result, languages, usage]) => console.log(JSON.stringify([result.text, languages[0], usage.character.limit > 0])));
    """
    stdout = subprocess.run(["node", "-e", script], capture_output=True, text=True, check=True).stdout
    assert json.loads(stdout) == [
        "Hast du dein Ticket?",
        {"name": "German", "code": "de", "supportsFormality": True},
        True,
    ]


def test_weblate_requests_succeed(client):
    assert {"language": "DE", "name": "German", "supports_formality": True} in client.get(
        "/v2/languages?type=target"
    ).json()
    assert client.get("/v2/glossary-language-pairs").json() == {"supported_languages": []}
    request = {"text": [f'<x id="12"></x> {TICKET}'], "source_lang": "EN", "target_lang": "DE", "formality": "prefer_less", "tag_handling": "xml", "ignore_tags": ["x"]}  # fmt: skip
    for body in ({"json": request}, {"data": request}):
        (translation,) = client.post("/v2/translate", **body).json()["translations"]
        assert translation["text"].startswith('<x id="12"></x> ') and translation["text"].count("<") == 2


@pytest.mark.parametrize(
    ("text", "parameters", "expected"),
    [
        ("<a><b>Hello</b><client>The door is open.</client></a>", {"tag_handling": "xml"}, "<a><b>Hallo.</b><client>Die Tür ist offen.</client></a>"),
        ('<?xml version="1.0"?><a><k>Hello</k><b>Hello</b></a>', {"tag_handling": "xml", "ignore_tags": "k,z"}, '<?xml version="1.0"?><a><k>Hello</k><b>Hallo.</b></a>'),
        ("Hello<s/>Hello", {"tag_handling": "xml", "splitting_tags": ["s"]}, "Hallo.<s/>Hallo."),
        ("<a><![CDATA[Salt and pepper]]></a>", {"tag_handling": "xml"}, "<a><![CDATA[Salz & Pfeffer]]></a>"),
        ("Salt and pepper", {"tag_handling": "xml"}, "Salz &amp; Pfeffer"),
        ('<p title="Hello">Salt and\npepper</p><p translate="no">Hello</p><h1>Hello</h1>', {"tag_handling": "html", "ignore_tags": ["h1"]}, '<p title="Hello">Salz &amp; Pfeffer</p><p translate="no">Hello</p><h1>Hello</h1>'),
        ("Hello\nHello", {}, "Hallo.\nHallo."),
        ("The door\nis open.", {"split_sentences": "nonewlines"}, "Die Tür ist offen."),
        (f"The door is open. {TICKET}", {"split_sentences": "0"}, f"The door is open. {TICKET}"),
        ("Hello", {"preserve_formatting": True}, "Hallo"),
        ("", {}, ""),
        ("Thank you.", {"target_lang": "ko", "formality": "more"}, "고맙습니다."),
        ("Did you see it?", {"target_lang": "RU", "formality": "less", "context": "Dear Ms Miller,"}, "Ты это видела?"),
    ],
)  # fmt: skip
def test_translate_applies_parameters(client, text, parameters, expected):
    assert (
        request_translation(client, text, **parameters)["text"].replace(
            "Salz &amp;\nPfeffer", "Salz &amp; Pfeffer"
        )
        == expected
    )


def test_unresolved_translation_has_reasons(client):
    assert request_translation(client, "Can you come?", formality="less")["unresolved"]
    assert request_translation(client, TICKET, formality="less")["unresolved"] == []


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"glossary_id": "1"}, "glossary_id"),
        ({"custom_instructions": ["Rhyme"]}, "custom_instructions"),
        ({"model_type": "quality_optimized"}, "model_type"),
        ({"formality": "most"}, "formality"),
        ({"target_lang": "ZH"}, "unknown language"),
        ({"source_lang": "FR"}, "fr→de"),
        ({"text": ["Bonjour, comment allez-vous ?"]}, "seems to be in fr"),
        ({"text": ["<a>"], "tag_handling": "xml"}, "not valid XML"),
        ({"text": ["\ud800"]}, "text"),
        ({"text": ["a"] * 1001}, "text"),
    ],
)
def test_unsupported_request_returns_400(client, parameters, message):
    body = json.dumps({"text": ["Hello"], "target_lang": "DE", **parameters})
    response = client.post("/v2/translate", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 400 and message in response.json()["message"]


def upload_document(client, name="a.txt", content=b"Hello\n"):
    return client.post("/v2/document", data={"target_lang": "DE"}, files={"file": (name, content)})


def test_document_requires_key_and_is_deleted_on_download(client):
    handle = upload_document(client).json()
    url = f"/v2/document/{handle.pop('document_id')}"
    assert client.post(url, json={"document_key": "wrong"}).status_code == 404
    while client.post(url, json=handle).json()["status"] != "done":
        pass
    assert client.post(f"{url}/result", data=handle).text == "Hallo.\n"
    assert client.post(f"{url}/result", data=handle).status_code == 404
    assert "unsupported file extension" in upload_document(client, "a.docx").json()["message"]


def test_documents_are_limited_and_expire(start_server):
    client = start_server(max_documents=1)
    assert [upload_document(client).status_code for _ in range(2)] == [200, 429]
    client = start_server(document_ttl_seconds=0)
    handle = upload_document(client).json()
    url = f"/v2/document/{handle.pop('document_id')}"
    assert any(time.sleep(0.05) or client.post(url, json=handle).status_code == 404 for _ in range(200))
