"""The word tables that decide the case and the referent of a pronoun, for each Romance language.

The verb tables extend `dative`, `accusative` and `pronominal` of a language's `VerbClasses`.
"""

from functools import cache
from typing import NamedTuple

from teinei.grammar.tokens import parse_word_set
from teinei.languages.romance.lexicon import WordSet
from teinei.languages.romance.morphology import Morphology

OUR_STEMS = ("nuestr", "nostr", "noss")


class PronounTables(NamedTuple):
    reflexive: WordSet
    """Their clitic is reflexive unless the verb group has another agent: *registrarse*."""
    reversible: WordSet
    """They are as often reflexive as not: *informarte*."""
    dative: WordSet
    """A person is their indirect object."""
    unaccusative: WordSet
    """Their subject is a thing, and their dative is the English subject: *le quedan dos días*."""
    personal: WordSet
    """Their direct object is nearly always a person."""
    accusative: WordSet
    """Their direct object is a person or a thing."""
    ditransitive: WordSet
    """A person is their direct object, unless they have another: *ti lascio il numero*."""
    services: WordSet
    """What a writer does for the reader: *le enviaremos*."""
    object_control: WordSet
    """Their object is the agent of their infinitive: *te invito a unirte*."""
    causatives: WordSet
    implied_object: WordSet
    """After a causative they count as having a direct object: *farle sapere*."""
    motion: WordSet
    """They may carry the clitic of their infinitive: *ti passo a prendere*."""
    complement_prepositions: WordSet
    """They introduce the infinitive that completes a verb. Others introduce an adjunct."""
    thanks: WordSet
    salutations: WordSet
    """They open a phrase that names the listener."""
    person_nouns: WordSet
    customer_nouns: WordSet
    """What a customer has with a business."""
    attribute_nouns: WordSet
    """What a file or a contact has as well as the listener: *su nombre*."""
    courtesy_nouns: WordSet
    """With a possessive they form a phrase of correspondence: *a su disposición*."""


def _parse_tables(**words_by_field: str) -> PronounTables:
    return PronounTables(**{field: parse_word_set(words) for field, words in words_by_field.items()})


