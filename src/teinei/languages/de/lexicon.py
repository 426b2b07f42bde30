"""German word tables."""

import re

from teinei.grammar.tokens import parse_word_set
from teinei.text.markup import PLACEHOLDER

_ENDINGS = ("", "e", "en", "em", "er", "es")


def _decline_stems(stems: str) -> frozenset[str]:
    return frozenset(stem + ending for stem in stems.split() for ending in _ENDINGS)


_POSSESSIVE_ENDINGS = (*_ENDINGS, "erseits", "etwegen", "etwillen", "esgleichen", "ige", "igen")
FORMAL_POSSESSIVES = {f"ihr{ending}": f"dein{ending}" for ending in _POSSESSIVE_ENDINGS}
INFORMAL_POSSESSIVES = {du: sie for sie, du in FORMAL_POSSESSIVES.items()} | {"deins": "ihres"}
INFORMAL_WORDS = parse_word_set("du dich dir") | frozenset(INFORMAL_POSSESSIVES)
FORMAL_WORDS = parse_word_set("sie ihnen") | frozenset(FORMAL_POSSESSIVES)
PLURAL_ADDRESS = parse_word_set("euch euer eure euren eurem eurer eures seid")
TITLES = parse_word_set("majestät majestäten hoheit hoheiten exzellenz eminenz heiligkeit durchlaucht ehren")
EXCLAMATIONS = frozenset(
    tuple(phrase.split())
    for phrase in (
        "meine güte",
        "liebe güte",
        "liebe zeit",
        "lieber himmel",
        "lieber gott",
        "scheiße",
        "schreck",
    )
)
"""After *du*, these address no one."""
GROUP_QUANTIFIERS = parse_word_set("beide beiden alle allen zwei drei")
PARTITIVES = parse_word_set(
    "einige einigen viele vielen manche manchen wer jeder jedem jeden keiner diejenigen"
)

SUBJECT_PRONOUNS = parse_word_set("ich du er wir man")
NOMINATIVES = SUBJECT_PRONOUNS | parse_word_set("jemand niemand wer irgendjemand")
PRONOUNS = NOMINATIVES | parse_word_set("sie es ihr ihn ihm ihnen mich mir dich dir uns euch sich 's ’s")
OBJECT_PRONOUNS = parse_word_set("es ihn ihm ihnen mich mir dich dir uns sich sie 's ’s")
DETERMINERS = (
    parse_word_set("der die das den dem des")
    | _decline_stems("ein kein mein dein sein ihr unser dies jen jed welch manch solch all einig viel beid")
    | parse_word_set("euer eure euren eurem eurer eures mehrere irgendein irgendeine irgendeinen")
)
RELATIVES = parse_word_set("der die das den dem denen dessen deren") | _decline_stems("welch")
QUESTION_WORDS = _decline_stems("welch") | parse_word_set(
    """was wer wen wem wessen wie wo wann warum wieso weshalb weswegen woher wohin womit wovon worauf woran
    wofür worüber worum wozu wobei wodurch worin wonach wovor inwiefern inwieweit wieviel wieviele"""
)
SUBORDINATORS = parse_word_set(
    """dass daß wenn weil ob falls indem bevor nachdem obwohl obgleich sobald sofern solange sodass ehe
    seitdem sooft soweit zumal"""
)
AMBIGUOUS_SUBORDINATORS = parse_word_set("als bis da damit während seit je")
"""These are also prepositions or adverbs."""
ACCUSATIVE_PREPOSITIONS = parse_word_set("für durch gegen ohne um an auf über in ans aufs ins fürs ums")
DATIVE_PREPOSITIONS = parse_word_set(
    """mit bei von zu nach aus vor hinter neben unter zwischen außer gegenüber wegen am im vom zum zur beim
    per pro trotz laut dank ab via innerhalb außerhalb bezüglich aufgrund statt anstatt mithilfe mittels"""
)
PREPOSITIONS = ACCUSATIVE_PREPOSITIONS | DATIVE_PREPOSITIONS
PARTICLES = parse_word_set(
    """ab an auf aus bei dar durch ein fest fort frei her heran herauf heraus herbei herein herum
    herunter hervor hin hinauf hinaus hinein hinunter hinzu hoch los mit nach raus rein rüber rum runter
    sicher statt teil um vor voran voraus vorbei weg weiter wieder zu zurecht zurück zusammen kennen
    bereit fern dazu entgegen heim nieder wahr"""
)
OPTIONALLY_SEPARABLE_PARTICLES = parse_word_set("über unter um durch wieder wider hinter voll")
INTERJECTIONS = parse_word_set(
    "ja nein oh ah ach na naja hey hi hallo okay ok lol haha wow gut tja nun also bitte danke sorry"
)
SEQUENCE_ADVERBS = parse_word_set(
    """dann also jetzt nun so danach zuerst zunächst anschließend einfach ansonsten andernfalls sonst
    deshalb daher alternativ außerdem trotzdem anderenfalls abschließend optional notfalls darum erst"""
)
ADVERBS = SEQUENCE_ADVERBS | parse_word_set(
    """bitte nicht nie niemals mal doch nur auch noch schon denn eigentlich hier dort da heute morgen
    bald gern gerne immer sofort gleich ruhig bloß lieber besser unbedingt erneut nochmal nochmals
    später kurz etwas nichts alles mehr daran darauf dazu dafür damit darüber davon dabei unten oben
    mindestens maximal höchstens genau selbst selber vielleicht wirklich gut schnell weiterhin
    stattdessen aber jedoch zuvor vorher direkt regelmäßig stets erst einmal gegebenenfalls ggf. sogar
    gerade gar wohl ja zusätzlich zudem abschließend schließlich hierzu hierfür dadurch notfalls
    anderenfalls möglichst rechtzeitig vorsichtig langsam sorgfältig mehrmals zweimal jederzeit online
    keinesfalls"""
)
FUNCTION_WORDS = (
    PRONOUNS
    | DETERMINERS
    | PREPOSITIONS
    | ADVERBS
    | QUESTION_WORDS
    | SUBORDINATORS
    | AMBIGUOUS_SUBORDINATORS
    | INTERJECTIONS
    | parse_word_set("und oder")
)
NON_VERBS = (
    parse_word_set(
        """einen eine ein sieben acht sondern modern fast meist erst längst selbst sonst fest ernst äußerst
    jüngst höchst möglichst zunächst einst gleich ehe laut dank statt bitte weil bereit weit gern recht
    heute leicht wegen eben morgen allen einige einigen linke näher sicher weiter wieder außer lange mal
    echt zeit jetzt oft nett wert samt grad wahr klar lang leer frei schön ruhig lieber besser mein
    schon gar mehr trotz sehr hinten unten innen außen oben neben zusammen zufrieden anderen andere
    weitere weiteren zuletzt einverstanden teilweise zuhause nachhause zufolge beinahe zuleide beispiel
    umstritten eingedenk süß null blass zumeist zutiefst doppelt fake umschalt"""
    )
    | ADVERBS
)

