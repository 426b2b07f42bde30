"""Dutch word tables."""

import re

from teinei.grammar.tokens import parse_word_set
from teinei.text.markup import PLACEHOLDER

# These have the same replacement in every grammatical role.
TO_INFORMAL = {
    "uzelf": "jezelf",
    "uwe": "jouwe",
    "alstublief": "alsjeblief",
    "alstublieft": "alsjeblieft",
    "dankuwel": "dankjewel",
    "danku": "dankje",
}
TO_FORMAL = {informal: formal for formal, informal in TO_INFORMAL.items()} | {
    "jou": "u",
    "jouw": "uw",
    "alsjeblief": "alstublieft",
    "jijzelf": "uzelf",
    "jouzelf": "uzelf",
}
FORMAL_VERB_FORMS = {"hebt": "heeft", "kan": "kunt", "wil": "wilt", "zal": "zult"}
INFORMAL_VERB_FORMS = {"heeft": "hebt"}
ADDRESS_WORDS = parse_word_set("u uw je jij gij geachte") | {*TO_INFORMAL, *TO_FORMAL}
ADDRESS_PATTERN = re.compile(rf"\b(?=[adgju])(?:jullie|{'|'.join(sorted(ADDRESS_WORDS))})\b")
IMPERATIVE_REFLEXIVE_PATTERN = re.compile(r"(?:\bom|\bniet|(?:^|[.!?] )\w+) zich")
"""Where *zich* may belong to an imperative, and so be address."""
GROUP_QUANTIFIERS = parse_word_set("allemaal allebei beiden allen elkaar tweeën drieën")
TITLES = parse_word_set("majesteit hoogheid excellentie eminentie heiligheid edelachtbare koninklijke")

