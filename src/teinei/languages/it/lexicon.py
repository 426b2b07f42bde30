"""Italian word tables."""

import re

from teinei.grammar.tokens import parse_word_set
from teinei.languages.romance.lexicon import (
    ADVERB,
    ARTICLE,
    CLITIC,
    COMPLEMENTIZER,
    COORDINATOR,
    DETERMINER,
    NEGATION,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    QUESTION_WORD,
    SUBORDINATOR,
    YOU,
    VerbClasses,
    WordClasses,
    compile_phrases,
    index_word_kinds,
    parse_glossary,
)

TOKEN = re.compile(
    r"\b(?i:(?:[dlmtscn]|un|all|dell|dall|nell|sull|quest|quell|anch|com|dov|cos|gliel)['’](?=\w)"
    r"|(?:po|di|fa|va|sta|da|e)['’](?!\w))|[^\W\d_]+|\d+(?:[.,:]\d+)*|[\S\n]"
)
ENCLITICS = re.compile(r"(?:([mtscv]e|glie)(l[oaie]|ne)|([mtv]i)(ci)|([mtscv]i|gli|l[oaie]|ne))")
SECOND_CLITICS = parse_word_set("lo la li le l' ne n'")
"""The clitics that end a cluster: *te lo*."""
CLUSTER_FORMS = {"mi": "me", "ti": "te", "si": "se", "ci": "ce", "vi": "ve", "le": "glie", "la": "glie"}
"""The form of a clitic before one of SECOND_CLITICS."""
REORDERED_CLUSTERS = {("si", "ci"): ["ci", "si"], ("ci", "ti"): ["ti", "ci"]}
UNELIDED_CLITICS = {"m'": "mi", "t'": "ti", "s'": "si", "c'": "ci", "l'": "lo", "n'": "ne"}
COURTESY_PRONOUNS = parse_word_set("lei la le l' suo sua suoi sue glielo gliela glieli gliele gliene gliel'")
"""These may have the capital of courtesy."""
INTENSIFIERS = parse_word_set("stesso stessa")
CARRYING_VERBS = parse_word_set("portare avere tenere prendere")
TITLES = parse_word_set("""
    signor signore signora signorina dottor dottore dottoressa professor professore professoressa avvocato
    ingegnere direttore presidente commissario capitano
""")
"""Terms of formal address."""
PLURAL_DETERMINERS = parse_word_set("i gli questi quei quegli")
SINGULAR_ARTICLES = parse_word_set("il lo la un uno una un' un’")
KEYS = parse_word_set("invio ok esc ctrl alt tab maiusc shift canc avanti indietro fine start play su sul")
"""What follows *premi* as a verb."""
COUNTED_NOUNS = parse_word_set(
    "anni mesi giorni settimane ore minuti secondi volte persone milioni miliardi mila euro"
)
CONVERSATIONAL_VERBS = parse_word_set(
    "venire dire stare sentire scusare aspettare sbrigare calmare sedere accomodare"
)
"""Their imperative is never a label."""
ADMONITIONS = parse_word_set("esitare dimenticare scordare preoccupare")
"""Their negated infinitive is an imperative in any clause."""
CLAUSAL_VERBS = parse_word_set("assicurare accertare ricordare sincerare dimenticare scordare immaginare")
"""Before *che* or *di*, their form in -ti is an imperative."""
CAUSATIVE_IMPERATIVES = parse_word_set("fatti lasciati")
"""Before an infinitive, these are imperatives."""
INVARIABLE_NOUNS = parse_word_set("grida urla mura risa foto moto radio auto mano spia analisi")
"""Their ending does not show their number or gender."""
NON_NOUN_BY_ARTICLE = {
    "la": re.compile("[oi]$"),
    "le": re.compile("[oa]$"),
    "lo": re.compile("^(?!s[^aeiou]|[zxy]|gn|ps|più|meno)|i$"),
    "gli": re.compile("^(?!s[^aeiou]|[zxyaeiouh]|gn|ps|dei)|[oa]$"),
}
"""The words that cannot be the noun of each article, by their ending or their initial."""
OBJECTS_OF_DARE = parse_word_set("retta tempo vita forma spazio voce valore fiducia sfogo inizio ascolto")
"""Singular nouns that follow *dare* without an article."""
PARTICIPLE_COMPLEMENTS = parse_word_set("i gli da dal dalla dallo dai dagli dalle dall' dall’")
"""Before these, a form in -ti is a participle: *considerati i costi*."""
SENTENCE_OPENERS = '"“«(-–—•*'
SHORT_IMPERATIVES = {
    "andare": "va",
    "dare": "da",
    "dire": "di",
    "fare": "fa",
    "stare": "sta",
    "rifare": "rifa",
}
VERBS_WITHOUT_IMPERATIVE = parse_word_set("dovere potere volere")
ENDINGS_WITHOUT_ISC = (
    "vertire",
    "partire",
    "mentire",
    "sentire",
    "applaudire",
    "seguire",
    "nutrire",
    "sorbire",
    "pentire",
)
VERBS_WITH_ISC = parse_word_set("impartire ripartire spartire smentire")
"""Exceptions to ENDINGS_WITHOUT_ISC."""
ENDINGS_WITH_GLIDE = ("apparire", "comparire")
"""Their present tense has *-pai-* or *-par-*: *appaia*, *appare*."""
VERBS_WITH_STRESSED_I = parse_word_set("riavviare ravviare reinviare sviare deviare ovviare fuorviare sciare")
"""They keep the *i* of their stem before the ending *-i*: *riavvii*."""
PARTICIPLES = {
    "accorgere": "accorto",
    "arrendere": "arreso",
    "nascondere": "nascosto",
    "rendere": "reso",
    "restringere": "ristretto",
    "disperdere": "disperso",
}
"""Those that the conjugator gets wrong."""
APOCOPATED_INFINITIVES = parse_word_set("avere essere fare potere volere dovere sapere")
THIRD_PERSON_VARIANTS = {"volere": "vuol", "essere": "e'"}