MODALS = parse_word_set("können müssen dürfen sollen wollen mögen")
AUXILIARIES = MODALS | parse_word_set("haben sein werden")
SHORT_IMPERATIVES = parse_word_set(
    "lassen kommen gehen schauen sagen hören machen tun haben passen laufen bleiben stehen gucken"
    " schlafen rufen fangen erzählen bringen"
)
"""Verbs whose imperative is usual without -e."""
STATIVE_VERBS = parse_word_set(
    """haben werden wissen kennen brauchen benötigen erhalten bekommen finden sehen verlieren verstehen
    glauben denken meinen heißen besitzen gelangen riskieren erfahren merken bemerken wohnen leben
    lieben hassen fühlen scheinen gehören verpassen kriegen bevorzugen wünschen profitieren sparen
    erkennen erreichen landen verdienen stimmen akzeptieren zahlen gewinnen vermissen hoffen befinden
    klingen verzichten verpflichten gefährden erwischen erzielen verhindern ermöglichen erleichtern
    verstoßen haften bleiben schaffen verbrauchen willigen entgehen unterstützen liegen"""
)
"""Verbs for what happens to someone, which are seldom imperatives."""
STATIVE_IMPERATIVE_COLLOCATES = {
    "haben": parse_word_set(
        "spaß geduld angst verständnis dank mut erbarmen mitleid nachsicht vertrauen"
        " schönen guten tollen schönes tolles schöne gute wunderbaren wundervollen großartigen"
    ),
    "denken": parse_word_set("daran an nach darüber dran positiv groß"),
    "stehen": parse_word_set("auf still aufrecht zu bei"),
    "grüßen": parse_word_set("deine deinen dein mir"),
    "fürchten": parse_word_set("dich nicht"),
    "glauben": parse_word_set("mir uns nicht an daran"),
    "finden": parse_word_set("heraus raus"),
    "sehen": parse_word_set("sich nach zu mal her hin selbst an"),
    "bleiben": parse_word_set("ruhig hause bett dran gelassen stehen sitzen liegen"),
    "verstehen": parse_word_set("mich"),
    "fühlen": parse_word_set("frei wie"),
    "verlieren": parse_word_set("nicht keine nie"),
    "verpassen": parse_word_set("nicht keine nie"),
    "merken": parse_word_set("sich"),
}
"""The words with which a stative verb is nevertheless an imperative: *haben Sie Geduld*."""
INTERROGATIVE_VERBS = parse_word_set(
    "haben wissen kennen brauchen benötigen verstehen glauben denken meinen heißen besitzen wohnen sehen"
    " lieben hassen bevorzugen fühlen"
)
"""At the start of a sentence these ask a question even where its mark is missing."""
INSTRUCTION_VERBS = parse_word_set(
    """klicken tippen drücken wählen kontaktieren wenden besuchen lesen folgen rufen prüfen überprüfen
    verwenden nutzen benutzen geben schreiben öffnen versuchen beachten ändern achten doppelklicken
    halten ziehen aktivieren deaktivieren markieren starten schalten stellen legen setzen gehen melden
    fragen nehmen entfernen löschen speichern schließen scrollen wischen senden schicken informieren
    fügen führen warten lassen tauschen spülen reinigen trennen suchen wechseln kopieren installieren
    aktualisieren laden füllen tragen bestätigen wiederholen schauen probieren kontrollieren"""
)
FIRST_PERSON_VERBS = parse_word_set(
    """haben hoffen danken wünschen freuen lieben denken glauben meinen schätzen verstehen vermissen
    werden wissen kennen wetten brauchen finden fürchten gratulieren grüßen heißen vermuten hassen
    bekommen kriegen bedauern stehen sitzen liegen wohnen schulden"""
)
"""Chat drops *ich* before these: *Hoffe, es geht dir gut*."""
OPINION_FORMS = parse_word_set(
    "denke glaube hoffe meine weiß schätze wette dachte finde vermute hoffen denken"
)
EXPERIENCER_VERBS = parse_word_set(
    """interessieren betreffen stören begeistern ärgern faszinieren beschäftigen inspirieren überraschen
    beeindrucken beunruhigen nerven motivieren ansprechen langweilen belasten reizen umgeben prägen
    überzeugen bedrücken quälen plagen erschrecken enttäuschen verwirren überfordern irritieren"""
)
"""Their subject is a thing and their object a person."""
PERSON_OBJECT_VERBS = EXPERIENCER_VERBS | parse_word_set(
    """informieren unterstützen begleiten beraten erwarten führen schützen erinnern kontaktieren anrufen
    benachrichtigen begrüßen bitten warnen leiten abholen betreuen kosten einladen zurückrufen
    weiterleiten überzeugen auffordern verwöhnen beeinflussen hindern zwingen empfangen versorgen
    bedienen begeistern verzaubern erfreuen voranbringen weiterbringen bewahren ermutigen entlasten
    behandeln beliefern lotsen beglückwünschen"""
)
"""After an initial noun, the listener is more often their object than their subject."""
ACCUSATIVE_VERBS = PERSON_OBJECT_VERBS | parse_word_set(
    "sehen hören lieben mögen kennen treffen fragen verstehen vermissen"
)
DATIVE_VERBS = parse_word_set(
    """helfen weiterhelfen danken gefallen gehören sagen geben zeigen schicken senden wünschen empfehlen
    antworten glauben vertrauen folgen zustimmen erzählen erklären gratulieren gehen"""
)
PLURAL_PERSON_NOUNS = tuple(
    """leute menschen eltern kinder freunde freundinnen kollegen kolleginnen mitarbeiter
    mitarbeitende mitarbeitenden innen experten berater techniker ärzte lehrer nachbarn kunden gäste
    personen benutzer nutzer teilnehmer männer frauen geschwister brüder schwestern fans spieler
    schüler studenten polizisten mitglieder besucher administratoren spezialisten partner fahrer
    jungs mädchen verwandten hunde katzen trainer guides coaches monteure profis anwälte zuhörer
    leser zuschauer patienten söhne töchter forscher wissenschaftler""".split()
)
FEMALE_PERSON_NOUNS = tuple(
    "frau mutter schwester tochter tante oma dame nichte cousine mama mädchen".split()
)

