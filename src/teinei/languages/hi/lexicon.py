"""Hindi word tables. Their keys are in the spelling that `normalize_spelling` returns."""

import re

from teinei.languages.hi.morphology.spelling import normalize_spelling
from teinei.types import Formality


def _parse_keys(words: str) -> frozenset[str]:
    return frozenset(map(normalize_spelling, words.split()))


def _parse_pairs(pairs: str) -> dict[str, str]:
    return {
        normalize_spelling(old): new.replace("_", " ")
        for old, new in (pair.split(":") for pair in pairs.split())
    }


INFORMAL_PRONOUN = _parse_pairs("""
आप:तुम आपको:तुम्हें आपका:तुम्हारा आपके:तुम्हारे आपकी:तुम्हारी आपने:तुमने आपसे:तुमसे आपमें:तुममें आपपर:तुमपर
आपकेलिए:तुम्हारे_लिए
""")
FORMAL_PRONOUN = _parse_pairs("""
तुम:आप तुम्हें:आपको तुम्हे:आपको तुमको:आपको तुम्हारा:आपका तुम्हारे:आपके तुम्हारी:आपकी तुमने:आपने तुमसे:आपसे
तुममें:आपमें तुमपर:आप_पर तुम्हीं:आप_ही तुम्ही:आप_ही
तू:आप तुझे:आपको तुझको:आपको तुझ:आप तूने:आपने तुझसे:आपसे तुझमें:आपमें तेरा:आपका तेरे:आपके तेरी:आपकी
""")
PRONOUN_FORMALITY = {
    **dict.fromkeys(FORMAL_PRONOUN, Formality.INFORMAL),
    **dict.fromkeys(INFORMAL_PRONOUN, Formality.FORMAL),
}
DIRECT_PRONOUNS = _parse_keys("आप तुम तुम्हीं तुम्ही तू")
INTIMATE_PRONOUNS = _parse_keys("तू तुझे तुझको तुझ तूने तुझसे तुझमें तेरा तेरे तेरी")

POSTPOSITIONS = _parse_keys("ने को से में पर पे तक का के की जैसा जैसे जैसी वाला वाले वाली द्वारा सहित समेत")
# These stand between a pronoun and its postposition: आप सब को.
PRONOUN_EXTENSIONS = _parse_keys("ही भी सब सभी दोनों तीनों लोगों लोगो")
FUSED_OBLIQUES = _parse_keys("सबको सबका सबके सबकी सबसे सबने")
# आप is also the short name of the Aam Aadmi Party.
PARTY_WORDS = _parse_keys("पार्टी सरकार नेता नेताओं विधायक विधायकों सांसद कार्यकर्ता कार्यकर्ताओं प्रवक्ता उम्मीदवार")
POLITICS = _parse_keys("भाजपा बीजेपी कांग्रेस केजरीवाल चुनाव सीटें सीटों विधानसभा विधायक विधायकों सरकार")

