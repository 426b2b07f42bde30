import shutil

import pytest

from teinei import Formality, TeineiError
from teinei.grammar.tags import Tag, TaggedWord, WordTags
from teinei.jobs.rewrite import Rewriter
from teinei.tagger.load import WEIGHTS_DIRECTORY, load_tagger
from teinei.tagger.model import Tagger


def list_tags(text, lang="de"):
    tags = WordTags(lambda: load_tagger().tag_words(lang, text))
    return [(text[word.start : word.end], tags.find_tag(word.start, 0.5)) for word in tags.words]


def test_tagger_finds_register_and_mood():
    assert list_tags("Gib dein Passwort ein.") == [
        ("Gib", Tag.INFORMAL_IMPERATIVE),
        ("dein", Tag.INFORMAL),
        ("Passwort", Tag.NO_ADDRESS),
        ("ein", Tag.NO_ADDRESS),
    ]


def test_line_break_does_not_change_tags():
    wrapped, unwrapped = (load_tagger().tag_words("de", f"Hast du{gap}Zeit?") for gap in "\n ")
    assert wrapped == unwrapped


@pytest.mark.parametrize(
    ("text", "word_count"), [("Hast du Zeit? " * 200, 600), ("ab " * 500, 500), ("?!", 0), ("x" * 9000, 1)]
)
def test_every_word_of_a_long_text_is_tagged_once(text, word_count):
    starts = [word.start for word in load_tagger().tag_words("de", text)]
    assert len(set(starts)) == len(starts) == word_count


def test_word_that_the_rules_missed_is_reported(monkeypatch):
    missed_word = TaggedWord(11, 16, [0, 1, 0, 0, 0])
    monkeypatch.setattr(Rewriter, "_tag_words", lambda *_: WordTags(lambda: [missed_word]))
    result = Rewriter.from_names("fr", Formality.FORMAL).rewrite("Tu as deux chats.")
    assert (result.text, result.outcome) == ("Vous avez deux chats.", "unresolved")
    assert result.reasons == ("“chats”: no rule edits it, but the tagger reads informal address",)


def test_corrupt_weights_give_one_error(tmp_path):
    shutil.copytree(WEIGHTS_DIRECTORY, tmp_path / "weights")
    (tmp_path / "weights" / "model.bin").write_bytes(b"")
    with pytest.raises(TeineiError, match="cannot load the tagger"):
        Tagger(tmp_path / "weights").tag_words("de", "Hast du Zeit?")