GLOSSES = parse_glossary("""
essere=be avere=have,get,need,own fare=do,make,take,let,click potere=can dire=say,tell,mean stare=be,stay
vedere=see,watch,look,check andare=go sapere=know,hear volere=want,like,wish,mean dare=give,take,check
dovere=must,need,have venire=come pensare=think,feel,plan credere=think,believe piacere=like,enjoy,love,fan
parlare=talk,speak,tell conoscere=know,meet,hear,familiar sentire=hear,feel,listen ascoltare=listen
guardare=watch,look,see,check passare=spend,pass,go,have trascorrere=spend,have lasciare=let,leave
sembrare=seem,look,sound usare=use capire=understand,know,see,get,realize,figure mettere=put,set,wear
portare=take,bring,carry,wear prendere=take,get,have,grab,pick restare=stay rimanere=stay,remain
arrivare=arrive,get,come iniziare=start,begin cominciare=start,begin trovare=find lavorare=work giocare=play
leggere=read vivere=live abitare=live comprare=buy,shop,get acquistare=buy,purchase,shop
ricordare=remember,remind,recall aspettare=wait,expect,hold attendere=wait,hold sperare=hope provare=try,feel
cercare=look,search,try,find uscire=leave,go,exit,get tornare=return,come,go chiedere=ask,wonder
ordinare=order chiamare=call mangiare=eat bere=drink finire=finish,end seguire=follow,keep
continuare=continue,keep,go riuscire=can,manage,get ottenere=get,obtain preferire=prefer,rather,like
immaginare=imagine scegliere=choose,pick,select aiutare=help pagare=pay ricevere=receive,get
scrivere=write,type entrare=enter,go,come cambiare=change,switch perdere=lose,miss vincere=win
guadagnare=earn,make diventare=become,get tenere=keep,hold,care mantenere=keep,maintain aprire=open
chiudere=close,shut raccontare=tell contare=count camminare=walk godere=enjoy divertire=enjoy,have,fun
preoccupare=worry,care importare=mind,care,matter,import dimenticare=forget amare=love,like adorare=love
odiare=hate desiderare=wish,want,like inviare=send,submit mandare=send,text spedire=send,ship mostrare=show
imparare=learn studiare=study insegnare=teach viaggiare=travel visitare=visit dormire=sleep svegliare=wake
sedere=sit alzare=get,stand,lift correre=run guidare=drive,guide cucinare=cook vendere=sell spendere=spend
risparmiare=save salvare=save togliere=take,remove fermare=stop smettere=stop,quit
rispondere=answer,reply,respond spiegare=explain descrivere=describe scoprire=find,discover notare=notice,note
comprendere=understand considerare=consider ritenere=think,consider,feel consigliare=recommend,advise
suggerire=suggest menzionare=mention intendere=mean,intend riferire=mean,refer decidere=decide crescere=grow
creare=create,make costruire=build suonare=play,sound toccare=touch,tap cantare=sing ballare=dance
nuotare=swim praticare=play,practice indossare=wear vestire=dress,wear lavare=wash pulire=clean tagliare=cut
sposare=marry nascere=born morire=die uccidere=kill ridere=laugh piangere=cry scherzare=kid,joke
chiacchierare=chat condividere=share offrire=offer ringraziare=thank apprezzare=appreciate,enjoy,like
scusare=excuse,sorry perdonare=forgive avvisare=let,warn,notify informare=inform,let contattare=contact
invitare=invite pregare=please,ask succedere=happen accadere=happen capitare=happen esistere=exist,be
significare=mean valere=worth costare=cost dipendere=depend mancare=miss bastare=just bisognare=need,have
interessare=interest,care,like dispiacere=mind,sorry parere=seem,think permettere=allow,let
consentire=allow,let servire=need,serve occorrere=need funzionare=work durare=last includere=include
contenere=contain apparire=appear trattare=treat,deal premere=press cliccare=click selezionare=select,choose
inserire=enter,insert,put immettere=enter digitare=type,enter compilare=fill completare=complete
confermare=confirm verificare=check,verify controllare=check assicurare=make,ensure,assure avviare=start
riavviare=restart riprovare=try,retry installare=install aggiornare=update,refresh,keep modificare=change,edit
cancellare=delete,cancel eliminare=delete rimuovere=remove aggiungere=add attivare=enable,activate
disattivare=disable spegnere=turn accendere=turn configurare=configure impostare=set specificare=specify
utilizzare=use accedere=access,log,sign consultare=see,check indicare=indicate,enter fornire=provide,give
accettare=accept annullare=cancel prenotare=book registrare=register,sign,record iscrivere=sign,subscribe
collegare=connect connettere=connect firmare=sign trasferire=transfer,move scaricare=download
caricare=load,upload,charge salire=go,climb scendere=go copiare=copy incollare=paste trascinare=drag
stampare=print pubblicare=publish,post evitare=avoid ripetere=repeat esitare=hesitate girare=turn cadere=fall
muovere=move spostare=move unire=join partecipare=participate,attend sostenere=support tifare=root,cheer
scommettere=bet indovinare=guess supporre=suppose,guess collezionare=collect frequentare=attend,go
riposare=rest rilassare=relax calmare=calm abituare=get lamentare=complain accorgere=notice,realize
rendere=make,realize gestire=manage,handle risolvere=solve,fix preparare=prepare,get
presentare=present,introduce consegnare=deliver restituire=return,give prestare=lend,pay proteggere=protect
impedire=stop,prevent disturbare=bother,disturb spaventare=scare sorprendere=surprise salutare=greet
abbracciare=hug baciare=kiss accompagnare=take augurare=wish promettere=promise mentire=lie volare=fly
fumare=smoke sognare=dream allenare=train riconoscere=recognize confrontare=compare rompere=break
partire=leave sbagliare=wrong dedicare=spend investire=invest votare=vote incontrare=meet
telefonare=call,phone accomodare=sit,come possedere=own,have raggiungere=reach,get occupare=do,deal
concordare=agree richiedere=request,require,ask effettuare=make procedere=proceed,go assistere=assist,help
comunicare=tell,let garantire=guarantee fidare=trust sbrigare=hurry figurare=imagine richiamare=call
eseguire=run,perform,execute,do visualizzare=view,show,display,see ripristinare=restore,reset,resume
reimpostare=reset resettare=reset disinstallare=uninstall reinstallare=reinstall abilitare=enable,turn
disabilitare=disable,turn deselezionare=deselect,uncheck,clear scollegare=disconnect,unplug
ricollegare=reconnect,plug disconnettere=disconnect,log,sign bloccare=block,lock sbloccare=unlock,unblock
personalizzare=customize,personalize scansionare=scan inquadrare=scan,frame formattare=format
rinominare=rename sincronizzare=sync ricaricare=reload,recharge,refresh,charge riattivare=reactivate,enable
reinserire=enter,reinsert riconfigurare=reconfigure reindirizzare=redirect crittografare=encrypt
decriptare=decrypt velocizzare=speed ridefinire=redefine riutilizzare=reuse riusare=reuse riaprire=reopen,open
riaccendere=turn,switch rilasciare=release,drop,let scorrere=scroll,swipe sfogliare=browse navigare=browse,go
ruotare=rotate,turn svitare=unscrew avvitare=screw svuotare=empty riempire=fill sciacquare=rinse asciugare=dry
estrarre=remove,extract,pull posizionare=place,position,put sostituire=replace,change applicare=apply
nascondere=hide ignorare=ignore allegare=attach inoltrare=forward segnalare=report rinnovare=renew
ritirare=collect,pick,withdraw conservare=keep,store individuare=find,locate esportare=export assegnare=assign
approfittare=take,benefit esplorare=explore regalare=give,treat concedere=give,treat,grant,allow
abbonare=subscribe accertare=make,ensure,check recare=go rivolgere=contact,ask,turn affidare=trust,rely
ricontattare=contact,get proporre=offer,propose,suggest prevedere=plan,expect dichiarare=declare,confirm,state
comparire=appear,show scomparire=disappear sparire=disappear,get proseguire=continue,proceed,go
autorizzare=authorize,allow rifiutare=refuse,decline,reject disdire=cancel ridurre=reduce aumentare=increase
mescolare=mix,stir versare=pour,pay loggare=log taggare=tag pentire=regret necessitare=need
giurare=swear avvicinare=move,get,bring allontanare=move,keep,get illuminare=light porgere=offer,send
rifare=redo,do rimettere=put,replace accogliere=welcome raccomandare=recommend
""")
"""The common verbs, most frequent first, with the English verbs that they translate."""

