"""Spanish word tables."""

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
from teinei.types import Formality

TOKEN = re.compile(r"\b(?i:[uv]d)\.(?= *[a-záéíóú,?!])|[^\W\d_]+|\d+(?:[.,:]\d+)*|[\S\n]")
ENCLITICS = re.compile(r"(se)?(te|os)?(me|nos)?(les?|l[oa]s?)?$")
OBJECT_CLITICS = parse_word_set("lo la los las")
DIRECTIONS = parse_word_set("a al hacia hasta por con y allí allá ahí arriba abajo adelante atrás despacio")
"""After these, the imperative *ve* means "go"."""
ENTER_COMPLEMENTS = parse_word_set("en a al aquí")
"""Before these, *entre* is a verb."""
CREAR_OR_CREER = parse_word_set("crea cree creas crees")
BELIEF_OBJECTS = parse_word_set(
    "eso esto todo nada lo necesario conveniente oportuno adecuado posible capaz justo correcto apropiado"
)
"""Before these, the verb is *creer*."""
INTENSIFIERS = parse_word_set("mismo misma")
VERBS_WITHOUT_IMPERATIVE = parse_word_set("haber deber poder querer")
VOSEO_VOWELS = {"ar": "á", "er": "é", "ir": "í"}

GLOSSES = parse_glossary("""
ser=be estar=be haber=have tener=have,get,must,need,own hacer=do,make,take,click poder=can decir=say,tell,mean
ver=see,watch,look,check,view ir=go,will,leave saber=know querer=want,like,wish,mean,love dar=give,realize
deber=must,owe,need,have venir=come creer=think,believe,feel pensar=think,plan gustar=like,enjoy,love,fan
hablar=talk,speak,tell necesitar=need conocer=know,meet,hear,familiar oír=hear escuchar=listen,hear
pasar=spend,pass,go,have,happen dejar=let,leave,stop parecer=seem,look,sound,think,find,feel usar=use,wear
entender=understand,know,see,get sentir=feel poner=put,set,get llevar=take,bring,carry,wear,be
quedar=stay,keep,meet llegar=arrive,get,come,reach empezar=start,begin comenzar=start,begin
encontrar=find,meet trabajar=work jugar=play leer=read vivir=live comprar=buy,shop,get,purchase
recordar=remember,remind,recall acordar=remember,agree esperar=wait,hope,expect,hold intentar=try
tratar=try,treat,deal salir=leave,go,exit,get volver=return,come,go pedir=ask,order,request
preguntar=ask,wonder mirar=look,watch,check llamar=call tomar=take,have,drink comer=eat beber=drink
acabar=finish,end seguir=follow,keep,continue continuar=continue,keep,go conseguir=get,manage
opinar=think,feel preferir=prefer,rather,like imaginar=imagine elegir=choose,pick,select escoger=choose,pick
ayudar=help pagar=pay recibir=receive,get escribir=write,type,enter entrar=enter,go,come,log
cambiar=change,switch perder=lose,miss ganar=win,earn,make convertir=become,turn mantener=keep,stay,maintain
traer=bring colocar=put,place abrir=open cerrar=close,shut contar=tell,count andar=walk caminar=walk
soler=would,usually,tend,use disfrutar=enjoy,have,like divertir=enjoy,have,fun cuidar=take,care
preocupar=worry,care importar=mind,care,matter,import olvidar=forget amar=love encantar=love odiar=hate
desear=wish,want,like buscar=look,search,seek,find enviar=send,submit mandar=send,text mostrar=show
aprender=learn estudiar=study enseñar=teach,show viajar=travel visitar=visit dormir=sleep despertar=wake
sentar=sit levantar=get,stand,lift correr=run conducir=drive manejar=drive,handle dirigir=direct,go
cocinar=cook vender=sell gastar=spend ahorrar=save guardar=save,keep,store sacar=take,get
coger=take,get,grab,pick recoger=pick obtener=get,obtain parar=stop terminar=finish,end
responder=answer,reply,respond contestar=answer explicar=explain describir=describe descubrir=find,discover
averiguar=find,figure notar=notice,note observar=note,watch comprender=understand considerar=consider
recomendar=recommend sugerir=suggest mencionar=mention referir=mean,refer decidir=decide crecer=grow
crear=create,make construir=build tocar=play,touch,tap cantar=sing bailar=dance nadar=swim
practicar=play,practice probar=try,taste,test vestir=wear,dress lavar=wash limpiar=clean,clear cortar=cut
casar=marry nacer=born morir=die matar=kill reír=laugh llorar=cry bromear=kid,joke charlar=chat
compartir=share ofrecer=offer agradecer=thank,appreciate disculpar=excuse,sorry perdonar=forgive,excuse,sorry
avisar=let,warn,tell,notify informar=inform,let,report contactar=contact invitar=invite suceder=happen
ocurrir=occur,happen,think existir=exist,be significar=mean valer=worth costar=cost sonar=sound
depender=depend faltar=miss,lack bastar=just interesar=interest,care,like apetecer=feel,fancy,want
permitir=allow,let servir=serve funcionar=work tardar=take durar=last incluir=include contener=contain
aparecer=appear,show resultar=find,turn pulsar=press,click,tap presionar=press clicar=click pinchar=click
seleccionar=select,choose introducir=enter ingresar=enter,log,join insertar=insert teclear=type rellenar=fill
llenar=fill completar=complete,fill confirmar=confirm verificar=check,verify comprobar=check,verify
revisar=check,review asegurar=make,ensure,assure iniciar=start,log,sign reiniciar=restart instalar=install
actualizar=update,refresh,upgrade modificar=change,modify editar=edit borrar=delete,erase
eliminar=delete,remove quitar=remove,take añadir=add agregar=add activar=enable,activate,turn
desactivar=disable,turn habilitar=enable deshabilitar=disable apagar=turn encender=turn
configurar=configure,set establecer=set definir=set,define ajustar=adjust,set personalizar=customize
especificar=specify utilizar=use acceder=access,go consultar=see,check,consult indicar=indicate,enter
proporcionar=provide,give facilitar=provide aceptar=accept cancelar=cancel reservar=book
marcar=mark,check,dial registrar=register,sign suscribir=subscribe conectar=connect,log
desconectar=disconnect,log identificar=log firmar=sign transferir=transfer descargar=download
cargar=load,upload,charge subir=upload,go,climb bajar=download,go,lower copiar=copy pegar=paste,hit
arrastrar=drag soltar=drop imprimir=print publicar=publish,post planear=plan evitar=avoid repetir=repeat
dudar=hesitate,doubt girar=turn caer=fall meter=put,get mover=move mudar=move unir=join
participar=participate,take apoyar=support,root animar=cheer,root,encourage apostar=bet adivinar=guess
suponer=suppose,guess coleccionar=collect asistir=attend,go descansar=rest relajar=relax calmar=calm
acostar=lie,go callar=shut acostumbrar=get quejar=complain enterar=hear,find arrepentir=regret
gestionar=manage administrar=manage resolver=solve,fix arreglar=fix preparar=prepare,get
presentar=present,introduce entregar=deliver,hand devolver=return,give prestar=lend,pay alquilar=rent
cobrar=charge proteger=protect impedir=stop,prevent molestar=bother,mind asustar=scare sorprender=surprise
doler=hurt saludar=greet abrazar=hug besar=kiss atender=answer,serve guiar=guide aconsejar=advise
notificar=notify prometer=promise mentir=lie volar=fly fumar=smoke soñar=dream entrenar=train
reconocer=recognize comparar=compare romper=break regresar=return,go equivocar=wrong dedicar=do,spend
invertir=invest echar=take,check,miss,throw montar=ride lograr=manage,get solicitar=request,apply rogar=ask
acompañar=join aprovechar=take,enjoy fijar=notice,look alojar=stay votar=vote citar=quote
deseleccionar=deselect,clear realizar=make,perform requerir=require
""")
"""The common verbs, most frequent first, with the English verbs that they translate."""

