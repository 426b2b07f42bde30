"""Finding ты and вы, and every word that agrees with them."""

from teinei.english.analysis import SourceAnalysis
from teinei.grammar.analysis import Ambiguity, AnalysisInput, Scope
from teinei.languages.ru import lexicon
from teinei.languages.ru.morphology import find_analysis
from teinei.languages.ru.rules.homographs import GENERIC_VERB, SetPhraseIndex, is_generic_statement
from teinei.languages.ru.rules.imperatives.context import POSSIBLE_IMPERATIVE
from teinei.languages.ru.rules.plural import has_group_address, is_group_beneficiary, is_true_plural
from teinei.languages.ru.rules.pronouns import TITLE, is_title, iter_pronouns
from teinei.languages.ru.rules.verbs.agreement import find_agreeing_forms
from teinei.languages.ru.rules.verbs.ellipsis.clauses import UNKNOWN_SUBJECT
from teinei.languages.ru.rules.verbs.finite import is_compound_subject_verb, iter_second_person_verbs
from teinei.languages.ru.rules.verbs.predicates import iter_coordinated_instrumentals
from teinei.languages.ru.syntax import FORMAL, INFORMAL, Parse, RussianForm, RussianSentence, split_sentences


def analyze_input(analysis_input: AnalysisInput) -> Parse:
    parse = Parse(analysis_input, sentences=split_sentences(analysis_input.text))
    is_group_text = False
    for sentence, source, forms in _find_personal_forms(parse):
        is_generic = is_generic_statement(sentence, forms)
        forms += [
            form
            for formality in (INFORMAL, FORMAL)
            for form in find_agreeing_forms(parse, sentence, forms, formality, source)
        ]
        if not forms:
            is_group_text |= not parse.forms and len(sentence.clauses) <= 2 and has_group_address(sentence)
            continue
        forms += _find_coordinated_adjectives(forms)
        forms = [form for form in forms if not is_group_beneficiary(form, forms)]
        is_group_sentence = has_group_address(sentence)
        is_group_text = is_group_text or (is_group_sentence and not parse.forms)
        if is_group_text or is_group_sentence or is_true_plural(forms, source):
            parse.has_neutral_address = True
            forms = [form for form in forms if form.formality is INFORMAL]
        if is_generic:
            _report_generic_verb(parse, forms[0], source)
        else:
            parse.forms += forms
            parse.formalities.update(form.formality for form in forms if form.is_certain)
    for form in parse.forms:
        _record_form(parse, form)
    if not parse.markers and analysis_input.source is not None:
        parse.has_neutral_address |= any(map(_is_impersonal, parse.sentences))
    return parse


def _find_personal_forms(
    parse: Parse,
) -> list[tuple[RussianSentence, SourceAnalysis | None, list[RussianForm]]]:
    """Each sentence with its source, and its pronouns and second-person verbs."""
    set_phrases = SetPhraseIndex(parse.input.text)
    results = []
    for sentence in parse.sentences:
        source = parse.input.get_source_at(sentence.start)
        forms = [
            form
            for form in (*iter_pronouns(sentence), *iter_second_person_verbs(parse, sentence, source))
            if form.start not in set_phrases and not is_compound_subject_verb(form)
        ]
        parse.formalities.update(form.formality for form in forms if form.is_certain)
        results.append((sentence, source, forms))
    return results


def _find_coordinated_adjectives(forms: list[RussianForm]) -> list[RussianForm]:
    adjectives = {
        adjective.start: adjective
        for form in forms
        if form.tags and form.is_certain
        for adjective in iter_coordinated_instrumentals(form)
    }
    for form in forms if adjectives else ():
        adjectives.pop(form.start, None)
    return list(adjectives.values())


def _report_generic_verb(parse: Parse, verb: RussianForm, source: SourceAnalysis | None) -> None:
    parse.has_neutral_address = True
    if source is None or source.has_second_person:
        parse.ambiguities.append(Ambiguity(verb.start, verb.end, GENERIC_VERB, INFORMAL))


def _record_form(parse: Parse, form: RussianForm) -> None:
    if not form.is_certain:
        rule = UNKNOWN_SUBJECT if form.tags else POSSIBLE_IMPERATIVE
        parse.ambiguities.append(Ambiguity(form.start, form.end, rule, form.formality))
        return
    parse.add_marker(form.rule, form.start, form.end, form.formality)
    if form.ambiguity:
        parse.ambiguities.append(form.ambiguity)
    if is_title(form):
        parse.ambiguities.append(Ambiguity(form.start, form.end, TITLE, FORMAL, scope=Scope.SEGMENT))


def _is_impersonal(sentence: RussianSentence) -> bool:
    """An instruction with no person: Можно войти по паролю. Сохранить изменения?"""
    return any(clause.has_any(lexicon.IMPERSONAL_PREDICATES) for clause in sentence.clauses) or bool(
        find_analysis(sentence.clauses[0].keys[0], "INFN")
    )