NOMINATIVES = parse_word_set("ik jij hij wij we zij men ie")
SUBJECTS = NOMINATIVES | parse_word_set("je u ze jullie iemand niemand iedereen")
PRONOUNS = SUBJECTS | parse_word_set(
    """het t er me mij jou hem haar ons hen hun zich mezelf mijzelf jezelf uzelf zichzelf onszelf elkaar iets
    niets niks alles zelf allemaal beiden allebei allen zoiets anderen"""
)
ARTICLES = parse_word_set("de een geen mijn uw jouw onze elke elk iedere ieder")
"""Unlike the other determiners, these are never pronouns."""
DETERMINERS = ARTICLES | parse_word_set(
    """het dit dat die deze zijn haar hun ons alle enkele sommige veel weinig meer minder zulke zo welke welk
    meerdere genoeg voldoende beide dezelfde hetzelfde allerlei zoveel teveel enige verschillende"""
)
QUESTION_WORDS = parse_word_set("wat wie waar hoe waarom wanneer welke welk hoeveel hoelang hoezo hoever")
SUBORDINATORS = parse_word_set(
    """omdat zodat voordat nadat totdat doordat terwijl hoewel indien tenzij zodra zolang mits aangezien
    alsof ofschoon opdat alhoewel naarmate zover voorzover"""
)
AMBIGUOUS_SUBORDINATORS = parse_word_set("dat die als zoals toen nu sinds tot")
"""These are also pronouns, prepositions or adverbs."""
PREPOSITIONS = parse_word_set(
    """aan achter bij binnen boven buiten door in langs met na naar naast om onder op over per rond rondom
    sinds tegen tegenover tijdens tot tussen uit van vanaf vanuit vanwege via volgens voor zonder dankzij
    ondanks namens behalve betreffende inclusief richting wegens gedurende omtrent bovenaan onderaan middels
    conform"""
)
LEAD_INS = parse_word_set(
    """ja nee oh o ah ach nou hé hey hoi hallo oké ok okay lol haha wow wauw dus alsjeblieft alstublieft
    a.u.b. aub svp sorry trouwens zeg"""
)
ADVERBS = parse_word_set(
    """niet nooit ooit wel ook nog al toch maar even eens dan nu toen hier daar ergens nergens overal altijd
    vaak soms meestal zelden weer opnieuw alweer steeds reeds pas net straks later eerder eerst meteen direct
    gauw binnenkort vandaag morgen gisteren overmorgen vanavond vanochtend vanmorgen vanmiddag vannacht
    vroeger laatst onlangs zojuist zonet voortaan inmiddels intussen ondertussen momenteel tegenwoordig
    graag liever liefst misschien wellicht mogelijk waarschijnlijk blijkbaar kennelijk natuurlijk uiteraard
    helaas hopelijk eigenlijk echt gewoon zeker vast best heel erg zeer te vrij nogal tamelijk
    helemaal bijna ongeveer precies alleen slechts enkel zelfs juist vooral samen anders verder terug mee toe
    af heen weg thuis vandaan kwijt gerust zomaar echter immers namelijk daarom vervolgens daarna bovendien
    tenminste minstens minimaal maximaal ten ter alvast alsnog nogmaals nauwelijks amper sowieso überhaupt
    gewoonlijk doorgaans eventueel desgewenst tevens eveneens opeens ineens plots plotseling eenmaal nodig
    beter meest minst vaker ermee evenveel onderweg vooraf achteraf voorlopig telkens dikwijls weleens welkom
    akkoord hartelijk online offline gratis zowel noch ofwel voorbij vooruit omhoog omlaag beneden links
    rechts dagelijks wekelijks maandelijks jaarlijks volledig uitsluitend voornamelijk ongetwijfeld zoal
    inderdaad beslist absoluut simpelweg allereerst tenslotte destijds nochtans althans hoor tegemoet
    maandag dinsdag woensdag donderdag vrijdag zaterdag zondag 's s gerust vanzelf tegelijk opzij
    overeen bijvoorbeeld bijv. aldus voort voortdurend sindsdien voorheen tegelijkertijd vrijwel naartoe circa
    nagenoeg vóór overigens evenmin eventjes stiekem hierna hooguit ruim vlak langzamerhand meermaals
    eender andersom rechtstreeks rechtdoor linksaf rechtsaf zelfstandig vanachter achterna dichtbij schrap
    tweemaal driemaal viermaal volop gister gisteravond gisterochtend gistermiddag morgenochtend morgenmiddag
    morgenavond overdag doordeweeks daarentegen allesbehalve verderop eenvoudigweg onbedoeld ongedaan fulltime
    parttime tevergeefs desondanks deels grotendeels veelal almaar alsmaar tussentijds dadelijk elders ginds
    binnenshuis buitenshuis expres stapsgewijs live realtime non-stop nadien naderhand tevoren bijtijds
    hartstikke ietwat enigszins heus kortom voorgoed zodoende moe zwanger zondermeer vooralsnog
    halverwege andermaal ditmaal achtereenvolgens vanzelfsprekend supersnel razendsnel"""
)
ADVERBS |= {
    day + "dag" + period
    for day in ("maan", "dins", "woens", "donder", "vrij", "zater", "zon")
    for period in ("ochtend", "morgen", "middag", "namiddag", "avond", "nacht")
}
FUNCTION_WORDS = (
    PRONOUNS
    | DETERMINERS
    | QUESTION_WORDS
    | SUBORDINATORS
    | AMBIGUOUS_SUBORDINATORS
    | PREPOSITIONS
    | LEAD_INS
    | ADVERBS
)
VERB_HOMOGRAPHS = parse_word_set("zijn zeg hoor pas")
NON_NOUNS = parse_word_set(
    "goed blij druk lief gek klein kort ziek warm koud jong oud slecht laat lang hard fout"
)
UNLISTED_NOUNS = parse_word_set("link jongen genoegen herstart boost")
UNLISTED_PLURAL_NOUNS = parse_word_set("namen redenen vereisten bladeren")
"""The dictionary lists these only as adjectives or verbs."""
UNLISTED_ADJECTIVES = parse_word_set("fijn")
UNLISTED_ATTRIBUTES = parse_word_set("fijne eigen andere ware gewone algemene buitengewone")
NOUNS_LIKE_INFINITIVES = parse_word_set(
    "leven eten drinken vertrouwen inkomen vermogen geweten schrijven overlijden"
)
PARTICLES = parse_word_set(
    "aan af bij door in mee na om op over samen tegen terug thuis toe uit vast voor weg goed kwijt klaar neer"
)
PRONOMINAL_ADVERB = re.compile(
    rf"(?:er|daar|hier|waar|door|achter|voor|boven|onder|binnen|buiten|tussen|midden|om|over)"
    rf"(?:{'|'.join(sorted(PREPOSITIONS))}|mee|toe|af|heen|naartoe|vandaan|doorheen)"
)
NUMERALS = parse_word_set(
    "één twee drie vier vijf zes zeven acht negen tien elf twaalf twintig honderd duizend"
)
BEFORE_CLOCK_TIME = parse_word_set(
    "om tot van vanaf rond na voor tussen binnen omstreeks tegen elke ongeveer"
)
FOCUS_WORDS = parse_word_set("ook alleen zelfs juist")