_KINDS = {
    ARTICLE: "il lo la i gli le l' un uno una un'",
    DETERMINER: """
        questo questa questi queste quest' quel quello quella quelli quelle quei quegli quell' qualche alcuni
        alcune nessun nessuna nessuno tutto tutta tutti tutte ogni altro altra altri altre molta molti molte
        poca pochi poche qualsiasi tanta tanti tante due tre entrambi ciò qualcosa niente nulla qualcuno
        ognuno
    """,
    POSSESSIVE: "mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre",
    PREPOSITION: """
        di d' a ad da in con su per tra fra senza contro verso presso durante secondo tramite del dello della
        dei degli delle dell' al allo alla ai agli alle all' dal dallo dalla dai dagli dalle dall' nel nello
        nella nei negli nelle nell' sul sullo sulla sui sugli sulle sull' col tranne eccetto entro
    """,
    COORDINATOR: "e ed o oppure ma però né",
    SUBORDINATOR: """
        se quando perché perchè mentre poiché siccome finché benché sebbene affinché nonostante purché qualora
    """,
    COMPLEMENTIZER: "che",
    QUESTION_WORD: """
        come com' dove dov' chi cui quale qual quali quanto quanta quanti quante cos' ovunque qualunque
    """,
    NEGATION: "non",
    ADVERB: """
        già ancora anche anch' pure solo soltanto sempre mai ora adesso oggi ieri domani qui qua lì là allora
        poi dopo prima così bene ben male molto poco po' più meno tanto quasi presto tardi sì no ciao oh ah ok
        beh grazie troppo abbastanza inoltre davvero proprio forse magari quindi dunque comunque invece spesso
        subito certo ecco wow lol ehi buongiorno buonasera salve prego insieme appena neanche nemmeno cioè
        stesso stessa tuttavia altrimenti infine tipo meglio via
    """,
    CLITIC: "mi ti si ci vi li ne me ce ve m' t' s' c' n' glielo gliela glieli gliele gliene gliel'",
    PRONOUN: "io lui noi voi loro egli ella esso essa essi",
    YOU: "tu te lei sé",
}

