"""French word tables. Elided words keep their apostrophe, and pronouns after a verb their hyphen."""

import re

from teinei.grammar.tokens import parse_word_set

# Closed classes

NEGATION = parse_word_set("ne n'")
OBJECTS = parse_word_set("me m' te t' se s' le la les l' lui leur y en nous vous")
CLITICS = NEGATION | OBJECTS
FIRST_PERSON_SUBJECTS = parse_word_set("je j'")
THIRD_PERSON_SUBJECTS = parse_word_set("il elle on ils elles")
DEMONSTRATIVE_SUBJECTS = parse_word_set("c' ça ca cela ceci")
OTHER_SUBJECTS = FIRST_PERSON_SUBJECTS | parse_word_set("il on ils")
"""Words that are nothing but a subject, unlike *elle*, *nous* and *ça*."""
INVERTED_SUBJECTS = parse_word_set("-je -tu -il -elle -on -ils -elles -ce -t-il -t-elle -t-on")
ENCLITICS = parse_word_set("-moi -toi -le -la -les -lui -leur -nous -vous -y -en -m' -t' -l'")
QUE = parse_word_set("que qu'")
COORDINATORS = parse_word_set("et ou puis mais ni")
SUBORDINATORS = parse_word_set("si quand lorsque lorsqu' comme puisque puisqu' dès tant quoique quoiqu'")
RELATIVES = QUE | parse_word_set("qui dont où lequel laquelle lesquels lesquelles")
QUESTION_WORDS = QUE | parse_word_set(
    "qui quoi où quand comment combien pourquoi quel quelle quels quelles lequel laquelle lesquels "
    "lesquelles peut-être"
)
INFINITIVE_PREPOSITIONS = parse_word_set("à a de d' pour sans par après")
PREPOSITIONS = (INFINITIVE_PREPOSITIONS - {"a"}) | parse_word_set(
    "avec chez sur sous dans en vers envers contre entre parmi selon avant devant derrière malgré sauf "
    "depuis pendant via concernant excepté hormis"
)
PARTITIVES = parse_word_set("de d' du des")
ARTICLES = parse_word_set("le la les l' un une")
DETERMINERS = ARTICLES | parse_word_set(
    "ce cet cette ces mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs chaque quelques "
    "plusieurs tout toute tous toutes"
)
PLURAL_DETERMINERS = parse_word_set("les ces mes tes ses nos vos leurs ceux celles")
MASCULINE_DETERMINERS = parse_word_set("le un ce du au mon ton son notre votre leur quel aucun chaque")
ADVERBS = parse_word_set(
    "pas plus jamais guère point très trop si bien mal mieux assez aussi tout peu moins tant déjà encore "
    "toujours souvent parfois vite donc alors ensuite enfin ici là maintenant juste plutôt surtout "
    "désormais peut-être bientôt beaucoup non super vraiment tellement ci-dessous ci-dessus ci-après ainsi "
    "cependant toutefois néanmoins pourtant demain aujourd'hui d'abord tard tôt ensemble longtemps "
    "quelquefois dehors là-bas vivement au-dessus au-dessous partout ailleurs d'ailleurs"
)
CLAUSE_OPENERS = parse_word_set(
    "alors donc ensuite enfin maintenant sinon surtout bon ben bah eh hé hey oh ah oui ouais non ok okay "
    "allez bref stp svp lol merci salut bonjour coucou désolé désolée juste simplement et ou puis mais "
    "d'abord d'ailleurs"
)
INTERJECTIONS = parse_word_set("bon oui non ok merci désolé désolée juste bref salut")
"""Clause openers that are also words inside a clause."""
FRONTED_PHRASES = (SUBORDINATORS | PREPOSITIONS | CLAUSE_OPENERS) | parse_word_set(
    "afin au aux une attention pardon demain aujourd'hui ici toi tout lors s' bonsoir cher chère "
    "grâce suite près quant face"
)
ADVERBIAL_NOUNS = parse_word_set("fois échéant soir matin jour nuit lendemain moment semaine")
EMPHASISERS = parse_word_set("aussi seul seule non plus également")
WORDS_AFTER_STRESSED = EMPHASISERS | parse_word_set("et ou ni qui même alors")
COPULAS = parse_word_set("est était sera serait soit été être -ce étaient sont")
AUXILIARIES_OF_TAIRE = parse_word_set(
    "suis es est étais était étant sera serait soit fut être a ai avait avoir"
)
SENTENCE_ENDS = frozenset(".!?…\n")
CLAUSE_BREAKS = frozenset(",;:()[]—–-•*")
IMPERSONAL_ADDRESS = parse_word_set("on -on -t-on faut vous-mêmes")
CLOSING_SIGNS = frozenset("/»”\"'%")
FIRST_PERSON = FIRST_PERSON_SUBJECTS | parse_word_set("me m' moi mon ma mes -moi nous notre nos")
NON_ADDRESS_SUBJECTS = OTHER_SUBJECTS | DEMONSTRATIVE_SUBJECTS
POSTVERBAL_SUBJECTS = INVERTED_SUBJECTS | parse_word_set("-vous -nous")
CLAUSE_INTERNAL_SIGNS = ENCLITICS | INVERTED_SUBJECTS | CLOSING_SIGNS
"""Tokens that are no words and yet do not end a clause."""
SUBORDINATE_OPENERS = SUBORDINATORS | RELATIVES
UNAMBIGUOUS_DETERMINERS = DETERMINERS - OBJECTS
ANTECEDENT_DETERMINERS = parse_word_set("mes nos ses leurs les ces des")
PERSONAL_COMPLEMENTS = parse_word_set("ton ta tes toi moi nous")
CONVERSATIONAL_WORDS = FIRST_PERSON | (ENCLITICS - {"-vous"})
SUBJECT_SIGNS = (
    NON_ADDRESS_SUBJECTS | THIRD_PERSON_SUBJECTS | RELATIVES | parse_word_set("celui celle chacun")
)
NON_IMPERATIVE_GOVERNORS = (
    UNAMBIGUOUS_DETERMINERS | (PREPOSITIONS - OBJECTS) | SUBJECT_SIGNS | parse_word_set("du des au aux tu")
)
PATH_SEPARATORS = frozenset(",->›»→▸/")
CARDINALS = parse_word_set("deux trois quatre cinq six sept huit neuf dix quinze vingt trente")
ADVERBIAL_PHRASES = frozenset(
    [("si", "nécessaire"), ("si", "besoin"), ("si", "possible"), ("au", "besoin"), ("par", "exemple")]
)
LINKS = COORDINATORS | {","}
OBJECT_OPENERS = (
    DETERMINERS
    | QUE
    | parse_word_set(
        "ça cela ceci celui celle ceux celles celui-ci celle-ci ceux-ci celles-ci quelque quelqu'un"
    )
)
STRONG_BREAKS = frozenset(":;(—–•")
OPENING_SIGNS = frozenset('«“"(*_[')
INSERTION_SIGNS = OPENING_SIGNS | {"\ufffc", "/"}
"""These may stand between a pronoun and its verb."""
ABBREVIATIONS = parse_word_set("m mme dr ex cf p env")
FAMILIAR_GREETINGS = parse_word_set("salut coucou")
PLEASE = re.compile("(?:, )?(?:s' il vous pla[iî]t|svp)(?: ,)?")
"""Matches token keys joined by spaces."""
ENCLITIC_BY_PROCLITICS = (
    {"": "", "me": "-moi", "m'": "-moi", "vous": "-toi", "m' en": "-m'en", "nous en": "-nous-en"}
    | {pronoun: f"-{pronoun}" for pronoun in ("le", "la", "les", "lui", "leur", "nous", "en", "y")}
    | {f"me {pronoun}": f"-{pronoun}-moi" for pronoun in ("le", "la", "les")}
    | {f"nous {pronoun}": f"-{pronoun}-nous" for pronoun in ("le", "la", "les")}
)
"""The pronouns before an infinitive, and their form after an informal imperative."""

