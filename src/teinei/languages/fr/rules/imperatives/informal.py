"""Singular verbs that have no subject pronoun.

The singular imperative is spelled like a first or third person, and often like a noun, so it needs evidence.
"""

from teinei.grammar.decisions import UNDECIDED, Ternary
from teinei.grammar.rule import Example, Rule
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import TU, VOUS, VerbForm, find_finite_forms, find_imperative, is_nominal
from teinei.languages.fr.rules.homographs.singular_verbs import (
    classify_verb_use,
    is_compound_noun,
    is_reporting_verb,
)
from teinei.languages.fr.rules.imperatives.context import LeftContext, find_left_context
from teinei.languages.fr.rules.imperatives.description import Candidate
from teinei.languages.fr.rules.imperatives.subject import IMPERATIVE_CHAIN
from teinei.languages.fr.rules.imperatives.unpunctuated import classify_internal_verb, is_governed_word
from teinei.languages.fr.rules.verbs.agreement import (
    analyze_coordinated_singular,
    analyze_subjectless_singular,
)
from teinei.languages.fr.syntax import INFORMAL, Parse

_IMPERATIVE = Rule(
    "fr.imperative.informal",
    "informal imperative",
    Example("Prends ton temps.", "formal", "Prenez votre temps."),
    feature_name="informal imperative",
)
_IMPERATIVE_OR_DESCRIPTION = Rule(
    "fr.imperative.or-description",
    "this may be an informal imperative, or a description with no subject",
    Example("Affiche la liste.", "formal", is_unresolved=True),
)
_UNEXPLAINED_WORD = Rule(
    "fr.imperative.unexplained-word",
    "this may be an informal imperative, or another word spelled like one",
    Example("Partage des photos avec tes amis", "formal", is_unresolved=True),
)


def analyze_singular_verb(parse: Parse, index: int) -> None:
    if is_governed_word(parse, index):
        return
    word, after = parse.get_key(index), parse.get_key(index + 1)
    imperative = find_imperative(word, TU)
    if after in ("-en", "-y") and not imperative:
        imperative = find_imperative(word[:-1], TU)
    if imperative and after in lexicon.ENCLITICS:
        if not is_compound_noun(parse, index):
            _add_imperative(parse, index, imperative)
        return
    start = parse.find_clitic_start(index)
    if after in lexicon.INVERTED_SUBJECTS or _is_excluded_word(parse, index, start) or parse.is_name(index):
        return
    if parse.is_clause_start(start):
        if not is_reporting_verb(parse, index):
            _analyze_initial_verb(parse, index, start, imperative)
    elif imperative and (verdict := classify_internal_verb(parse, index, start, imperative.infinitive)):
        _record_verdict(parse, index, imperative, verdict, _UNEXPLAINED_WORD)


def _is_excluded_word(parse: Parse, index: int, start: int) -> bool:
    """*Sais* and *dois* are address only where they share a subject: tu veux partir mais dois rester."""
    word = parse.keys[index]
    if word in lexicon.SUBJECT_SHARING_MODALS and parse.get_key(start - 1) in lexicon.LINKS:
        return find_left_context(parse, start) is not LeftContext.LISTENER
    return word in lexicon.NOT_VERBS_AT_START


def revisit_uncertain_verbs(parse: Parse) -> None:
    """Analyse each reported verb again, now that the imperatives to its right are known."""
    for index in [
        index
        for index, form in parse.forms.items()
        if form.rule is _UNEXPLAINED_WORD or form.rule is _IMPERATIVE_OR_DESCRIPTION
    ]:
        del parse.forms[index]
        analyze_singular_verb(parse, index)
        form = parse.forms.get(index)
        if form and form.rule is _UNEXPLAINED_WORD and not _can_address_informally(parse, index):
            del parse.forms[index]


def _can_address_informally(parse: Parse, index: int) -> bool:
    if parse.formalities:
        return INFORMAL in parse.formalities
    source = parse.get_source(index)
    return source is not None and source.requires_address


