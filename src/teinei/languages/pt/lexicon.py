"""Portuguese word tables."""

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

TOKEN = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+){0,3}|\d+(?:[.,:]\d+)*|[\S\n]")
HONORIFIC_NOUNS = parse_word_set("senhor senhora")
SUBJECT_ADJUNCTS = parse_word_set("sozinho sozinha mesma")
"""They follow a pronoun as well as a noun."""
CONTRACTIONS = {
    "a": ("ao", "à"),
    "de": ("do", "da"),
    "em": ("no", "na"),
    "por": ("pelo", "pela"),
    "pra": ("pro", "pra"),
}
"""A preposition with the masculine and the feminine article."""
PREPOSITION_BY_CONTRACTION = {
    fused: preposition for preposition, forms in CONTRACTIONS.items() for fused in forms
}
ENTER_COMPLEMENTS = parse_word_set(
    "em no na nos nas num numa neste nesta com para pela pelo sem aqui já novamente depressa"
)
"""Before these, *entre* is a verb."""
TRUST_STEMS = ("confi", "acredit", "pens", "apost", "invest", "invist", "esperança", "fé", "foc", "centr")
"""After a word with one of these stems, *em si* is "in you"."""
THANKS_WORDS = parse_word_set("obrigado obrigada")
STOP_COMPLEMENTS = parse_word_set("de em no na num numa junto")
"""Before these, *para* is a verb."""
TITLE_OF_ADDRESS = re.compile(
    r"\b(?:V(?:ossa|\.ª?)\s?(?:Excelência|Senhoria|Ex\.?[aª]|S\.?[aª])\b"
    r"|(?i:[dn]?[oa]|ao|à|pel[oa]) (?:Sra?\b\.?+|sra?\b\.?+|Senhora?\b)(?! ?[A-ZÀ-Ý\ufffc]))"
)
"""*V. Exa.*, and *o Sr.* or *o Senhor* with no name after it."""
OBJECT_CLITICS = ("o", "a", "os", "as")
SIMPLE_CLITICS = ("me", "te", "se", "lhe", "lhes", "nos", "vos", *OBJECT_CLITICS)
FUSED_CLITICS = {
    f"{prefix}{accusative}": (dative, accusative)
    for prefix, dative in (("m", "me"), ("t", "te"), ("lh", "lhe"))
    for accusative in OBJECT_CLITICS
}
INFORMAL_CLUSTERS = parse_word_set("to ta tos tas")
FUTURE_ENDINGS = ("ei", "ás", "á", "emos", "eis", "ão", "íamos", "íeis", "iam", "ias", "ia")
"""Of the future and the conditional."""
VERBS_WITHOUT_IMPERATIVE = parse_word_set("dever haver poder querer")

