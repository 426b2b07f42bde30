"""Uses of आप and तू that address no one."""

from teinei.grammar.decisions import DecisionChain, define_decision
from teinei.grammar.rule import Example, Rule
from teinei.languages.hi import lexicon
from teinei.languages.hi.syntax.clauses import HindiClause

POSSIBLE_PARTY_NAME = Rule(
    "hi.homograph.possible-party-name",
    "may be the Aam Aadmi Party",
    Example("आप की सरकार पंजाब में है।", "informal", is_unresolved=True),
)


def is_pronoun_homograph(clause: HindiClause, index: int) -> bool:
    """Whether the word at `index`, which is spelled like a pronoun of address, is something else."""
    return bool(_IS_HOMOGRAPH.find_value(clause, index))


def can_be_party_name(clause: HindiClause, index: int) -> bool:
    """The party's name is written apart from its postposition, whereas the pronoun fuses: आप की सरकार."""
    next_key = clause.get_key(index + 1)
    return (
        clause.keys[index] == "आप"
        and (next_key == "ने" or next_key in lexicon.FUSING_POSTPOSITIONS)
        and clause.has_any(lexicon.POLITICS)
    )


def _get_previous_word(clause: HindiClause, index: int) -> str:
    """The key before `index`, skipping a hyphen."""
    key = clause.get_key(index - 1)
    return clause.get_key(index - 2) if key == "-" else key


@define_decision(
    "hi.homograph.tu-tu", "तू-तू मैं-मैं is a noun, “quarrel”", Example("दोनों में तू-तू मैं-मैं हो गई।", "formal")
)
def _match_reduplicated_tu(clause: HindiClause, index: int) -> bool | None:
    return (
        clause.keys[index] == "तू" and "तू" in (_get_previous_word(clause, index), clause.get_key(index + 2))
    ) or None


@define_decision(
    "hi.homograph.reflexive-ap",
    "आप is “self” in अपने आप, आप ही आप and आप-बीती",
    Example("बत्ती अपने आप बुझ गई।", "informal"),
)
def _match_reflexive_ap(clause: HindiClause, index: int) -> bool | None:
    keys = clause.keys
    if not keys[index].startswith("आप"):
        return None
    return (
        _get_previous_word(clause, index) == "अपने"
        or keys[index + 1 : index + 3] == ["-", "बीती"]
        or clause.get_key(index + 1) == "बीती"
        or ["आप", "ही", "आप"] in (keys[index : index + 3], keys[max(index - 2, 0) : index + 1])
        or None
    )


@define_decision(
    "hi.homograph.party-name",
    "आप is the Aam Aadmi Party in brackets, or before a political noun that is the subject",
    Example("आप नेता ने बयान दिया।", "informal"),
)
def _match_party_name(clause: HindiClause, index: int) -> bool | None:
    if clause.keys[index] != "आप":
        return None
    next_key, last_key = clause.get_key(index + 1), clause.keys[-1]
    if next_key not in lexicon.PARTY_WORDS:
        return (next_key == ")" and _get_previous_word(clause, index) == "(") or None
    return (
        last_key in lexicon.SINGULAR_COPULAS
        or last_key in ("कहा", "किया")
        or clause.get_key(index + 2) == "ने"
        or None
    )


_IS_HOMOGRAPH = DecisionChain(_match_reduplicated_tu, _match_reflexive_ap, _match_party_name)