def _record_verdict(
    parse: Parse, index: int, imperative: VerbForm, verdict: Ternary, ambiguity_rule: Rule
) -> None:
    if verdict is UNDECIDED:
        is_verb = not is_nominal(parse.keys[index])
        parse.add_uncertain_form(index, INFORMAL, _IMPERATIVE_OR_DESCRIPTION if is_verb else ambiguity_rule)
    elif verdict:
        _add_imperative(parse, index, imperative)


def _analyze_initial_verb(parse: Parse, index: int, start: int, imperative: VerbForm | None) -> None:
    """Analyse a verb that starts a clause, whose clitics start at `start`."""
    context, analyses = find_left_context(parse, start), find_finite_forms(parse.get_key(index), TU)
    if context is LeftContext.LISTENER:
        if analyses and analyze_coordinated_singular(parse, index, start, analyses):
            return
        if not parse.imperative_indices.isdisjoint(parse.get_preceding(start)):
            context = LeftContext.IMPERATIVE  # ouvre le lien que tu as reçu et clique
    is_invitation = parse.keys[start : index + 1] == ["ne", "manque"]  # ne manque pas nos soldes
    if imperative is None or (
        imperative.infinitive in lexicon.VERBS_WITHOUT_IMPERATIVE and not is_invitation
    ):
        if analyses and context is LeftContext.EMPTY:
            analyze_subjectless_singular(parse, index, start, analyses[0])
    else:
        _analyze_candidate(Candidate(parse, index, start, imperative.infinitive, context), imperative)


def _analyze_candidate(candidate: Candidate, imperative: VerbForm) -> None:
    parse, index, start, infinitive, context = candidate
    clitics = parse.keys[start:index]
    is_negated = parse.get_key(start) in lexicon.NEGATION
    is_ne_omitted = parse.get_key(start) == "t'" and (
        parse.get_key(index + 1) == "pas" or candidate.word == "inquiète"
    )
    if (
        (clitics and not is_negated and not is_ne_omitted)
        or "se" in clitics
        or "s'" in clitics
        or (candidate.word == "importe" and is_negated)
    ):
        return
    is_expected = context in (LeftContext.IMPERATIVE, LeftContext.SUBORDINATE) or _is_after_condition(
        candidate
    )
    use = classify_verb_use(parse, index, start, infinitive, is_expected)
    if not use:
        return
    verdict = use if is_ne_omitted else IMPERATIVE_CHAIN.find_value(candidate) or False
    if use is UNDECIDED:
        _record_verdict(parse, index, imperative, verdict and UNDECIDED, _UNEXPLAINED_WORD)
        return
    _record_verdict(parse, index, imperative, verdict, _IMPERATIVE_OR_DESCRIPTION)
    if is_ne_omitted:
        _restore_negation(parse, start, index)


def _is_after_condition(candidate: Candidate) -> bool:
    """The main clause follows *si tu veux,* or *pour finir,*."""
    parse, start = candidate.parse, candidate.start
    if candidate.context is LeftContext.EMPTY:
        return parse.is_after_condition(start)
    return (
        candidate.context is LeftContext.LISTENER
        and parse.get_key(start - 1) == ","
        and parse.get_key(parse.find_sentence(start).start) in lexicon.FRONTED_PHRASES
    )


def _restore_negation(parse: Parse, start: int, verb_index: int) -> None:
    """T'inquiète (pas) → ne vous inquiétez pas."""
    parse.forms[start].replacements = ("ne vous",)
    if parse.get_key(verb_index + 1) != "pas":
        verb = parse.forms[verb_index]
        verb.replacements = (f"{verb.replacements[0]} pas",)


def _add_imperative(parse: Parse, index: int, imperative: VerbForm) -> None:
    if parse.get_key(index) == "suis":
        imperative = imperative._replace(infinitive="suivre")
    parse.add_form(index, INFORMAL, _IMPERATIVE, imperative.inflect_person(VOUS))
    parse.imperative_indices.add(index)
