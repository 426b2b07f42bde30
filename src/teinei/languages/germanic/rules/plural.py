"""Informal address to several people: *ihr*, *jullie*."""

from collections.abc import Callable, Iterable

from teinei.grammar.clauses import Clause
from teinei.grammar.rule import Example, Rule
from teinei.languages.germanic.analyze import GermanicAnalysis, WordForm, create_form
from teinei.languages.germanic.syntax import Location
from teinei.types import Formality

INFORMAL_PLURAL = Rule(
    "germanic.plural.informal-address",
    "informal plural address",
    Example(
        "Liefert ihr auch sonntags?",
        "formal",
        "Liefern Sie auch sonntags?",
        "Do you deliver on Sundays?",
        lang="de",
    ),
    Example("Hebben jullie een tuin?", "formal", "Heeft u een tuin?", "Do you have a garden?", lang="nl"),
    feature_name="informal plural address",
)
TRUE_PLURAL = Rule(
    "germanic.plural.true-plural",
    "informal address to several people is not rewritten",
    Example("Habt ihr euer Zelt dabei?", "formal", is_unresolved=True, lang="de"),
    Example("Hebben jullie honger?", "formal", is_unresolved=True, lang="nl"),
)


def create_plural_form(location: Location, replacement: str, is_pronoun: bool = False) -> WordForm:
    """An empty `replacement` means that the word cannot be rewritten."""
    return create_form(location, Formality.INFORMAL, INFORMAL_PLURAL, replacement or None, is_pronoun)


def add_plural_address(
    analysis: GermanicAnalysis,
    locations: list[Location],
    iter_forms: Callable[[Clause, int], Iterable[WordForm]],
) -> None:
    """A true plural is reported. One that translates a plain "you" is rewritten, if all its words can be.

    Args:
        analysis: Receives the forms or the ambiguities.
        locations: The plural words of address in the text.
        iter_forms: Yields the forms of one such word and of the words that agree with it.
    """
    source = analysis.input.source
    if source is not None and source.has_second_person and not source.has_plural_second_person:
        forms = [form for location in locations for form in iter_forms(*location)]
        if all(form.replacements for form in forms):
            for form in forms:
                analysis.add_form(form)
            return
    analysis.has_neutral_address = True
    for location in locations:
        analysis.add_ambiguity(location, Formality.INFORMAL, TRUE_PLURAL)
