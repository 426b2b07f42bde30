"""Russian word tables. Every entry is in lower case and spelt with е for ё, except a replacement."""

import re

from teinei.grammar.tokens import parse_word_set
from teinei.types import Formality

# Each informal form with its formal one. Where two rows share a form, the first is the default.
_PRONOUN_PAIRS = """
ты:вы тебя:вас тебе:вам тобой:вами тобою:вами по-твоему:по-вашему
твой:ваш твоя:ваша твоё:ваше твои:ваши твоего:вашего твоей:вашей твоему:вашему твою:вашу твоим:вашим
твоём:вашем твоих:ваших твоими:вашими твоею:вашею
"""
_PAIRS = [pair.split(":") for pair in _PRONOUN_PAIRS.split()]
FORMAL_PRONOUN = {informal.replace("ё", "е"): formal for informal, formal in _PAIRS}
INFORMAL_PRONOUN = {formal: informal for informal, formal in reversed(_PAIRS)}
PRONOUN_FORMALITY = {
    **dict.fromkeys(FORMAL_PRONOUN, Formality.INFORMAL),
    **dict.fromkeys(INFORMAL_PRONOUN, Formality.FORMAL),
}
LISTENER_SUBJECTS = parse_word_set("ты вы")
LISTENER_OBJECTS = parse_word_set("тебя тебе тобой тобою вас вам вами")
OTHER_SUBJECTS = parse_word_set("я мы он она оно они")
INDEFINITE_SUBJECTS = parse_word_set("кто никто кто-то кто-нибудь кто-либо каждый многие некоторые")
EMPHATIC_FORMALITY = {
    "сами": Formality.FORMAL,
    "одни": Formality.FORMAL,
    "сам": Formality.INFORMAL,
    "сама": Formality.INFORMAL,
}
OBLIQUE_EMPHATIC_CASE = {
    ("вам", "самим"): "datv",
    ("вам", "одним"): "datv",
    ("вас", "самих"): "gent",
    ("вас", "одних"): "gent",
    ("вами", "самими"): "ablt",
    ("тебя", "самого"): "gent",
    ("тебя", "самой"): "gent",
    ("тебе", "самому"): "datv",
    ("тебе", "самой"): "datv",
    ("тебе", "самом"): "loct",
    ("тобой", "самим"): "ablt",
    ("тобой", "самой"): "ablt",
}
# Before из these are a subject: один из нас.
SELECTING_WORDS = parse_word_set("один одна одни какой какая какие каждая")
PRONOMINAL_SUBJECTS = parse_word_set("""
все другие другой другая остальные любой такие
""")
POSSESSIVE_STEMS = ("ваш", "тво")
IMPERSONAL_PREDICATES = parse_word_set("можно нужно надо необходимо следует нельзя стоит придется")

ABBREVIATIONS = parse_word_set("т д п е г др руб")
ABBREVIATIONS_BEFORE_NAME = parse_word_set("ул пер св")

# Endings that show a verb even where the dictionary lacks it: загуглишь, лайкайте.
UNAMBIGUOUS_VERB_ENDING = re.compile(
    r"(?:[еи]шь|[аяу]ете|[аяу]йте|ьте|[нл]ите|тесь|шься|...уй|[иы]вай|[ау]йся)$"
)
SECOND_PERSON_ENDING = re.compile(
    r"(?P<plural>..те(?:сь)?$)|(?P<singular>[аеи]шь(?:ся)?$)"
    r"|(?P<imperative>(?:(?<![аяы]м)(?<!ск)(?<!и)и(?:сь)?|(?<![ыи])й(?:ся)?|(?<![аяиуы]т)ь(?:ся)?|трать|ляг)$)"
)
# Verbs whose stem differs between the two numbers, with any prefix: передашь, передадите.
IRREGULAR_ENDINGS = (("хочешь", "хотите"), ("дашь", "дадите"))