NOTIFICATION_VERBS = parse_word_set(
    """abmelden anmelden ausloggen einloggen weiterleiten umleiten einladen benachrichtigen informieren
    bitten auffordern hinzufügen entfernen sperren erwähnen fragen kontaktieren verbinden registrieren
    auswählen stummschalten blockieren markieren freischalten zuweisen verwarnen"""
)
"""The verbs of a service's notifications in the passive: *Sie wurden abgemeldet*."""
SERVICE_TERM = re.compile(
    r"""konto|account|passw|kennwort|benutzer|profil|datei|daten|ordner|e-?mail|adresse|einstellung|sitzung
    |browser|server|gerät|version|update|aktualisier|install|download|link$|code|schlüssel|zugriff|zugang
    |berechtig|an(?:ge)?meld|ab(?:ge)?meld|registrier|[ei]n?geloggt|abonn|^abo$|bestell|rechnung|(?:^|be)zahlung
    |liefer|sendung|paket|buchung|gebucht|reservier|termin|ticket|guthaben|gutschein|warenkorb|anfrage|antrag
    |bewerbung|nachricht|ein(?:ge)?gab|an(?:ge)?geben|aus(?:ge)?w[aä]hl|änderung|speicher|lösch|formular
    |umfrage|antwort|bearbeit|erfolgreich|gültig|offline|^app$|kund(?:e|in)|mitgliedschaft|vertrag|^begriff$
    |web(?:site|seite)|^tabs?$|^apps$|aktiviert|blockier|administrator|organisation|dokument|kommentar|projekt
    |bestätig|verbindung|upload|hochgeladen|^pin$|tarif|angebot|auftrag|einkauf|newsletter|karte$|^flug$|zimmer""",
    re.VERBOSE,
)
"""The topics of messages from a shop, an office or a program to its user."""
ADVICE_FORMS = parse_word_set(
    "können müssen sollten dürfen brauchen benötigen erhalten bekommen finden erreichen wissen"
)
INANIMATE_SUBJECT_VERBS = parse_word_set(
    """vorkommen auftreten darstellen bestehen enthalten entstehen variieren dienen stammen gelten
    verursachen erscheinen funktionieren abweichen eignen ermöglichen kosten verfallen ablaufen
    beinhalten umfassen bereitstehen bereitliegen ähneln betragen"""
)

DATIVE_REFLEXIVE_VERBS = parse_word_set(
    """ansehen anschauen angucken anhören merken wünschen überlegen leisten ausdenken aussuchen
    einbilden vornehmen gönnen nehmen holen kaufen besorgen leihen ausleihen notieren einprägen aneignen
    verschaffen sein denken sagen helfen erlauben zutrauen ersparen sparen verdienen durchlesen
    herunterladen schaden ausmalen wehtun verzeihen vertrauen gefallen bestellen abgewöhnen angewöhnen
    widersprechen anzeigen zuschicken zusenden schicken senden auszahlen vergeben ausdrucken
    zusammenstellen vorlesen aufschreiben entgehen schmecken gestatten eingestehen vorbehalten zulegen
    anschaffen verkneifen zumuten erfüllen tun durchsehen suchen freinehmen"""
)
DATIVE_NOUNS = parse_word_set("sorgen gedanken mühe zeit notizen vorwürfe hoffnungen")
ACCUSATIVE_REFLEXIVE_VERBS = parse_word_set(
    """anmelden abmelden registrieren einloggen ausloggen erinnern freuen fühlen kümmern interessieren
    entspannen beeilen bewerben entscheiden konzentrieren wenden befinden bedanken beschweren erholen
    gewöhnen verlieben vergewissern erkundigen ausruhen authentifizieren verhalten benehmen irren
    schämen bemühen melden fragen treffen unterhalten beschäftigen vorbereiten informieren verbinden
    umsehen umschauen auskennen ausdrücken langweilen ärgern bewegen identifizieren gedulden eintragen
    austragen wohlfühlen sorgen amüsieren anstrengen einigen verlassen nennen entschuldigen
    verabschieden anschließen widmen nähern anpassen aussetzen unterziehen hingeben einwählen einleben
    absichern schützen zurücklehnen einsetzen austauschen vernetzen orientieren richten beteiligen
    engagieren überzeugen weiterbilden verpflichten trennen verabreden mischen einmischen übergeben
    erklären verlaufen verirren"""
)
"""Their reflexive is in the accusative, whatever else the clause contains."""
INHERENTLY_REFLEXIVE_VERBS = parse_word_set(
    """einloggen ausloggen freuen fühlen kümmern entspannen beeilen bewerben entscheiden konzentrieren
    wenden befinden bedanken beschweren erholen gewöhnen verlieben vergewissern erkundigen ausruhen
    verhalten benehmen irren schämen bemühen umsehen auskennen ausdrücken gedulden anmelden abmelden
    registrieren wohlfühlen merken aneignen einwählen orientieren beteiligen engagieren austauschen
    weiterbilden melden verabschieden zurechtfinden überlegen gönnen leisten einleben
    authentifizieren"""
)
TIME_NOUNS = parse_word_set(
    """tag tage woche wochen monat monate jahr jahre mal morgen abend nacht wochenende stunde stunden minute
    minuten moment augenblick weile bisschen wenig"""
)