# Homographs

NAME_SYLLABLES = parse_word_set("tu te ta ton")
ACRONYMS = parse_word_set("TU TE TA TES TON STP VOS")
WORDS_BEFORE_STP_ACRONYM = parse_word_set("le protocole câble du")
TONE_ADJECTIVES = parse_word_set("même bon mauvais autre tel nouveau petit certain")
WORDS_AFTER_TONE = PREPOSITIONS | COORDINATORS | RELATIVES | ARTICLES | parse_word_set("est du des au of")
DIRE_COMPLEMENTS = DETERMINERS | QUE | parse_word_set("bonjour adieu merci à oui non donc , si « :")
DESTINATION_PREPOSITIONS = parse_word_set("sur dans à au chez")

# English glosses

SE_RENDRE_GLOSSES = parse_word_set("go visit head navigate proceed")
ENTRER_GLOSSES = parse_word_set("enter type")
ENTRE_GLOSSES = parse_word_set("between")

# Elision

UNELIDED = {"j'": "je", "n'": "ne", "m'": "me", "t'": "te", "l'": "le", "qu'": "que"}
ELIDED = {"ne": "n'", "me": "m'", "te": "t'", "le": "l'", "la": "l'", "que": "qu'"}
ASPIRATED_H = re.compile(
    "ha(?:ch|ck|dd|ie|ill|in|ï|is$|it$|l(?:l(?!u)|o$|t(?!è|é)|et|age|er)|m|n|pp|r(?!mo|pag)|s|t|u|v)|hâ"
    "|he(?:nn|rni|rs|urt|aum|ad)|hé(?:ros$|ron|riss|raut|ler)|hè|hêt|hi(?:bou|c$|de|érar|ss|p-|ppie|t$|t-|gh)"
    "|ho(?:bb|ch|ck|ld|ll|mard|me$|me-|mep|ngr|nt|qu|rd|rs|t|u|od|ver|oli)|hu(?:b|ch|ée|er|it|rl|tt|pp|ssard|blot)"
)

