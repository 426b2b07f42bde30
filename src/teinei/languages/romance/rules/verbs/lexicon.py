"""The semantic classes that show who can be the subject of a verb.

Each table has Spanish, then Italian, then Portuguese. A shared word has the same class in each.
"""

from teinei.grammar.tokens import parse_word_set

HUMAN_VERBS = parse_word_set("""
    comprar pagar elegir escoger leer decidir prever pretender planear aceptar firmar reservar solicitar pedir
    contratar viajar vivir trabajar estudiar comer beber dormir disfrutar ahorrar gastar ganar merecer buscar
    notar sentir escuchar mirar aprender descubrir preguntar hablar disponer encontrar recibir obtener
    conseguir lograr perder visitar llamar contactar acudir asistir participar conducir cocinar jugar alojar
    alquilar invertir sospechar dudar temer esperar amar odiar soñar acordar arrepentir equivocar enterar
    quejar reconocer comprender experimentar sufrir padecer intentar probar tocar cancelar renunciar autorizar
    suscribir inscribir registrar apuntar iniciar acceder navegar descargar instalar adquirir encargar
    mencionar comentar decir mentir prometer votar fumar nacer casar residir aprovechar beneficiar reclamar
    canjear acumular relajar descansar almorzar cenar desayunar esconder traer preocupar atrever divertir
    animar compartir

    comprare acquistare pagare scegliere leggere decidere prevedere intendere accettare firmare prenotare
    chiedere ordinare viaggiare vivere abitare lavorare studiare mangiare bere dormire godere risparmiare
    spendere vincere guadagnare cercare notare ascoltare guardare imparare scoprire parlare disporre trovare
    ricevere ottenere perdere smarrire visitare chiamare contattare recare rivolgere partecipare guidare
    cucinare giocare soggiornare sospettare dubitare temere sperare amare odiare sognare sbagliare accorgere
    riconoscere riscontrare subire soffrire provare tentare toccare disdire rinunciare autorizzare iscrivere
    abbonare accedere navigare scaricare installare dichiarare dire mentire promettere votare fumare
    approfittare ritirare accumulare rilassare riposare pranzare cenare ritenere gradire scrivere preoccupare
    fidare divertire condividere aderire effettuare possedere meritare

    escolher ler tencionar planejar aceitar assinar encomendar morar viver trabalhar estudar desfrutar
    usufruir poupar economizar ganhar procurar reparar escutar olhar descobrir perguntar falar dispor receber
    obter ligar contatar comparecer conduzir cozinhar jogar alugar investir suspeitar duvidar adorar odiar
    sonhar arrepender enganar reconhecer compreender sofrer tentar desistir subscrever inscrever registar
    cadastrar aceder acessar descarregar baixar referir dizer aproveitar resgatar almoçar jantar trazer
    escrever partilhar compartilhar aderir efetuar possuir optar
""")
"""Their subject is nearly always a person. They extend `VerbClasses.personal`."""

INANIMATE_VERBS = parse_word_set("""
    fallar parpadear arrancar persistir caducar vencer expirar tardar demorar costar consistir constar ocupar
    medir pesar corresponder coincidir equivaler afectar implicar suponer representar provocar causar variar
    aumentar disminuir desaparecer ocurrir faltar sobrar servir sonar hervir secar enfriar cuajar dorar
    encajar gotear brillar admitir soportar ofrecer garantizar abarcar finalizar resultar convenir nevar
    parecer surgir haber

    lampeggiare persistere scadere consistere occupare misurare pesare corrispondere coincidere equivalere
    comportare implicare rappresentare provocare causare variare aumentare diminuire scomparire comparire
    avvenire mancare servire bollire supportare offrire garantire risultare convenire nevicare sembrare parere
    dipendere riguardare

    falhar piscar ocupar afetar diminuir desaparecer aparecer ferver arrefecer encaixar suportar oferecer
    garantir abranger convir restar requerer exigir
""")
"""Without an overt subject, they are about a thing. They extend `VerbClasses.impersonal`."""