PREPOSITIONS = parse_word_set("""
без в во для до за из из-за из-под к ко между на над о об обо от ото перед по под при про ради с со среди у
через около возле вокруг кроме вместо против
""")
COORDINATORS = parse_word_set("и а но или либо да зато однако")
# A clause that opens with one of these, and names no subject, keeps the subject of its main clause.
ADVERBIAL_OPENERS = parse_word_set("""
если когда пока чтобы чтоб хотя потому поскольку раз будто словно чем прежде едва
""")
RELATIVES = parse_word_set("""
который которая которое которые которого которой которому которую которым которыми котором которых
""")
COMPLEMENT_OPENERS = RELATIVES | parse_word_set("""
что как где куда откуда почему зачем сколько насколько кто кого кому кем ком чего чему чем
какой какая какое какие какую какого каких каким каком
""")
SUBORDINATORS = ADVERBIAL_OPENERS | COMPLEMENT_OPENERS
# Words that may stand before an imperative at the head of its clause.
PRE_IMPERATIVE_WORDS = COORDINATORS | parse_word_set("""
не ну пожалуйста просто только теперь тогда то затем потом сначала лучше так уж ты обязательно также никогда
всегда быстро сейчас снова еще давай вначале сперва далее сразу иначе скорее поэтому
""")
# Words that follow an imperative far more often than its homographs: пришли мне, настрой свой.
IMPERATIVE_FOLLOWERS = parse_word_set(
    "мне нам ему ей им меня себе себя свой свою свое свои своих -ка пожалуйста"
)
NEVER_IMPERATIVES = parse_word_set("""
весь побери подери цель жиль жаль мой три при почти день пускай поди чай части пути сети цели гости мели вели
шли ради дели сочи мести вести лай вой рой пари мани бей сей пли роди кажись небось глядь теки лести грусти
чести пожалуй времени мини гвозди потолки нашли кайли разрази коли
""")
# The dictionary ranks a rare noun, infinitive or past tense above these imperatives.
USUAL_IMPERATIVES = parse_word_set("""
удали закрой перемести помести делись поешь выпей раздели поступи спой размести съешь сбеги похудей клади
почитай веди устрой туши удержи дари взвесь убеги копи спрячься спрячь заводи пробеги вини плати суди гони
худей
""")
# These are other words, except in a prohibition or a request: не пускай его.
IMPERATIVES_WITH_OBJECT = parse_word_set("""
коли мой бей пускай дели шли лей шей сей
""")
# With no subject, these are nearly always about the listener: Забыли пароль?
LISTENER_PREDICATES = parse_word_set("""
забыть устать готовый уверить уверенный согласный довольный недовольный знакомый передумать потерять найти
получить заметить решить выбрать указать ввести использовать создать сохранить купить заказать оплатить
пропустить соскучиться проголодаться запутаться ошибиться столкнуться определиться искать мечтать знать
слышать видеть пробовать попробовать успеть понять заинтересоваться задуматься задумываться зарегистрировать
зарегистрироваться обнаружить сменить планировать запрашивать доехать добраться поесть выспаться отдохнуть
съездить справиться разобраться опоздать закончить переехать хотеть скачать загрузить установить ждать
""")
# With no subject, these are nearly always about a thing: Если не подошёл, верни.
THING_PREDICATES = parse_word_set("""
подойти понравиться помочь сработать сломаться испортиться истечь загрузиться разрядиться повредить
пригодиться закипеть остыть
""")
# With no subject, these are as often about the speaker: Открой файл, который прислал.
SENDING_VERBS = parse_word_set("""
прислать отправить выслать скинуть дать приложить прикрепить принести подготовить написать
""")
# Their object is a person, so a thing after them is the subject: Заинтересовал товар?
EXPERIENCER_VERBS = parse_word_set("""
заинтересовать устроить замучить достать привлечь утомить удивить разочаровать впечатлить
""")
# The clause after their imperative may be about anyone: Смотри, что нашёл.
PERCEPTION_VERBS = parse_word_set("""
глядеть глянуть поглядеть смотреть посмотреть слушать послушать представить угадать прикинуть подсказать
объяснить напомнить поверить представлять
""")
EMOTIVE_PREDICATES = parse_word_set("""
рад рада рады жаль здорово хорошо приятно ценим
""")
CONJECTURE_VERBS = parse_word_set("""
надеюсь надеемся вижу видим смотрю гляжу
""")
INQUIRY_VERBS = parse_word_set("""
спросить узнать уточнить сказать поинтересоваться попросить предложить
""")
# Their object is the subject of their infinitive: просим вас подтвердить.
CONTROL_PREDICATES = parse_word_set("""
просить попросить нужно нужный надо необходимо необходимый следовать прийтись рекомендовать советовать
предлагать
""")
SPEAKER_OBJECTS = parse_word_set("""
меня мне мной нас нам нами
""")
SEQUENCE_WORDS = parse_word_set("""
и а но потом затем однако зато
""")
# Imperatives that may stand alone before a question: Простите, где вокзал?
ATTENTION_VERBS = parse_word_set("простить извинить смотреть посмотреть слушать погодить объяснить напомнить")
# Verbs of state, whose imperative is too rare to count: Любите кофе.
STATIVE_VERBS = parse_word_set("хотеть любить выглядеть видеть слышать ненавидеть зависеть стоить значить")
# After a condition these state its result: Если вы ответите, получите скидку.
OUTCOME_VERBS = parse_word_set("получить обнаружить заметить сэкономить упустить пропустить")
# Their future promises a result as often as their imperative asks for an action.
PROMISE_VERBS = OUTCOME_VERBS - {"пропустить", "упустить"} | parse_word_set(
    "заплатить потратить заговорить научиться"
)
# With one of these, an English statement about "you" may be translated by an imperative.
MODAL_GLOSSES = parse_word_set("can could may might must should need have better want ought")
# With no subject, these are about the visitor more often than about the host: Давно не заходили.
VISIT_VERBS = parse_word_set("заходить зайти заглядывать заглянуть вернуться присоединиться посещать")
# Before a dash these state a condition, and seldom the speaker's news: Передумали — отмените.
CONDITION_PREDICATES = parse_word_set("передумать забыть потерять устать запутаться ошибиться проголодаться")
# Как просили, отправляю счёт.
REQUEST_PAST_FORMS = parse_word_set("просил просила просили заказывал заказывала заказывали")
THANKS = parse_word_set("спасибо благодарю благодарим молодец")
# The clause after an apology is about the speaker: Прости, что опоздал.
APOLOGIES = parse_word_set("прости простите извини извините")
COPULAS = parse_word_set(
    "быть бывать стать становиться оказаться казаться остаться оставаться выглядеть являться"
)
# These describe the state of their object: Рады видеть вас здоровыми.
OBJECT_PREDICATE_VERBS = parse_word_set(
    "видеть увидеть считать делать сделать оставить оставлять застать помнить"
)
# Predicates whose complement usually has the same subject: Вы уверены, что сохранили файл?
SAME_SUBJECT_PREDICATES = parse_word_set("""
уверить уверенный рад жалеть пожалеть сожалеть убедиться удостовериться подтвердить подтверждать признать
признаться забыть помнить вспомнить говорить сказать упомянуть упоминать утверждать чувствовать понимать
довольный счастливый гордиться проверить
""")
# With these, вы с Анной is "you, with Anna"; with other verbs it is "you and Anna".
COMITATIVE_VERBS = parse_word_set("""
говорить поговорить разговаривать общаться знакомый согласный согласиться связаться спорить обсудить обсуждать
советоваться посоветоваться поделиться сделать делать справиться
""")
# Short forms for which the dictionary ranks a noun higher: рада, прав.
COMMON_SHORT_FORMS = parse_word_set("""
рад рада рады прав права готов добра добр здоров мил мила жив жива полон смел
""")

