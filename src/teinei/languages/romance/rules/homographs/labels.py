"""Buttons, tooltips and help texts, which look like informal imperatives in any register."""

import re

from teinei.english.slot_lexicon import IMPERATIVE_SUBJECT
from teinei.grammar.rule import Example, Rule
from teinei.languages.romance.lexicon import IMPERATIVE, INFINITIVE, SUBJUNCTIVE
from teinei.languages.romance.morphology import VerbForm
from teinei.languages.romance.syntax.model import RomanceAnalysis, Verb
from teinei.text.markup import PLACEHOLDER
from teinei.types import Formality

_OPTION = re.compile(rf"\s*(?:{PLACEHOLDER}, )?--\w")

_OPTION_DESCRIPTION = Rule(
    "romance.homograph.option-description",
    "a command's help describes what an option does",
    Example("--help mostra questo aiuto, quindi esci", "formal", lang="it"),
)
_POSSIBLE_LABEL = Rule(
    "romance.homograph.possible-label",
    "may be an imperative or a label",
    Example("Aggiungi le modifiche a tutti i file", "formal", is_unresolved=True, lang="it"),
)


def discard_label(analysis: RomanceAnalysis, verb: Verb) -> bool:
    """If the imperative form of `verb` is or may be a label, remove its interpretations and return True."""
    form = verb.imperative_form
    if form is None:
        return False
    if analysis.profile.is_label(analysis, verb):
        analysis.has_neutral_address = True
    elif form.tense != SUBJUNCTIVE and not analysis.pronouns and _OPTION.match(analysis.input.text):
        _OPTION_DESCRIPTION.record_use()
        analysis.has_neutral_address = True
    elif not _can_be_label(analysis, verb, form):
        return False
    elif verb.is_certain or verb.source_person == IMPERATIVE_SUBJECT:
        analysis.add_ambiguity(_POSSIBLE_LABEL, verb.index, Formality.INFORMAL)
    verb.imperative_form = verb.statement_form = None
    return True


def _can_be_label(analysis: RomanceAnalysis, verb: Verb, form: VerbForm) -> bool:
    """*Muestra todas las páginas*"""
    classes, source = analysis.verb_classes, analysis.input.source
    return (
        form.tense in (IMPERATIVE, INFINITIVE)
        and analysis.is_fragment
        and not verb.clitics
        and verb.lemma not in classes.instructions
        and verb.lemma not in classes.core
        and not (source and (source.has_second_person or source.requires_address))
    )
