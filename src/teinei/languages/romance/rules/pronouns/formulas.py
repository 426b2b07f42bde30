"""Phrases of correspondence whose pronoun is address without the English.

They are resolved before the verbs, for which they show that the text is formal.
"""

from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    NOUN,
    OPEN,
    PARTICIPLE,
    PAST_TENSES,
    POSSESSIVE,
    PREPOSITION,
    SPEAKER_CLITICS,
)
from teinei.languages.romance.pronoun_lexicon import PronounTables, get_pronoun_tables
from teinei.languages.romance.rules.pronouns.case import is_plural_object
from teinei.languages.romance.syntax.antecedents import Antecedents, find_doubled_kind
from teinei.languages.romance.syntax.control import ControlStructure, has_speaker_subject
from teinei.languages.romance.syntax.model import Pronoun, RomanceAnalysis, Verb
from teinei.types import Formality

_MAX_VERBS = 20

_SERVICE = Rule(
    "romance.pronoun.service",
    "what the writer does or will do for an unnamed person is done for the listener",
    Example("La avviseremo domani.", "informal", "Ti avviseremo domani.", lang="it"),
)
_COURTESY_PHRASE = Rule(
    "romance.pronoun.courtesy-possessive",
    "the possessive of thanks, or of a customer's affairs that a business writes about, is address",
    Example("Gracias por su tiempo.", "informal", "Gracias por tu tiempo.", lang="es"),
)


def resolve_formulas(analysis: RomanceAnalysis) -> None:
    tables = get_pronoun_tables(analysis.profile.morphology)
    has_speaker = any(map(has_speaker_subject, analysis.verbs))
    possessives = [
        pronoun
        for pronoun in analysis.pronouns
        if pronoun.role == POSSESSIVE
        and (has_speaker or pronoun.index <= 1 or _is_after_thanks(analysis, tables, pronoun))
    ]
    hosts = [
        verb
        for verb in analysis.verbs
        if verb.clitics
        and (has_speaker or not verb.is_finite)
        and verb.clitics[0].text not in SPEAKER_CLITICS
    ]
    if not (possessives or hosts) or _is_informal(analysis):
        return
    control, antecedents = ControlStructure(analysis), Antecedents(analysis)
    for pronoun in possessives:
        # At the start of a text, the antecedent may follow: *sus datos delatan al ministro*.
        end = len(analysis.tokens) if pronoun.index <= 1 else pronoun.index
        if _is_courtesy_phrase(control, pronoun) and not antecedents.has_person_before(end):
            _COURTESY_PHRASE.record_use()
            pronoun.formality = Formality.FORMAL
    for verb in hosts:
        if is_service(control, verb) and not antecedents.has_person_before(verb.start):
            _SERVICE.record_use()
            verb.clitics[0].formality = Formality.FORMAL


def _is_informal(analysis: RomanceAnalysis) -> bool:
    return Formality.INFORMAL in analysis.collect_formalities() or any(
        verb.is_certain and all(form.person == 2 for form in verb.forms) for verb in analysis.verbs
    )


def _is_after_thanks(analysis: RomanceAnalysis, tables: PronounTables, pronoun: Pronoun) -> bool:
    """*Gracias por su*, but not *gracias a su*, "owing to its"."""
    index = analysis.skip_kinds(pronoun.index - 1, (ARTICLE, PREPOSITION), -1)
    return analysis.get_key(index) in tables.thanks and analysis.get_key(index + 1).startswith(("p", "d"))


def _is_courtesy_phrase(control: ControlStructure, pronoun: Pronoun) -> bool:
    analysis, tables = control.analysis, control.tables
    noun = analysis.get_key(pronoun.index + 1)
    if noun in tables.customer_nouns and pronoun.index <= 1:
        return True
    if _is_after_thanks(analysis, tables, pronoun):
        return True
    index = analysis.skip_kinds(pronoun.index - 1, (ARTICLE, PREPOSITION), -1)
    if noun in tables.courtesy_nouns and not analysis.has_antecedent(pronoun.index):
        return any(
            has_speaker_subject(verb) and verb.forms[0].tense not in PAST_TENSES
            for verb in control.verbs[:_MAX_VERBS]
        )
    verb = analysis.verb_by_index.get(analysis.skip_kinds(index, (ADVERB,), -1))
    if verb is None or not has_speaker_subject(head := control.list_group(verb)[0]):
        return False
    if verb.lemma in tables.thanks:
        return head.forms[0].tense not in PAST_TENSES
    return noun in tables.customer_nouns and head.forms[0].person == 4


def is_service(control: ControlStructure, verb: Verb) -> bool:
    """The speaker does or will do `verb`, and its first clitic can be the person that it is done for."""
    analysis, tables, group = control.analysis, control.tables, control.list_group(verb)
    lemma, clitic = group[-1].lemma, verb.clitics[0].text
    head = group[0] if group[0].is_finite else group[0].previous
    if head is None and lemma in analysis.verb_classes.performatives:
        head = next(filter(has_speaker_subject, control.verbs[:_MAX_VERBS]), None)  # ringraziandola, porgo
    if lemma not in tables.services or head is None or not head.forms or head.forms[0].tense == "imperfect":
        return False
    # *Nos complace informarle*: the speaker is the agent as an object.
    is_controlled = (
        head is not group[0] and head.has_clitic(SPEAKER_CLITICS) and head.lemma in tables.object_control
    )
    if not (is_controlled or has_speaker_subject(head)):
        return False
    # In the singular, "I have written to her" and "I will call him" are as likely as "you".
    is_past = group[-1].entry.has_tense(PARTICIPLE) or head.forms[0].tense in PAST_TENSES
    is_dative = clitic in analysis.word_classes.datives
    is_speech_act = lemma in analysis.verb_classes.performatives and not is_past
    if head.forms[0].person == 1 and not is_speech_act and (is_past or not is_dative):
        return False
    if is_dative:
        return not (is_plural_object(control, verb) or find_doubled_kind(analysis, verb) == NOUN)
    return clitic in analysis.word_classes.objects and _has_personal_object(control, group[-1])


def _has_personal_object(control: ControlStructure, verb: Verb) -> bool:
    """*La informiamo*, *lo mantendremos informado*, and *la aspettiamo* where no noun precedes."""
    analysis, tables = control.analysis, control.tables
    if verb.lemma in tables.ditransitive:
        forms = analysis.entries[verb.index + 1].forms if analysis.kinds[verb.index + 1] == OPEN else ()
        return any(form.lemma in tables.services for form in forms)
    is_waiting = verb.lemma in tables.accusative and verb.lemma not in tables.dative
    return verb.lemma in tables.personal or (is_waiting and not analysis.has_antecedent(verb.index))