# Morphology
COMMON_VERBS = tuple(
    "sein haben werden können müssen dürfen sollen wollen mögen wissen fallen lesen lassen hören".split()
)
"""Where two verbs share a form, it belongs to the more common one: *weißt* is from *wissen*, not *weißen*."""
COMMON_PAST_VERBS = AUXILIARIES | parse_word_set("wissen denken tun lesen sehen kommen")
"""Their past forms take precedence over another verb's present."""
EXCLUDED_VERBS = parse_word_set(
    "möchten einen sieben sondern modern weißen reisten suchten buchten fluchten reuten zeihen"
)
"""Rare verbs that are spelled like a common word, or like the past of a common verb."""
CONTRACTED_SUBJUNCTIVES = {"wärest": "wärst", "kämest": "kämst"}
IRREGULAR_FORMS = {
    "sein": {"lemma": "sein", "adjective": "y"},
    "seien": {"lemma": "sein", "du_form": "seist"},
    "seist": {"lemma": "sein", "sie_form": "seien"},
    "sei": {"lemma": "sein", "third_person": "y"},
    "wärest": {"lemma": "sein", "sie_form": "wären"},
    "kämest": {"lemma": "kommen", "sie_form": "kämen"},
    "hab": {"lemma": "haben", "first_person": "y"},
    "weise": {"lemma": "weisen", "sie_imperative": "weisen", "adjective": "y"},
    "such": {"lemma": "suchen", "sie_imperative": "suchen"},
    "entspann": {"lemma": "entspannen", "sie_imperative": "entspannen"},
    "mußt": {"lemma": "müssen", "sie_form": "müssen"},
} | {
    stem: {"lemma": f"{stem}en", "sie_imperative": f"{stem}en", "adjective": "y"}
    for stem in ("schick", "halt", "teil", "wach", "reich")
}
"""Fields of `morphology.Verb` that the conjugator does not supply."""
_COMPOUND_PREFIXES = parse_word_set(
    """wohl weh leid klar fertig offen gut dabei daran davon dahin daher gegenüber vorwärts rückwärts herab
    hinab herüber hinüber hinterher vorüber preis stand kaputt sauber zufrieden schief lang rechts links
    doppel zwischen nahe übrig aufrecht auseinander"""
)
PARTICLE_PREFIX = re.compile("|".join(sorted(PARTICLES | _COMPOUND_PREFIXES, key=len, reverse=True)))
LOAN_VERB = re.compile(r"\w{3,}(?:ier|klick)(?:en|st|(?<!tier|bier|pier|gier|rier|mier)e)")
FUSED_DU_VERB = re.compile(r"(?:has|bis|kanns|wills|muss|weiß|machs|meins|kenns|komms|siehs|solls|glaubs)te")
DU_ENDING = re.compile(r"st(?<! ist)e?\b")
PLURAL_VERB_SHAPE = re.compile(r"[a-zäöüß]{2,}(?:en|ern|eln)")
RARE_NOUN_HOMOGRAPHS = parse_word_set(
    """hab drücke ziehe halte schalte schließe mach schütze starte schau richte schreibe hole melde
    denke lösche erhalte lade warte nutze tu beginne greife schicke brauche wische sende achte schlage
    hebe hefte fasse wende trage rauche drehe entscheide schaffe lehne biege betrachte tausche binde
    übertrage steige hänge versende kehre streiche schenke frühstücke kaue knicke klicke schneide reibe
    rufe tanke koche backe packe leihe misch mische siebe kippe klopfe zahle drucke blicke falte ernenne
    wasche spüle heize empfange besuche verlange bestehe kaufe parke wachse verzichte steig bleibe"""
)
"""Imperatives whose noun homograph is too rare to be considered."""
NON_ADJECTIVE_STEMS = parse_word_set("teil such halt kreuz vereinbar koch back entspann vermiss")
"""The dictionary lists them in lower case, as it does adjectives."""

