"""English word tables. The `_PATTERN` tables are regular expression fragments."""

IMPERATIVE_VERBS = frozenset(
    """
    abandon accelerate accept access accompany achieve acknowledge acquire activate adapt add adjust adopt
    advise agree align allocate allow alter amend analyse analyze announce answer apologise apologize append
    apply appreciate approve arrange arrive ask assemble assess assign assume attach attend authenticate
    authorise authorize avoid bake be bear become begin behave believe bend book borrow breathe brighten
    bring browse build buy calculate calibrate call calm cancel carry catch celebrate change check choose
    cite clarify clean clear click climb close collect combine come communicate compare compile complete
    compose compress concentrate configure confirm congratulate connect consider consult contact continue
    contribute convert convince cooperate copy correct count create customise customize cut deactivate
    decide declare decline deduct defend define defrost delete demonstrate deny deploy describe deselect
    destroy detach determine develop dilute dine disable discard disconnect discover discuss disengage
    dismiss dispose dissolve distribute divide do donate double-click double-tap download drag drink drive
    drop dry earn eat edit eject eliminate email embed embrace emphasize employ enable enclose encourage
    encrypt engage enjoy enlarge enlist enrol enroll ensure enter erase establish evaluate examine exclude
    excuse execute expand expect explain explore export expose extend fasten feel fetch fill find finish fix
    fly fold follow forget forgive gather generate get give go grab grow guess hang have heal hear help
    hesitate hide hire hit hold hover hurry identify ignore illustrate imagine immerse implement import
    improve include indicate inform initialize insert inspect install integrate interact interrupt introduce
    invest investigate invite invoke isolate join jump justify keep knead knock lay learn leave left-click
    lend let lie listen load locate log long-press look loosen lose lubricate maintain make manage marinate
    mark maximise maximize meet melt memorize middle-click migrate mind minimise minimize modify move
    multiply name navigate note notify obey observe obtain omit open operate opt optimise optimize organise
    organize overwrite participate paste pay perform personalise personalize persuade pick place play pour
    pray preheat prepare preserve press pretend prevent print prioritize proceed promote protect prove
    provide publish pull push put quit raise re-enter reactivate read realise realize rearrange reassemble
    reboot rebuild recalculate receive recharge recognize recommend reconfigure reconnect reconsider recover
    recreate recycle redeem rediscover redo reduce reenter refer refresh refrigerate register reinsert
    reinstall reject rejoin relaunch relax reload rely remain remember remind remove rename renew reopen
    reorder repeat replace reply report request reschedule resend reset resize resolve respond restart
    restore resubmit retain retrieve retry return retype reuse reveal revert review revise revoke rewrite
    right-click rinse rotate run save say scan scroll search see seek select sell send serve set settle
    shake share shorten show shut sign simmer simplify sing sit skip sleep soak solve speak specify spend
    sprinkle squeeze stand start stay steal stir stop strengthen submit subscribe succeed suggest summarize
    suppose suspend swallow swim swipe switch synchronise synchronize take talk tap teach tell test think
    throw tighten touch translate trust try turn type unblock uncheck uncover undo unfold unfollow unhide
    uninstall unlink unload unlock unmute unpack unpair unpin unplug unscrew unsubscribe untick unwind unzip
    update upgrade upload use validate verify view visit wait wake walk warn watch wear weigh whisk wipe
    withdraw worry write
    """.split()
)
"""Verbs whose base form starts an imperative clause."""