MASS_NOUNS = parse_word_set(
    """hulp tijd geld informatie toegang toestemming contact gebruik zin last gelijk geluk pech honger dorst
    interesse belangstelling ervaring recht behoefte kans moeite plezier succes sterkte advies antwoord
    bericht bezwaar rekening plaats deel kennis muziek koffie thee water melk bier wijn vlees brood fruit
    eten werk vakantie les pijn koorts haast geduld spijt schade korting garantie ondersteuning feedback
    inzicht controle ruimte rust energie aandacht zorg lid klant fan student gebruiker eigenaar beheerder
    internet wifi tv televisie voetbal sport piano gitaar nieuws post bezoek afscheid verbinding keuze
    uitleg service zekerheid vrijheid bescherming beterschap medicatie belasting rente huur onderdeel
    tekst content data geluid ontbijt vis kaas soep suiker alcohol stroom gas benzine software spam reclame
    inspiratie voordeel opslag opslagruimte cashback vertraging verlof salaris loon pensioen toeslag
    subsidie onderhoud vervoer bagage kleding huiswerk onderzoek stress overlast aangifte aanspraak invloed
    pasta rijst papier schijfruimte buikpijn hoofdpijn keelpijn respect kritiek angst voorrang parfum make-up
    vuurwerk houvast steun comfort maatwerk begeleiding uitstel dank gemak zand grind hout zout olie olijfolie
    boter sap gluten bloed kunst personeel brandstof papierwerk zonneschijn warmte moed hoop troost grip
    lof uitsluitsel inzage restitutie compensatie vrijstelling ontheffing bijstand onderdak entertainment
    luxe rendement winst schimmel roest jeuk kiespijn rugpijn verdriet heimwee gezelschap"""
)
"""Singular nouns that often have no article, so *je* before one may be a pronoun."""
ACTION_NOUN_ENDINGS = ("ing", "atie", "opname")
IDIOMS = {
    "maken": parse_word_set("gebruik kans deel contact verbinding bezwaar kennis zorgen indruk"),
    "nemen": parse_word_set("contact deel plaats afscheid kennis"),
    "houden": parse_word_set("rekening"),
    "kijken": parse_word_set("tv televisie"),
    "hebben": parse_word_set("gelijk zin last honger dorst haast spijt recht"),
}
"""Nouns that take no possessive beside their verb: *maak je gebruik van*."""
ROLE_NOUNS = parse_word_set("lid klant fan student gebruiker eigenaar beheerder kind")
PERCEPTION_VERBS = parse_word_set("zien horen voelen")
"""Their object may be the subject of a bare infinitive: *ik zie je fietsen*."""
PLURALS_LIKE_INFINITIVES = parse_word_set("vragen berichten wensen plannen antwoorden punten zorgen klachten")
"""After a verb of perception, these are nouns."""
POSSESSED_ADJECTIVES = parse_word_set("eigen favoriete hele beste eerste laatste vorige volgende huidige")
NOUNS_LIKE_ADVERBS = {"best": ("doen",), "weg": ("vinden", "zoeken", "vervolgen")}
"""They are nouns beside these verbs: *doe je best*."""
NOUNS_LIKE_FUNCTION_WORDS = parse_word_set("pas haar links fout bezit email")
"""They are nouns after a *je* that can be neither subject nor object: *met je pas*."""
PARTICIPLE_MODIFIERS = parse_word_set("meest minst laatst onlangs recent eerder pas zojuist")
"""They may stand between a possessive and a participle: *je onlangs gesloten tabbladen*."""
INVARIABLE_ADJECTIVES = parse_word_set("online offline gratis extra")
TIME_ADJECTIVES = parse_word_set("volgende volgend vorige vorig komende komend afgelopen aanstaande")
MEASURE_NOUNS = parse_word_set("keer maal minuten uur dagen weken maanden jaar euro procent")
TIME_NOUNS = parse_word_set(
    "week maand jaar weekend keer zomer winter maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"
)
PERSON_NOUNS = tuple(
    """man vrouw vader moeder broer zus zoon dochter vriend vriendin collega baas arts dokter medewerker
    beheerder gebruiker persoon iemand degene adviseur monteur leraar docent partner team klant afzender
    chauffeur bezorger verkoper manager vertegenwoordiger assistent expert
    kundige specialist ioniste ionist teur seur consulent gids bode koerier agent coach trainer
    begeleider service""".split()
)