WORD_CLASSES = WordClasses(
    kinds=index_word_kinds(_KINDS),
    set_phrases=compile_phrases(r"""
        per favore | per piacere | per cortesia | può darsi | a quanto pare | si sa(?=,)
        (?<!\ble )va bene(?! se| per) | (?<=, )più (?:punti|premi|crediti|regali)(?= \w+[aei]\b)
        a volte | ad esempio | per esempio | di solito | in effetti | in realtà | a proposito | d['’]accordo
        di nuovo | di recente | per caso | a sua volta | di per sé | in sé | vale a dire | se stess[ie]
        ha senso | comunque (?:vada|sia) | si prega | mio dio
        (?<![^.!?] )(?:complimenti|congratulazioni|attenzione|auguri|ben(?:venut|tornat)[oa]|spiacenti)(?=,)
        del (?:tu|lei) | (?<=il )fai da te | fai-da-te | (?<=se )fossi(?= in (?:te|lei))
        (?<=, )sia(?= [^.,]{1,50} (?:che|sia) ) | (?:dovrebbe|potrebbe|può|potrà) volerci
        (?:anni|anno|mesi|mese|giorni|tempo|settimane|settimana|ore|minuti|poco) fa
        buona (?:fortuna|giornata|serata|notte) | (?<![^.!?,] )dai(?=[,!.])
        sia(?= (?:il|la|i|le|per|in|a|di|da|con) [^.,]{1,50} (?:che|sia) )
    """),
    noun_homographs=parse_word_set("""
        porta porte parte parti conti aiuti prova prove ordini lavori giochi viaggi cambi acquisti studi
        cucina cucini guida guide visita visite nota note sposa sposi firma firme copia copie stampa stampi
        modifica modifiche verifica verifiche controlli conferma consegna consegni saluti auguri baci abbracci
        sogni voti incontri contatti inviti consigli ricordi racconti passi resti arrivi inizi tagli balli
        canti costi interessi tratti registri attiva attivi completa completi ferma fermi calma calmi sveglia
        giri voli fumi sbagli pratica pratiche mostra mostre legge leggi stato stati stata state dati fatti
        detti lavoro gioco uso aiuto cambio viaggio posta posti spesa offerta tema letto letti corsi presi
        vite vita amo premi dura duri disturbi guadagni risparmi rischi specifica specifici pubblica
        pubblici carica carichi scarica mente menti sale sali danno fallo vesti veste crediti pari
        blocchi ruota regali rifiuti rilasci aumenti ritiri rinnovi ricarica conserva conserve versi
        immagini regolamenti stringa spunta figura codifica corse spese revoca convalida colleghi frequenti
        presenti
    """),
    verb_homographs=parse_word_set("dimmi dammi fammi riprova rimetta"),
    account_nouns=parse_word_set(
        "password account credenziali browser email profilo ordine ordini abbonamento carrello"
    ),
    obliques=parse_word_set("te sé se"),
    article_clitics={"lo": ("i", "a", "e"), "la": ("i",), "le": ("a", "i"), "gli": ("a", "e"), "l'": ("i",)},
    informal=parse_word_set("tu te ti t' tuo tua tuoi tue"),
    formal=parse_word_set(""),
    plural_address=dict.fromkeys(parse_word_set("voi vi vostro vostra vostri vostre")),
    possessives=parse_word_set("suo sua suoi sue"),
    reflexives=parse_word_set("si se s'"),
    datives=parse_word_set("le glielo gliela glieli gliele gliene gliel' glie"),
    objects=parse_word_set("la l'"),
    stressed_reflexives=parse_word_set("sé se"),
    third_person_pronouns=parse_word_set("lui egli ella loro"),
    subject_interrogatives=parse_word_set("chi"),
    interrogative_determiners=parse_word_set("che quale quali quanto quanta quanti quante qualunque"),
    modal_adverbs=parse_word_set("forse magari probabilmente"),
    impersonal_predicates=parse_word_set(
        "vero possibile impossibile necessario importante probabile ovvio meglio che così ora"
    ),
    please_phrases=compile_phrases("per favore | per piacere | per cortesia | (?<!la )(?<!ti )prego"),
    genitive_prepositions=parse_word_set("di del della dei delle degli dello dell' d'"),
    dative_prepositions=parse_word_set(""),
    time_nouns=parse_word_set("volta volte giorno giorni settimana anno mese sera mattina notte"),
    concessives=parse_word_set("benché sebbene nonostante"),
    temporal_conjunctions=parse_word_set("quando mentre"),
    subjunctive_openers=parse_word_set("benché sebbene affinché nonostante purché qualora ovunque qualunque")
    | {"senza che"},
)

