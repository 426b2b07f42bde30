"""주다 inside a clause: 드리다 if the speaker gives to the listener, and 주시다 if the listener gives."""

from dataclasses import replace

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import has_first_person_subject, has_third_person_participant
from teinei.english.verb_actors import Participant, find_benefactors
from teinei.grammar.analysis import AnalysisInput
from teinei.grammar.decisions import UNDECIDED, Undecided
from teinei.languages.ko import lexicon
from teinei.languages.ko.morphology.verbs import Verb
from teinei.languages.ko.rules.honorifics.verb_forms import add_honorific, has_other_recipient, make_humble
from teinei.languages.ko.syntax.predicates import (
    is_subject_relative,
    parse_main_verb,
    parse_non_honorific_verb,
)
from teinei.languages.ko.syntax.sentences import Mood
from teinei.languages.ko.syntax.subjects import (
    find_agent,
    find_source_actor,
    find_stated_subject,
    has_third_person_antecedent,
)
from teinei.languages.ko.syntax.words import Word, iter_preceding_in_sentence


def raise_benefactive(word: Word, mood: Mood, analysis_input: AnalysisInput) -> Verb | Undecided | None:
    """The humble or honorific form of `word`, or None if it needs neither."""
    verb = parse_non_honorific_verb(word)
    source = analysis_input.get_source_at(word.start)
    if verb is None or (has_other_recipient(word) and not _is_for_speaker(word)):
        return None
    if verb.lemma == "물어보":
        asks_listener = (
            source and source.has_second_person and find_source_actor("묻", source) is Participant.SPEAKER
        )
        return replace(verb, head="", stem="여쭤보") if asks_listener else None
    if verb.stem not in lexicon.BENEFACTIVE_VERBS or word.following.startswith(("알", "몰", "모르")):
        return None  # 할 줄 알아
    benefactor: Participant | Undecided | None = _find_courtesy_benefactor(word, analysis_input.text)
    if benefactor is None and not word.text.endswith(("서", "지")):
        benefactor = _find_benefactor(word, verb, mood is Mood.QUESTION, source) or _find_default_benefactor(
            word, verb, mood, source
        )
    if benefactor is UNDECIDED:
        return UNDECIDED
    if benefactor is Participant.SPEAKER:
        return None if has_other_recipient(word) else make_humble(verb, word)
    return add_honorific(verb, word) if benefactor is Participant.LISTENER else None


def _find_courtesy_benefactor(word: Word, text: str) -> Participant | None:
    """Thanks are for the listener's act, and an apology is for the speaker's: 불편을 줘서 미안해."""
    if not word.text.endswith(("서", "지")):
        return None
    subject = find_stated_subject(word, include_topics=False)
    if lexicon.THANKS.match(text, word.end) and subject in (None, Participant.LISTENER):
        return Participant.LISTENER
    is_apology = lexicon.APOLOGY.match(text, word.end) and subject in (None, Participant.SPEAKER)
    return Participant.SPEAKER if is_apology else None


def _find_default_benefactor(
    word: Word, verb: Verb, mood: Mood, source: SourceAnalysis | None
) -> Participant | Undecided | None:
    """The usual subject of the auxiliary 주다 in a message, if neither the text nor `source` names one."""
    main_verb = parse_main_verb(word)
    is_auxiliary = verb.lemma != "주" or (main_verb is not None and main_verb.ending == "어")
    if not is_auxiliary or has_third_person_antecedent(word):
        return None
    if source and (has_third_person_participant(source) or not source.addresses_listener):
        return None
    if word.following.startswith(("수", "예정", "테니")):
        is_offer = mood is not Mood.QUESTION and find_agent(word, verb) in (None, Participant.SPEAKER)
        return Participant.SPEAKER if is_offer and source is None else None
    if find_stated_subject(word, include_topics=False):
        return None
    if verb.ending.endswith("면"):
        return Participant.LISTENER
    if verb.ending != "ᆫ" or is_subject_relative(word) or word.following.startswith(lexicon.PERSON_NOUNS):
        return None
    if source and main_verb and (actor := find_source_actor(main_verb.lemma, source)):
        return actor
    # 보내 준 파일 봤어? may ask about the speaker's own file.
    return Participant.LISTENER if mood is Mood.STATEMENT else UNDECIDED


def _is_for_speaker(word: Word) -> bool:
    return any(other.text in lexicon.SPEAKER_AS_RECEIVER for other in iter_preceding_in_sentence(word))


def _find_benefactor(
    word: Word, verb: Verb, is_question: bool, source: SourceAnalysis | None
) -> Participant | None:
    subject = find_stated_subject(word, include_topics=source is None or verb.ending != "ᆫ")
    if subject in (Participant.LISTENER, Participant.OTHER):
        return subject
    is_request = is_question and word.following == "수"
    if source is None:
        if subject is None:
            return Participant.LISTENER if is_request else None
        names_listener = any(
            other.text in lexicon.LISTENER_AS_OTHER_PARTY for other in iter_preceding_in_sentence(word)
        )
        return subject if names_listener else None
    if has_third_person_participant(source) or not source.addresses_listener:
        return None
    if subject:
        return subject if subject in find_benefactors(source) and not _is_for_speaker(word) else None
    return _infer_omitted_benefactor(word, verb, is_request, source)


def _infer_omitted_benefactor(
    word: Word, verb: Verb, is_request: bool, source: SourceAnalysis
) -> Participant | None:
    benefactors = find_benefactors(source)
    # The prospective form is an offer (드릴 수 있어요). The others thank or request: 주시면, 주신.
    if verb.ending != "ᆯ" or (is_request and Participant.LISTENER in benefactors):
        return Participant.LISTENER if Participant.LISTENER in benefactors else None
    if word.following == "수" and source.has_second_person and not benefactors:
        return Participant.SPEAKER if has_first_person_subject(source) else None
    return Participant.SPEAKER if Participant.SPEAKER in benefactors else None
