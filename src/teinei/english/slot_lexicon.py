"""The English words that show where a clause's subject and verb are."""

AUXILIARIES = {
    form: entry.split()[0]
    for entry in (
        "be am is are was were been being 'm 're 's isn aren wasn weren isnt arent wasnt ain",
        "have has had 've haven hasn hadn havent hasnt gotta",
        "do does did don doesn didn dont doesnt didnt",
        "can could cannot cant couldn couldnt may might able",
        "will 'll won't wont shall gonna",
        "would 'd wouldn wouldnt",
        "must should shouldn shouldnt ought",
    )
    for form in entry.split()
}
IRREGULAR_VERBS = {
    form: entry.split()[0]
    for entry in """
    become became, begin began begun, break broke broken, bring brought, build built, buy bought,
    catch caught, choose chose chosen, come came, drink drank, drive drove driven, eat ate eaten,
    fall fell fallen, feel felt, find found, fly flew flown, forget forgot forgotten, get got gotten,
    give gave given, go went gone goes, grow grew grown, hear heard, hold held, keep kept, know knew known,
    leave left, lose lost, make made, mean meant, meet met, pay paid, ride rode ridden, run ran, say said,
    see saw seen, sell sold, send sent, sing sang, sit sat, sleep slept, speak spoke spoken, spend spent,
    stand stood, take took taken, teach taught, tell told, think thought, understand understood,
    wake woke, wear wore worn, win won, write wrote written, want wanna, do done doing
    """.split(",")
    for form in entry.split()[1:]
}
ADVERBS = frozenset(
    """
    not t never ever just also still already always often only even now then really all both too so kind of
    sometimes maybe perhaps first simply please kindly longer no yet once either again guys
    last almost rather
""".split()
)
DISCOURSE_MARKERS = frozenset(
    """
    and but or so then now well oh ok okay yes yeah no please just also first always never hey anyway
    anyways lol haha kindly simply instead otherwise next afterwards
""".split()
)
PREPOSITIONS = frozenset(
    """
    to for with at of on in from about by without around behind near toward towards upon into over against
    between through under up out off than
""".split()
)
DETERMINERS = frozenset(
    """
    a an the my your his her its our their some any this these those every each another no more
""".split()
)
CLAUSE_OPENERS = frozenset(
    """
    and but or so if when because that what which who where why how while as since before after until unless
    whether once though although then now maybe like well yeah yes whatever whenever wherever cause here
    think thought know knew hope guess bet sure mean suppose believe wish glad say said assume imagine
    heard seems sounds sorry
""".split()
)
PERSONAL_OBJECT_VERBS = frozenset(
    """
    tell give help thank let send ask show call make get take bring allow keep remind inform notify
    contact offer teach love miss meet see hear pay cost charge put leave want need invite require enable
    understand assure promise owe email text transfer
""".split()
)
FINITE_AUXILIARIES = frozenset("is are was were has had will can cannot could must may should does".split())
HEADING_NOUNS = frozenset("note name type answer notice update order address".split())
CAUSATIVES = frozenset("lets allows enables helps gives shows takes asks prompts warns".split())
"""Before "you", these start a description without a subject: "Lets you edit"."""
LY_ADJECTIVES = frozenset("hourly daily weekly monthly quarterly yearly early family friendly".split())
OPINION_NOUNS = frozenset("thought thoughts take opinion opinions view views".split())
WISH_ADJECTIVES = frozenset("good great nice wonderful lovely fantastic safe".split())
TIME_NOUNS = frozenset("day night evening morning afternoon weekend week time trip flight one rest".split())
NON_NOUNS = PREPOSITIONS | frozenset("a an the not so right welcome near going gonna".split())
FRONTED_CLAUSE_OPENERS = frozenset("if to when before after once for in on from under".split())
"""A sentence that opens with one of these has its main clause later."""
SUBJECTLESS_VERBS = frozenset(
    "hope love wish guess wonder thank agree bet got sounds seems looks like mean".split()
)
"""In chat these open a sentence whose subject is I or it."""

# The person of a slot.
LISTENER = "listener"
IMPERATIVE_SUBJECT = "imperative subject"
SPEAKER = "speaker"
PLURAL = "plural"
THIRD_PERSON = "third person"
ADDRESS_PERSONS = (LISTENER, IMPERATIVE_SUBJECT)

SUBJECT_PRONOUNS = {
    **dict.fromkeys(("you", "u", "ya", "youre"), LISTENER),
    **dict.fromkeys(("i", "im", "ive"), SPEAKER),
    **dict.fromkeys(("we", "they"), PLURAL),
    **dict.fromkeys(("he", "she", "it", "hes", "shes", "thats", "whats", "theres"), THIRD_PERSON),
}
POSSESSIVE_PRONOUNS = {
    **dict.fromkeys(("your", "yours"), LISTENER),
    **dict.fromkeys(("his", "her", "hers", "its", "their", "theirs"), THIRD_PERSON),
}
OBJECT_PRONOUNS = frozenset(("him", "her", "it", "them"))
BE_CONTRACTIONS = frozenset(("youre", "im", "hes", "shes", "thats", "whats", "theres"))
"""Spelled without their apostrophe."""
SEMI_AUXILIARIES = {"going": "will", "got": "have", "used": "would"}
"""Before "to", each is equivalent to an auxiliary."""
CLAUSE_BREAKS = frozenset([*".!?:;,\n(", " - ", "–", "—", ""])
CLOSED_CLASS_WORDS = PREPOSITIONS | CLAUSE_OPENERS | DETERMINERS | ADVERBS
NON_FINAL_WORDS = CLOSED_CLASS_WORDS.union(AUXILIARIES, "i you we they people users".split()) - {
    "then",
    "just",
}
"""A phrase does not end with one of these, so the next word starts no imperative."""