# Gender

PRENOMINAL_EPICENES = parse_word_set(
    "propre autre même jeune pauvre brave superbe magnifique formidable terrible simple super chouette "
    "célèbre sublime splendide fidèle humble tendre sympathique triste sale vaste large faible modeste "
    "véritable remarquable double triple drôle stupide fantastique riche noble moindre rapide solide "
    "possible probable difficile sincère proche grave juste rare très plus moins si trop tout bien mini méga"
)
GENDERLESS_PREFIXES = parse_word_set("sous mini micro demi semi co vice super méga non pré post cyber web")
# The sense that a possessive nearly always has, for nouns with two genders, and recent loans.
USUALLY_MASCULINE = parse_word_set(
    "livre poste tour mode moule vase voile solde physique guide pendule couple cache mail tweet post login "
    "pseudo token feedback ticket drive cloud dashboard workflow workspace backup plugin thread template "
    "laptop job week-end weekend wifi wi-fi pass geste mac kindle chromebook macbook pixel repo commit "
    "setup timing planning coach boss chef médecin professeur témoin membre bébé baby-foot tag hashtag "
    "tracker widget webhook stream live reel playstore compte-rendu parallèle relâche contrôle gîte "
    "facebook twitter whatsapp netflix youtube tiktok snapchat linkedin gmail paypal spotify discord skype "
    "samsung cadre micro modèle portable graphique métro malaise pilote badge build cellulaire manager "
    "leader designer dealer coca cola litre legging silicone doudou mixer braille gestionnaire pc rib cv "
    "pin gps vpn sms pdf dvd cd qr cvc nip siret dns nas ssd bic pel vtt bac bts chrome firefox windows "
    "chromium drone wallet business blog podcast sponsor prompt pack kit bug kiné syndic chatbot"
)
USUALLY_FEMININE = parse_word_set(
    "page mémoire somme part fin radio pub box critique politique période trompette vague platine greffe "
    "mort rose chose personne pupille mousse crêpe règle team story playlist wishlist watchlist timeline "
    "newsletter webcam checklist room sandbox dropbox xbox playstation tesla bio config démo visio résa "
    "télé photo vidéo mi-temps faune gauche barbe carpe basket sitcom vapeur finale crique souris parka "
    "marine romance démarque holding sim tv cb cni tva bd webapp marketplace startup start-up check-list "
    "to-do smartwatch compta"
)
MASCULINE_ENDINGS = ("ment", "isme", "ing", "ateur", "age", "oir")
FEMININE_ENDINGS = ("tion", "sion", "ité", "ette", "ance", "ence", "atrice", "ologie")
TITLES = parse_word_set("majesté altesse excellence honneur sainteté éminence seigneurie grâce")

