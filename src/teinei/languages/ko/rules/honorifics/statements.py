"""The respectful or humble form of the final verb of a statement."""

from collections.abc import Iterator

from teinei.english.persons import has_first_person_singular
from teinei.english.verb_actors import Participant
from teinei.grammar.analysis import Ambiguity, AnalysisInput
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.verbs import Verb
from teinei.languages.ko.rules.honorifics.verb_forms import add_honorific, has_other_recipient, make_humble
from teinei.languages.ko.syntax.predicates import parse_final_verb
from teinei.languages.ko.syntax.subjects import (
    find_agent,
    find_stated_subject,
    has_third_person_antecedent,
    is_speaker_sole_benefactor,
)
from teinei.languages.ko.syntax.words import Break, Word, iter_preceding_in_sentence

_UNEXPLAINED_GIVER = Rule(
    "ko.honorific.unexplained-giver",
    "주다 is 드리다 if the speaker gives to the listener, and 주시다 if the listener gives",
    Example("어제 보내 줬어.", "honorific", "어제 보내 줬습니다.", is_unresolved=True),
)


def raise_statement(word: Word, analysis_input: AnalysisInput) -> Verb | None:
    """The verb of `word` in its respectful or humble form, or None if it needs neither."""
    if word.next_break is Break.QUESTION or not lexicon.COURTESY_STATEMENT.search(word.text):
        return None
    verb = parse_final_verb(word)
    if (
        verb is None
        or verb.is_respectful
        or verb.ending.removesuffix("요") != "어"
        or has_third_person_antecedent(word)
    ):
        return None
    return _RAISED_VERB.find_value(word, verb, analysis_input)


@define_decision(
    "ko.honorific.appreciation",
    "수고했어 and 고생 많았어 acknowledge the listener's effort",
    Example("오늘 고생 많았어.", "formal", "오늘 고생 많으셨어요."),
)
def _raise_appreciation(word: Word, verb: Verb, analysis_input: AnalysisInput) -> Verb | None:
    if verb.lemma == "많" and word.previous.startswith(("고생", "수고")) and word.previous_word:
        word = word.previous_word
    elif verb.lemma not in lexicon.APPRECIATIONS:
        return None
    source = analysis_input.get_source_at(word.start)
    is_complaint = (
        any(other.text.endswith(("느라", "때문에")) for other in iter_preceding_in_sentence(word))
        and verb.lemma == "고생하"
    )
    if (source and has_first_person_singular(source) and not source.has_second_person) or is_complaint:
        return None
    return add_honorific(verb, word) if find_stated_subject(word) in (None, Participant.LISTENER) else None


@define_decision(
    "ko.honorific.humble-statement",
    "the speaker's request, and a favour that the source shows to be for the listener, take 드리다",
    Example("확인 부탁해.", "formal", "확인 부탁드려요."),
)
def _raise_humble_statement(word: Word, verb: Verb, analysis_input: AnalysisInput) -> Verb | None:
    source = analysis_input.get_source_at(word.start)
    if verb.lemma == "부탁하" or (
        verb.lemma == "연락하" and word.previous.endswith(lexicon.REASONS_FOR_CONTACT)
    ):
        is_humble = not verb.tenses and find_stated_subject(word, include_topics=False) is None
    else:
        is_humble = (
            verb.stem in lexicon.BENEFACTIVE_VERBS
            and source is not None
            and is_speaker_sole_benefactor(source)
            and find_agent(word, verb) in (None, Participant.SPEAKER)
        )
    return make_humble(verb, word) if is_humble else None


_RAISED_VERB = DecisionChain(_raise_appreciation, _raise_humble_statement)


def report_unknown_giver(word: Word, form: str, analysis_input: AnalysisInput) -> Iterator[Ambiguity]:
    """Report the 합쇼체 `form` of a past 주다 whose giver and recipient are both omitted."""
    if (
        not form.endswith(("줬습니다", "줬습니까"))
        or has_other_recipient(word)
        or has_third_person_antecedent(word)
    ):
        return
    source = analysis_input.get_source_at(word.start)
    if (source is None or source.has_second_person) and find_stated_subject(
        word, include_topics=False
    ) is not Participant.OTHER:
        yield Ambiguity(word.start, word.end, _UNEXPLAINED_GIVER)