# Syntax
ABBREVIATIONS = (
    r"[a-zA-Z]|bzw|[gG]gf|ca|usw|etc|evtl|inkl|bspw|vgl|max|min|mind|Nr|Dr|Prof|St|Mio|z\.B|d\.h"
    r"|\d\d?(?=\. +\w)"
)
COORDINATORS = parse_word_set("und oder sondern sowie bzw. beziehungsweise")
INITIAL_COORDINATORS = parse_word_set("aber denn doch")
SUBJECT_PRONOUNS_WITH_SIE = SUBJECT_PRONOUNS | {"sie"}
NOMINATIVES_WITH_SIE = NOMINATIVES | {"sie"}
BEFORE_SUBJECT = QUESTION_WORDS | AMBIGUOUS_SUBORDINATORS | {"aber"}
BEFORE_SUBORDINATOR = parse_word_set("auch selbst nur als ohne so außer anstatt besonders sogar erst immer")
BEFORE_ADJECTIVE = parse_word_set("einen einem einer eines den dem der des im am zum zur vom")
SENTENCE_INITIAL_VERBS = parse_word_set("haben sind können möchten wollen wussten klicken")
NON_FINAL_WORDS = DETERMINERS | PREPOSITIONS | SUBORDINATORS | parse_word_set(", und oder")
"""No sentence ends with one of these."""
SINGULAR_DETERMINERS = parse_word_set(
    "ein eine einen einem einer eines das dem des im am vom zum zur beim ins dieses diesem jeden jedes ihr"
    " ihres ihrem dein deines deinem mein meines meinem"
)
PLURAL_DETERMINERS = parse_word_set("die diese alle viele meine ihre deine unsere seine keine einige mehrere")
THIRD_PERSON_SUBJECT_STARTS = parse_word_set("es das der diese sie")
CLAUSAL_ADVERBS = parse_word_set("nicht trotzdem dabei noch")
"""After *und*, they start a predicate with a finite verb of its own."""
AGENT_PREPOSITIONS = parse_word_set("von vom durch mit")
RAISING_VERBS = parse_word_set(
    "scheinen glauben brauchen versuchen meinen hoffen behaupten vorgeben wünschen"
)
"""They are finite before *zu* and an auxiliary: *Sie glauben zu müssen*."""
CLUSTER_VERBS = parse_word_set(
    "können müssen dürfen sollen wollen haben sein werden lassen bleiben lernen bekommen"
)
"""They follow an infinitive or a participle: *begrüßen zu dürfen*."""
LIST_MARKER = re.compile(r"\d\d?(?:\.\d\d?)*[a-z]?\.?|[a-z]\.?|[ivx]{1,4}\.?")
SENTENCE_FINAL_ABBREVIATION = re.compile(r"(?:\d\d?|[a-z]|usw|etc|min)\.")
"""Its full stop may also end the sentence."""
ADJECTIVE_ENDINGS = ("e", "en", "er", "es", "em")
ATTRIBUTE_OPENERS = DETERMINERS | PREPOSITIONS
NOMINATIVE_OPENERS = parse_word_set("ein eine unser unsere der hier dort bei")
ACCUSATIVE_ARTICLES = parse_word_set("die das einen")

# Verb agreement
INTRANSITIVE_VERBS = parse_word_set(
    """stimmen übereinstimmen funktionieren fehlen erscheinen auftreten bleiben vorliegen passen steigen
    sinken leuchten blinken kommen ankommen laufen gelten bestehen anhalten verschwinden ausreichen
    reichen sitzen stehen liegen einrasten klemmen wackeln hängen aufleuchten ablaufen dauern schlafen
    abweichen zutreffen vorkommen entstehen anfallen auftauchen aufkommen"""
)
"""A noun beside them is their subject."""
ANTICAUSATIVE_VERBS = parse_word_set(
    """ändern verändern öffnen verbessern verschlechtern verschlimmern unterscheiden befinden häufen lösen
    bilden ergeben"""
)
"""With *sich*, a noun beside them is their subject: *wenn sich die Preise ändern*."""
HABIT_ADVERBS = parse_word_set("gern gerne viel oft häufig regelmäßig selten bereits schon gerade derzeit")
"""They mark a circumstance, which a later modal verb does not govern: *wenn Sie gern kochen und …*"""
SOURCE_MODAL_CONJUNCT = re.compile(
    r"\band (?:\w+ ){0,2}(?:want|wish|need|would|['’]d like|have to|must|can|cannot)\b", re.IGNORECASE
)
CONTRAST_ADVERBS = parse_word_set("aber jedoch allerdings")
PLURAL_MODAL_FORMS = parse_word_set(
    """können konnten könnten müssen mussten müssten dürfen durften sollen sollten wollen wollten möchten
    würden hätten sind"""
)

