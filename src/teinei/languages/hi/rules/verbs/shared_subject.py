"""Whether a clause shares the subject of the previous one: आप आते हैं और बैठ जाते हैं।"""

from typing import NamedTuple

from teinei.english.analysis import SourceAnalysis
from teinei.english.persons import has_new_subject, has_other_plural_subject, has_repeated_you
from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.hi import lexicon
from teinei.languages.hi.morphology.verbs import IMPERATIVE_ENDINGS, Ending
from teinei.languages.hi.rules.verbs.agreement import has_register_agreement
from teinei.languages.hi.rules.verbs.implicit_subject import analyze_implicit_subject
from teinei.languages.hi.syntax.clauses import HindiClause
from teinei.languages.hi.syntax.forms import Certainty, HindiAnalysis, HindiForm, create_form
from teinei.languages.hi.syntax.subjects import (
    can_agree,
    find_main_stem,
    find_modal_stem,
    find_verb_chain_start,
    has_explicit_subject,
    has_only_predicate,
    has_other_subject,
    has_plural_subject,
    list_bare_words,
    list_possible_subjects,
)

_UNCLEAR_SUBJECT = Rule(
    "hi.verb.unclear-subject",
    "may be about the listener or about someone else",
    Example("आप आएँगे तो साथ चलेंगे।", "informal", "तुम आओगे तो साथ चलेंगे।", is_unresolved=True),
)
_SEQUENCE_CONNECTIVES = lexicon.COORDINATORS | lexicon.CONSEQUENCES
_SERIES_ITEM_LENGTH = 3
"""A comma, a predicate and the copula: आप मेहनती हैं, ईमानदार हैं."""


class _ClausePair(NamedTuple):
    clause: HindiClause
    previous: HindiClause
    bare_words: list[str]
    """Those of `clause`."""
    modal: str
    """The modal stem of `clause`."""


def analyze_continuation(
    analysis: HindiAnalysis, clause: HindiClause, previous_form: HindiForm, source: SourceAnalysis | None
) -> HindiForm | None:
    """Add the verb of `clause` to `analysis` if it has the subject of `previous_form` and shows its register.

    Returns the verb if it has that subject, even if it shows no register.
    """
    subject, formality = previous_form.subject, previous_form.formality
    if not _can_continue_subject(clause, previous_form):
        return None
    pair = _ClausePair(clause, previous_form.clause, list_bare_words(clause), find_modal_stem(clause))
    certainty = _SHARES_SUBJECT.find_value(pair)
    if certainty is Certainty.EXCLUDED:
        is_open = clause.is_subordinate or clause.keys[-1] == "हो" or has_only_predicate(clause)
        is_open = is_open or (pair.modal in ("सक", "पा") and not clause.has_any(lexicon.PRONOUNS))
        return analyze_implicit_subject(analysis, clause, previous_form) if is_open else None
    if clause.connective == "ताकि" and _can_have_speaker_as_subject(clause, source):
        certainty = Certainty.POSSIBLE
    shows_register = has_register_agreement(clause, subject)
    if certainty is Certainty.POSSIBLE and not (source and _is_shared_in_source(source, clause)):
        if shows_register:
            analysis.add_ambiguity(_UNCLEAR_SUBJECT, clause.tokens[-1], formality)
        return None
    form = create_form(
        previous_form.rule, previous_form.kind, clause, len(clause.keys) - 1, formality, subject
    )
    if shows_register:
        analysis.add_form(form)
    return form


def _can_have_speaker_as_subject(clause: HindiClause, source: SourceAnalysis | None) -> bool:
    """A purpose clause may omit हम: पता बताएँ ताकि पार्सल भेज सकें. The हम forms are those of आप."""
    if source:
        return has_other_plural_subject(source)
    return clause.ending is Ending.SUBJUNCTIVE and not clause.has_reflexive