GLOSSES = parse_glossary("""
ser=be estar=be ter=have,get,must,need,own ir=go,will fazer=do,make,take poder=can haver=be
dizer=say,tell,mean ver=see,watch,look,check,view saber=know querer=want,like,wish,mean dar=give
dever=must,owe vir=come ficar=stay,get,be,keep,become,stand,take achar=think,find,feel,like
gostar=like,enjoy,love,care pensar=think falar=talk,speak,tell,say precisar=need,have,must
conseguir=can,get,manage conhecer=know,meet,hear,familiar ouvir=hear,listen passar=spend,pass,go,have
deixar=let,leave,stop parecer=seem,look,sound usar=use,wear acreditar=believe,think
perceber=know,understand,see,realize,realise,get,notice entender=understand,know,see,get sentir=feel,miss
pôr=put,set levar=take,bring,carry chegar=arrive,get,come,reach começar=start,begin encontrar=find,meet
trabalhar=work jogar=play ler=read viver=live morar=live comprar=buy,shop,get,purchase
lembrar=remember,remind,recall esperar=wait,hope,expect,hold tentar=try sair=leave,go,exit,get
voltar=return,come,go pedir=ask,order,request perguntar=ask,wonder olhar=look chamar=call
tomar=take,have,drink comer=eat beber=drink acabar=finish,end continuar=continue,keep,go seguir=follow,keep
acompanhar=follow,keep assistir=watch,attend preferir=prefer,rather,like imaginar=imagine
escolher=choose,pick,select ajudar=help pagar=pay receber=receive,get escrever=write,type
entrar=enter,go,come,log,sign,contact mudar=change,move,switch perder=lose,miss ganhar=win,earn,make
tornar=become,make manter=keep,stay,maintain trazer=bring colocar=put,place abrir=open fechar=close,shut
contar=tell,count andar=walk,go,ride,be costumar=would,usually,tend,use aproveitar=enjoy,have desfrutar=enjoy
divertir=enjoy,have,fun cuidar=take,care preocupar=worry,care importar=mind,care,matter,import esquecer=forget
amar=love adorar=love odiar=hate detestar=hate desejar=wish,want,like necessitar=need concordar=agree
procurar=look,search,seek,try pesquisar=search,look,research buscar=search,get enviar=send,submit
mandar=send,text ligar=call,connect,turn,care telefonar=call,phone mostrar=show aprender=learn estudar=study
ensinar=teach viajar=travel visitar=visit dormir=sleep acordar=wake sentar=sit levantar=get,stand,lift
correr=run,go conduzir=drive dirigir=drive,direct cozinhar=cook vender=sell gastar=spend poupar=save
guardar=save,keep,store salvar=save tirar=take,get pegar=take,get,grab,pick apanhar=catch,get,pick
arranjar=get,find obter=get,obtain parar=stop terminar=finish,end responder=answer,reply,respond
explicar=explain descrever=describe descobrir=find,discover,figure reparar=notice notar=notice,note
compreender=understand considerar=consider recomendar=recommend sugerir=suggest mencionar=mention
referir=mention,mean,refer decidir=decide crescer=grow criar=create,raise,make construir=build
tocar=play,touch,tap cantar=sing dançar=dance nadar=swim praticar=play,practice experimentar=try
provar=try,taste,prove vestir=wear,dress lavar=wash limpar=clean,clear cortar=cut casar=marry nascer=born
morrer=die matar=kill rir=laugh chorar=cry brincar=kid,joke,play conversar=chat,talk partilhar=share
compartilhar=share oferecer=offer agradecer=thank,appreciate apreciar=enjoy,appreciate
desculpar=excuse,sorry,forgive perdoar=forgive avisar=let,warn,tell,notify informar=inform,let,tell
contactar=contact contatar=contact convidar=invite acontecer=happen existir=exist,be significar=mean
valer=worth custar=cost soar=sound depender=depend faltar=miss,lack bastar=just interessar=interest,care
agradar=like,please apetecer=feel,fancy permitir=allow,let tratar=treat,deal servir=serve funcionar=work
demorar=take durar=last incluir=include conter=contain ocorrer=occur,happen aparecer=appear,show clicar=click
carregar=press,load,upload,charge,click premir=press pressionar=press selecionar=select,choose
seleccionar=select introduzir=enter inserir=enter,insert digitar=type,enter preencher=fill confirmar=confirm
verificar=check,verify,make certificar=make,ensure assegurar=make,ensure,assure garantir=make,ensure,guarantee
aguardar=wait,hold iniciar=start,log,sign reiniciar=restart instalar=install atualizar=update,refresh,upgrade
alterar=change editar=edit apagar=delete,erase eliminar=delete remover=remove excluir=delete adicionar=add
acrescentar=add ativar=enable,activate,turn desativar=disable,turn desligar=turn,hang,disconnect
configurar=configure,set definir=set,define utilizar=use aceder=access,go acessar=access
consultar=see,check,consult indicar=indicate,enter fornecer=provide,give aceitar=accept cancelar=cancel
reservar=book marcar=book,mark,dial encomendar=order registar=register,sign registrar=register,sign
inscrever=sign,subscribe assinar=sign,subscribe subscrever=subscribe transferir=transfer,download
descarregar=download baixar=download,lower copiar=copy colar=paste arrastar=drag imprimir=print
publicar=publish,post pretender=want,intend,plan,wish planear=plan planejar=plan evitar=avoid repetir=repeat
hesitar=hesitate escutar=listen virar=turn subir=go,climb descer=go cair=fall bater=hit,knock meter=put
mover=move juntar=join,add,collect,gather
participar=participate,take apoiar=support,root torcer=root,cheer apostar=bet
adivinhar=guess supor=suppose,guess crer=believe recordar=remember,recall possuir=own,have colecionar=collect
coleccionar=collect frequentar=attend,go descansar=rest relaxar=relax acalmar=calm deitar=lie,go calar=shut
habituar=get queixar=complain arrepender=regret livrar=get,rid lidar=deal,handle gerir=manage
resolver=solve,fix preparar=prepare,get apresentar=present,introduce entregar=deliver,hand
devolver=return,give emprestar=lend alugar=rent trocar=change,exchange cobrar=charge proteger=protect
impedir=stop,prevent incomodar=bother assustar=scare surpreender=surprise magoar=hurt cumprimentar=greet
abraçar=hug beijar=kiss atender=answer,serve guiar=guide orientar=guide aconselhar=advise notificar=notify
prometer=promise mentir=lie voar=fly fumar=smoke sonhar=dream treinar=train testar=test reconhecer=recognize
comparar=compare observar=watch,observe analisar=review rever=review partir=leave,break regressar=return
enganar=wrong,fool dedicar=dedicate,spend investir=invest curtir=like,enjoy
deslizar=swipe,slide,scroll desinstalar=uninstall reinstalar=reinstall retirar=remove,take,withdraw
soltar=release,drop largar=release,drop rodar=rotate,turn girar=turn,rotate,twist
apertar=tighten,press,fasten encaixar=fit,snap puxar=pull empurrar=push mexer=stir,touch misturar=mix
aquecer=heat,warm anotar=write,note ignorar=ignore,disregard,skip aderir=join,sign efetuar=make,perform,do
realizar=perform,make,do executar=run,execute especificar=specify aplicar=apply
desmarcar=uncheck,clear,deselect assinalar=check,tick,mark modificar=modify,change substituir=replace
ajustar=adjust personalizar=customize,customise,personalize sincronizar=sync,synchronize bloquear=block,lock
desbloquear=unlock,unblock localizar=find,locate exportar=export restaurar=restore repor=reset,restore
redefinir=reset recuperar=recover,retrieve,get renovar=renew agendar=schedule,book solicitar=request,ask
anexar=attach validar=validate autorizar=authorize,allow explorar=explore,browse navegar=browse,navigate,go
conferir=check visualizar=view,see,preview organizar=organize,organise aumentar=increase,turn reduzir=reduce
diminuir=decrease,reduce corrigir=correct,fix concluir=finish,complete completar=complete,finish
gravar=record,save reproduzir=play digitalizar=scan emparelhar=pair conectar=connect desconectar=disconnect
gerenciar=manage habilitar=enable desabilitar=disable ocultar=hide esconder=hide exibir=show,display
expandir=expand deslocar=scroll,move,go percorrer=scroll,browse posicionar=position,place alinhar=align
desenhar=draw atribuir=assign,give associar=link,associate anular=undo,cancel recusar=decline,refuse
rejeitar=reject denunciar=report comunicar=report,tell avaliar=rate,review,evaluate comentar=comment
votar=vote acumular=earn,collect beneficiar=benefit,get usufruir=enjoy,benefit optar=choose,opt
confiar=trust,rely prosseguir=proceed,continue avançar=proceed,go,move reencaminhar=forward
encaminhar=forward reenviar=resend submeter=submit recarregar=reload,recharge,top encerrar=close,shut
suspender=suspend,pause retomar=resume interromper=stop,interrupt respirar=breathe segurar=hold encher=fill
esvaziar=empty cobrir=cover secar=dry forçar=force estacionar=park atravessar=cross recolher=collect,pick
comparecer=attend,come,show candidatar=apply dispor=have,dispose identificar=identify
respeitar=respect,follow cumprir=meet,comply celebrar=celebrate,sign melhorar=improve separar=separate
dividir=split,divide aproximar=bring,approach,move afastar=move,keep apontar=point alternar=switch,toggle
ordenar=sort filtrar=filter converter=convert calcular=calculate surgir=appear,arise expirar=expire
permanecer=stay,remain adquirir=buy,purchase,get economizar=save reclamar=complain,claim sofrer=suffer
aguentar=hold,stand
detetar=detect mimar=treat,spoil,pamper escanear=scan deletar=delete reativar=reactivate renomear=rename
redimensionar=resize formatar=format memorizar=remember,memorize descompactar=unzip,extract extrair=extract
proceder=proceed,make desistir=give,quit insistir=insist exigir=require,demand conservar=keep,store
pausar=pause falhar=fail,miss atingir=reach exceder=exceed ultrapassar=exceed esclarecer=clarify
admitir=admit vencer=win,beat montar=assemble,mount,set quebrar=break contratar=hire maximizar=maximize
minimizar=minimize contribuir=contribute doar=donate depositar=deposit liquidar=pay,settle
resgatar=redeem,rescue transmitir=stream,cast,broadcast
""")
"""The common verbs, most frequent first, with the English verbs that they translate."""

