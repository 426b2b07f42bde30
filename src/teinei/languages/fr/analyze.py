"""Finding the forms of address in French."""

from collections.abc import Callable

from teinei.grammar.analysis import AnalysisInput
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import has_second_singular_form, is_infinitive
from teinei.languages.fr.rules.homographs.pronouns import is_proper_name
from teinei.languages.fr.rules.imperatives.formal import analyze_plural_verb
from teinei.languages.fr.rules.imperatives.informal import analyze_singular_verb, revisit_uncertain_verbs
from teinei.languages.fr.rules.plural import remove_true_plurals
from teinei.languages.fr.rules.pronouns.enclitics import analyze_enclitic_vous
from teinei.languages.fr.rules.pronouns.formal import analyze_stressed_vous, analyze_vous
from teinei.languages.fr.rules.pronouns.informal import (
    analyze_enclitic_toi,
    analyze_inverted_tu,
    analyze_te,
    analyze_toi,
    analyze_tu,
)
from teinei.languages.fr.rules.pronouns.possessives import (
    analyze_informal_possessive,
    analyze_le_tien,
    analyze_le_votre,
    analyze_ton,
    analyze_vos,
    analyze_votre,
)
from teinei.languages.fr.rules.pronouns.salutations import analyze_please_abbreviation
from teinei.languages.fr.syntax import FORMAL, Parse, create_parse

_ANALYZER_BY_KEY: dict[str, Callable[[Parse, int], None]] = {
    key: analyzer
    for keys, analyzer in {
        "tu": analyze_tu,
        "-tu": analyze_inverted_tu,
        "te t'": analyze_te,
        "toi toi-même": analyze_toi,
        "-toi -t'": analyze_enclitic_toi,
        "vous": analyze_vous,
        "-vous": analyze_enclitic_vous,
        "vous-même": analyze_stressed_vous,
        "stp svp s.t.p s.v.p": analyze_please_abbreviation,
        "ton": analyze_ton,
        "ta tes": analyze_informal_possessive,
        "tien tienne tiens tiennes": analyze_le_tien,
        "votre": analyze_votre,
        "vos": analyze_vos,
        "vôtre vôtres votres": analyze_le_votre,
    }.items()
    for key in keys.split()
}


def analyze_input(analysis_input: AnalysisInput) -> Parse:
    parse = create_parse(analysis_input)
    _analyze_pronouns(parse)
    _analyze_remaining_verbs(parse)
    revisit_uncertain_verbs(parse)
    if FORMAL in parse.formalities:
        remove_true_plurals(parse)
    for form in parse.forms.values():
        if form.is_certain:
            parse.add_marker(form.rule, form.start, form.end, form.formality)
        # `plan_edits` reports a certain form that has replacements, together with its alternatives.
        if form.ambiguity and not (form.replacements and form.is_certain):
            parse.ambiguities.append(form.ambiguity)
    if not parse.forms and not parse.has_neutral_address:
        parse.has_neutral_address = _is_impersonal(parse)
    return parse


def _analyze_pronouns(parse: Parse) -> None:
    for index, key in enumerate(parse.keys):
        if (
            key in _ANALYZER_BY_KEY
            and index not in parse.consumed_indices
            and not is_proper_name(parse, index)
        ):
            _ANALYZER_BY_KEY[key](parse, index)


def _analyze_remaining_verbs(parse: Parse) -> None:
    for index, key in enumerate(parse.keys):
        if index in parse.consumed_indices:
            continue
        if has_second_singular_form(key):  # first, since "édites" ends like "dites"
            analyze_singular_verb(parse, index)
        elif key.endswith(("ez", "faites", "dites", "êtes")):
            analyze_plural_verb(parse, index)


def _is_impersonal(parse: Parse) -> bool:
    """French renders "you" with *on* or *il faut*, and an instruction with an infinitive or *merci de*."""
    first = next((index for index, key in enumerate(parse.keys) if key[0].isalpha()), 0)
    return (
        not lexicon.IMPERSONAL_ADDRESS.isdisjoint(parse.keys)
        or is_infinitive(parse.get_key(parse.find_infinitive_index(first)))
        or (parse.get_key(first) in ("merci", "prière") and parse.get_key(first + 1) in ("de", "d'"))
    )