def _can_continue_subject(clause: HindiClause, previous_form: HindiForm) -> bool:
    subject = previous_form.subject
    if not can_agree(clause, subject):
        return False
    if clause.keys[-1] == previous_form.token.key == "होगी" and clause.connective == "और":
        return not clause.has_any(lexicon.OTHER_PRONOUNS)
    # In a long clause, a singular verb far more often has another subject.
    is_long_singular = len(clause.keys) > 3 and (
        clause.verb is not None or clause.keys[-1] in ("है", "थी", "होगी")
    )
    if clause.keys[-1] == "है" and subject != "आप" and (subject == "तुम" or not clause.verb_before_copula):
        return False
    return subject == "आप" or not (is_long_singular or clause.has_any(lexicon.OTHER_PRONOUNS))


def _is_shared_in_source(source: SourceAnalysis, clause: HindiClause) -> bool:
    """English repeats its "you" in a new clause, except after "and" and "or"."""
    if has_other_plural_subject(source):
        return False
    return (
        not has_new_subject(source) if clause.connective in lexicon.COORDINATORS else has_repeated_you(source)
    )


def _is_imperative(clause: HindiClause) -> bool:
    return clause.ending in IMPERATIVE_ENDINGS and not clause.is_subordinate


@define_decision(
    "hi.verb.relative-or-other-gender",
    "a relative clause, or a verb of the other gender, has another subject",
    Example("आप उन्हें जानते हैं जो यहाँ रहते हैं।", "informal", "तुम उन्हें जानते हो जो यहाँ रहते हैं।"),
)
def _exclude_relative_or_other_gender(pair: _ClausePair) -> Certainty | None:
    genders = {pair.clause.is_feminine, pair.previous.is_feminine}
    is_excluded = pair.clause.has_any(lexicon.RELATIVES) or genders == {True, False}
    return Certainty.EXCLUDED if is_excluded else None


@define_decision(
    "hi.verb.repeated-ho",
    "हो in a main clause after an indicative of तुम has the same subject",
    Example("तुम यहाँ रहते हो और मेरे दोस्त हो।", "formal", "आप यहाँ रहते हैं और मेरे दोस्त हैं।"),
)
def _match_repeated_ho(pair: _ClausePair) -> Certainty | None:
    clause = pair.clause
    is_repeated = (
        clause.keys[-1] == pair.previous.keys[-1] == "हो"
        and clause.connective in (*lexicon.COORDINATORS, "इसलिए")
        and not (clause.is_subordinate or pair.previous.has_any({"अगर", "यदि"}))
        and clause.next_connective != "तो"
        and not clause.has_any(lexicon.WISHES)
    )
    return Certainty.CERTAIN if is_repeated else None


@define_decision(
    "hi.verb.new-subject",
    "a plural noun, a passive or a transitive perfect has another subject",
    Example("आप अंदर बैठ सकते हैं, जूते बाहर रखे हैं।", "informal", "तुम अंदर बैठ सकते हो, जूते बाहर रखे हैं।"),
)
def _exclude_new_subject(pair: _ClausePair) -> Certainty | None:
    return Certainty.EXCLUDED if has_other_subject(pair.clause) else None


@define_decision(
    "hi.verb.after-embedded-clause",
    "a pronoun before जब or अगर is also the subject of the main clause that follows with no connective",
    Example("आप जब चाहें अपना प्लान बदल सकते हैं।", "informal", "तुम जब चाहो अपना प्लान बदल सकते हो।"),
)
def _match_main_clause(pair: _ClausePair) -> Certainty | None:
    previous = pair.previous
    is_main_clause = (
        pair.clause.connective in ("", ",")
        and previous.is_subordinate
        and previous.keys[0] in lexicon.DIRECT_PRONOUNS
        and pair.modal in ("सक", "पा")
        and not pair.clause.has_any(lexicon.PRONOUNS - {"वह"})  # the object in आप जो चाहें वह ले सकते हैं
    )
    return Certainty.CERTAIN if is_main_clause else None