NOUN_LIKE_VERBS = frozenset(
    """
    act address aim alert archive attack back balance bind blend block boil bookmark boost break brush burn
    capture care center centre challenge charge chat chop claim clip collapse color colour comment commit
    control cook cool cover crop cross crush dance debug decrease defeat delay deliver deposit design dial
    dig dip direct display double drain draw dream dress drill duplicate empty end enquire escape estimate
    exchange exercise exit experience experiment express extract face feed fight file filter fire fit flag
    flip focus force format forward free freeze fry gain glue grant grate grease greet group guard guide
    hand handle head heat highlight hug increase input inquire issue kick kill kiss label launch lead lean
    level lift light like limit line link list live lock love lower mail map mash match measure mention
    merge message mix monitor mount mute notice number offer order pack paint pair park pass pause peel
    phone picture pin pinch plan plant plug point pop position post power practice practise present preview
    process program promise purchase question quote rate reach record recruit refill release rent repair
    rescue research reserve respect rest resume reverse reward ride ring rise roll rub rush sample schedule
    score screw seal season secure separate shape shift ship shoot shop shout slice slide slow smell smile
    snap sort spin split spray spread stack state step stick store stream stretch strike study supply
    support surprise swap sync tag taste tear text tick tie tilt time toggle top toss trace track trade
    train transfer transform travel treat trim tune twist value vote warm wash waste water wave welcome win
    wish work wrap zoom
    """.split()
)
"""As often nouns or adjectives, so they start an imperative only before one of `VERB_COMPLEMENT_WORDS`."""

ALL_VERBS = IMPERATIVE_VERBS | NOUN_LIKE_VERBS

VERB_COMPLEMENT_WORDS = frozenset(
    """
    between click tap
    a an the my your yours yourself his her its our their some any this these those each every all both
    another it them him me us up down out off away back over again now here there today online everything
    something anything one two three how what
    """.split()
)
"""Words that follow a verb and seldom a noun."""

INSTRUCTION_VERBS = frozenset(
    "click tap press select choose go use enter open type see contact call visit drag hold check ask".split()
)
"""Verbs that are imperatives after a fronted phrase without a comma: "To add a file click here"."""

IMPERATIVE_PREFIX_WORDS = tuple(
    "please kindly just simply so well and but or then now oh ok okay yes yeah no also first always "
    "never next finally instead otherwise alternatively optionally afterwards gently carefully slowly "
    "firmly quickly easily".split()
)
"""Adverbs, conjunctions and interjections that may precede the verb of an imperative."""

SECOND_PERSON_PATTERN = r"you|your|yours|yourself|yourselves|youre|ya|y['’]all|(?<!\S)(?-i:u)(?=[ ?])"

PLURAL_SECOND_PERSON_PATTERN = (
    r"you (?:guys|two|three|both|folks|people|lot|kids)"
    r"|you(?: are|['’]re| were)? (?:all|both)(?! (?:set|right|the|my|our|your|these|those|this|that"
    r"|about|day|night|morning|afternoon|evening|week|weekend|month|year|summer|along|over|alone|by|of|kinds"
    r"|sorts|i|we|his|her|their|its|available|necessary|relevant)\b)"
    r"|(?:all|both|each|any|none|some|one|two|many|most) of you|yourselves|y['’]all|ladies and gentlemen"
)

FIXED_PHRASE_PATTERN = (
    r"thank you|see (?:you|ya)|you['’]re welcome|bless you|mind you|there you go|here you go"
    r"|(?:nice|good|glad|pleased) to meet you|you know(?= *[,.]| *$)|(?<=, )you know"
)
"""Phrases that most languages translate without a second person: danke, à bientôt, de rien."""

NON_IMPERATIVE_PATTERN = (
    r"(?:do|have|don['’]t)\s+(?:i|you|u|we|they|your)\b|let['’]?s\b|let us\b(?! know)|see (?:you|ya)\b"
    r"|(?:note|name|type):"
    r"|(?!get|stay|be|keep|remain|feel)\w+ (?:\w{3,}ed|complete|error)(?: successfully)?(?:[.!:]|$)"
    r"|\w+\s+(?:is|are|was|were|has|had|will|can|cannot|could|must|may|not|of|failed)\b(?<!do not)"
)
"""Clause starts in which a word of `IMPERATIVE_VERBS` is not an imperative: "Do you", "Name is required"."""
QUESTION_TO_LISTENER_PATTERN = (
    r"(?:(?:do|did|have|had|are|were|would|could)(?:n['’]?t)?"
    r"|will|won['’]?t|can(?:['’]?t)?) (?:you|u)|you ever"
)

LIST_MARKER_PATTERN = r"(?:(?:step )?\d{1,2}(?:\.\d{1,2})*(?:\)|\]| ?[-–—] |(?= (?-i:[A-Z][a-z])))|[a-z]\))"
"""The number or letter of a list item, unless a full stop ends it."""