# Pronouns
ADDRESS_WORDS = FORMAL_WORDS | INFORMAL_WORDS | PLURAL_ADDRESS | {"geehrte", "geehrter"}
REFLEXIVE_PRONOUNS = parse_word_set("sich dich dir")
PRE_SUBJECT_WORDS = parse_word_set(
    """sich es das denn auch nur mir uns ihm ihn dir dich doch jetzt nicht gerade vielleicht 's ’s
    selbst sogar also etwa wirklich eigentlich dann nun"""
)
"""Unstressed words that may separate a verb from its inverted subject."""
WH_PHRASE_OPENERS = QUESTION_WORDS | parse_word_set("dessen deren je desto umso")
NON_QUANTITY_DETERMINERS = DETERMINERS - {"viele", "viel"}
COPULAS = parse_word_set("wäre bin war ist")
OBLIQUE_DETERMINERS = parse_word_set("den dem einen diesen welchen wen vielen")
PLURAL_PRONOUNS = parse_word_set("diese viele alle andere manche")
PLURAL_SUBJECT_WORDS = PLURAL_PRONOUNS | parse_word_set("wir sie es das dies beide einige")
FIRST_PERSON_OBJECTS = parse_word_set("uns mich mir")
NON_LISTENER_OBJECTS = parse_word_set("ihn ihm mich mir uns jemanden jemandem")
ACCUSATIVE_PRONOUNS = parse_word_set("es das etwas alles nichts was ihn sie dies eins 's ’s jemanden")
OBLIQUE_PHRASE_OPENERS = PREPOSITIONS | parse_word_set(
    "als wie dem der des einem einer ihrem ihrer ihres diesem dieser"
)
OBJECT_CONTROL_VERBS = parse_word_set(
    """bitten helfen erlauben raten empfehlen auffordern sagen ermutigen ermöglichen zwingen einladen
    anbieten erinnern gestatten erleichtern freistehen unterstützen motivieren hindern beauftragen
    anweisen erteilen gewähren"""
)
INFINITIVE_CONJUNCTIONS = parse_word_set("um ohne statt anstatt")
INTRODUCTION_ADVERBS = parse_word_set("kurz bitte selbst")
"""With these, *sich vorstellen* means "introduce oneself" and not "imagine"."""
ABILITY_FORMS = parse_word_set("können kannst könnten")
SAMENESS_WORDS = parse_word_set("gleiche gleichen selbe selben dieselbe denselben dasselbe dieselben")
CAUSATIVE_VERBS = parse_word_set(
    """bringen halten machen lassen fahren holen versetzen wecken retten entführen befördern stärken
    wärmen binden treiben verfolgen tracken identifizieren fragen orten trennen"""
)
"""Their object is a person as often as a thing."""
LATE_SUBJECT_VERBS = PERSON_OBJECT_VERBS | parse_word_set("erreichen finden sehen")
"""Their subject often follows the listener as their object."""
MAIL_NOUNS = tuple(
    "unterlagen zeilen nachrichten briefe mails pakete sendungen grüße wünsche dokumente".split()
)
DECLINED_PARTICIPLE = re.compile(r"[a-zäöüß]{4,}(?:t|en)e[mnrs]?")
CONTROL_NOUNS = parse_word_set("möglichkeit gelegenheit chance zeit recht freiheit")
TRACKING_VERBS = parse_word_set("tracken identifizieren fragen orten wiedererkennen")
"""After a modal verb, too, their object is usually a person."""
SERVICE_VERBS = parse_word_set(
    """beraten unterstützen begleiten betreuen empfangen abholen begrüßen bedienen erwarten verwöhnen
    zurückrufen versorgen"""
)
"""Staff do these to a customer."""
ANNOUNCEMENT_WORDS = parse_word_set("kürze bald demnächst umgehend zeitnah")
OWN_ACTION_SIGNALS = parse_word_set("sich bitte")
OWN_AGENCY_SIGNALS = parse_word_set("bitte selbst selber besten anschließend danach zuerst")
REFLEXIVE_PREDICATIVES = parse_word_set("vertraut bereit fit schlau gefasst strafbar selbstständig")
AGENTIVE_EXPERIENCER_VERBS = parse_word_set("belasten ansprechen reizen prägen umgeben beschäftigen")
"""A person also does these to a thing."""
COMPARATIVES = parse_word_set(
    "mehr weniger besser schlechter länger früher später schneller öfter älter jünger lieber anders"
)
CONTRASTED_OBJECTS = parse_word_set("mich ihn uns niemanden")
MOVING_VERBS = parse_word_set("bringen bewegen versetzen berühren fesseln packen wärmen stärken tragen")
"""In a relative clause, the listener is as often their object as their subject."""
THING_OBJECT_VERBS = (
    STATIVE_VERBS
    | INSTRUCTION_VERBS
    | parse_word_set(
        """entnehmen kaufen bestellen buchen bezahlen überweisen verwalten bearbeiten erstellen konfigurieren
        definieren bestimmen vergeben erfassen drucken zeigen reichen lösen beantragen kündigen übernehmen
        behalten sammeln lernen genießen erleben entdecken essen trinken kochen backen schneiden waschen
        lagern bewahren montieren befestigen entsorgen erledigen vereinbaren steuern regeln teilen
        exportieren importieren sortieren filtern formatieren"""
    )
) - parse_word_set("tragen ziehen setzen")
"""After a noun for things, the listener is their subject."""
CAUSED_STATES = {
    "machen": parse_word_set(
        "glücklich stark fit schön gesund krank müde satt stolz reich sicher erfolgreich sprachlos neugierig"
    ),
    "lassen": parse_word_set("staunen träumen strahlen lächeln lachen schmunzeln glänzen aussehen stich"),
}
"""With these, the object of the verb is a person: *glücklich machen*."""
CUSTOMER_NOUNS = tuple("kunden kundinnen gäste patienten mandanten bewohner besucher mitglieder".split())

# Third persons
THIRD_PERSON_WORDS = parse_word_set(
    "er sein seine seinen seinem seiner seines ihr ihre ihren ihrem ihrer ihres"
)
SPEAKER_WORDS = parse_word_set("ich mir mich wir uns unser unsere unserem unseren unserer bitte leider")
FIRST_PERSON_PLURALS = parse_word_set("uns unser unsere unseren")
PERSON_NOUNS = PLURAL_PERSON_NOUNS + FEMALE_PERSON_NOUNS
COMPARED_NOUNS = (*PERSON_NOUNS, "mann", "mensch", "person", "kerl", "typ", "kunde", "kundin", "profi")
IHR_ANTECEDENT_ENDINGS = (*PERSON_NOUNS, "erin", "orin", "tin", "din", "gin")
SALUTATION_STARTS = parse_word_set("sehr liebe hallo guten")
ADVICE_SUBJUNCTIVES = parse_word_set("sollten könnten möchten müssten würden")
THING_ADJECTIVES = parse_word_set(
    "fällig gültig erhältlich kostenlos lieferbar verfügbar haltbar waschbar erforderlich optional"
)
LISTENER_VERB_FORMS = parse_word_set(
    "haben sehen möchten wollen suchen kennen zahlen sparen entscheiden merken verlieren"
)
GREETING_NOUNS = parse_word_set(
    """glückwunsch gratulation willkommen dank danke hallo achtung vorsicht hinweis tipp warnung
    entschuldigung"""
)