@define_decision(
    "hi.verb.parallel-modal",
    "a coordinated clause with a modal shares the subject if its verb names an action",
    Example("आप आ सकते हैं और सदस्य बन सकते हैं।", "informal", "तुम आ सकते हो और सदस्य बन सकते हो।"),
)
def _match_parallel_modal(pair: _ClausePair) -> Certainty | None:
    is_parallel = (
        pair.clause.connective in lexicon.COORDINATORS
        and {pair.modal, find_modal_stem(pair.previous)} <= {"सक", "पा"}
        and find_main_stem(pair.clause) in lexicon.AGENTIVE_INTRANSITIVE
        and len(list_possible_subjects(pair.clause)) <= 1
        and not pair.clause.has_any(lexicon.PRONOUNS)
    )
    return Certainty.CERTAIN if is_parallel else None


@define_decision(
    "hi.verb.complement-clause",
    "a clause after कि shares the subject only if it has an infinitive with चाहना",
    Example("क्या आप निश्चित हैं कि इसे हटाना चाहते हैं?", "informal", "क्या तुम निश्चित हो कि इसे हटाना चाहते हो?"),
)
def _classify_complement_clause(pair: _ClausePair) -> Certainty | None:
    clause = pair.clause
    if clause.connective != "कि":
        return None
    is_wish = pair.modal == "चाह" and clause.get_key(len(clause.keys) - 3).endswith("ना")
    if not is_wish or has_plural_subject(clause):
        return Certainty.EXCLUDED
    return Certainty.POSSIBLE if pair.bare_words else Certainty.CERTAIN


@define_decision(
    "hi.verb.bare-noun",
    "a bare noun is a new subject, unless it is a complement or part of a postpositional phrase",
    Example("आप बोलते हैं और फूल खिलते हैं।", "informal", "तुम बोलते हो और फूल खिलते हैं।"),
    Example("आप अच्छे हैं और समझदार भी हैं।", "informal", "तुम अच्छे हो और समझदार भी हो।"),
)
def _classify_bare_noun(pair: _ClausePair) -> Certainty | None:
    clause, previous, bare_words, _ = pair
    if not has_explicit_subject(clause):
        return None
    is_in_series = (
        clause.connective == "," and len(clause.keys) == _SERIES_ITEM_LENGTH and clause.verb is None
    )
    if (
        not (clause.connective in _SEQUENCE_CONNECTIVES or is_in_series)
        or has_plural_subject(clause)
        or clause.has_any(lexicon.PRONOUNS)
        or bare_words[-1].endswith("ं")
    ):
        return Certainty.EXCLUDED
    is_copular = find_verb_chain_start(clause) == len(clause.keys) - 1 and clause.keys[-1] in lexicon.COPULAS
    if is_copular and clause.keys[-1] == previous.keys[-1]:
        if find_main_stem(previous) != "हो":
            return Certainty.EXCLUDED
        is_predicate = len(bare_words) == 1 and not clause.has_any(lexicon.POSTPOSITIONS)
        return (
            Certainty.CERTAIN
            if is_predicate and clause.connective in lexicon.COORDINATORS
            else Certainty.POSSIBLE
        )
    # और बड़े होटल में रुक सकते हैं
    remainder = clause.keys[clause.keys.index(bare_words[-1]) :]
    is_agentive = find_main_stem(clause) in lexicon.AGENTIVE_INTRANSITIVE
    return Certainty.POSSIBLE if is_agentive or lexicon.POSTPOSITIONS & {*remainder} else Certainty.EXCLUDED


@define_decision(
    "hi.verb.listener-as-non-subject",
    "a clause with an oblique or possessive “you” has another subject, since a subject's possessive is अपना",
    Example("आप पूछ रहे हैं तो आपको बताते हैं।", "informal", "तुम पूछ रहे हो तो तुम्हें बताते हैं।"),
)
def _exclude_listener_as_non_subject(pair: _ClausePair) -> Certainty | None:
    return Certainty.EXCLUDED if pair.clause.has_any(lexicon.PRONOUN_FORMALITY.keys()) else None