VERB_CLASSES = VerbClasses(
    glosses=GLOSSES,
    core=parse_word_set("""
        essere avere fare potere dire stare vedere andare sapere volere dare dovere venire pensare credere
        piacere conoscere sentire sembrare capire desiderare scusare preferire
    """),
    copulas=parse_word_set("essere stare"),
    auxiliaries=parse_word_set("""
        avere essere stare potere dovere volere andare riuscire iniziare cominciare continuare desiderare
        venire
    """),
    impersonal=parse_word_set("""
        succedere accadere esistere significare valere costare dipendere bastare bisognare funzionare durare
        piovere contenere includere permettere consentire apparire occorrere
    """),
    experiential=parse_word_set(
        "piacere dispiacere sembrare parere interessare mancare importare servire occorrere capitare"
    ),
    personal=parse_word_set("""
        potere volere sapere credere pensare conoscere capire avere dovere preferire desiderare ricordare
        dimenticare sentire vedere immaginare riuscire
    """),
    inquiring=parse_word_set(
        "desiderare volere preferire dimenticare avere+bisogno essere+sicuro essere+sicura"
    ),
    stative=parse_word_set(
        "potere dovere volere piacere sembrare riuscire desiderare preferire conoscere capire intendere"
    ),
    instructions=parse_word_set("""
        premere cliccare selezionare inserire immettere digitare compilare trascinare attendere riprovare
        scusare
    """),
    pronominal=parse_word_set("""
        ricordare dimenticare preoccupare sentire divertire sedere alzare chiamare iscrivere registrare
        assicurare lamentare abituare calmare sposare vestire trasferire riferire unire collegare connettere
        preparare dedicare sbagliare trovare chiedere innamorare concentrare avvicinare allontanare
        accorgere rendere adattare perdere rilassare svegliare annoiare muovere
        spostare mettere fermare godere aspettare occupare fidare sbrigare accomodare riposare allenare
        prendere tenere laureare lavare figurare arrabbiare interessare rivolgere recare augurare togliere
        abbonare accertare affidare affrettare avvalere candidare concedere regalare lasciare munire pentire
        immergere tuffare sdraiare scordare disconnettere scollegare autenticare loggare attenere vergognare
        procurare aggiudicare sincerare astenere
    """),
    dative=parse_word_set("""
        dare dire inviare mandare spedire chiedere mostrare raccontare spiegare offrire rispondere scrivere
        parlare insegnare restituire prestare consegnare consigliare suggerire augurare garantire promettere
        permettere consentire fornire succedere costare vendere indicare mentire telefonare assicurare
        ricordare comunicare confermare fare credere bastare andare volere
    """),
    accusative=parse_word_set("""
        aiutare vedere conoscere amare odiare sentire ascoltare invitare contattare chiamare richiamare
        trovare aspettare accompagnare seguire lasciare tenere trattare proteggere spaventare sorprendere
        salutare abbracciare baciare guidare capire sostenere uccidere svegliare ringraziare pregare informare
        avvisare disturbare incontrare assistere rendere guardare tutelare
    """),
    performatives=parse_word_set("""
        ringraziare pregare consigliare ricordare informare invitare augurare suggerire salutare porgere
        allegare
    """),
    reporting=parse_word_set("""
        dire affermare dichiarare spiegare aggiungere riferire commentare scrivere raccontare concludere
        sostenere annunciare rispondere sottolineare comunicare
    """),
    volitional=parse_word_set("""
        pensare credere sperare volere desiderare immaginare supporre sembrare parere preferire ritenere
        bisognare temere dubitare augurare
    """),
)