MODALS = parse_word_set("kunnen moeten mogen willen zullen hoeven")
AUXILIARIES = MODALS | parse_word_set("hebben zijn worden")
PLURAL_AUXILIARIES = AUXILIARIES | parse_word_set("waren werden hadden blijven raken")
BARE_INFINITIVE_VERBS = MODALS | parse_word_set("gaan komen laten blijven")
NON_NOUN_VERBS = BARE_INFINITIVE_VERBS | parse_word_set(
    "hebben zijn worden zien horen helpen leren doen weten kennen vinden"
)
STATIVE_VERBS = AUXILIARIES | parse_word_set(
    """weten kennen denken vinden geloven begrijpen snappen bedoelen menen houden wonen krijgen ontvangen
    zien herinneren voelen dienen"""
)
"""At the start of a sentence these ask a question even where its mark is missing."""
PERSON_SUBJECT_VERBS = parse_word_set(
    """vinden ontvangen krijgen zien lezen weten kennen doen gebruiken kiezen betalen invullen invoeren
    opgeven instellen wijzigen regelen bestellen kopen denken bedoelen zoeken herkennen maken nemen halen
    selecteren downloaden aanvragen bereiken horen merken vullen voeren beheren hebben
    menen geloven begrijpen snappen zeggen vergeten openen printen"""
)
"""After an initial noun, the listener is more often their subject than their object."""
TRANSITIVE_VERBS = parse_word_set(
    """gebruiken horen zien kiezen selecteren zoeken krijgen ontvangen kopen bestellen inschakelen toevoegen
    drinken eten hebben invoeren proberen nemen lezen geven"""
)
"""These require an object."""
THING_OBJECT_VERBS = parse_word_set(
    """doorgeven opgeven aangeven ingeven afgeven instellen samenstellen vaststellen uitstellen aanvragen
    inleveren invullen afsluiten opzeggen opslaan bijwerken aanpassen oplossen opladen
    opvragen bijhouden achterlaten opsturen insturen terugsturen meebrengen terugbrengen"""
)
"""Their object is a thing, although that of the verb without its particle may be a person."""
RECIPIENT_VERBS = parse_word_set("wensen bieden gunnen kosten besparen opleveren")
"""They take a recipient, and their only object is rarely a thing that the listener owns."""
SYMMETRIC_VERBS = parse_word_set("ontvangen herkennen kennen meenemen zien begrijpen horen")
"""A person is as often their object as their subject."""
INSTITUTION_NOUNS = tuple(
    "hotel systeem app wizard site bedrijf gemeente winkel restaurant camera bank".split()
)
NEUTRAL_OBJECT_VERBS = parse_word_set("volgen blokkeren toevoegen vermelden sturen houden stellen brengen")
"""Those of `PERSON_OBJECT_VERBS` whose object is as often a thing."""
EXPERIENCER_VERBS = parse_word_set(
    """bevallen lijken lukken interesseren spijten verbazen storen kosten overkomen opvallen schikken smaken
    boeien irriteren inspireren motiveren aanspreken verrassen dwarszitten schelen aangaan"""
)
"""Their subject is a thing and their object a person."""
DITRANSITIVE_VERBS = parse_word_set(
    """geven wensen sturen bieden brengen kosten bezorgen besparen tonen verlenen gunnen leren schelen
    beloven"""
)
OPTIONAL_RECIPIENT_VERBS = parse_word_set("sturen brengen tonen mailen vertellen leveren")
REQUIRED_RECIPIENT_VERBS = RECIPIENT_VERBS | parse_word_set("geven verlenen schelen beloven")
"""With these, a single noun phrase after *je* may be a second object, whatever its noun."""
PERSON_OBJECT_VERBS = (
    EXPERIENCER_VERBS
    | DITRANSITIVE_VERBS
    | parse_word_set(
        """helpen informeren begeleiden leiden beschermen waarschuwen herinneren uitnodigen adviseren
    ophalen afhalen doorverwijzen opbellen terugbellen
    inlichten vertellen leren laten bellen vragen danken bedanken verwelkomen ondersteunen
    verwijzen dwingen noemen vermelden toevoegen blokkeren volgen stellen houden staan raden verzoeken
    attenderen belonen
    trakteren ontzorgen uitleggen opleveren wijzen"""
    )
)
"""After an initial noun, the listener is more often their object than their subject."""
OBJECT_CONTROL_VERBS = parse_word_set("helpen leren vragen verzoeken adviseren raden dwingen")
"""Their object is the subject of their infinitive: *we helpen je geld te besparen*."""
REFLEXIVE_VERBS = parse_word_set(
    """melden registreren abonneren inschrijven uitschrijven voorstellen voorbereiden haasten ontspannen
    concentreren gedragen schamen vermaken amuseren verheugen bemoeien vergissen richten wenden aansluiten
    aankleden omdraaien afvragen laten verdiepen beperken verzekeren identificeren vergewissen verplaatsen
    aanpassen vasthouden klaarmaken opgeven verbeelden beschermen informeren focussen voelen
    aantrekken inzetten inspannen opfrissen omkleden uitkleden uitleven indekken overgeven
    bedienen verwonderen verbinden aanmelden afmelden onderscheiden ontwikkelen oriënteren verwennen wapenen
    storten dompelen omringen onderdompelen verstoppen bukken"""
)
"""After their imperative, *je* is a reflexive: *meld je aan*."""
STATIVE_VERBS_WITH_IMPERATIVE = parse_word_set("houden vinden ontvangen herinneren")
HABIT_VERBS = parse_word_set("spelen studeren eten drinken roken spreken ruiken vinden nemen zoeken leren")
"""Their object often has no article: *speel je tennis?*"""
INVOLUNTARY_VERBS = parse_word_set("verliezen missen riskeren verdienen sparen besparen betalen winnen lopen")
INTRANSITIVES = parse_word_set(
    """komen beginnen eindigen verlopen aflopen binnenkomen aankomen werken blijven lijken verdwijnen stoppen
    plaatsvinden duren stijgen dalen groeien vallen uitvallen wegvallen vervallen tegenvallen meevallen raken
    opraken zoekraken haperen mislukken lukken slagen arriveren ontbreken kloppen gelden ingaan doorgaan staan
    liggen zitten lopen vastlopen crashen functioneren zijn"""
)