# Imperatives
LEAD_INS = SEQUENCE_ADVERBS | INTERJECTIONS | {PLACEHOLDER}
"""What may precede a clause-initial imperative."""
PURPOSE_PREPOSITIONS = parse_word_set("für zum zur bei um im")
WISH_NOUNS = parse_word_set("tag abend nacht wochenende spaß zeit reise")
WISH_OBJECT_STARTS = parse_word_set("einen eine ein viel noch")
QUESTION_TAGS = parse_word_set("ja okay ok gut verstanden") | {"hören sie", "verstehen sie"}
IMPERATIVE_SIGNALS = parse_word_set("dich dir mal doch") | frozenset(INFORMAL_POSSESSIVES)
OBJECT_STARTS = (DETERMINERS | OBJECT_PRONOUNS | ADVERBS) - parse_word_set(
    "der des eines einer dieser aller meiner seiner ihrer unserer sich"
)
QUESTION_PREFACE_VERBS = parse_word_set(
    "sagen erzählen hören schauen warten entschuldigen verzeihen raten stellen kommen"
)
CONDITIONAL_VERB_FORMS = parse_word_set("sollten haben sind möchten wollen")
"""They start a condition that has no conjunction: *Sollten Sie Hilfe brauchen, …*"""
MENTAL_ACTION_VERBS = parse_word_set("denken sehen merken finden bleiben")
FACTUAL_SUBORDINATORS = parse_word_set("indem weil da obwohl je")
PERSON_OBJECT_STARTS = parse_word_set("ihn den einen deinen deine jemanden die eine sie uns andere")
FIRST_PERSON_E_VERBS = parse_word_set(
    "kommen stimmen sehen geben nehmen lesen helfen essen sprechen vergessen empfehlen treffen werfen"
    " versprechen"
)
"""Their form in -e is usually the first person, not the imperative."""
SPEAKER_REFLEXIVE_VERBS = ACCUSATIVE_REFLEXIVE_VERBS - {"informieren", "verbinden"}
"""With *mich*, their subject is the speaker."""
FROZEN_IMPERATIVES = parse_word_set(
    "siehe danke liebe geschweige stopp scheiß scheiße klasse spitze ende wehe"
)
STEM_CHANGED_IMPERATIVES = parse_word_set(
    """gib nimm sieh lies hilf vergiss iss wirf entnimm übernimm vergib empfiehl miss triff brich bewirb
    verbirg"""
)
ATTENTION_VERBS = parse_word_set("warten schauen kommen hören sagen gucken raten entschuldigen verzeihen")
BARE_INFINITIVE_VERBS = parse_word_set("lassen gehen kommen bleiben lernen helfen hören")
AFTER_SUBJUNCTIVE_SEI = parse_word_set("es das der die sie dies denn 's ’s dank")
AFTER_IMPERATIVE_SPRICH = PREPOSITIONS | IMPERATIVE_SIGNALS | OBJECT_PRONOUNS | ADVERBS
GREETING_OBJECTS = parse_word_set("gott dich euch sie")
FIRST_PERSON_AUXILIARIES = parse_word_set("bin muss wollte")
REQUEST_SIGNALS = parse_word_set("mir mal doch einfach ruhig gern gerne")
"""With these, a verb that could share an earlier *ich* is a request."""
REPORTED_SPEECH_SIGNALS = parse_word_set(
    """sagte sagten erklärte erklärten betonte betonten teilte meinte berichtete berichteten berichtet
    warnte schrieb hieß kritisierte behauptete ergänzte fügte zufolge sei seien könne müsse solle wolle
    dürfe"""
)
INVITATION_VERBS = parse_word_set("werden finden bekommen verstehen")
"""Advertising uses their imperative, although chat drops *ich* before them."""
SPEAKER_SIGNALS = parse_word_set(
    "leider gerade mein meine meinen meinem meiner kein keine keinen nicht nichts wohl"
)
PROMISE_SIGNALS = parse_word_set(
    "gleich später morgen nachher heute dann nachmittag abend bescheid daumen anbei recht"
)
CONTACT_VERBS = {
    "dich": parse_word_set("anrufen zurückrufen abholen einladen besuchen kontaktieren benachrichtigen"),
    "dir": parse_word_set(
        """schicken senden zuschicken zusenden schreiben sagen geben drücken antworten mailen weiterleiten
        erklären zeigen erzählen berichten überweisen mitbringen vorbeibringen"""
    ),
}
"""Verbs that are seldom reflexive, by the pronoun for the person who is contacted."""
USER_ACTION_VERBS = parse_word_set(
    """klicken doppelklicken rechtsklicken tippen drücken wählen wischen scrollen ziehen halten besuchen
    folgen beachten achten entdecken erleben genießen erfahren profitieren gewinnen sparen probieren
    nutzen abonnieren gestalten lernen stöbern beschreiben erzählen"""
)
"""A user does these, and a program does not."""
USER_ACTION_FORMS = parse_word_set("klicke wähle tippe drücke gib")
PROGRESS_VERBS = parse_word_set(
    """laden speichern verarbeiten verbinden prüfen überprüfen suchen starten öffnen installieren erstellen
    erzeugen aktualisieren synchronisieren senden empfangen warten löschen entfernen kopieren verschieben
    importieren exportieren initialisieren berechnen analysieren bereiten holen schreiben beenden schließen
    entpacken konvertieren generieren scannen durchsuchen übertragen versuchen verwenden benutzen ignorieren
    überspringen setzen konfigurieren aktivieren deaktivieren zeigen führen stellen richten fügen erwarten
    benötigen ermitteln"""
)
"""A program reports these in the first person: *Lade Daten*."""
REPORT_ADVERBS = parse_word_set("leider gestern momentan derzeit seit")
"""An imperative does not take these."""
IMPERATIVE_PARTICLES = {"geben": ("ein", "an"), "stimmen": ("ab",)}
"""With these particles, the form in -e of one of `FIRST_PERSON_E_VERBS` is an imperative."""
STATE_ADJECTIVES = parse_word_set(
    """möglich verfügbar erfolgreich leer aktiv inaktiv fertig erforderlich nötig notwendig ungültig gültig
    vorhanden fehlgeschlagen defekt"""
)
"""A noun with one of these is a status line: *Suche nicht möglich*."""
OBJECT_OPENERS = OBJECT_STARTS - ADVERBS
GENITIVE_DETERMINERS = parse_word_set("der des eines einer aller dieser dieses meiner seiner unserer unseres")
LABEL_NOUNS = parse_word_set(
    "suche frage folge anzeige teile spiele stelle tipp besuch ruf lauf schlaf pass gewinn"
)
PHRASE_OPENERS = PREPOSITIONS | ADVERBS | parse_word_set("als während")
SUBJECT_OPENERS = parse_word_set("der sich dieser dies jeder")
INSTRUCTION_PREPOSITIONS = parse_word_set("für zum zur bei beim um im vor nach")
"""They introduce the purpose or the occasion of an instruction."""
OCCASION_NOUNS = parse_word_set(
    """fragen rückfragen problemen bedarf interesse notfall zweifel zweifelsfall fall falle störungen
    beschwerden verlust kontakt unklarheiten gefahr"""
)
CONSEQUENCE_ADVERBS = parse_word_set(
    """automatisch vielleicht möglicherweise wahrscheinlich womöglich dadurch zugleich einverstanden
    bestimmt garantiert leider schnellsten trotzdem"""
)
HABITUAL_VERBS = parse_word_set("nutzen verwenden benutzen arbeiten suchen planen betreiben reisen studieren")
"""Before a wish, they state a circumstance: *wenn Sie Linux nutzen und drucken wollen*."""
CONDITION_OPENERS = parse_word_set("wenn falls sofern ob sollten sollte soweit")
RESULT_VERBS = parse_word_set("erhalten bekommen sparen zahlen verlieren müssen können riskieren profitieren")
"""They state the consequence of a condition: *Buchen Sie heute, erhalten Sie Rabatt*."""
LISTENER_OBJECTS = parse_word_set("dich dir dein deine deinen")
GREETING_WORDS = parse_word_set(
    """gruß grüße grüßle lg vg mfg herzlichst herzlich glückwunsch dank tschüss ciao bussi ganz ewig endlich
    allein genau exklusiv speziell"""
)
"""They precede *dir* or *dein* in a phrase that has no verb."""
COMMON_ADJECTIVES = parse_word_set(
    """leere sichere enge runde trockene lockere schöne kühle warme starke schwache lose steile reife feine
    helle klare wilde bequeme gerade lange faule grüne weite schmale gleiche wache"""
)
"""These are adjectives at least as often as imperatives."""
RESULT_PARTICLE_VERBS = parse_word_set(
    "beitragen ankommen weiterkommen vorankommen herauskommen davonkommen vorbeugen"
)
DELIBERATE_VERBS = parse_word_set("akzeptieren zahlen stimmen bleiben")
"""These of `STATIVE_VERBS` are instructions after a purpose."""
INSTRUCTION_ADVERBS = parse_word_set(
    "unbedingt zuerst zunächst vorher zuvor stattdessen lieber einfach darauf stets"
)
REQUEST_ADVERBS = INSTRUCTION_ADVERBS | parse_word_set("doch mal gern gerne ruhig")
CONCESSIVE_WORDS = parse_word_set("auch immer")
MANNER_ADVERBS = parse_word_set(
    "automatisch regelmäßig vorher zuerst zuvor immer einfach anschließend danach"
)
BENEFIT_VERBS = parse_word_set(
    """sammeln lernen genießen erleben vermeiden behalten umgehen reduzieren senken steigern erhöhen
    verbessern schonen reisen surfen"""
)
"""They state what the listener gains as often as they instruct."""
BENEFIT_ADVERBS = parse_word_set(
    "kostenlos kostenfrei gratis günstiger billiger schneller unbegrenzt werbefrei gleichzeitig"
)
STATEMENT_ADVERBS = parse_word_set("außerdem trotzdem erst jetzt nun zuerst zunächst danach")
"""These of `SEQUENCE_ADVERBS` also start a description of what the listener does."""
CONTROL_VERBS = parse_word_set(
    """klicken tippen drücken aktivieren deaktivieren wählen auswählen löschen fortfahren bestätigen
    zustimmen absenden abschicken einschalten ausschalten kündigen stornieren"""
)
"""They operate a program, whose reaction the next clause may state."""
CAUTION_VERBS = parse_word_set("achten beachten prüfen überprüfen halten warten")
ITINERARY_VERBS = parse_word_set("besuchen starten gehen")
SPEAKER_DATIVE_VERBS = parse_word_set(
    "ansehen anschauen angucken anhören überlegen merken notieren gönnen vornehmen durchlesen"
)
"""With *mir*, their subject is the speaker."""
PLAN_VERBS = parse_word_set(
    """fahren gehen bleiben schauen gucken machen bringen arbeiten rufen laufen fliegen holen kochen
    schaffen erledigen"""
)
"""Chat states the speaker's plans with these: *Fahre jetzt los*."""
PLAN_ADVERBS = parse_word_set("jetzt gleich heute morgen später nachher übermorgen")
ACKNOWLEDGMENTS = parse_word_set("ok okay danke sorry klar super prima perfekt top")
"""A chat reply starts with one of these."""
OFFER_VERBS = parse_word_set("suchen verkaufen verschenken bieten vermieten")
"""A classified advertisement starts with their first person."""
SPEAKER_VERB_FORMS = FIRST_PERSON_AUXILIARIES | parse_word_set("habe sitze stehe liege brauche")
SUBJECT_STARTS = parse_word_set("es der die das dies diese dieser dieses sie dein deine ein eine")
DEPARTURE_WORDS = parse_word_set("weg fertig los dran")
