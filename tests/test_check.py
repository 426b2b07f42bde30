import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from teinei.cli.main import app
from teinei.config import Config
from teinei.errors import TeineiError
from teinei.formats import EXTENSIONS
from teinei.jobs.check import check_documents
from teinei.jobs.documents import Source
from teinei.languages import get_language

MIXED = '{\n"a": "Hast du Zeit?",\n"b": "Das ist dein Hut.",\n"c": "Ist das Ihr Hut?"\n}\n'
FIXED = MIXED.replace("Ihr", "dein")


@pytest.fixture
def run_check(tmp_path, monkeypatch):
    """Write the files into an empty directory, and run `teinei check` there."""
    monkeypatch.chdir(tmp_path)

    def invoke_check(arguments, files=None):
        for name, text in (files or {}).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode())
        return CliRunner().invoke(app, ["check", *arguments.split()], catch_exceptions=False)

    return invoke_check


def parse_findings(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def list_locations(result):
    return [f"{Path(finding['path']).as_posix()}:{finding['line']}" for finding in parse_findings(result)]


def test_check_reports_minority_register(run_check):
    result = run_check("de.json", {"de.json": MIXED})
    assert result.exit_code == 1
    assert (
        result.stdout
        == "de.json:4: formal “Ihr” where informal is expected\n  - Ist das Ihr Hut?\n  + Ist das dein Hut?\n"
    )
    assert (
        result.stderr
        == "de: informal, like 2 of the 3 strings that show a register\n1 finding in 3 strings of 1 file; 1 fixable with --fix\n"
    )


def test_check_prints_json_and_annotations(run_check):
    (finding,) = parse_findings(run_check("de.json --json", {"de.json": MIXED}))
    assert [finding[key] for key in ("path", "line", "text", "label", "suggestion", "key")] == [
        "de.json",
        4,
        "Ist das Ihr Hut?",
        "formal",
        "Ist das dein Hut?",
        "c",
    ]
    assert (
        run_check("de.json --github").stdout
        == "::error file=de.json,line=4,title=teinei::formal “Ihr” where informal is expected%0A- Ist das Ihr Hut?%0A+ Ist das dein Hut?\n"
    )


def test_check_escapes_control_characters(run_check):
    result = run_check("de.json -f informal", {"de.json": '["Ist das Ihr Hut?\\n::warning::x\\u001b[2J"]'})
    assert result.stdout.count("\n") == 3
    assert "\x1b" not in result.stdout


def test_finding_has_line_of_marker(run_check):
    assert list_locations(
        run_check("de.md -f informal --json", {"de.md": "Es regnet.\nDa ist\nIhr Hut.\n"})
    ) == ["de.md:3"]


def test_majority_is_computed_per_language_and_variant(run_check):
    files = {
        "de/a.json": FIXED,
        "de/b.yml": "a: Ist das Ihr Hut?",
        "de_formal/a.json": '["Ist das Ihr Hut?"]',
        "fr/a.json": '["Avez-vous faim ?"]',
    }
    skipped_files = {
        "en/a.json": "[]",
        "pl/a.json": "[]",
        "tsconfig.json": "{,}",
        "node_modules/de.json": MIXED,
        ".git/de.json": MIXED,
    }
    result = run_check(". --json", files | skipped_files)
    assert list_locations(result) == ["de/b.yml:1"]
    assert "3 files skipped (en, pl, unknown language)" in result.stderr
    assert list_locations(run_check(". --json --lang fr -f informal")) == ["fr/a.json:1"]


def test_option_overrides_settings_and_settings_override_majority(run_check):
    files = {
        "de.json": MIXED,
        "pyproject.toml": '[tool.teinei]\nformality = "informal"\n[tool.teinei.languages.de]\nformality = "formal"',
    }
    assert list_locations(run_check(". --json", files)) == ["de.json:2", "de.json:3"]
    assert list_locations(run_check(". --json -f Informal")) == ["de.json:4"]


def test_check_loads_settings_above_first_path(run_check):
    assert (
        len(
            list_locations(
                run_check(
                    "app/de.json --json", {"app/de.json": MIXED, "app/teinei.toml": 'formality = "formal"'}
                )
            )
        )
        == 2
    )


@pytest.mark.parametrize(
    "setting",
    [
        'ignore = ["c"]',
        'ignore = ["Ist das *"]',
        'exclude = ["de.*"]',
        'exclude = ["app/"]',
        'keep = ["Ihr Hut"]',
    ],
)
def test_settings_suppress_findings(run_check, setting):
    assert (
        run_check(".", {"app/de.json": MIXED, "fr.json": '["Bonjour"]', "teinei.toml": setting}).exit_code
        == 0
    )
    assert run_check("app/de.json").exit_code == 0


def test_fix_is_idempotent(run_check):
    assert run_check("de.json --fix", {"de.json": MIXED}).exit_code == 0
    assert Path("de.json").read_text() == FIXED
    inode = Path("de.json").stat().st_ino
    assert (run_check("de.json --fix").stdout, Path("de.json").stat().st_ino) == ("", inode)


def test_fix_skips_unresolved_string(run_check):
    text = "Da ist Ihr Hut. Prüfen **Sie** das.\n\nDa ist Ihr Rad.\n"
    result = run_check("de.md -f informal --fix --json", {"de.md": text})
    assert (result.exit_code, [finding["suggestion"] for finding in parse_findings(result)]) == (
        1,
        [None, "Da ist dein Rad."],
    )
    assert Path("de.md").read_text("utf-8") == text.replace("Ihr Rad", "dein Rad")


def test_tie_is_reported_and_not_fixed(run_check):
    text = '["Ist das Ihr Hut?", "Ist das dein Hut?"]'
    result = run_check("de.json --fix", {"de.json": text})
    assert (result.exit_code, Path("de.json").read_text()) == (1, text)
    assert "pass --formality" in result.stdout


def test_failed_write_preserves_file(run_check, monkeypatch):
    def raise_disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", raise_disk_full)
    assert run_check("de.json --fix", {"de.json": MIXED}).exit_code == 2
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("de.json", MIXED)]