_KINDS = {
    ARTICLE: "el la los las un una unos unas",
    DETERMINER: """
        este esta estos estas ese esa esos esas aquel aquella aquellos aquellas algún alguna algunos algunas
        ningún ninguna ninguno todo toda todos todas cada otro otra otros otras mucha muchos muchas poca pocos
        pocas varios varias cualquier tanta tantos tantas dos tres ambos esto eso aquello algo nada uno
        cualquiera
    """,
    POSSESSIVE: """
        mi mis tu tus su sus nuestro nuestra nuestros nuestras mío mía tuyo tuya tuyos tuyas suyo suya suyos
        suyas
    """,
    PREPOSITION: """
        a al de del en para por con sin sobre entre hasta desde contra hacia tras ante durante mediante
    """,
    COORDINATOR: "y e o ó u pero ni sino",
    SUBORDINATOR: "si cuando porque mientras aunque quizá quizás ojalá según",
    COMPLEMENTIZER: "que",
    QUESTION_WORD: """
        qué cómo como dónde donde adónde quién quien quiénes cuál cual cuáles cuales cuándo cuánto cuánta
        cuántos cuántas cuanto cuanta cuantos cuantas cuyo cuya
    """,
    NEGATION: "no nunca jamás tampoco",
    ADVERB: """
        ya aún aun todavía también solo sólo siempre ahora hoy ayer mañana aquí ahí allí allá acá entonces
        luego después antes así bien mal muy mucho poco más menos tan tanto casi pronto tarde sí hola oh ah ok
        bueno pues gracias primero demasiado bastante además incluso vale claro guau jaja lol dentro cerca
        lejos conmigo mí mismo misma adiós eh acaso apenas mejor porfa
    """,
    CLITIC: "me te se le les lo nos os",
    PRONOUN: "yo él ella nosotros nosotras ellos ellas ustedes vosotros vosotras alguien nadie",
    YOU: "tú ti contigo vos usted ud vd ud. vd. consigo",
}

