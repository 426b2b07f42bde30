"""What must hold in every language."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.data import LANGUAGES, REGISTERS, load_cocoa
from benchmarks.rewriting import evaluate_traps
from teinei import Style, detect, rewrite
from teinei.languages import list_languages
from teinei.text.edits import apply_edits
from teinei.text.markup import MarkupKind, find_markup

SENTENCES = {
    "de": [
        "Können Sie mir Ihre Adresse schicken?",
        "Wenn du fährst, nimm deinen Schirm mit.",
        "Sie wohnt in Köln.",
    ],
    "fr": ["Pouvez-vous m'envoyer votre adresse ?", "Si tu pars, prends ton écharpe.", "Elle habite à Lyon."],
    "es": ["¿Puede usted enviarme su dirección?", "Si te vas, llévate tu paraguas.", "Ella vive en León."],
    "it": ["Lei può mandarmi il Suo indirizzo?", "Se parti, prendi il tuo ombrello.", "Marco abita a Forlì."],
    "pt": ["O senhor pode enviar-me a sua morada?", "Se saíres, leva o teu casaco.", "Você já chegou?"],
    "nl": ["Kunt u mij uw adres sturen?", "Als je gaat, neem dan je jas mee.", "Zij woont in België."],
    "ru": ["Вы можете прислать мне ваш адрес?", "Если ты уйдёшь, возьми зонт.", "Она живёт в Твери."],
    "hi": ["क्या आप मुझे अपना पता भेज सकते हैं?", "तुम कल ज़रूर आओ।", "वह दिल्ली में रहती है।"],
    "ja": ["住所を送ってくれますか。", "明日は雨が降るだろう。", "資料を拝見しました。"],
    "ko": ["주소를 보내 주세요.", "나는 내일 학교에 가.", "회의가 끝났습니다."],
    "vi": ["Quý vị có thể gửi địa chỉ không ạ?", "Bạn đang ở đâu?", "Cô ấy sống ở Huế."],
}
NOISE = ["<b>", "</b>", "<br>", "{name}", "%s", '"', "„", "」", "«", "(", "'", "-", ",", "?", "😀", "\u200d", "\u0301", "\n", "\x00", "\ufffc", "&nbsp;", "İ", "ß", "12"]  # fmt: skip
TARGETS = [(language.code, formality) for language in list_languages() for formality in language.levels]
STYLE = Style(exact=True, listener_gender="feminine")


def markup(text):
    return [text[start:end] for start, end, kind in find_markup(text) if kind is not MarkupKind.ENTITY]


@pytest.mark.parametrize(("lang", "formality"), TARGETS)
@settings(max_examples=25)
@given(st.data())
def test_rewriting_twice_equals_rewriting_once(lang, formality, drawn):
    parts = drawn.draw(
        st.lists(
            st.tuples(st.sampled_from(SENTENCES[lang[:2]]), st.sampled_from(["{}", "<b>{}</b>", "{} 😀"])),
            max_size=4,
        )
    )
    once = rewrite(
        " ".join(frame.format(sentence) for sentence, frame in parts), lang, formality, style=STYLE
    ).text
    assert rewrite(once, lang, formality, style=STYLE).text == once


@pytest.mark.parametrize("lang", sorted(SENTENCES.keys() - {"ru"}))
def test_rewriting_real_text_twice_equals_once(data, lang):
    for formality, other in (REGISTERS, REGISTERS[::-1]):
        corpus = load_cocoa(lang, "train")
        for text, source in zip(corpus.get_plain_references(other)[::4], corpus.english[::4], strict=True):
            once = rewrite(text, lang, formality, source, style=STYLE).text
            assert rewrite(once, lang, formality, source, style=STYLE).text == once


@pytest.mark.parametrize(("lang", "formality"), TARGETS)
@given(st.data())
def test_nothing_changes_outside_an_edit(lang, formality, drawn):
    native_words = [word for sentence in SENTENCES[lang[:2]] for word in sentence.split()]
    foreign = [sentences[0] for sentences in SENTENCES.values()]
    words = st.one_of(
        st.sampled_from(native_words),
        st.sampled_from(native_words),
        st.sampled_from(NOISE + foreign),
        st.text(max_size=3),
    )
    text = " ".join(drawn.draw(st.lists(words, max_size=12)))
    source = drawn.draw(st.sampled_from([None, "Can you send it? Take your coat.", "She lives there."]))
    result = rewrite(text, lang, formality, source)
    assert result.text == apply_edits(text, result.edits)
    assert markup(result.text) == markup(text)
    assert all(
        text[marker.start : marker.end] == marker.text for marker in detect(text, lang, source).markers
    )


@pytest.mark.parametrize(("lang", "formality"), TARGETS)
def test_decomposed_text_gives_the_same_result(lang, formality):
    for text in SENTENCES[lang[:2]]:
        decomposed = rewrite(unicodedata.normalize("NFD", text), lang, formality, style=STYLE).text
        assert unicodedata.normalize("NFC", decomposed) == rewrite(text, lang, formality, style=STYLE).text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_traps(data, lang):
    (row,) = evaluate_traps(lang, lambda *_: None)
    assert row["rewrite and label right"] == row["rows"] > 0