def test_check_continues_after_malformed_file(run_check):
    broken = '{\n"a": "Ist das Ihr Hut?",\n}'
    result = run_check(". --fix", {"de/a.json": broken, "de/b.json": MIXED})
    assert result.exit_code == 2
    assert re.match(r"teinei: de.a\.json:[23]: not valid JSON", result.stderr)
    assert (Path("de/a.json").read_text(), Path("de/b.json").read_text()) == (broken, FIXED)


@pytest.mark.skipif(not shutil.which("patch"), reason="needs patch")
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_diff_applies_with_patch(run_check, newline):
    text = (
        "Ist das Ihr Hut?\n\n" * 2
        + "Gut.\n\n" * 5
        + "Bitte prüfen\nSie\ndas.\n\n"
        + "Gut.\n\n" * 5
        + "Ihr Hut ist da."
    ).replace("\n", newline)
    diff = run_check(". -f informal --diff", {"de/my notes.md": text}).stdout_bytes
    assert diff.count(b"@@ -") == 3
    Path("copy.md").write_bytes(text.encode())
    subprocess.run(["patch", "--binary", "--fuzz=0", "-p0"], input=diff, check=True)
    run_check("copy.md -l de -f informal --fix")
    assert Path("de/my notes.md").read_bytes() == Path("copy.md").read_bytes() != text.encode()


def test_source_file_resolves_ambiguity(run_check):
    files = {
        "de.json": '{"a": "Sie haben Post.", "b": "Sie haben Zeit."}',
        "en.json": '{"b": "You have time.", "a": "They have mail."}',
    }
    assert [
        finding["key"]
        for finding in parse_findings(run_check(". -f informal --source en.json --json", files))
    ] == ["b"]