COORDINATORS = _parse_keys("और या व तथा एवं अथवा फिर लेकिन मगर बल्कि परंतु किंतु")
CONSEQUENCES = _parse_keys("तो तब इसलिए वरना")
RELATIVES = _parse_keys(
    "जो जिसे जिन्हें जिसका जिसके जिसकी जिनका जिनके जिनकी जिसमें जिनमें जिस जिन जिनसे जहां जितना जितने जितनी"
)
CORRELATIVES = _parse_keys("वह वो वे वही उसे उन्हें उसका उसके उसकी उनका उनके उनकी उसने उन्होंने")
SUBORDINATORS = RELATIVES | _parse_keys("कि ताकि जिससे अगर यदि जब क्योंकि चाहे भले शायद काश जैसा जैसे बशर्ते")
# जैसे and जैसा are also "such as".
UNAMBIGUOUS_SUBORDINATORS = SUBORDINATORS - {"जैसे", "जैसा"}
QUESTION_WORDS = _parse_keys("क्या कैसे कैसी कैसा कहां कब क्यों कौन कितना कितने कितनी किधर")
OTHER_PRONOUNS = _parse_keys("मैं हम वह वो वे यह ये कोई")
PRONOUNS = OTHER_PRONOUNS | {*PRONOUN_FORMALITY}
OTHER_POSSESSIVES = _parse_keys("मेरे हमारे उसके उनके")
PLURAL_SUBJECTS = _parse_keys("""
हम वे लोग बच्चे दोस्त छात्र यात्री ग्राहक कर्मचारी अधिकारी खिलाड़ी डॉक्टर उपयोगकर्ता पिता
पिताजी पापा माता माताजी मां साहब जी भगवान ईश्वर किसान मेहमान शिक्षक नेता मंत्री सदस्य विशेषज्ञ मज़दूर पड़ोसी लड़के लड़कियां
महिलाएं दादा दादी दादाजी नाना नानी नानाजी चाचा चाची मामा मामी मम्मी बाबा बाबूजी भैया गुरुजी प्रधानमंत्री
मुख्यमंत्री वैज्ञानिक नागरिक विद्यार्थी
""")
# Words that are neither subject nor object.
ADVERBS = _parse_keys("""
नहीं न ना मत भी ही बस अब अभी आज कल यहां वहां कहीं कभी हमेशा अक्सर फिर बाद पहले साथ लिए पास बारे बिना तरह अंदर
बाहर ऊपर नीचे आगे पीछे वापस जल्दी तुरंत सीधे ज़रूर शायद सिर्फ़ केवल बहुत ज़्यादा थोड़ा कम रोज़ दोबारा घर खुद
अपना अपने अपनी इसे उसे इन्हें उन्हें मुझे हमें इससे उससे उनसे मुझसे हमसे इसमें उसमें इस उस इन उन एक किसी कृपया
समय वक़्त हुए वाकई सचमुच सच बिल्कुल बिलकुल ज़रा इतना इतनी इतने उतना उतनी उतने आजकल परसों सुबह शाम रात रोज़ाना इधर उधर
दूर लगातार अचानक आखिर काफ़ी खूब हां अरे तभी यहीं वहीं जल्द स्वयं अकेले
दौरान अनुसार मुताबिक बजाय ज़रिए अलावा तहत बीच सामने प्रति खिलाफ़ बावजूद कारण चलते भीतर करीब ओर तरफ़
""")
POSTVERBAL_PARTICLES = _parse_keys("न ना नहीं मत जी यार भाई दोस्त ज़रा प्लीज़ कृपया")
NOT_BEFORE_GIVE = _parse_keys("एक या और केवल सिर्फ़ बस नंबर भाग अध्याय संख्या लगभग करीब कुल से में के की पर हैं है थे")
STATES = _parse_keys("कैसे कैसी कहां कौन किधर ठीक तैयार खुश")
# With हो these are impersonal: यदि संभव हो.
CIRCUMSTANCES = _parse_keys("संभव मुमकिन ज़रूरी आवश्यक लागू जल्दी ज़रूरत आवश्यकता समय मन इच्छा दिक्कत परेशानी समस्या")
# An infinitive with one of these is an imperative, and not the name of an action: कल ज़रूर आना.
REQUEST_CUES = _parse_keys("ज़रूर ज़रा कृपया प्लीज़ माफ़ ध्यान ख़याल ख़्याल याद मत")
# Infinitives that are also common nouns.
VERBAL_NOUNS = _parse_keys("खाना पीना गाना सोना")
# An imperative before one of these is part of a name: जल बचाओ अभियान, आओ भगत.
CAMPAIGNS = _parse_keys("अभियान आंदोलन योजना समिति यात्रा भगत")
INVITATIONS = _parse_keys("आइए चलिए चलो आओ आएं चलें")