# Morphology
# form: (infinitive, form with u, form before je, third person)
IRREGULAR_FORMS = {
    "ben": ("zijn", "bent", "", ""),
    "bent": ("zijn", "", "ben", ""),
    "is": ("zijn", "", "", "y"),
    "wees": ("zijn", "weest", "", ""),
    "weest": ("zijn", "", "wees", ""),
    "heb": ("hebben", "heeft", "", ""),
    "hebt": ("hebben", "", "heb", ""),
    "heeft": ("hebben", "", "heb", "y"),
    "kun": ("kunnen", "kunt", "", ""),
    "kunt": ("kunnen", "", "kun", ""),
    "kan": ("kunnen", "kunt", "kan", "y"),
    "zul": ("zullen", "zult", "", ""),
    "zult": ("zullen", "", "zul", ""),
    "zal": ("zullen", "zult", "zal", "y"),
    "wil": ("willen", "wilt", "wil", "y"),
    "wilt": ("willen", "", "wil", ""),
    "mag": ("mogen", "mag", "mag", "y"),
    "hou": ("houden", "houdt", "", ""),
    "kom": ("komen", "komt", "", ""),
    "komt": ("komen", "", "kom", "y"),
    "zoudt": ("zullen", "", "zou", ""),
}
IRREGULAR_PASTS = {
    "wou": "willen",
    "was": "zijn",
    "zei": "zeggen",
    "wist": "weten",
    "kon": "kunnen",
    "had": "hebben",
}
IRREGULAR_SINGULARS = {"zijn": "bent", "hebben": "heeft", "waren": "was", "konden": "kon", "hadden": "had"}
# The stems of loan verbs that the dictionary may lack.
LOAN_STEMS = parse_word_set(
    """stream like scroll swipe app chat mail upload download upgrade check scan print shop game tag post
    pin zoom log sync reset update blog vlog skype google tweet boost match track plan rechtsklik
    monitor review render ontsleutel"""
)
SINGULAR_HEADS = ("token", "teken", "examen", "keuken", "wapen")
"""Singular nouns whose compounds look like plurals."""
CLIPPED_STEMS = ("rij", "snij", "glij")
DIMINUTIVE_ENDINGS = ("je", "tje", "pje")
ADJECTIVE_ENDINGS = ("ig", "lijk", "isch", "aal", "eel", "ief", "baar", "nd", "loos", "air", "s", "erd")
PARTICLE_PREFIX = re.compile("|".join(sorted(PARTICLES, key=len, reverse=True)))
VERB_MODIFIER = re.compile(f"rond|rechts|dubbel|her|{PARTICLE_PREFIX.pattern}")

