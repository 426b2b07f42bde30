"""*Vous* after a verb: the subject of a question (aimes-tu), or the object of an imperative (assieds-toi)."""

from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import TU, VOUS, find_finite_forms, find_imperative, guess_finite_forms
from teinei.languages.fr.rules.homographs.pronouns import is_appointment_noun
from teinei.languages.fr.rules.imperatives.formal import FORMAL_IMPERATIVE
from teinei.languages.fr.rules.imperatives.reflexive import is_reflexive_imperative
from teinei.languages.fr.rules.pronouns.formal import FORMAL_STRESSED, FORMAL_SUBJECT, FORMAL_UNCLASSIFIED
from teinei.languages.fr.rules.pronouns.personal import FORMAL_REFLEXIVE, MISSING_VERB
from teinei.languages.fr.rules.verbs.agreement import add_agreeing_verb
from teinei.languages.fr.syntax import FORMAL, Parse, Role


def analyze_enclitic_vous(parse: Parse, index: int) -> None:
    verb_index = index - 1
    while verb_index > index - 3 and parse.get_key(verb_index) in lexicon.ENCLITICS:
        verb_index -= 1
    word = parse.get_key(verb_index)
    if word == "rendez" and is_appointment_noun(parse, verb_index):
        parse.consumed_indices.add(verb_index)
    elif word == "chez":
        parse.add_form(index, FORMAL, FORMAL_STRESSED, "-toi", role=Role.STRESSED)
    elif word not in ("à", "garde-à"):
        _analyze_host_verb(parse, index, verb_index)


def _analyze_host_verb(parse: Parse, index: int, verb_index: int) -> None:
    word, after = parse.get_key(verb_index), parse.get_key(index + 1)
    analyses = find_finite_forms(word, VOUS) or guess_finite_forms(word, VOUS)
    imperative = find_imperative(word, VOUS)
    if imperative and (
        not analyses
        or verb_index < index - 1
        or is_reflexive_imperative(parse, verb_index, imperative.infinitive)
    ):
        parse.add_form(verb_index, FORMAL, FORMAL_IMPERATIVE, imperative.inflect_person(TU))
        parse.imperative_indices.add(verb_index)
        replacement, last_index = (
            (f"-t'{after[1:]}", index + 1) if after in ("-en", "-y") else ("-toi", index)
        )
        parse.add_form(
            index, FORMAL, FORMAL_REFLEXIVE, replacement, last_index=last_index, role=Role.REFLEXIVE
        )
    elif analyses:
        parse.add_form(index, FORMAL, FORMAL_SUBJECT, "-tu")
        add_agreeing_verb(parse, index, verb_index, analyses, FORMAL)
    else:
        parse.add_form(index, FORMAL, FORMAL_UNCLASSIFIED, ambiguity_rule=MISSING_VERB)