def test_exact_distinguishes_korean_polite_levels(run_check):
    assert (
        run_check("ko.json", {"ko.json": '["저장했습니다.", "삭제했습니다.", "복사했어요."]'}).exit_code == 0
    )
    (finding,) = parse_findings(run_check("ko.json --exact --json"))
    assert (finding["text"], finding["suggestion"]) == ("복사했어요.", "복사했습니다.")


def test_named_file_requires_language(run_check):
    result = run_check("app.json missing.po", {"app.json": MIXED})
    assert result.exit_code == 2
    assert "app.json: its language is unknown: pass --lang" in result.stderr
    assert "missing.po: No such file" in result.stderr
    assert list_locations(run_check("app.json --lang DE --json")) == ["app.json:4"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(". --diff --json", "choose one"), (".", "contains no file"), (". -l de -f honorific", "no level")],
)
def test_invalid_usage_raises(run_check, arguments, message):
    with pytest.raises(TeineiError, match=message):
        run_check(arguments)


def test_pre_commit_hook_checks_supported_files(run_check):
    (hook,) = yaml.safe_load((Path(__file__).parents[1] / ".pre-commit-hooks.yaml").read_text())
    assert [extension for extension in EXTENSIONS if not re.search(hook["files"], f"a{extension}")] == [
        ".pot"
    ]
    files = {"de.json": MIXED, "README.md": "Hello", "tsconfig.json": "{,}", "pom.xml": "<project/>"}
    result = run_check(f"{hook['entry'].removeprefix('teinei check')} --json {' '.join(files)}", files)
    assert (result.exit_code, list_locations(result)) == (1, ["de.json:4"])


@pytest.mark.parametrize(
    ("name", "label", "lines"),
    [("django-allauth.de.po", "formal", {121, 1644}), ("django-allauth.es.po", "informal", {209, 430})],
)
def test_check_finds_minority_in_real_catalogs(run_check, data, name, label, lines):
    catalog_findings = parse_findings(run_check(f"{data / 'wild' / 'files' / name} --json"))
    assert lines <= {finding["line"] for finding in catalog_findings}
    assert {marker["formality"] for finding in catalog_findings for marker in finding["markers"]} == {label}


def test_check_ignores_third_person_sie_in_real_catalog(run_check, data):
    assert [
        finding["line"]
        for finding in parse_findings(run_check(f"{data / 'wild' / 'files' / 'localsend.de.json'} --json"))
    ] == [183]


def test_parallel_check_matches_serial_check(run_check, monkeypatch):
    files = {
        "de.json": MIXED,
        "de.arb": '{"a": "Ist das {n, plural, one{Ihr Hut} other{dein Rad}}?"}',
        "de.md": "Prüfen **Sie** das.",
    }
    serial_findings = parse_findings(run_check(". -f informal --json", files))
    monkeypatch.setattr("teinei.jobs.workers.MIN_PARALLEL_CHARACTERS", 1)
    monkeypatch.setattr("teinei.jobs.workers._CHUNK_SIZE", 1)
    monkeypatch.setattr("teinei.jobs.workers.get_cpu_count", lambda: 2)
    assert len(serial_findings) == 3
    assert parse_findings(run_check(". -f informal --json")) == serial_findings


ENGLISH_FILES = {
    "README.md": "Use the installer.\n",
    "CMakeLists.txt": "project(demo)\n# Use the system compiler.\n",
    "package.json": '{"name": "demo", "description": "Use the installer."}',
}