_SPANISH = _parse_tables(
    reflexive="""
        registrar inscribir suscribir conectar desconectar identificar autenticar loguear unir apuntar
        asegurar relajar divertir preocupar olvidar acordar quejar arrepentir acostumbrar sentar levantar
        acostar duchar vestir mudar enterar despedir esforzar atrever alojar hospedar concentrar centrar
        dirigir comunicar quedar ir sentir equivocar enamorar aburrir deshacer mover desplazar trasladar
        acercar alejar adaptar beneficiar aprovechar familiarizar cerciorar encargar ocupar fiar matricular
        incorporar sumar adentrar sumergir organizar anticipar adelantar comprometer convertir dedicar limitar
        ahorrar perder lavar abrochar estirar agachar tumbar dormir jubilar reunir presentar personar afiliar
        hidratar
    """,
    reversible="informar preparar proteger mantener cuidar poner orientar inspirar dar guardar tomar",
    unaccusative="quedar faltar sobrar llegar tocar corresponder bastar caber salir aparecer",
    dative="""
        pertenecer valer venir surgir suceder funcionar sonreír gritar adjuntar remitir facilitar comunicar
        confirmar presentar proponer solicitar comentar contestar reembolsar abonar cargar asignar conceder
        brindar regalar otorgar reenviar exigir advertir anunciar jurar confesar quitar robar prohibir impedir
        ahorrar aplicar descontar facturar transmitir aportar detallar resumir aclarar describir reservar
        hacer suplicar dedicar echar costar urgir causar ocasionar generar provocar suponer resolver
        solucionar ceder negar imponer
    """,
    personal="""
        ayudar invitar contactar llamar saludar atender acompañar asesorar asistir animar felicitar guiar
        orientar molestar interrumpir convencer abrazar besar despertar decepcionar ofender consolar engañar
        compensar premiar recompensar contratar entrevistar citar alertar tranquilizar obligar autorizar
        localizar telefonear defraudar perdonar extrañar
    """,
    accusative="""
        añadir agregar etiquetar bloquear expulsar eliminar redirigir derivar identificar reconocer recibir
        buscar necesitar elegir seleccionar incluir considerar nombrar admirar respetar cuidar salvar
        vigilar observar mirar notar alcanzar detener inspirar representar defender perseguir
    """,
    ditransitive="dejar llevar mantener encontrar buscar recoger añadir agregar transferir tener cubrir",
    services="""
        enviar mandar adjuntar remitir escribir contactar llamar avisar notificar responder contestar
        confirmar comunicar ofrecer presentar proponer pedir solicitar atender ayudar esperar saludar animar
        garantizar asegurar explicar mostrar indicar facilitar proporcionar devolver reembolsar mantener
        felicitar acompañar asesorar guiar
    """,
    object_control="""
        invitar animar ayudar permitir pedir rogar recomendar aconsejar sugerir obligar impedir prohibir
        enseñar autorizar dejar hacer complacer tocar alegrar
    """,
    causatives="hacer dejar",
    implied_object="saber llegar ver conocer notar",
    motion="venir pasar",
    complement_prepositions="a de en que",
    thanks="gracias agradecer",
    salutations="estimado estimada querido querida apreciado apreciada distinguido distinguida hola",
    person_nouns="""
        hombre mujer señor señora chico chica niño niña bebé hijo hija padre madre hermano hermana marido
        esposo esposa novio novia abuelo abuela tío tía primo prima amigo amiga vecino vecina compañero
        compañera colega jefe jefa cliente clienta usuario usuaria proveedor médico médica doctor doctora
        profesor profesora alumno alumna paciente persona director directora presidente presidenta ministro
        ministra alcalde alcaldesa rey reina juez abogado abogada autor autora propietario titular
        destinatario remitente administrador empleado vendedor comprador conductor técnico agente invitado
        perro gato mascota alguien nadie
    """,
    customer_nouns="""
        reserva compra pago factura paquete envío reembolso devolución tarjeta cita consulta reclamación
        mensaje póliza contrato tarifa saldo dispositivo dirección teléfono móvil código pin billete vuelo
        estancia habitación candidatura currículum inscripción registro privacidad datos preferencias
        archivos cambios documentos incidencia petición transferencia opinión conexión
    """,
    attribute_nouns="""
        nombre contenido propiedades tamaño perfil detalles estado color posición descripción precio valor
        título icono formato aspecto atributos opciones funciones funcionamiento uso lugar versión tipo
        elementos características duración apariencia foto ficha
    """,
    courtesy_nouns="disposición entera paciencia comprensión colaboración confianza amable",
)