WORD_CLASSES = WordClasses(
    kinds=index_word_kinds(_KINDS),
    set_phrases=compile_phrases(r"""
        por favor | o sea | es decir | sea como sea | sea cual sea | lo que sea | ya sea | alguna vez
        a veces | tal vez | a lo mejor | por eso | por cierto | por ejemplo | por supuesto | de hecho
        de verdad | de nuevo | en serio | en realidad | al menos | sin embargo | a continuación | a menudo
        a su vez | por su parte
        (?<!yo )(?<!estuviera )en su (?:lugar|sitio|mayoría|totalidad|defecto|conjunto|caso(?=,))
        (?<![^.!?¡,] )(?:vaya|venga|anda)(?=[,!.]| que| \w+[!,]) | pase lo que pase | en sí(?! mism)
        entre sí | buen[oa]s? (?:días?|tardes|noches|suerte) | dios mío | así que | por lo tanto | de acuerdo
        lo siento | (?<=¿)seguro que | de todos modos | de todas formas | por lo menos | por lo general
        (?:hace|hará|haría|hacía|haga) falta | véase | cabe | tiene sentido | vale la pena
        (?:(?<=cuanta )|(?<=cuant[oa]s ))(?:más|menos) \w+
        (?<=ahora )toca(?= \w+[aei]r\b)
        hace (?=\w+ (?:años?|mes|meses|días?|tiempo|semanas?|rato|horas?|minutos?)\b)\w+
    """),
    noun_homographs=parse_word_set("""
        casa casas parte partes cuenta cuentas ayuda ayudas marca marcas prueba pruebas reserva reservas
        pregunta preguntas visita visitas charla charlas cocina cocinas falta faltas apuesta apuestas entrega
        entregas consulta consultas corte cortes baja bajas ama toque toques cobre cobra mate meta metas guía
        guías sal sales viaje viajes baile bailes informe informes ajuste ajustes firma firmas copia copias
        descarga descargas carga cargas duda dudas muestra muestras cita citas llama llamas limpia completa
        completas activa activas llena dura duras viva vivas pase pases cierre cierres importe alquiler espera
        práctica trabajo juego gusto uso cambio pago gasto acuerdo apoyo sueño ven di den des fuera vino sed
        fija fijas suelta presente presentes interese coste une una regreso contacto registro voto tomate
        velas menciones disculpas bebé intereses amiga vacunas quejas comas extraña guiones
        asesora monte visa honores frutas anime persona personas
    """),
    verb_homographs=parse_word_set("""
        haz añada dime dame dale dele dile vete ponte ponlo hazlo danos dinos empiece intente olvídate
        olvídame págalo págalos
    """),
    account_nouns=parse_word_set("""
        contraseña cuenta credenciales sesión navegador correo email perfil pedido pedidos solicitud
        suscripción carrito cesta avatar
    """),
    obliques=parse_word_set("ti contigo consigo sí"),
    article_clitics={"la": ("s", "e"), "los": ("a", "e"), "las": ("a", "e")},
    informal=parse_word_set("tú ti contigo vos te tu tus tuyo tuya tuyos tuyas"),
    formal=parse_word_set("usted ud vd ud. vd."),
    plural_address={
        "ustedes": Formality.FORMAL,
        **dict.fromkeys(
            parse_word_set("vosotros vosotras os vuestro vuestra vuestros vuestras"), Formality.INFORMAL
        ),
    },
    possessives=parse_word_set("su sus suyo suya suyos suyas"),
    reflexives=parse_word_set("se"),
    datives=parse_word_set("le"),
    objects=parse_word_set("lo la"),
    stressed_reflexives=parse_word_set("sí consigo"),
    third_person_pronouns=parse_word_set("él ella ellos ellas"),
    subject_interrogatives=parse_word_set("quién quien cual"),
    interrogative_determiners=parse_word_set(
        "qué que cuál cuáles cuánto cuánta cuántos cuántas cuanta cuantos cuantas cuyo cuya"
    ),
    modal_adverbs=parse_word_set("probablemente posiblemente seguramente vez acaso"),
    impersonal_predicates=parse_word_set(
        "cierto verdad posible imposible necesario importante probable obvio mejor que así hora"
    ),
    please_phrases=compile_phrases("por favor"),
    genitive_prepositions=parse_word_set("de del"),
    dative_prepositions=parse_word_set("a al"),
    time_nouns=parse_word_set("vez veces día días semana año mes noche"),
    concessives=parse_word_set("aunque"),
    temporal_conjunctions=parse_word_set("cuando mientras"),
    subjunctive_openers=parse_word_set("cuando ojalá quizá quizás aunque")
    | {"para que", "sin que", "hasta que"},
)