# Verb stems. A noun that stands bare beside one of these is its subject.
INTRANSITIVE = _parse_keys("""
हो आ जा रह लग मिल चल बन दिख गिर बढ़ घट खुल खिल मर उठ बैठ सो निकल पहुंच बच टूट रुक हट उड़ बिक छूट फैल जल पड़
बह लौट भाग हंस रो जुड़ उग सूख बदल
""")
# Common stems that the dictionary lacks.
ADDITIONAL_STEMS = _parse_keys("""
आज़मा नकार दुहरा पड़ मंगा भुला मुस्करा बिगाड़ ढूंड ढंक ढांक संजो उभार झुला टिका टहला महका चमका छलका लहरा चखा
डुबो चुभो सम्भाल सम्हाल पहुच बंध खिंचवा झटक निबटा तलाश गिना
""")
# A bare noun beside one of these may also be a destination or a complement: घर जाना, सदस्य बनना.
AGENTIVE_INTRANSITIVE = _parse_keys("आ जा रह चल बन उठ बैठ सो निकल पहुंच रुक लौट भाग हंस रो जुड़ बदल")
# Other stems whose perfect takes no ने.
NON_ERGATIVE_STEMS = _parse_keys("थक भूल ला बोल समझ डर फंस अटक ठहर जाग लेट जीत हार चुक रूठ उलझ खो पढ़ चढ़ उतर घबरा")
# Nouns that are spelled like a stem and are often the object of पाना: छूट पाएँ.
OBJECTS_LIKE_STEMS = _parse_keys("छूट फल जीत पहचान चमक")
# These name what happens to the subject as the result of its own action.
RESULT_STEMS = _parse_keys("पहुंच बच थक जीत हार सीख समझ जान पा खो पछता")
# These have no imperative.
INVOLUNTARY = _parse_keys("हो सक चाह पा दिख लग गिर टूट खुल घट छूट बिक पड़")
AUXILIARIES = _parse_keys("सक रह चुक पा जा")
# Stems whose polite imperative and subjunctive are irregular.
POLITE_IMPERATIVE = {"कर": "कीजिए", "दे": "दीजिए", "ले": "लीजिए", "पी": "पीजिए", "हो": "होइए"}
# Spelled like verb forms, but used as other parts of speech.
VERB_HOMOGRAPHS = _parse_keys("""
लिए दिए किए पिए जिए चाहिए ज़रिए तकिए लोगो किलो हीरो ज़ीरो रोगी योगी भोगी जोगी पोलो सोलो हेलो हलो
में हमें बातें रातें आंखें चालें लहरें जड़ें दरें हवाएं दवाएं सेवाएं सीटें चोटें मौतें बसें फेरो कहां जहां कहीं सही
""")
# Imperatives only at the end of a clause: मानो is also "as if", and बनिए "merchants".
CLAUSE_FINAL_VERBS = _parse_keys("मानो बनिए")
# Adjectives that agree, and so change between तू and आप.
AGREEING_ADJECTIVES = _parse_keys("कैसा ऐसा अच्छा बुरा बड़ा छोटा अकेला भूखा प्यारा सच्चा झूठा नया थका खड़ा वाला")

# Stem alternations and irregular forms.
# The stem that remains before an ending, and its dictionary form: दो, कीजिए, पियो, गए.
SHORT_STEMS = {"द": "दे", "ल": "ले", "पि": "पी", "जि": "जी", "छु": "छू"}
POLITE_STEMS = {"कीज": "कर", "दीज": "दे", "लीज": "ले", "पीज": "पी", "किज": "कर", "दिज": "दे", "लिज": "ले"}
PERFECTIVE_STEMS = {"ग": "जा", "हु": "हो", "कि": "कर", "दि": "दे", "लि": "ले"}
# No other part of speech ends like this, so the stem need not be in the dictionary.
UNAMBIGUOUS_VERB_ENDING = re.compile("(?:ाइए|िएगा|[ोओ]गे|[ेए]ंगे|ाएंगी|ाओगी)$")
FORMAL_COPULA = {"हो": "हैं", "है": "हैं", "थी": "थीं", "था": "थे"}
COPULAS = _parse_keys("है हैं हो हूं था थे थी थीं")
SINGULAR_COPULAS = _parse_keys("है हूं था")
PAST_FORMS = _parse_keys("था थे थी थीं की")
COMMON_PERFECTIVES = _parse_keys("गए गई आए आई किया")
MODALS = _parse_keys("सक पा चाह चुक रह")
NON_MAIN_STEMS = AUXILIARIES | _parse_keys("चाह दे ले")
# A participle of one of these is the only one in its verb chain that agrees.
VECTOR_STEMS = _parse_keys("रह सक चुक जा दे ले")