# Syntax
ABBREVIATIONS = r"a\.u\.b|s\.v\.p|bijv|bv|enz|etc|evt|incl|excl|ca|nr|dhr|mevr|o\.a|d\.w\.z|(?:[A-Z]\.)+[A-Z]"
LIST_MARKER = r"(?:[a-tA-T]|\d\d?)\)"
"""The range ends before *u*, which may be the last word in brackets."""
COORDINATORS = parse_word_set("en of want")
INITIAL_COORDINATORS = parse_word_set("maar")
ADVERBS_LIKE_CONJUNCTIONS = parse_word_set("maar dus dan")
COMPARATIVES = parse_word_set("meer minder liever beter anders eerder vaker later")
CLAUSE_OPENERS = SUBORDINATORS | AMBIGUOUS_SUBORDINATORS | QUESTION_WORDS
RELATIVE_ADVERBS = frozenset("waar" + word for word in PREPOSITIONS | {"mee", "toe", "heen", "naartoe"}) | {
    "vanwaar",
    "vanwaaruit",
}
WH_WORDS = QUESTION_WORDS | RELATIVE_ADVERBS
TEMPORAL_SUBORDINATORS = parse_word_set("nu toen sinds tot")
SUBJECT_STARTS = SUBJECTS | parse_word_set("uw jouw")
NOMINAL_SUBJECT_STARTS = ARTICLES | parse_word_set("het er dit")
BEFORE_OPENER = PREPOSITIONS | FOCUS_WORDS | LEAD_INS | {"net"}
NON_FINAL_WORDS = DETERMINERS | PREPOSITIONS | SUBORDINATORS | parse_word_set(", en of")
"""No sentence ends with one of these."""
VERBS_WITH_COMPLEMENT = parse_word_set("specificeren bepalen zorgen voorkomen vereisen bevestigen")
"""After these, *dat* is a conjunction even if they start the sentence."""
DEGREE_ADVERBS = parse_word_set("hoe heel erg echt")
LEAD_INS_WITH_PLACEHOLDER = LEAD_INS | {PLACEHOLDER}