# Verbs

NON_IMPERATIVE_VERBS = parse_word_set(
    "être avoir pouvoir vouloir devoir savoir souhaiter désirer préférer falloir valoir posséder"
)
"""Their present forms are not imperatives."""
INTERROGATIVE_VERBS = NON_IMPERATIVE_VERBS | parse_word_set(
    "aimer penser croire connaître trouver voir comprendre utiliser regarder écouter jouer lire vivre "
    "habiter travailler aller accepter apprécier suivre"
)
"""With *-vous* these ask a question, even where the question mark is missing."""
REFLEXIVE_IMPERATIVE_VERBS = parse_word_set(
    "asseoir assurer inscrire connecter reconnecter déconnecter amuser détendre dépêcher calmer reposer "
    "souvenir abonner désabonner méfier taire identifier authentifier sentir référer reporter munir "
    "adresser réveiller lever concentrer préparer renseigner enfuir abstenir efforcer endormir"
)
HUMAN_AGENT_VERBS = parse_word_set(
    "cliquer double-cliquer appuyer essayer réessayer hésiter oublier écouter regarder imaginer penser "
    "profiter patienter contacter vouloir consulter cocher décocher taper deviner inquiéter excuser "
    "pardonner manger raconter parler téléphoner embrasser saluer rigoler pleurer bouger goûter réfléchir "
    "acheter ranger laisser arrêter jeter crier garder demander rester continuer passer entrer appeler "
    "rappeler éviter visiter participer noter renseigner veiller songer respirer aller apporter amener "
    "emmener laver chanter danser marcher prier fumer sauter rentrer embêter tricher traîner nettoyer rêver "
    "oser paniquer découvrir gagner payer commander économiser bénéficier craquer adopter offrir savourer "
    "déguster cuisiner saler poivrer éplucher émincer rincer égoutter préchauffer enfourner verser beurrer "
    "saupoudrer assaisonner remuer râper hacher arroser secouer essuyer frotter brancher débrancher "
    "rebrancher visser dévisser relâcher balayer pincer scanner flasher sonner reculer approcher bosser "
    "discuter bavarder promener emporter ramener ramasser prêter emprunter dépenser postuler voter "
    "parrainer tenter retenter recommencer consommer souffler avaler mâcher déjeuner dîner voyager rouler "
    "pédaler nager espérer avouer jurer déconner gâcher abuser exagérer accueillir cueillir souffrir "
    "privilégier explorer feuilleter collaborer foncer courir boire manquer rater louper longer lâcher "
    "booster remarquer surligner décider personnaliser sourire rire liker swiper scroller"
)
"""Verbs whose subject is seldom a program, so a clause that starts with one is imperative."""
COMMON_IMPERATIVE_VERBS = parse_word_set(
    "activer adresser affiner afficher aider ajouter allumer analyser annoncer avancer baisser bloquer "
    "boucler brosser capturer changer charger chauffer classer coller commander compléter composer compter "
    "conserver contrôler copier couper cumuler décharger déplacer dessiner échanger écraser effacer "
    "envelopper épingler équilibrer étiqueter fermer filmer filtrer fixer forcer fouetter frapper glisser "
    "grouper guider incliner inviter lâcher lancer libérer limiter lister marquer masquer mélanger mesurer "
    "monter montrer nommer offrir partager peser piquer placer planter plonger porter poser poster pousser "
    "préciser préparer présenter presser programmer ranger rechercher recharger récolter régler relancer "
    "relever remarquer réserver réviser sauvegarder signer soigner tailler téléphoner tester tirer toucher "
    "tourner tracer transformer traverser tremper valider vider viser voler choisir saisir remplir définir "
    "finir réfléchir fournir pointer réactiver incorporer griller dorer napper parsemer réchauffer zoomer "
    "basculer pivoter épargner piloter commenter récupérer colorier croiser écumer fumer glacer "
    "précommander"
)
"""Verbs whose imperative is about as frequent as the noun or adjective that is spelled like it."""
PROGRAM_VERBS = parse_word_set(
    "afficher renvoyer retourner spécifier déterminer calculer insérer appliquer générer aligner lister "
    "contrôler inverser inspecter indiquer dessiner masquer autoriser exporter importer remplacer déplacer "
    "copier modifier démarrer ouvrir activer désactiver créer ajouter supprimer effacer enregistrer charger "
    "rechercher trier exécuter adapter ajuster augmenter diminuer sélectionner attribuer assigner formater "
    "restaurer annuler imprimer représenter identifier compter arrondir basculer verrouiller empêcher "
    "éditer répertorier installer placer actualiser stocker distribuer"
)
"""Verbs with which help text describes a command, without a subject: affiche la liste."""
REMINDER_VERBS = parse_word_set("hésiter oublier penser veiller noter")
CONTROL_VERBS = parse_word_set("sélectionner désélectionner activer désactiver utiliser toucher configurer")
OUTPUT_VERBS = parse_word_set(
    "afficher renvoyer spécifier déterminer calculer générer aligner lister inverser inspecter représenter "
    "empêcher insérer dessiner répertorier"
)
"""The verbs of a program that an instruction seldom starts with."""
REFERENCE_TERMS = parse_word_set(
    "dialogue sélectionné sélectionnée sélectionnés sélectionnées spécifié spécifiée spécifiés spécifiées "
    "actif active actifs actives courant courante défaut"
)
"""A manual says with these what a command acts on: la cellule active."""
REFERENCE_PHRASES = frozenset(
    tuple(phrase.split("+"))
    for phrase in parse_word_set(
        "tu+peux cette+option cette+case cette+commande ce+bouton lequel+tu laquelle+tu lorsque+tu"
    )
)
"""A manual turns to the reader with these, after it has described a command."""
INSTRUCTION_CUES = parse_word_set("pour puis ton ta tes te t' toi nous notre nos je j' moi")
STATE_PARTICIPLES = parse_word_set(
    "informé connecté concentré motivé protégé branché hydraté abonné assis allongé couché éveillé caché "
    "groupé inscrit identifié organisé détendu couvert"
)
"""After *reste* these describe a person, unlike *dû* and *estimé*."""
TIME_ADJUNCTS = parse_word_set("matin midi lundi mardi mercredi jeudi vendredi samedi dimanche")
SUBJECT_SHARING_MODALS = parse_word_set("sais dois")
"""They have no imperative, but may continue a clause with *tu*."""
CONDITION_OPENERS = parse_word_set("si s' en une quand dès avant après sinon ensuite enfin puis")
_IDIOMS = parse_word_set(
    "tiens+compte tiens+bon tiens+parole tiens+tête porte+plainte porte+à+ébullition porte+attention "
    "prête+attention demande+conseil demande+pardon lâche+prise passe+commande garde+espoir garde+confiance "
    "veille+à veille+sur cherche+conseil laisse+place rends+visite rends+service garde+à+l'"
)
VERB_IDIOMS = frozenset(tuple(idiom.split("+")) for idiom in _IDIOMS)
"""Imperatives with a complement that has no determiner."""
MOSTLY_VERBS = parse_word_set(
    "clique écoute prends dis fais mets lis sois va reviens réfléchis choisis saisis gagne donne laisse "
    "joue invite cherche trouve change coche décoche glisse maintiens relâche pense profite essaie regarde "
    "tape dors tire"
)
"""Forms that the dictionary also lists as a noun or participle, which they seldom are at the start."""
MOSTLY_NOUNS = parse_word_set(
    "demande note visite garde reste excuse marche rêve veille passe commande recherche copie liste "
    "sauvegarde analyse capture charge programme contrôle groupe règle filtre compte adresse place touche "
    "réserve offre vote affiche cours bois remarque aide guide précommande"
)
NAMES_IN_EZ = parse_word_set("suez gomez lopez perez pérez ibanez cortez baez valdez velez alvarez jerez")
VERBS_WITH_DE = parse_word_set(
    "profiter essayer arrêter continuer oublier éviter parler tenter cesser manger acheter bénéficier "
    "changer rêver manquer décider refuser accepter tâcher discuter risquer disposer douter dépendre abuser"
)
AVOIR_COMPLEMENTS = parse_word_set("besoin raison tort envie peur faim soif le la les l' un une des du")
PREPOSITIONAL_VERBS = parse_word_set("cliquer double-cliquer appuyer patienter veiller")
STATIVE_VERBS = parse_word_set(
    "exister sembler paraître correspondre fonctionner concerner nécessiter manquer pouvoir falloir valoir "
    "contenir dépendre signifier comporter résulter figurer"
)
VERBS_WITHOUT_IMPERATIVE = STATIVE_VERBS | {"devoir"}
STATE_VERBS = (
    STATIVE_VERBS | NON_IMPERATIVE_VERBS | parse_word_set("apparaître convenir suivre plaire rester")
)
PREFERRED_INFINITIVES = parse_word_set("parier fonder mouler aller")
NOT_VERBS_AT_START = parse_word_set(
    "contre puis plus juste pour sous sur comme bonne grâce suite mise mises paris tous nuit alors sais bis "
    "dois vis-à-vis soit ai été lors outre voile celle cette bref chouette vive type genre marie chrome "
    "rose"
)
CLOSING_FORMULA = parse_word_set("agréer salutations sentiments hommages")
REPORTING_VERBS = parse_word_set(
    "raconte explique ajoute précise déclare affirme assure souligne note demande confie estime indique "
    "rappelle regrette observe remarque commente continue résume annonce ordonne insiste avoue rapporte "
    "juge"
)
VERBS_WITH_PAR = parse_word_set("commence finis termine passe")
QUESTION_IMPERATIVE_VERBS = parse_word_set("deviner regarder imaginer")
"""Their imperative may start a question: devine qui vient ?"""
LOAN_VERBS = parse_word_set("liker swiper retweeter uploader scroller checker")
VERB_PREFIX = re.compile("(?:r[eé]|dé|pré|co|auto|sous|double)-?")
INTERFACE_NOUNS = parse_word_set("menu onglet zone section rubrique page fenêtre champ liste dossier volet")
TIME_NOUNS = parse_word_set("heure heures minute minutes jour jours semaine semaines mois an ans instant")