_KINDS = {
    ARTICLE: "o a os as um uma uns umas",
    DETERMINER: """
        este esta estes estas esse essa esses essas aquele aquela aqueles aquelas algum alguma alguns algumas
        nenhum nenhuma todo toda todos todas cada outro outra outros outras muita muitos muitas pouca poucos
        poucas vários várias qualquer tanta tantos tantas tal dois duas três ambos isto isso aquilo tudo algo
        nada
    """,
    POSSESSIVE: "meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas",
    PREPOSITION: """
        de em para pra por com sem sobre entre até desde contra sob após perante durante ao aos à às do da dos
        das no na nas pelo pela pelos pelas num numa dum duma deste desta destes destas desse dessa desses
        dessas daquele daquela neste nesta nestes nestas nesse nessa nesses nessas naquele naquela
        naqueles naquelas daqueles daquelas nesses nessas nuns numas noutro noutra noutros noutras
        mediante pro
    """,
    COORDINATOR: "e ou mas nem porém",
    SUBORDINATOR: "quando porque enquanto embora caso conforme talvez oxalá pois",
    COMPLEMENTIZER: "que",
    QUESTION_WORD: """
        como onde aonde quem qual quais quanto quanta quantos quantas quê porquê quão cujo cuja
    """,
    NEGATION: "não nunca jamais",
    ADVERB: """
        já ainda também só apenas sempre agora hoje ontem amanhã aqui aí ali lá cá então depois antes assim
        bem mal muito pouco mais menos tão tanto quase mesmo logo cedo tarde sim olá oi oh ah ok bom tipo
        obrigado obrigada primeiro demais bastante sequer aliás portanto contudo afinal entretanto uau haha
        lol claro fora dentro perto longe disso disto nisso nisto daquilo dele dela deles delas nele nela
        comigo connosco conosco mim próprio própria adeus tchau ei eh ó senão acaso
        acima abaixo atrás adiante além através apesar enfim todavia devagar depressa grátis online
        neles nelas daqui daí dali anteontem eis
    """,
    CLITIC: "me te se lhe lhes nos vos lho lha lhos lhas",
    PRONOUN: "eu ele ela nós eles elas vocês vós alguém ninguém",
    YOU: "tu ti contigo você voce vc cê si consigo",
}