# В and на take the accusative (тебя) or the prepositional (тебе), which вас does not tell apart.
TAKES_ACCUSATIVE_WITH_V = parse_word_set("""
верить поверить вера влюбиться влюбляться влюбить влюбленный стрелять выстрелить попасть попадать целиться
бросить бросать кинуть кидать вселиться вселить вселять превратиться врезаться вложить вкладывать плюнуть
вцепиться ударить метить запустить вонзить проникнуть войти
""")
TAKES_PREPOSITIONAL_WITH_NA = parse_word_set("""
жениться женатый сказаться сказываться отразиться отражаться лежать сидеть смотреться выглядеть быть надеть
одеть испытать испытывать держаться сосредоточиться висеть остаться экономить зарабатывать проверить
""")

TIME_NOUNS = parse_word_set("""
день час год месяц неделю минуту секунду раз вечер
""")
COUNTED_TIME_NOUNS = parse_word_set("""
лет года раз раза дней дня часов часа минут минуты недель недели месяцев месяца времени
""")
# An English question with one of these has a subject of its own.
AUXILIARY_GLOSSES = parse_word_set("""
is are was were has have had do does did isn aren wasn weren hasn didn who what
""")
TITLES = parse_word_set(
    "величество высочество превосходительство сиятельство святейшество преосвященство светлость"
)
GROUP_WORDS = parse_word_set(
    "оба обе обоих обеих обоим обеим обоими обеими двое трое четверо двоих троих двоим троим"
)
ALL_BY_PRONOUN = {"вас": "всех", "вам": "всем", "вами": "всеми"}
RECIPROCAL_FORMS = parse_word_set("друга другу другом друге")
# After these, все is всё typed without its dots: вы все ещё здесь.
WORDS_AFTER_NEUTER_ALL = parse_word_set("еще равно время же таки так это больше")
# With these, из вас is one person: из вас выйдет врач.
RESULTATIVE_VERBS = parse_word_set("выйти получиться сделать")
TRUNCATED_VOCATIVES = parse_word_set("ребят мам пап")
SALUTATION_STEMS = ("уважаем", "дорог", "мил")
GROUP_ADVERBS = parse_word_set("вдвоем втроем вчетвером")
GROUP_VOCATIVES = parse_word_set("""
ребята ребят друзья господа дамы коллеги товарищи дети парни девочки мальчики девушки девчонки мужики народ
люди граждане братья сестры гости родители студенты ученики пассажиры клиенты пользователи читатели
джентльмены други братцы хлопцы пацаны подруги земляки бойцы солдаты
""")
MASCULINE_PERSON_NOUNS = parse_word_set("""
дедушка дед дедуля папа папочка пап отец сын сынок брат братец дядя муж мужчина мальчик парень господин сэр
мистер сударь юноша внук дружище приятель чувак старик милорд уважаемый дорогой милый любимый
""")
FEMININE_PERSON_NOUNS = parse_word_set("""
бабушка бабуля мама мамочка мам мать дочь дочка доченька сестра сестренка тетя жена женщина девочка девушка
госпожа мэм мадам мисс миссис сударыня леди внучка подруга миледи уважаемая дорогая милая любимая
""")