# What makes *que* take the subjunctive

SUBJUNCTIVE_CONJUNCTIONS = parse_word_set(
    "pour afin avant sans pourvu condition quoi quoique quoiqu' où qui quel quelle soit attendant "
    "peur crainte supposer supposant supposons imaginons admettons vivement"
)
SUBJUNCTIVE_PHRASES = frozenset(
    [("à", "moins"), ("le", "fait"), ("du", "fait"), ("de", "sorte"), ("en", "sorte")]
)
A_CE_QUE_VERBS = parse_word_set("veiller attendre tenir opposer demander consentir aspirer contribuer")
A_CE_QUE_GOVERNORS = A_CE_QUE_VERBS | parse_word_set("jusqu' façon manière")
ASSERTIVE_VERBS = parse_word_set("savoir voir croire penser espérer sentir dire comprendre douter")
SUBJUNCTIVE_VERBS = parse_word_set(
    "falloir vouloir souhaiter désirer aimer adorer préférer exiger demander suggérer proposer recommander "
    "conseiller attendre craindre regretter douter permettre accepter refuser éviter empêcher suffire "
    "valoir apprécier détester nécessiter requérir ordonner tolérer interdire étonner réjouir importer "
    "mériter imposer redouter supporter déplorer prier insister autoriser approuver préconiser gêner "
    "déranger ennuyer embêter plaire"
)
SUBJUNCTIVE_NOUNS = parse_word_set(
    "possibilité éventualité probabilité chance chances risque risques souhait"
)
GOAL_NOUNS = parse_word_set("essentiel important mieux simple idéal but objectif principal souhait priorité")
"""After these, *c'est que* states a goal: le mieux est que tu viennes."""
INDICATIVE_VERBS = parse_word_set(
    "savoir voir croire penser espérer sentir dire comprendre douter remarquer constater apprendre supposer "
    "imaginer souvenir oublier entendre expliquer indiquer noter confirmer affirmer paraître sembler "
    "signifier trouver réaliser raconter jurer parier promettre avouer prétendre deviner rappeler lire "
    "écrire montrer prouver découvrir informer ignorer mentionner préciser déclarer reconnaître admettre "
    "assurer vérifier détecter signaler estimer présumer rêver répondre annoncer être avoir faire"
)
"""Their complement clause may be in the imperfect."""
SUBJUNCTIVE_WHEN_NEGATED = parse_word_set("penser croire trouver sembler sûr sûre certain certaine")
SUBJUNCTIVE_PREDICATES = parse_word_set(
    "content contente contents heureux heureuse ravi ravie ravis désolé désolée désolés navré navrée navrés "
    "triste fier fière surpris surprise étonné étonnée déçu déçue soulagé soulagée dommage possible "
    "impossible important essentiel nécessaire indispensable préférable normal utile urgent impératif "
    "crucial temps besoin envie hâte bon bien mieux super génial cool drôle intéressant bizarre étrange "
    "rare incroyable formidable sympa gentil chouette amusant marrant honte souhaitable primordial "
    "obligatoire conseillé recommandé requis vital capital fondamental regrettable inutile logique naturel "
    "légitime honoré honorée touché touchée enchanté enchantée enchantés heureuses ravies reconnaissant "
    "reconnaissante reconnaissants inquiet inquiète furieux fâché fâchée curieux étonnant surprenant "
    "improbable question scandaleux inacceptable top plaisir peine"
)