_TEMPORAL_PHRASES = frozenset({"assim que", "sempre que", "logo que", "depois que", "vez que"})

WORD_CLASSES = WordClasses(
    kinds=index_word_kinds(_KINDS),
    set_phrases=compile_phrases(r"""
        por favor | se faz favor | ou seja | seja como for | seja qual for | se calhar | alguma vez | às vezes
        (?<!que )(?<!isso )(?<!não )(?<!você )quer dizer(?! que)(?!\?) | quem me dera | de certeza | por isso
        (?<=que )é que | (?<=como )é que | (?<=onde )é que | (?<=quando )é que | (?<=quanto )é que
        (?<=porquê )é que | (?<=quem )é que | será que | por acaso | na verdade | de facto | de fato
        por exemplo | entre si(?! e ) | por si só | de si mesm[oa]s | (?:por|a) sua vez | a seu ver
        faz sentido | vale a pena | na sua (?:maioria|totalidade) | de novo | em seguida | a seguir
        (?<=onde )quer que | (?<=quem )quer que | (?<=que )quer que(?= seja)
        por fim | por último | de imediato | em breve | de seguida
        segue(?= (?:em anexo|anex[oa]|abaixo|junto|(?:o|a|um|uma) (?:proposta|fatura|orçamento|comprovativo)))
        (?<=peço )desculpa | (?<=pedimos )desculpa | (?<=pedir )desculpa | (?<=pediu )desculpa
        pelo menos | a sério | se bem que | não é(?=\?) | cerca de | no entanto | além disso
        bo[am] (?:dia|tarde|noite|sorte) | meu deus | tendo em conta | haja o que houver | quem sabe(?=,)
    """),
    noun_homographs=parse_word_set("""
        casa casas parte partes conta contas ajuda ajudas entrada entradas marca marcas troca trocas prova
        provas reserva reservas encomenda encomendas pesquisa pesquisas procura busca pergunta perguntas
        visita visitas conversa conversas dança danças cozinha cozinhas falta faltas aposta apostas escolha
        escolhas venda vendas volta voltas entrega entregas consulta consultas teste testes corte cortes livre
        livres baixa baixas ama amas demora toque toques cobre cobra cobras mate mata matas meta metas cala
        cola guarda guardas guia guias saia saias peça peças seres poderes deveres olhares jantares andares
        dizeres saberes viva vivas vivo morte passe limpa limpas junta juntas liga ligas dura duras dure
        experiência nade sentido trabalho jogo gosto uso como caso começo ganho gasto canto erro acordo apoio
        treino sonho virem via vias vale vales prática publica rio ria mora tomara vira amem parta leve leves
        salva salvas aceite aceites entregue entregues cria crias custas tira tiras mente desculpas leste
        curta curtas pareceres publicas
        horas milhares lugares cores bateria vista vistas nota notas telefone compras compra espera esposa
        garota interesse interesses amiga amigas oriente testa costume costumes chamas queixas tintas
        garantia garantias passes candidata seca secas força forças mistura misturas segura
        seguras completa completas oculta ocultas grave graves filtro ajuste ajustes recusa recusas denuncia
        corretas
        controles regulares escalares suplementares militares circulares complementares alimentares
        auxiliares anelares angulares titulares parlamentares disciplinares modulares tabulares pilares
        colares teclas unhas texturas sondas piores baterias agenda agendas livraria cliques frequente
        frequentes telefones pares rodas queixa recolha larga largas file files tile tiles
        games console false date alias falha falhas monte montes
        melhores mentes quebra quebras pausa pausas encaixe resgate conservas recordes primas partilhas
    """),
    verb_homographs=parse_word_set(
        "diga tente abra solte deixa deixe fecha feche chega leva muda olha apaga bebe corra"
    ),
    account_nouns=parse_word_set("""
        palavra-passe senha conta credenciais sessão navegador email e-mail perfil encomenda encomendas
        subscrição carrinho dispositivo
    """),
    obliques=parse_word_set("ti contigo si consigo"),
    article_clitics={"o": ("s", "a"), "a": ("s",), "os": ("a", "e"), "as": ("a", "e")},
    informal=parse_word_set("tu ti contigo te teu tua teus tuas"),
    formal=parse_word_set("você voce vc cê"),
    plural_address=dict.fromkeys(
        parse_word_set("vocês vós vos vosso vossa vossos vossas convosco senhores senhoras")
    ),
    possessives=parse_word_set("seu sua seus suas"),
    reflexives=parse_word_set("se"),
    datives=parse_word_set("lhe"),
    objects=parse_word_set("o a"),
    stressed_reflexives=parse_word_set("si consigo"),
    third_person_pronouns=parse_word_set("ele ela eles elas"),
    subject_interrogatives=parse_word_set("quem"),
    interrogative_determiners=parse_word_set("que qual quais quanto quanta quantos quantas cujo cuja"),
    modal_adverbs=parse_word_set("provavelmente possivelmente"),
    impersonal_predicates=parse_word_set(
        "verdade possível impossível necessário preciso importante provável melhor que isso pena"
    ),
    please_phrases=compile_phrases("por favor | se faz favor"),
    genitive_prepositions=parse_word_set("de do da dos das"),
    dative_prepositions=parse_word_set(""),
    time_nouns=parse_word_set("vez vezes dia dias semana ano mês noite manhã"),
    concessives=parse_word_set("embora"),
    temporal_conjunctions=parse_word_set("quando enquanto caso") | _TEMPORAL_PHRASES,
    subjunctive_openers=parse_word_set("se quando enquanto caso embora talvez oxalá conforme que quanto")
    | {"para que", "sem que", "até que", "antes que", "desde que", "menos que", "mesmo que", "ainda que"}
    | _TEMPORAL_PHRASES,
)

