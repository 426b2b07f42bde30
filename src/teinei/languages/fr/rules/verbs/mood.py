"""Indicative or subjunctive: *tu aimes* and *vous aimiez* can each be both, and their counterparts cannot."""

from typing import NamedTuple

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example
from teinei.languages.fr import lexicon
from teinei.languages.fr.morphology import (
    Tense,
    VerbForm,
    analyze_verb,
    find_finite_forms,
    has_infinitive,
    is_adverb,
    is_nominal,
    is_noun,
    is_past_participle,
)
from teinei.languages.fr.syntax import Parse


class _Complementizer(NamedTuple):
    """A *que* and the words that may govern it."""

    parse: Parse
    token_index: int
    before: str
    second_before: str
    head_index: int
    """The nearest token before it that is no adverb and no inverted subject."""
    head: str

    @property
    def is_negated(self) -> bool:
        return any(
            self.parse.get_key(index) in ("pas", "plus", "jamais")
            for index in range(self.head_index - 1, self.token_index)
        )


def select_mood(parse: Parse, subject_index: int, analyses: tuple[VerbForm, ...]) -> VerbForm:
    """The analysis in the mood that the words before the subject require."""
    subjunctive = analyses[0]._replace(tense=Tense.SUBJUNCTIVE)
    return (
        subjunctive
        if subjunctive in analyses and _is_subjunctive_trigger(parse, subject_index - 1)
        else analyses[0]
    )


def is_mood_unexplained(
    parse: Parse, subject_index: int, verb: VerbForm, analyses: tuple[VerbForm, ...]
) -> bool:
    """`verb` was read as an imperfect, although the verb that governs its *que* is not known to allow one."""
    if verb.tense is not Tense.IMPERFECT or verb._replace(tense=Tense.SUBJUNCTIVE) not in analyses:
        return False
    governor = parse.get_key(parse.skip_adverbs(subject_index - 2, -1))
    return (
        parse.get_key(subject_index - 1) in lexicon.QUE
        and bool(find_finite_forms(governor))
        and not is_nominal(governor)
        and not has_infinitive(governor, lexicon.INDICATIVE_VERBS)
    )


def _is_subjunctive_trigger(parse: Parse, index: int) -> bool:
    if parse.get_key(index) not in lexicon.QUE:
        return parse.get_key(index) in ("quoique", "quoiqu'")
    # A second clause has the mood of the first: il faut que tu viennes et que tu restes.
    for earlier in parse.get_preceding(index):
        if parse.get_key(index - 1) not in ("et", "ou", "mais", "puis", ","):
            break
        if parse.get_key(earlier) in lexicon.QUE:
            index = earlier
    head_index = index - 1
    while head_index > index - 6 and (
        is_adverb(parse.get_key(head_index)) or parse.get_key(head_index) in lexicon.POSTVERBAL_SUBJECTS
    ):
        head_index -= 1
    return bool(
        _SUBJUNCTIVE_CHAIN.find_value(
            _Complementizer(
                parse,
                index,
                parse.get_key(index - 1),
                parse.get_key(index - 2),
                head_index,
                parse.get_key(head_index),
            )
        )
    )


@define_decision(
    "fr.verb.initial-que",
    "an initial “que” with an alternative takes the subjunctive",
    Example("Que tu restes ou non, je pars.", "formal", "Que vous restiez ou non, je pars."),
)
def _check_initial_que(que: _Complementizer) -> bool | None:
    parse, index = que.parse, que.token_index
    if parse.is_word(index - 1) or que.before == "-ce":
        return None
    return index == parse.find_sentence(index).start and any(
        parse.get_key(other) == "ou" for other in parse.get_following(index)
    )


@define_decision(
    "fr.verb.a-ce-que",
    "“ce que” takes the subjunctive only in conjunctions such as “jusqu'à ce que”",
    Example("Je veille à ce que tu manges.", "formal", "Je veille à ce que vous mangiez."),
    Example("Je pense à ce que tu aimes.", "formal", "Je pense à ce que vous aimez."),
)
def _check_ce_que(que: _Complementizer) -> bool | None:
    if que.before != "ce":
        return None
    governor = que.parse.get_key(que.token_index - 3)
    return que.second_before in ("à", "a") and (
        governor in lexicon.A_CE_QUE_GOVERNORS or has_infinitive(governor, lexicon.A_CE_QUE_VERBS)
    )


@define_decision(
    "fr.verb.bien-que",
    "the conjunction “bien que” takes the subjunctive, unlike “je sais bien que” and “si bien que”",
    Example("Bien que tu chantes, il dort.", "formal", "Bien que vous chantiez, il dort."),
)
def _check_bien_que(que: _Complementizer) -> bool | None:
    word = que.second_before
    if que.before != "bien" or word in ("si", "très", "aussi", "pas") or word in lexicon.POSTVERBAL_SUBJECTS:
        return None
    return None if has_infinitive(word, lexicon.ASSERTIVE_VERBS) else True


@define_decision(
    "fr.verb.subjunctive-conjunction",
    "conjunctions such as “pour que” take the subjunctive",
    Example("Je cuisine pour que tu manges.", "formal", "Je cuisine pour que vous mangiez."),
)
def _check_conjunction(que: _Complementizer) -> bool | None:
    if (
        que.before in lexicon.SUBJUNCTIVE_CONJUNCTIONS
        or (que.second_before, que.before) in lexicon.SUBJUNCTIVE_PHRASES
    ):
        return que.second_before not in lexicon.DETERMINERS or que.before in ("fait", "attendant")
    return None


