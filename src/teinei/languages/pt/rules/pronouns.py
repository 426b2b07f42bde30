"""The listener's gender, and Brazil's levels."""

import re

from teinei.grammar.analysis import Ambiguity
from teinei.grammar.rule import Example, Rule
from teinei.languages.pt.lexicon import HONORIFIC_NOUNS, INFORMAL_CLUSTERS, TITLE_OF_ADDRESS
from teinei.languages.romance.lexicon import ADVERB, OBJECT, OPEN, PARTICIPLE, SUBJECT
from teinei.languages.romance.syntax.model import Pronoun, RomanceAnalysis, Verb
from teinei.types import Formality, Gender

_TITLE_PREFILTER = re.compile(r"[Ss]r|Senhor|V[.o]")

LISTENER_GENDER = Rule(
    "pt.pronoun.listener-gender",
    "needs the listener's gender: set `listener_gender`",
    Example("Posso ajudar-te?", "formal", is_unresolved=True, lang="pt-PT"),
)
_STATED_GENDER = Rule(
    "pt.pronoun.stated-gender",
    "a participle after the listener's copula shows the gender",
    Example("Você está cansada?", "formal", "A senhora está cansada?", lang="pt-BR"),
)
_BRAZILIAN_THIRD_PERSON = Rule(
    "pt.pronoun.brazilian-third-person",
    "in Brazil, the third person without a pronoun serves both levels",
    Example("Digite sua senha.", "informal", lang="pt-BR"),
)
_TITLE_OF_ADDRESS = Rule(
    "pt.pronoun.title-of-address",
    "a title may be formal address, and is not rewritten",
    Example("V. Exa. pode levantar a encomenda.", "informal", is_unresolved=True, lang="pt-PT"),
)
_PROCLITIC_CLUSTER = Rule(
    "pt.pronoun.proclitic-cluster",
    "“te” that is fused with an object before its verb is not rewritten",
    Example("Já to disse.", "formal", is_unresolved=True, lang="pt-PT"),
)


def report_proclitic_clusters(analysis: RomanceAnalysis) -> None:
    for verb in analysis.verbs:
        if analysis.get_key(verb.index - 1) in INFORMAL_CLUSTERS and verb.is_finite and verb.is_certain:
            analysis.add_ambiguity(_PROCLITIC_CLUSTER, verb.index - 1, Formality.INFORMAL)


def assign_honorific_objects(analysis: RomanceAnalysis) -> None:
    """*Ajudar o senhor*: the article separates the object from its verb."""
    for pronoun in analysis.pronouns:
        if pronoun.text in HONORIFIC_NOUNS and pronoun.index not in analysis.verb_by_subject_index:
            verb = analysis.verb_by_index.get(pronoun.index - 2)
            if verb and pronoun.role == SUBJECT and verb.lemma not in analysis.verb_classes.copulas:
                pronoun.role = OBJECT


def report_titles(analysis: RomanceAnalysis) -> None:
    """Report each title that takes the third person, unless it has been resolved as *o senhor*."""
    if not _TITLE_PREFILTER.search(analysis.input.text):
        return
    pronoun_ends = {analysis.tokens[pronoun.index].end for pronoun in analysis.pronouns}
    source = analysis.input.source
    for match in TITLE_OF_ADDRESS.finditer(analysis.input.text):
        if match.end() not in pronoun_ends and (source is None or source.addresses_listener):
            rule = _TITLE_OF_ADDRESS.localize(analysis.input.lang)
            analysis.ambiguities.append(Ambiguity(*match.span(), rule, Formality.FORMAL))


def find_stated_gender(analysis: RomanceAnalysis) -> Gender | None:
    for verb in analysis.verbs:
        if verb.address_form and verb.lemma in analysis.verb_classes.copulas:
            index = analysis.skip_kinds(verb.index + 1, (ADVERB,))
            key = analysis.get_key(index)
            is_inflected = analysis.kinds[index] == OPEN and key.endswith(("a", "o"))
            if is_inflected and analysis.profile.morphology.get_entry(key[:-1] + "o").has_tense(PARTICIPLE):
                _STATED_GENDER.record_use()
                return Gender.FEMININE if key.endswith("a") else Gender.MASCULINE
    return None


def apply_brazilian_levels(analysis: RomanceAnalysis) -> None:
    """Convert from Portugal's levels: *você* and *tu* are informal, and only *o senhor* is formal."""
    for verb in analysis.verb_by_subject_index.values():
        if verb.is_imperative and verb.statement_form and not verb.is_initial:
            verb.mark_as_address(is_imperative=False)  # *tu vai* is a statement
    words: list[Verb | Pronoun] = [*analysis.verbs, *analysis.clitics]
    for pronoun in analysis.pronouns:
        if pronoun.text in analysis.word_classes.formal:
            pronoun.formality = Formality.INFORMAL
        elif pronoun.text not in HONORIFIC_NOUNS:
            words.append(pronoun)
    for word in words:
        if word.formality is Formality.FORMAL:
            _BRAZILIAN_THIRD_PERSON.record_use()
            word.formality = None
            analysis.has_neutral_address = True
    analysis.blocked_indices = {
        index for index in analysis.blocked_indices if analysis.get_key(index) == "tu"
    }
    analysis.ambiguities = [
        ambiguity for ambiguity in analysis.ambiguities if ambiguity.formality is Formality.INFORMAL
    ]