@define_decision(
    "hi.verb.mood-change",
    "a change between imperative and indicative suggests an omitted हम",
    Example("आप बैठिए, अभी चाय लाते हैं।", "informal", "तुम बैठो, अभी चाय लाते हैं।"),
)
def _classify_mood_change(pair: _ClausePair) -> Certainty | None:
    if _is_imperative(pair.previous) == _is_imperative(pair.clause) or pair.modal in ("सक", "पा"):
        return None
    return Certainty.POSSIBLE if pair.clause.connective in ("ताकि", "तो", "वरना") else Certainty.EXCLUDED


@define_decision(
    "hi.verb.possessed-noun",
    "a noun after मेरे or उनके may be a plural or respectful subject",
    Example(
        "आप कहें तो मेरे भाई मदद कर सकते हैं।", "informal", "तुम कहो तो मेरे भाई मदद कर सकते हैं।", is_unresolved=True
    ),
)
def _match_possessed_noun(pair: _ClausePair) -> Certainty | None:
    return Certainty.POSSIBLE if pair.bare_words and pair.bare_words[0] in lexicon.OTHER_POSSESSIVES else None


@define_decision(
    "hi.verb.coordinated-clause",
    "a coordinated clause shares the subject if it has at most one bare word, the same modal, or अपना",
    Example("आप फ़ॉर्म भरते हैं और शुल्क देते हैं।", "informal", "तुम फ़ॉर्म भरते हो और शुल्क देते हो।"),
)
def _classify_coordinated_clause(pair: _ClausePair) -> Certainty | None:
    if pair.clause.connective not in lexicon.COORDINATORS:
        return None
    is_parallel = bool(pair.modal) and pair.modal == find_modal_stem(pair.previous)
    # A quantifier and its noun are one object: और सभी फ़िल्में देख सकते हैं
    max_word_count = (
        2 if pair.modal and pair.bare_words[:1] and pair.bare_words[0] in lexicon.QUANTIFIERS else 1
    )
    is_shared = len(pair.bare_words) <= max_word_count or is_parallel or pair.clause.has_reflexive
    return Certainty.CERTAIN if is_shared else Certainty.POSSIBLE


@define_decision(
    "hi.verb.result-of-condition",
    "a future that names the result of the listener's action for its subject has the same subject",
    Example("आप अभ्यास करेंगे तो सीख जाएँगे।", "informal", "तुम अभ्यास करोगे तो सीख जाओगे।"),
)
def _match_result(pair: _ClausePair) -> Certainty | None:
    clause = pair.clause
    is_result = (
        clause.connective == "तो"
        and clause.ending is pair.previous.ending is Ending.FUTURE_PLURAL
        and find_main_stem(clause) in lexicon.RESULT_STEMS
        and not list_possible_subjects(clause)
    )
    return Certainty.CERTAIN if is_result else None


@define_decision(
    "hi.verb.consequent-clause",
    "a consequent or juxtaposed clause shares the subject if it has a modal, अपना, इसलिए or उतना",
    Example("अगर आप चाहें तो रुक सकते हैं।", "informal", "अगर तुम चाहो तो रुक सकते हो।"),
)
def _classify_consequent_clause(pair: _ClausePair) -> Certainty:
    connective = pair.clause.connective
    if pair.bare_words and connective not in lexicon.CONSEQUENCES and connective not in (",", "ताकि"):
        return Certainty.EXCLUDED
    is_shared = (
        pair.modal in ("सक", "पा", "चाह")
        or pair.clause.has_reflexive
        or pair.clause.has_any({"इसलिए", "उतना", "उतने", "उतनी"})
    )
    return Certainty.CERTAIN if is_shared else Certainty.POSSIBLE


_SHARES_SUBJECT = DecisionChain(
    _exclude_relative_or_other_gender,
    _match_repeated_ho,
    _exclude_new_subject,
    _match_main_clause,
    _match_parallel_modal,
    _classify_complement_clause,
    _classify_bare_noun,
    _exclude_listener_as_non_subject,
    _classify_mood_change,
    _match_possessed_noun,
    _classify_coordinated_clause,
    _match_result,
    _classify_consequent_clause,
)