_ITALIAN = _parse_tables(
    reflexive="""
        registrare iscrivere riconnettere ricollegare abbonare collegare scollegare connettere disconnettere
        autenticare loggare unire assicurare accertare sincerare rilassare divertire preoccupare dimenticare
        scordare lamentare pentire abituare sedere alzare vestire trasferire accorgere concentrare rivolgere
        recare sentire sbagliare innamorare annoiare muovere spostare avvicinare allontanare adattare godere
        occupare fidare affidare sbrigare affrettare accomodare riposare allenare lavare arrabbiare candidare
        immergere tuffare munire avvalere attenere astenere vergognare sforzare impegnare limitare organizzare
        orientare sdraiare addormentare fermare calmare perdere aggiudicare procurare scusare ambientare
        esercitare concedere regalare presentare mettere dedicare sposare laureare
    """,
    reversible="""
        informare preparare proteggere mantenere tenere ricordare identificare aggiornare liberare difendere
        prendere rendere fare lasciare trovare portare immaginare
    """,
    unaccusative="restare rimanere arrivare giungere pervenire spettare toccare convenire bastare andare",
    dative="""
        appartenere venire apparire comparire risultare sfuggire accadere giovare nuocere sorridere somigliare
        assomigliare obbedire allegare inoltrare trasmettere presentare proporre domandare richiedere
        segnalare anticipare accennare riferire illustrare descrivere addebitare accreditare
        assegnare concedere regalare donare affidare riservare dedicare notificare recapitare annunciare
        giurare confessare rivelare svelare rubare togliere vietare impedire proibire raccomandare ripetere
        ribadire porgere rivolgere risparmiare causare recare arrecare dimostrare imporre negare rinnovare
        esprimere sottoporre dovere
    """,
    personal="""
        aiutare invitare contattare ricontattare chiamare richiamare salutare accompagnare assistere
        ringraziare pregare informare avvisare avvertire disturbare interrompere convincere abbracciare
        baciare svegliare deludere offendere consolare ingannare premiare ricompensare incoraggiare esortare
        rassicurare obbligare costringere autorizzare incontrare accogliere ospitare supportare affiancare
        coccolare stupire sorprendere spaventare annoiare intervistare taggare preoccupare guidare
    """,
    accusative="""
        aggiungere bloccare rimuovere espellere reindirizzare indirizzare identificare riconoscere ricevere
        raggiungere scegliere selezionare includere considerare ritenere nominare ammirare rispettare salvare
        osservare fermare ispirare rappresentare difendere aggiornare attendere rivedere risentire menzionare
        coinvolgere adorare perdonare riguardare colpire trattenere conquistare assumere licenziare
    """,
    ditransitive="""
        lasciare portare tenere mantenere trovare cercare prendere passare mettere aggiungere pagare
        rimborsare
    """,
    services="""
        inviare mandare allegare inoltrare scrivere contattare ricontattare chiamare richiamare avvisare
        rispondere confermare comunicare offrire presentare proporre chiedere aiutare aspettare attendere
        salutare garantire assicurare spiegare mostrare indicare fornire restituire rimborsare tenere
        aggiornare accompagnare assistere guidare segnalare porgere raccomandare spedire trasmettere
    """,
    object_control="""
        invitare incoraggiare esortare aiutare permettere consentire chiedere pregare raccomandare consigliare
        suggerire obbligare costringere impedire vietare insegnare autorizzare lasciare fare ricordare
        convenire andare bastare toccare ringraziare
    """,
    causatives="fare lasciare",
    implied_object="sapere avere vedere conoscere notare capire pervenire",
    motion="venire passare tornare",
    complement_prepositions="a ad di d'",
    thanks="grazie ringraziare",
    salutations="gentile gentilissimo gentilissima egregio egregia caro cara ciao buongiorno buonasera salve",
    person_nouns="""
        uomo donna signore signor signora ragazzo ragazza bambino bambina figlio figlia padre madre mamma papà
        fratello sorella marito moglie fidanzato fidanzata nonno nonna zio zia cugino cugina amico amica
        vicina collega capo cliente utente fornitore medico dottore dottoressa professore professoressa
        insegnante studente studentessa paziente persona direttore direttrice presidente ministro ministra
        sindaco sindaca assessore assessora re regina giudice avvocato autore autrice proprietario titolare
        destinatario mittente amministratore dipendente venditore acquirente autista tecnico ospite
        segretaria cane gatto qualcuno nessuno
    """,
    customer_nouns="""
        prenotazione acquisto pagamento fattura pacco spedizione rimborso reso carta appuntamento richiesta
        reclamo segnalazione messaggio polizza contratto tariffa saldo dispositivo indirizzo telefono codice
        pin biglietto volo soggiorno camera candidatura curriculum iscrizione registrazione privacy dati
        preferenze file modifiche documenti pratica bonifico opinione feedback connessione sessione conto
    """,
    attribute_nouns="""
        nome contenuto proprietà dimensioni profilo dettagli stato colore posizione descrizione prezzo valore
        titolo icona formato aspetto attributi opzioni funzioni funzionamento uso posto versione tipo elementi
        caratteristiche durata interno scheda
    """,
    courtesy_nouns="disposizione completa pazienza comprensione collaborazione fiducia cortese riscontro",
)