VERB_CLASSES = VerbClasses(
    glosses=GLOSSES,
    core=parse_word_set("""
        ser estar haber tener hacer poder decir ver ir saber querer dar deber venir creer pensar gustar
        necesitar conocer oír parecer entender leer desear disculpar opinar
    """),
    copulas=parse_word_set("ser estar"),
    auxiliaries=parse_word_set("""
        haber tener estar ir poder deber querer necesitar soler empezar comenzar seguir acabar intentar volver
        desear lograr
    """),
    impersonal=parse_word_set("""
        suceder existir significar valer depender bastar funcionar durar llover contener incluir permitir
        aparecer requerir
    """),
    experiential=parse_word_set("""
        gustar encantar parecer apetecer interesar faltar doler importar molestar costar resultar sonar
        ocurrir agradar fascinar convenir preocupar asustar sorprender
    """),
    personal=parse_word_set("""
        poder querer saber creer pensar necesitar conocer entender tener deber preferir desear recordar
        olvidar oír ver imaginar soler opinar
    """),
    inquiring=parse_word_set("desear querer necesitar olvidar preferir opinar estar+seguro estar+segura"),
    stative=parse_word_set("poder deber querer saber necesitar gustar estar soler parecer haber desear"),
    instructions=parse_word_set("""
        pulsar presionar clicar pinchar seleccionar introducir ingresar teclear rellenar arrastrar elegir
        escoger escribir personalizar comprobar consultar
    """),
    pronominal=parse_word_set("""
        acordar olvidar preocupar sentir divertir sentar levantar acostar llamar convertir cuidar inscribir
        registrar asegurar quejar arrepentir acostumbrar calmar callar casar vestir mudar referir unir
        conectar desconectar identificar suscribir preparar dedicar equivocar mantener encontrar preguntar
        enamorar concentrar centrar acercar alejar reír atrever considerar dirigir proteger enterar despedir
        esforzar adaptar imaginar quedar ir poner dar perder relajar despertar fijar alojar aburrir deshacer
        mover meter volver duchar enfadar graduar comunicar autenticar loguear hospedar trasladar entretener
        lamentar apuntar merecer tropezar enfrentar beneficiar
    """),
    dative=parse_word_set("""
        dar decir enviar mandar pedir preguntar mostrar contar explicar ofrecer agradecer responder escribir
        hablar traer enseñar pagar devolver prestar entregar recomendar sugerir desear garantizar prometer
        permitir proporcionar pasar cobrar vender comprar indicar mentir rogar deber servir asegurar informar
        avisar notificar aconsejar recordar poner
    """),
    accusative=parse_word_set("""
        ayudar ver conocer amar querer odiar oír escuchar llevar invitar contactar llamar encontrar esperar
        visitar acompañar seguir dejar mantener tratar proteger asustar sorprender saludar abrazar besar
        atender guiar entender comprender apoyar transferir matar despertar recoger mencionar citar animar
    """),
    performatives=parse_word_set(
        "agradecer rogar recomendar recordar informar invitar desear aconsejar sugerir"
    ),
    reporting=parse_word_set("""
        decir afirmar declarar explicar añadir agregar señalar comentar asegurar indicar informar escribir
        contar concluir sostener advertir manifestar expresar anunciar responder
    """),
    volitional=parse_word_set(
        "esperar querer desear pedir sugerir recomendar preferir dudar permitir rogar requerir"
    ),
)