CAUSATIVE_VERBS = parse_word_set("""
    arrancar medir pesar variar aumentar disminuir servir hervir secar enfriar dorar encajar ofrecer finalizar
    garantizar garantire garantir permitir incluir permettere consentire includere misurare pesare variare
    aumentare diminuire servire bollire offrire diminuir ferver arrefecer encaixar oferecer
""")
"""The inanimate and impersonal verbs whose subject may be a person if they have an object."""

REQUEST_VERBS = parse_word_set("""
    descubrir aprovechar disfrutar reservar solicitar probar intentar contactar ahorrar aprender imaginar
    reiniciar verificar revisar tocar deslizar esperar evitar conseguir obtener explorar venir

    scoprire approfittare prenotare provare contattare risparmiare imparare immaginare riavviare verificare
    toccare scorrere aspettare evitare ottenere esplorare scegliere

    descobrir aproveitar desfrutar experimentar tentar contatar poupar deslizar carregar escolher escrever
    aderir subscrever confirmar consultar ver
""")
"""Help text and advertising ask the reader to do these. They extend `VerbClasses.instructions`."""

EMOTIVE_VERBS = parse_word_set("""
    lamentar sentir agradecer alegrar necesitar aconsejar gustar invitar precisar gostar aconselhar solicitar
""")
"""Like `VerbClasses.volitional`, they take a subjunctive clause with another subject."""

TRANSITIVE_VERBS = parse_word_set("""
    usar utilizar crear elegir seleccionar introducir indicar especificar solicitar comprar enviar guardar
    encargar pedir reservar adquirir facilitar
    usare utilizzare creare scegliere selezionare inserire indicare specificare richiedere acquistare inviare
    ordinare prenotare caricare comprare
    criar escolher selecionar introduzir encomendar
""")
"""They always have an object, which in a relative clause without one is the relative pronoun."""

DESCRIPTION_VERBS = parse_word_set("""
    mostrar devolver especificar definir indicar establecer determinar ocultar insertar aplicar convertir
    calcular generar enumerar listar controlar alternar ajustar alinear asignar proporcionar describir
    habilitar activar desactivar abrir cerrar crear eliminar modificar mover quitar

    mostrare restituire specificare definire indicare impostare determinare nascondere applicare convertire
    calcolare generare elencare visualizzare allineare assegnare fornire descrivere abilitare attivare
    disattivare aprire chiudere creare eliminare modificare spostare rimuovere

    exibir retornar apresentar estabelecer converter gerar alinhar atribuir fornecer descrever ativar
    desativar fechar criar inserir preencher remover adicionar alterar
""")
"""Help text uses them to say what a command does: *Muestra la barra de estado*."""

TRANSITIVE_EXPERIENTIAL_VERBS = parse_word_set("importar importare")
"""Without a dative they mean "import"."""

RESULT_VERBS = parse_word_set("""
    perdere vincere ricevere rischiare guadagnare ottenere risparmiare avere trovare vedere accettare
    dichiarare acconsentire autorizzare diventare morire sbagliare
""")
"""Italian. After a condition they state its result, although the form is also an imperative."""

INTRANSITIVE_PERFECTS = parse_word_set("""
    andare venire arrivare partire tornare ritornare entrare uscire restare rimanere diventare nascere morire
    riuscire cadere salire scendere passare crescere stare essere
""")
"""Italian verbs whose perfect has *essere*, and is no passive."""

PERSONAL_PREDICATE_STEMS = tuple(
    parse_word_set("""
    segur satisfech interesad content cansad enferm embarazad dispuest cliente usuari soci miembro titular
    mayor menor nuev bienvenid invitad registrad suscrit inscrit autorizad obligad redirigid notificad
    informad amable capaz consciente responsable alérgic residente estudiante casad preocupad equivocad
    preparad propietari feliz ausente

    sicur soddisfatt interessat stanc malat incinta dispost utente membro titolare maggiorenne minorenne
    benvenut invitat registrat iscritt abbonat autorizzat reindirizzat avvisat contattat gentil consapevol
    responsabil allergic student sposat preoccupat felic assente

    satisfeit interessad doente grávida utilizador usuári sóci bem-vind convidad registad cadastrad obrigad
    redirecionad reencaminhad avisad contactad ciente responsável estudante enganad
    """)
)
"""After a copula, they describe a person."""
PERSONAL_PREDICATE_PHRASES = frozenset(
    (
        "de acuerdo",
        "a punto",
        "al tanto",
        "d' accordo",
        "in grado",
        "de acordo",
        "à espera",
        "à procura",
        "prestes a",
        "en casa",
        "in casa",
        "em casa",
    )
)