@pytest.mark.parametrize("directory", [".", "es", "locales/es"])
@pytest.mark.parametrize("skip_unknown", [False, True])
def test_lang_selects_and_never_assigns(run_check, directory, skip_unknown):
    english_files = {f"{directory}/{name}": text for name, text in ENGLISH_FILES.items()}
    catalogs = {"es.json": '["Use el instalador."]', "es/guide.md": "Guarde su archivo.\n"}
    paths = f"--skip-unknown {' '.join(english_files | catalogs)}" if skip_unknown else "."
    assert run_check(f"{paths} --lang es -f informal --fix", english_files | catalogs).exit_code == 0
    assert {name: Path(name).read_text() for name in english_files} == english_files
    assert [Path(name).read_text() for name in catalogs] == ['["Usa el instalador."]', "Guarda tu archivo.\n"]


def test_translated_part_of_a_mostly_english_file_is_checked(run_check):
    text = "Use the installer with the default settings for this system.\n\nGuarde su archivo.\n"
    run_check(". -f informal --fix", {"es/guide.md": text})
    assert Path("es/guide.md").read_text() == text.replace("Guarde su", "Guarda tu")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("messages_de.properties", "a=Hallo"),
        ("de/messages.properties", "a=M\\u00f6chten Sie speichern?"),
        ("locales/de/main.ftl", "a = Hallo"),
        ("Localizable.xcstrings", '{"strings": {"a": {"localizations": {"de": {"stringUnit": {}}}}}}'),
        ("de.lproj/Localizable.stringsdict", "<plist/>"),
        ("Resources.de.resx", "<root/>"),
        ("app.ts", '<?xml version="1.0"?>\n<!DOCTYPE TS>\n<TS version="2.1" language="de_DE"></TS>'),
        ("lang/de/auth.php", "<?php return ['save' => 'Speichern'];"),
        ("de.js", "export default {a: 'Haben Sie Zeit?'};"),
        ("locales/ja.ts", 'export default {a: "保存します"};'),
        ("active.de.toml", 'a = "Hallo"'),
        ("de.csv", "a,Hallo"),
        ("strings.csv", "key,en,de\na,Hello,Hallo"),
        ("de.jsonc", '// comment\n{"a": "Hallo"}'),
        ("i18n/all.json", '// comment\n{"en": {"a": "Hello"}, "de": {"a": "Hallo"}}'),
        ("lang/de.xml", "<messages><a>Hallo</a></messages>"),
        ("docs/de/guide.mdx", "Speichern Sie die Datei."),
    ],
)
def test_unsupported_catalog_is_reported(run_check, name, text):
    result = run_check(".", {name: text, "fr.json": '["Bonjour"]'})
    assert result.exit_code == 2
    assert result.stderr.startswith(f"teinei: {name}:")
    assert run_check(". --lang fr").exit_code == 0
    assert run_check(".", {"teinei.toml": f'exclude = ["{name}"]'}).exit_code == 0


def test_source_code_and_other_languages_are_not_reported(run_check):
    files = {
        "fr.json": '["Bonjour"]',
        "es/index.js": "import util from './util'; throw new Error('Use the installer');",
        "locales/de/index.ts": "export {default} from './common.json';",
        "src/it/invoker.properties": "invoker.goals = clean install",
        "src/it/pom.xml": "<project><name>Integration tests</name></project>",
        "src/app.ts": "export const a = 1;",
        "data.csv": "id,it\n1,2",
        "messages_pl.properties": "a=Witaj",
        "messages_en.properties": "a=Hello",
    }
    result = run_check(".", files)
    assert (result.exit_code, "teinei:" in result.stderr) == (0, False)


@pytest.mark.parametrize(
    ("link", "target", "reported_path"),
    [
        ("app/de.json", "../shared/de/a.json", "app/de.json"),
        ("app/de", "../shared/de", "app/de/a.json"),
        ("app/locales", "../shared", "app/locales/de/a.json"),
        ("app/de.json", "de.json", "app/de.json"),
    ],
)
def test_symlinked_catalog_is_reported_and_not_fixed(run_check, link, target, reported_path):
    Path("app").mkdir()
    Path(link).symlink_to(target)
    result = run_check("app --fix", {"shared/de/a.json": MIXED, "app/fr.json": '["Bonjour"]'})
    assert (result.exit_code, Path("shared/de/a.json").read_text()) == (2, MIXED)
    assert f"teinei: {reported_path}: not checked: symlinks" in result.stderr


