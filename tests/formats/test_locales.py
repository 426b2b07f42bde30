import pytest

from teinei.formats import read_document
from teinei.formats.locales import find_path_locale, get_gettext_plural_rule
from teinei.formats.metadata import group_by_locale


@pytest.mark.parametrize(
    ("path", "locale"),
    [
        ("de.json", "de"), ("DE.JSON", "de"), ("app_pt_BR.arb", "pt-BR"), ("messages.pt-br.xlf", "pt-BR"),
        ("README-de.md", "de"), ("README_ES.md", "es"), ("locale/de/LC_MESSAGES/django.po", "de"),
        ("de_DE.UTF-8/app.po", "de-DE"), ("values-ru-rRU/strings.xml", "ru-RU"), ("values-b+de+AT/s.xml", "de-AT"),
        ("ko.lproj/Main.strings", "ko"), ("German.lproj/Main.strings", "de"), ("de_informal/app.json", "de-informal"),
        ("film.ger.srt", "de"), ("film.German.srt", "de"), ("film.de.hi.srt", "de"), ("film.hi.srt", "hi"),
        ("de/fr.json", "fr"), ("de/how-to-use-it.md", "de"), ("de/setup-CA.md", "de"), ("de/Say.It.srt", "de"),
        ("package.json", None), ("values/strings.xml", None), ("spa/app.json", None),
    ],
)  # fmt: skip
def test_find_path_locale(path, locale):
    assert find_path_locale(path) == locale


@pytest.mark.parametrize(
    ("header", "locale"),
    [("es", "es"), ("pt_BR", "pt_BR"), ("French", "fr"), ("", "de"), ("LANGUAGE", "de"), ("ll_CC", "de")],
)
def test_header_locale_overrides_path_unless_blank(header, locale):
    document = read_document(f'msgid ""\nmsgstr "Language: {header}\\n"\nmsgid "a"\nmsgstr "b"', "de/app.po")
    assert list(group_by_locale(document)) == [locale]


@pytest.mark.parametrize(
    ("locales", "rule"),
    [
        ("de es it pt pt-PT de-informal", "nplurals=2; plural=(n != 1);"),
        ("fr hi pt-BR", "nplurals=2; plural=(n > 1);"),
        ("ja ko vi", "nplurals=1;"),
        ("ru", "nplurals=3;"),
    ],
)
def test_get_gettext_plural_rule(locales, rule):
    assert {get_gettext_plural_rule(locale)[: len(rule)] for locale in locales.split()} == {rule}