# Their subjunctive is spelled like the plural of a feminine noun: मांगें.
NOUN_STEMS = _parse_keys("""
मांग खोज चाल जांच भूल रोक छूट सोच पकड़ दौड़ चमक लूट हार जीत सजा छाप ढाल तान टांग गांठ नस सील रेत पुकार चीख
गूंज बेल धुन माप नाप मार उपज पहचान तुला साल
""")

# Subjects.
THIRD_PERSON_SUBJECTS = _parse_keys("मैं हम वह वो वे ये")
THIRD_PERSON_PLURALS = _parse_keys("हम हमने हमें वे उन्होंने उन्हें उनसे उनको लोग लोगों")
# These show that a request is made by or of a third person.
THIRD_PERSON_PARTICIPANTS = _parse_keys("ने से को उनसे उससे उन्हें उसे उन्होंने उसने उनका उनकी उसका उसकी मुझे हमें मुझसे हमसे")
ERGATIVES = _parse_keys("ने मैंने मैने हमने उसने इसने उन्होंने इन्होंने जिसने जिन्होंने किसने सबने आपने तुमने")
LISTENER_ARGUMENTS = DIRECT_PRONOUNS | _parse_keys("आपने तुमने आपको तुम्हें")
PLURAL_NOUN_ENDINGS = ("ें", "एं", "यां")
QUANTIFIERS = _parse_keys("कई सभी सारे सारी अनेक हर कोई")
# These start an adverbial of time or manner: अगले महीने.
TIME_DETERMINERS = _parse_keys("पहली अगले अगली पिछले पिछली इस उस हर किस")
# Before a noun with no postposition, these show that it is plural or respectful.
PLURAL_DETERMINERS = OTHER_POSSESSIVES | _parse_keys("इसके इनके जिनके जिसके कई सभी सारे अनेक ज़्यादातर अधिकांश")
# A noun for a person before one of these is part of a compound: ग्राहक सेवा.
COMPOUND_HEADS = _parse_keys("नाम आईडी सेवा सहायता खाता संख्या नंबर विवरण कोड सूची जानकारी प्रोफ़ाइल डेटा पोर्टल")
REFLEXIVES = _parse_keys("अपना अपने अपनी")
OBJECT_MODIFIERS = REFLEXIVES | _parse_keys("नया नए नई")
# With होना these name an action, and so have an imperative: शामिल हों.
VOLITIONAL_PREDICATES = _parse_keys("शामिल उपस्थित हाज़िर सम्मिलित खड़े")
EMOTIONS = _parse_keys("परेशान निराश नाराज़ चिंतित उदास दुखी हताश भ्रमित गुस्सा")
PERSONAL_PREDICATES = (
    STATES
    | EMOTIONS
    | _parse_keys(
        "स्वस्थ सकुशल हकदार पात्र योग्य फ़्री बिज़ी व्यस्त सहमत इच्छुक संतुष्ट निश्चित बीमार अच्छे बड़े नए भूखे सच्चे झूठे बुरे पागल"
    )
)
NON_NOUN_COMPLEMENTS = (
    PERSONAL_PREDICATES
    | VOLITIONAL_PREDICATES
    | _parse_keys("शांत सावधान सतर्क चुप सुरक्षित ऑनलाइन ऑफ़लाइन लॉग साइन आउट अप यह")
)
# Their complement may be a noun or an adjective: मैनेजर बनना.
LINKING_STEMS = _parse_keys("हो बन लग दिख")
DEGREE_WORDS = _parse_keys("बहुत काफ़ी थोड़े थोड़ी इतने इतनी कितने बेहद बिल्कुल बिलकुल वाकई सचमुच")
# These may stand inside a verb chain: सोए नहीं हैं, रो क्यों रहे हैं.
CHAIN_PARTICLES = _parse_keys("नहीं न क्यों तो भी ही")
WISHES = _parse_keys("शुभ मुबारक बधाई जय मंगलमय भला कल्याण सफल स्वागत सुखद विजय नाश")
# A subjunctive after one of these and कि is a request: अनुरोध है कि.
REQUEST_NOUNS = _parse_keys("अनुरोध निवेदन गुज़ारिश विनती आग्रह प्रार्थना सलाह सुझाव अपील बेहतर ज़रूरी आवश्यक")
# After these, हो with तुम is a subjunctive.
SUBJUNCTIVE_TRIGGERS = _parse_keys("ताकि शायद काश चाहे भले बशर्ते")
# After these, दो is "give" and not "two".
OBJECTS_OF_GIVE = _parse_keys("""
अनुमति मंज़ूरी इजाज़त जवाब उत्तर ध्यान जानकारी सूचना राय सुझाव सलाह रेटिंग फ़ीडबैक मौका तोहफ़ा उपहार ऑर्डर वोट
दान योगदान सहमति प्रतिक्रिया बढ़ावा
""")
# An imperative before one of these is the name of a control: आगे बढ़ें बटन.
CONTROLS = _parse_keys("बटन विकल्प टैब मेनू मेन्यू लिंक आइकॉन आइकन")
POINTER_ACTIONS = _parse_keys("क्लिक टैप")
SELECTION_VERBS = _parse_keys("चुनें चुनो चुनिए दबाएं दबाओ दबाइए")