# Second-person forms that address no one.
SET_PHRASES = r"""
(?:ишь|ох|эх|фу|тьфу|поди\ ж)\ ты(?!\ \w) | ух\ ты | на\ [тв]ы
| (?:дай|упаси|сохрани|храни|помилуй|прости|благослови|спаси)(?:\ \w+)?\ (?:бог|боже|господь|господи)
| (?:боже|господи),?\ (?:упаси|сохрани|храни|помилуй|прости|благослови|помоги|спаси)
| черт\ (?:\w+\ )?(?:возьми|побери|подери|дери) | хоть\ (?:убей|отбавляй|плачь|глаз\ выколи|куда)
| того\ и\ гляди | (?:как|куда|откуда|что|кого|где)\ ни\ \w+(?:и|й|ь)(?<!шь)(?<!ть)
| будь\ (?:то|я|он|она|оно|они|мы|это|у|моя|на\ (?:то|нем|ней)|что\ будет|ты|вы) | разделяй\ и\ властвуй
| (?:ничего\ (?:\w+\ )?не|что(?:\ \w+)?)\ (?:поделаешь|попишешь) | (?:ничего\ не|иначе\ не)\ скажешь
| тише\ едешь\W+дальше\ будешь | что\ посеешь\W+то\ и\ пожнешь | вынь\ да\ положь | отче\ наш
| хлебом\ не\ корми(?:\W+дай)?
"""