PERSON_NOUNS = parse_word_set("""
    persona hombre mujer niño niña chico chica hijo hija padre madre hermano hermana abuelo abuela marido
    esposo esposa pareja novio novia amigo amiga vecino vecina bebé señor señora sr sra don doña jefe jefa
    compañero compañera colega técnico técnica ingeniero ingeniera médico médica doctor doctora dr dra
    enfermero enfermera abogado abogada profesor profesora alumno alumna director directora gerente
    responsable agente asesor asesora gestor gestora conductor conductora repartidor mensajero proveedor
    vendedor comprador cliente clienta usuario usuaria administrador administradora propietario propietaria
    autor autora destinatario remitente invitado paciente empleado empleada presidente presidenta ministro
    ministra juez rey reina alguien nadie él ella perro gato

    uomo donna bambino bambina ragazzo ragazza figlio figlia fratello sorella nonno nonna marito moglie amico
    amica vicino signor signore signora sig capo collega tecnico ingegnere medico dottore dottoressa dott
    infermiere avvocato professore professoressa insegnante direttore direttrice responsabile consulente
    autista corriere fornitore venditore acquirente utente amministratore proprietario autore mittente ospite
    paziente dipendente operatore giudice qualcuno lui egli cane gatto

    pessoa homem mulher criança menino menina rapaz rapariga filho filha pai mãe irmão irmã avô avó namorado
    namorada vizinho vizinha chefe engenheiro engenheira doutor doutora enfermeiro advogado advogada professor
    professora aluno aluna diretor diretora responsável consultor motorista estafeta entregador fornecedor
    utilizador usuário proprietário destinatário remetente convidado funcionário funcionária juiz rei alguém
    ninguém ele ela cão
""")
"""Singular nouns and pronouns for a person, who may be the subject of a later verb."""

GENITIVE_VERBS = parse_word_set("""
    disponer disfrutar gozar dejar tratar carecer disporre godere approfittare usufruire cercare dichiarare
    smettere ricordare decidere evitare scegliere dispor desfrutar usufruir precisar necessitar deixar
    beneficiar
""")
"""They take a complement with "of", which after any other homograph shows a noun."""
DISCOURSE_IMPERATIVES = parse_word_set(
    "oye mira escucha espera senti guarda ascolta aspetta olha ouve escuta"
)
"""Before a comma at the start of a sentence, they ask for attention."""
CONSENT_VERBS = parse_word_set("""
    aceptar confirmar declarar autorizar consentir reconocer accettare confermare dichiarare autorizzare
    acconsentire aceitar concordar reconhecer
""")
APOLOGY_VERBS = parse_word_set("disculpar perdonar scusare perdonare desculpar perdoar")
ADVERSATIVE_COORDINATORS = parse_word_set("pero ma però mas")
COMPLEMENT_OPENERS = frozenset(("que", "a que", "che"))
THING_CLITICS = parse_word_set("lo la o a l'")
COMPARATIVE_ADVERBS = parse_word_set("più meno más menos mais")
TEMPORAL_PREPOSITIONS = parse_word_set("ao após antes depois")
"""Portuguese inflects the infinitive after these, and seldom after *para*."""
LOCATIVE_PREPOSITIONS = parse_word_set("en in em")
IMPERATIVE_IDIOMS = frozenset(
    ("tem cuidado", "tem atenção", "tem calma", "tem paciência", "tem em", "sabe mais")
)
PETITION_VERBS = parse_word_set("pedir rogar solicitar recomendar aconsejar aconselhar sugerir agradecer")
PURPOSE_PREPOSITIONS = parse_word_set("para per pra")
PRESENTATIVE_FORMS = parse_word_set("segue")
"""Portuguese mail introduces an attachment with it, whose noun is the subject: *Segue a fatura*."""