VERB_CLASSES = VerbClasses(
    glosses=GLOSSES,
    core=parse_word_set("""
        ser estar ter ir fazer poder haver dizer ver saber querer dar dever vir ficar achar gostar pensar
        conseguir conhecer ouvir parecer acreditar perceber entender ler precisar desejar desculpar
    """),
    copulas=parse_word_set("ser estar"),
    auxiliaries=parse_word_set("""
        ter estar ir poder dever querer conseguir precisar costumar começar continuar acabar tentar andar
        gostar desejar pretender haver
    """),
    impersonal=parse_word_set("""
        haver acontecer existir significar valer custar soar depender bastar funcionar durar ocorrer chover
        conter incluir permitir tratar demorar
    """),
    experiential=parse_word_set(
        "parecer agradar apetecer interessar faltar doer convir assustar incomodar preocupar"
    ),
    personal=parse_word_set("""
        poder querer saber achar gostar pensar precisar conseguir conhecer acreditar perceber entender ter
        dever preferir desejar pretender lembrar esquecer concordar ouvir ver imaginar necessitar costumar
    """),
    inquiring=parse_word_set(
        "desejar pretender querer precisar esquecer preferir achar sabia ter+a ter+certeza"
    ),
    stative=parse_word_set(
        "poder dever querer saber precisar conseguir gostar achar estar ser costumar parecer"
    ),
    instructions=parse_word_set("""
        clicar premir pressionar selecionar seleccionar introduzir inserir digitar preencher aguardar arrastar
        certificar
    """),
    pronominal=parse_word_set("""
        lembrar esquecer preocupar sentir divertir sentar levantar deitar chamar tornar importar interessar
        cuidar inscrever registar registrar certificar assegurar livrar queixar arrepender habituar acalmar
        calar casar vestir mudar referir recordar juntar ligar preparar dedicar enganar manter encontrar
        servir perguntar apaixonar concentrar envolver identificar conectar candidatar aproximar rir magoar
        atrever considerar dirigir proteger autenticar aperceber acostumar despedir esforçar adaptar hospedar
        focar informar aleijar afastar aliar mover
        perder mimar atrasar orgulhar surpreender inspirar deliciar aventurar prevenir organizar exercitar
        hidratar despachar apressar zangar chatear cansar assustar distrair desconectar descuidar
        comprometer responsabilizar familiarizar deslocar
    """),
    dative=parse_word_set("""
        dar dizer enviar mandar pedir perguntar mostrar contar explicar oferecer agradecer telefonar ligar
        responder escrever falar trazer ensinar pagar devolver emprestar entregar recomendar sugerir desejar
        garantir prometer permitir fornecer acontecer custar cobrar vender comprar indicar mentir perdoar
        pertencer dever servir restar bastar assegurar apresentar
    """),
    accusative=parse_word_set("""
        ajudar ver conhecer amar adorar odiar ouvir levar convidar contactar contatar informar avisar
        notificar chamar encontrar esperar visitar acompanhar seguir deixar manter tratar proteger impedir
        incomodar assustar surpreender magoar cumprimentar abraçar beijar atender guiar orientar aconselhar
        receber entender compreender perceber apoiar transferir colocar pôr matar acordar lembrar tornar
        buscar
    """),
    performatives=parse_word_set("agradecer recomendar lembrar informar convidar desejar aconselhar sugerir"),
    reporting=parse_word_set("""
        dizer afirmar declarar explicar acrescentar referir comentar indicar informar escrever contar concluir
        avisar anunciar responder salientar revelar
    """),
    volitional=parse_word_set("esperar querer desejar pedir sugerir recomendar preferir duvidar permitir"),
)