# Clause structure.
TERMINATORS = frozenset("।॥.?!|\n")
PAUSES = frozenset(",;:()—–-…")
CONNECTIVES = COORDINATORS | CONSEQUENCES | SUBORDINATORS
CONNECTIVES_AND_PAUSES = CONNECTIVES | PAUSES
# "" stands for the end of the sentence.
AFTER_VERB = CONNECTIVES_AND_PAUSES | {""}
AFTER_IMPERATIVE = AFTER_VERB | POSTVERBAL_PARTICLES | QUESTION_WORDS | PRONOUNS | {"मुझे", "हमें"}
AFTER_NOUN = (POSTPOSITIONS | CAMPAIGNS) - {"पर", "जैसा", "जैसे", "जैसी"}
# These end an embedded clause although they are not parsed as its verb: जो चाहिए ले लें.
EMBEDDED_CLAUSE_ENDS = _parse_keys("तो चाहिए सके")
RESUMPTIVES = CORRELATIVES | _parse_keys(", तब उस उन वहां वहीं उतना उतनी उतने")
# With these, कि starts no clause: जैसे कि.
BEFORE_NON_INITIAL_KI = _parse_keys("जैसे जो जैसा न")
NON_NOUNS = CONNECTIVES | PAUSES | ADVERBS | POSTPOSITIONS | QUESTION_WORDS | {*PRONOUN_FORMALITY}
# Plural subjects that are objects when they are the only noun: उपयोगकर्ता जोड़ें.
POSSIBLE_OBJECTS = _parse_keys("दोस्त ग्राहक कर्मचारी डॉक्टर उपयोगकर्ता सदस्य यात्री मेहमान खिलाड़ी छात्र शिक्षक लोग")
LISTENER_ROLES = _parse_keys("ग्राहक उपयोगकर्ता सदस्य छात्र सहमत इच्छुक संतुष्ट पात्र")
OBJECT_ATTRIBUTES = _parse_keys("नया नई हमारा हमारी मेरा मेरी यह कोई कुछ सारी पूरा पूरी")
BEFORE_ROLE_NOUN = _parse_keys("क्या पहले से ही नए हमारे")
QUESTION_FILLERS = _parse_keys("क्या , और अब आज")
FUSING_POSTPOSITIONS = _parse_keys("का के की को")
# Phrases that govern a subjunctive with no कि: हो सकता है लोग आएँ.
EXPECTATIONS = (["सकता", "है"], ["उम्मीद", "है"], ["आशा", "है"])
# The generic English "you" is translated as a passive, or as अपना with an infinitive.
IMPERSONAL = re.compile(r"जा सकत|चाहिए|अपन[ाेी] (?:[^\s।?!]+ ){1,8}?[^\s।?!]{1,12}(?<!अप)न[ाे]\s")