# Signs of several listeners

PLURAL_VOCATIVES = parse_word_set(
    "mesdames messieurs mesdemoiselles chers chères amis amies enfants gars filles garçons copains copines "
    "mecs potes camarades"
)
PLURAL_TITLES = parse_word_set("chers chères mesdames messieurs mesdemoiselles")
GREETINGS = parse_word_set("bonjour bonsoir salut coucou merci bienvenue bravo")
PLURAL_PREDICATE_OPENERS = parse_word_set("des les mes nos nombreux nombreuses")
LINKING_VERBS = parse_word_set("être sembler paraître rester devenir sentir")
NUMBERS = parse_word_set("deux trois quatre cinq six")
PARTITIVE_QUANTIFIERS = parse_word_set(
    "chacun chacune un une aucun aucune certains certaines plusieurs ceux celles"
)
COLLECTIVE_PREDICATES = parse_word_set(
    "ami voisin cousin jumeau parent pareil différent semblable uni réuni séparé marié fiancé proche égal "
    "compatible associé"
)
GROUP_NOUNS = parse_word_set(
    "citoyens citoyennes frères sœurs soldats collègues compagnons parents étudiants étudiantes élèves "
    "voyageurs passagers lecteurs clients habitants travailleurs compatriotes camarades amis amies enfants"
)
"""Without a determiner, these open a sentence as a vocative."""
INVARIABLE_IN_S = parse_word_set(
    "pas plus très alors dans sans sous vers après depuis jamais toujours des les"
)