_PORTUGUESE = _parse_tables(
    reflexive="""
        registar registrar cadastrar inscrever conectar desconectar autenticar juntar certificar assegurar
        divertir preocupar esquecer queixar arrepender habituar acostumar sentar levantar deitar vestir mudar
        despedir esforçar atrever hospedar concentrar focar dirigir deslocar sentir enganar apaixonar mover
        aproximar afastar adaptar familiarizar candidatar aperceber livrar tornar dedicar comprometer limitar
        organizar antecipar descontrair deliciar matricular reunir apressar acalmar perder lavar
    """,
    reversible="informar preparar proteger manter lembrar recordar identificar inspirar ligar encontrar",
    unaccusative="faltar restar sobrar chegar caber calhar bastar aparecer",
    dative="""
        surgir ocorrer sorrir obedecer anexar remeter comunicar confirmar propor solicitar reembolsar creditar
        debitar atribuir conceder proporcionar disponibilizar reenviar exigir anunciar jurar confessar tirar
        roubar poupar transmitir descrever reservar fazer revelar causar dedicar demonstrar impor negar valer
        ficar
    """,
    personal="""
        ajudar convidar contactar contatar informar avisar notificar cumprimentar saudar atender acompanhar
        aconselhar assistir incentivar encorajar felicitar parabenizar guiar orientar incomodar interromper
        convencer abraçar beijar acordar desiludir ofender consolar enganar compensar premiar recompensar
        entrevistar alertar tranquilizar obrigar autorizar preocupar assustar surpreender chamar
    """,
    accusative="""
        adicionar identificar mencionar bloquear expulsar remover redirecionar reencaminhar encaminhar
        reconhecer procurar escolher selecionar incluir considerar nomear admirar respeitar salvar observar
        inspirar representar defender aguardar apanhar rever marcar achar contratar
    """,
    ditransitive="deixar levar manter encontrar colocar pôr transferir passar marcar arranjar",
    services="""
        enviar mandar remeter escrever contactar contatar ligar telefonar avisar notificar responder confirmar
        comunicar oferecer apresentar propor pedir solicitar atender ajudar esperar garantir assegurar
        explicar mostrar indicar fornecer devolver reembolsar manter acompanhar orientar
    """,
    object_control="""
        convidar incentivar encorajar ajudar permitir pedir recomendar aconselhar sugerir obrigar impedir
        proibir ensinar autorizar deixar fazer bastar
    """,
    causatives="fazer deixar",
    implied_object="saber chegar ver notar",
    motion="vir",
    complement_prepositions="a de em que",
    thanks="obrigado obrigada agradecer",
    salutations="caro cara prezado prezada estimado estimada querido querida exmo exma olá oi",
    person_nouns="""
        homem mulher rapaz rapariga menino menina criança bebé filho filha pai mãe irmão irmã marido esposa
        namorado namorada avô avó tio tia primo amigo amiga vizinho vizinha colega chefe cliente utilizador
        usuário fornecedor médico médica doutor doutora professor professora aluno aluna doente paciente
        pessoa diretor diretora presidente ministro ministra rei rainha juiz advogado advogada autor autora
        proprietário titular destinatário remetente administrador funcionário vendedor comprador motorista
        técnico convidado cão gato alguém ninguém
    """,
    customer_nouns="""
        reserva compra pagamento fatura pedido envio reembolso devolução cartão consulta marcação reclamação
        mensagem apólice contrato tarifário saldo morada endereço telefone telemóvel código pin bilhete voo
        estadia quarto candidatura currículo inscrição registo privacidade dados preferências ficheiros
        alterações documentos transferência opinião ligação assinatura contacto
    """,
    attribute_nouns="""
        nome conteúdo propriedades tamanho perfil detalhes estado cor posição descrição preço valor título
        ícone formato aspeto atributos opções funções funcionamento uso lugar versão tipo elementos
        características duração interior ficha
    """,
    courtesy_nouns="disposição dispor inteira paciência compreensão colaboração confiança preferência",
)

_TABLES_BY_LANGUAGE = {"es": _SPANISH, "it": _ITALIAN, "pt": _PORTUGUESE}


@cache
def get_pronoun_tables(morphology: Morphology) -> PronounTables:
    """The tables of the language of `morphology`, merged with its verb classes and account nouns."""
    tables, classes = _TABLES_BY_LANGUAGE[morphology.lang], morphology.verb_classes
    return tables._replace(
        reversible=(tables.reversible | (classes.pronominal - tables.personal)) - tables.reflexive,
        dative=tables.dative
        | tables.unaccusative
        | classes.dative
        | (classes.experiential - tables.personal),
        accusative=tables.accusative | tables.personal | tables.ditransitive | classes.accusative,
        services=tables.services | classes.performatives,
        object_control=tables.object_control | classes.experiential,
        customer_nouns=tables.customer_nouns | morphology.word_classes.account_nouns,
    )