# Pronouns
FORMAL_REFLEXIVES = {"zich": "je", "zichzelf": "jezelf"}
REFLEXIVE_PRONOUNS = parse_word_set("zich je zichzelf jezelf")
LISTENER_PRONOUNS = parse_word_set("u je jij")
OBJECT_PRONOUNS = parse_word_set("je me mij ons hem haar hen")
THIRD_PERSON_PRONOUNS = parse_word_set("hem haar hen hij zij iemand")
RELATIVE_PRONOUNS = parse_word_set("die dat wat wie")
PERSON_ANTECEDENTS = parse_word_set("iedereen iemand niemand degene")
WH_DETERMINERS = parse_word_set("wat welke welk hoeveel hoe")
NOMINAL_STARTS = DETERMINERS | parse_word_set(
    "dat dit die deze wat wie het alles iets niets iemand niemand iedereen ze"
)
"""An initial phrase that starts with one of these is a subject or an object, not an adverbial."""
NOUN_PHRASE_STARTS = DETERMINERS | NOMINATIVES | {PLACEHOLDER}
AGENT_PRONOUNS = parse_word_set("het ze iedereen") | {PLACEHOLDER}
FAREWELL_ADVERBS = parse_word_set("later straks morgen snel gauw zo binnenkort")
REFLEXIVE_MAKEN_COMPLEMENTS = parse_word_set(
    "zorgen druk klaar ongerust boos kwaad gereed sterk nuttig bekend vertrouwd"
)
GREETING_VERBS = parse_word_set("danken bedanken wensen feliciteren groeten")
RECIPIENT_WORDS = parse_word_set("aan naar me mij ons hem haar hen hun door op terug")
"""With one of these, a ditransitive verb already has its recipient."""
AT_HOME_PHRASES = (("bij", "in"), ("bij", "thuis"), ("bij", "op"))
QUESTION_TAGS = (["wil", "je"], ["oké"], ["goed"])
REVERENTIAL_FORMS = parse_word_set("U Uw Uzelf")

DEMONSTRATIVES = parse_word_set("deze die dit dat welke welk")
DESCRIPTIVE_VERBS = parse_word_set(
    "brengen geven helpen bieden tonen leiden waarschuwen informeren beschermen"
)
"""A description of a feature omits their subject: *Helpt u bij het zoeken*."""

# Verbs and imperatives
SECOND_PERSON_FORMS = parse_word_set("bent hebt kunt wilt zult kun zul")
SUBJECTS_WITH_ER = SUBJECTS | {"er"}
THIRD_PERSON_SUBJECT_STARTS = ARTICLES - {"geen", "een"} | parse_word_set("het dit dat die deze")
SOFTENERS = parse_word_set("alstublieft a.u.b. aub svp s.v.p. gerust vooral")
MODAL_PARTICLES = parse_word_set("maar even eens")
PLURAL_OBJECT_VERBS = PERSON_SUBJECT_VERBS | {"verkopen", "accepteren"}
"""With these, a plural noun after *jullie* is the object."""

# Homographs
BEFORE_LETTER = parse_word_set("de een letter vitamine hoofdletter type model")
AFTER_DURATION = parse_word_set("geleden later eerder lang min per")
AFTER_FRENCH_JE = parse_word_set("suis ne veux sais vous pense peux vais")