def test_links_to_a_checked_file_are_checked_once(run_check):
    Path("de.json").write_text(MIXED)
    Path("de-AT.json").symlink_to("de.json")
    Path("de-CH.json").hardlink_to("de.json")
    assert run_check(". --fix").exit_code == 0
    assert [path.read_text() for path in Path().iterdir()] == [FIXED] * 3


@pytest.mark.parametrize("arguments", [".", "en.json", "de.json", ". --lang fr", ". --skip-unknown"])
def test_checking_nothing_exits_2(run_check, arguments):
    result = run_check(arguments, {"en.json": '["Hello"]', "de.json": "{}", "README.md": "Hello"})
    assert result.exit_code == 2
    assert "teinei: nothing was checked" in result.stderr


def test_excluding_every_file_of_a_directory_is_an_error(run_check):
    with pytest.raises(TeineiError, match="`exclude` allows"):
        run_check(".", {"de.json": MIXED, "teinei.toml": 'exclude = ["*"]'})
    assert run_check("de.json").exit_code == 0


def test_hook_passes_a_commit_without_translations(run_check):
    files = {"en.json": '["Hello"]', "README.md": "Hello", "tsconfig.json": "{,}", "main.py": ""}
    assert run_check(f"--skip-unknown {' '.join(files)}", files).exit_code == 0


def test_fix_preserves_hard_links(run_check):
    Path("de.json").write_text(MIXED)
    Path("link").hardlink_to("de.json")
    run_check("de.json --fix")
    assert Path("link").read_text() == FIXED


def test_fix_refuses_a_read_only_file(run_check):
    Path("de.json").write_text(MIXED)
    Path("de.json").chmod(0o444)
    result = run_check("de.json --fix")
    assert (result.exit_code, Path("de.json").read_text()) == (2, MIXED)
    assert "de.json: file is read-only" in result.stderr


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_fix_preserves_the_owner(run_check):
    Path("de.json").write_text(MIXED)
    os.chown("de.json", 1234, 5678)
    run_check("de.json --fix")
    status = Path("de.json").stat()
    assert (Path("de.json").read_text(), status.st_uid, status.st_gid) == (FIXED, 1234, 5678)


@pytest.mark.parametrize("other_strings", [[], ["Ist das Ihr Hut?", "Hast du Zeit?", "Das ist dein Hut."]])
def test_grammar_exception_affects_only_its_string(run_check, monkeypatch, other_strings):
    analyze_input = type(get_language("de")).analyze_input

    def analyze_or_raise(language, analysis_input):
        if "Absturz" in analysis_input.text:
            raise KeyError(analysis_input.text)
        return analyze_input(language, analysis_input)

    monkeypatch.setattr(type(get_language("de")), "analyze_input", analyze_or_raise)
    text = json.dumps(["Das ist Ihr Absturz.", *other_strings])
    result = run_check("de.json --fix", {"de.json": text})
    assert (result.exit_code, Path("de.json").read_text()) == (2, text.replace("Ihr Hut", "dein Hut"))
    assert "teinei: de.json:1: string not checked: internal error" in result.stderr
    (report,) = check_documents([Source(text, "de.json")])
    assert [finding.text for finding in report.errors] == ["Das ist Ihr Absturz."]
    assert report.unclear == report.errors


def test_keep_accepts_single_string():
    assert Config().get_style("de", keep="Ihr Hut").keep == ("Ihr Hut",)
    source = Source('["Ist das Ihr Hut?", "Haben Sie Zeit?"]', "de.json")
    (report,) = check_documents([source], formality="informal", keep="Ihr Hut")
    assert [finding.suggestion for finding in report.findings] == ["Hast du Zeit?"]