@define_decision(
    "fr.verb.subjunctive-predicate",
    "a predicate of emotion or judgement takes the subjunctive",
    Example("C'est super que tu restes.", "formal", "C'est super que vous restiez."),
    Example("Il est important que tu restes.", "formal", "Il est important que vous restiez."),
)
def _check_predicate(que: _Complementizer) -> bool | None:
    if que.head in lexicon.COPULAS:
        return que.before in lexicon.SUBJUNCTIVE_PREDICATES
    return _is_predicate(que.parse, que.head_index) if que.head in lexicon.SUBJUNCTIVE_PREDICATES else None


@define_decision(
    "fr.verb.goal-clause",
    "a clause that states a goal or a supposition takes the subjunctive",
    Example("Le mieux est que tu restes.", "formal", "Le mieux est que vous restiez."),
    Example("Imaginez que vous gagniez.", "informal", "Imagine que tu gagnes."),
)
def _check_goal(que: _Complementizer) -> bool | None:
    if que.before in ("imagine", "imaginez", "suppose", "supposez"):
        return que.parse.is_clause_start(que.token_index - 1) or None
    if que.before not in ("est", "serait"):
        return None
    words = que.parse.keys[max(que.token_index - 4, 0) : que.token_index]
    return None if lexicon.GOAL_NOUNS.isdisjoint(words) else True


@define_decision(
    "fr.verb.subjunctive-noun",
    "a noun of possibility takes the subjunctive",
    Example("Il y a un risque que vous tombiez.", "informal", "Il y a un risque que tu tombes."),
)
def _check_governing_noun(que: _Complementizer) -> bool | None:
    if que.head not in lexicon.SUBJUNCTIVE_NOUNS:
        return None
    # In "le risque que tu acceptes" the noun is the object of a relative clause.
    is_definite = que.parse.get_key(que.head_index - 1) in ("le", "la", "les")
    is_imperfect = que.parse.get_key(que.parse.skip_clitics(que.token_index + 2)).endswith("iez")
    return True if is_imperfect or not is_definite else None


@define_decision(
    "fr.verb.relative-clause",
    "a relative clause after a noun takes the indicative",
    Example("Voici la demande que tu signes.", "formal", "Voici la demande que vous signez."),
)
def _check_antecedent(que: _Complementizer) -> bool | None:
    determiner = que.parse.get_key(que.head_index - 1)
    return (
        False
        if determiner in lexicon.UNAMBIGUOUS_DETERMINERS
        or (determiner in lexicon.ARTICLES and is_noun(que.head))
        else None
    )


@define_decision(
    "fr.verb.negated-opinion",
    "a negated verb of opinion takes the subjunctive",
    Example("Je ne crois pas que tu triches.", "formal", "Je ne crois pas que vous trichiez."),
)
def _check_negated_opinion(que: _Complementizer) -> bool | None:
    is_opinion = que.head in lexicon.SUBJUNCTIVE_WHEN_NEGATED or any(
        verb.infinitive in lexicon.SUBJUNCTIVE_WHEN_NEGATED and verb.tense is Tense.PRESENT
        for verb in analyze_verb(que.head)
    )
    return True if is_opinion and que.is_negated else None


@define_decision(
    "fr.verb.pronoun-dependent-mood",
    "“il semble” and “il se peut” take the subjunctive, unlike “il me semble” and “je me doute”",
    Example("Il se peut que tu gagnes.", "formal", "Il se peut que vous gagniez."),
)
def _check_governor_pronoun(que: _Complementizer) -> bool | None:
    pronoun = que.parse.get_key(que.head_index - 1)
    if que.head in ("semble", "semblerait") and not que.is_negated:
        return pronoun == "il"
    if que.head == "peut":
        return pronoun == "se"
    return False if que.head in ("demande", "doute", "doutais") and pronoun in ("me", "se") else None


@define_decision(
    "fr.verb.subjunctive-verb",
    "a verb of wish or necessity takes the subjunctive, unless it is an attributive participle",
    Example("Il faut que tu restes.", "formal", "Il faut que vous restiez."),
    Example("Voici le plat préféré que tu cuisines.", "formal", "Voici le plat préféré que vous cuisinez."),
)
def _check_governing_verb(que: _Complementizer) -> bool | None:
    if is_past_participle(que.head) and not _is_predicate(que.parse, que.head_index):
        return False
    return que.head in lexicon.SUBJUNCTIVE_VERBS or has_infinitive(que.head, lexicon.SUBJUNCTIVE_VERBS)


def _is_predicate(parse: Parse, index: int) -> bool:
    """Il est important que, unlike *le mail important que*."""
    word = parse.get_key(parse.skip_adverbs(index - 1, -1))
    return (
        word in lexicon.COPULAS
        or bool(find_finite_forms(word))
        or not (word in lexicon.DETERMINERS or is_noun(word))
    )


_SUBJUNCTIVE_CHAIN = DecisionChain(
    _check_initial_que,
    _check_ce_que,
    _check_bien_que,
    _check_conjunction,
    _check_goal,
    _check_predicate,
    _check_governing_noun,
    _check_antecedent,
    _check_negated_opinion,
    _check_governor_pronoun,
    _check_governing_verb,
)
