"""Korean word tables. Endings are spelled as Kiwi spells them, with a final jamo for ㄴ, ㄹ and ㅂ."""

import re

from teinei.grammar.tokens import parse_word_set
from teinei.types import Formality


def _parse_word_tuple(words: str) -> tuple[str, ...]:
    return tuple(words.split())


SPEECH_LEVEL_NAMES = {Formality.INFORMAL: "반말", Formality.FORMAL: "해요체", Formality.HONORIFIC: "합쇼체"}

# Set phrases

LOWERED_PHRASES = {
    "안녕하세요": "안녕",
    "안녕하십니까": "안녕",
    "감사합니다": "고마워",
    "감사해요": "고마워",
    "감사드립니다": "고마워",
    "감사드려요": "고마워",
    "감사하겠습니다": "고맙겠어",
    "감사하겠어요": "고맙겠어",
    "감사했습니다": "고마웠어",
    "감사했어요": "고마웠어",
    "권해드립니다": "권해",
    "권해드려요": "권해",
    "죄송합니다만": "미안하지만",
    "죄송합니다": "미안해",
    "죄송해요": "미안해",
    "아니요": "아니",
    "아뇨": "아니",
    "아니오": "아니",
    "글쎄요": "글쎄",
    "그럼요": "그럼",
    "그러게요": "그러게",
    "천만에요": "천만에",
}
RAISED_PHRASES = {
    "안녕": "안녕하세요",
    "아니": "아니요",
    "아냐": "아니에요",
    "그래": "그래요",
    "글쎄": "글쎄요",
    "그렇지": "그렇죠",
    "그치": "그렇죠",
    "이봐": "이봐요",
    "그러게": "그러게요",
    "그럼": "그럼요",
    "미안": "미안해요",
    "천만에": "천만에요",
}
DEFERENTIAL_PHRASES = {
    "안녕": "안녕하십니까",
    "안녕하세요": "안녕하십니까",
    "아니": "아닙니다",
    "아니요": "아닙니다",
    "아뇨": "아닙니다",
    "아니오": "아닙니다",
    "고마워": "감사합니다",
    "아냐": "아닙니다",
    "미안": "죄송합니다",
    "미안해": "죄송합니다",
    "미안해요": "죄송합니다",
    "알았어": "알겠습니다",
    "고마웠어": "감사했습니다",
    "미안했어": "죄송했습니다",
}
LOWERED_CONNECTIVES = {
    "죄송하지만": "미안하지만",
    "죄송한데": "미안한데",
    "감사하지만": "고맙지만",
}
DEFERENTIAL_CONNECTIVES = {"미안하지만": "죄송하지만", "미안한데": "죄송하지만", "근데": "그런데"}
APPRECIATIONS = parse_word_set("수고하 고생하 애쓰")
BEFORE_FAREWELL_BODA = re.compile(
    r"내일|모레|이따가?|또|그때|곧|.*(?:다음|나중|[시주말일녁침후전])에|.*(?:회의|앞|역|카페|실|학교|회사|장|행사)에서"
)
GREETINGS = parse_word_set("안녕 이봐")
LAUGHTER = parse_word_set("하하 하하하 호호 히히 헤헤 흐흐")
REPLIES = parse_word_set("보자 맞아 그래 고마워 미안해 알아 좋아 괜찮아 몰라 반가워 같아")
FRAGMENT_QUESTIONS = parse_word_set("넌 난 왜 정말 진짜 언제 어디서 어디 누가 어떻게 얼마나 그래서 벌써")
FRAGMENT_REPLIES = parse_word_set("잠깐만 잠시만 나도 너도 그러니까 아마도")

# Endings

IMPERATIVE_ENDINGS = parse_word_set("어라 라 으라 거라 너라 렴 으렴 려무나 으려무나")
INTERROGATIVE_ENDINGS = parse_word_set("니 으니 냐 으냐 느냐 나 나요 ᆫ가 은가 는가 ᆫ가요 은가요 ᆸ니까 습니까")
HAERA_REPLACEMENTS = dict.fromkeys(
    _parse_word_tuple("다 ᆫ다 는다 단다 ᆫ단다 는단다 란다 니 으니 냐 으냐 느냐 자"), "어요"
) | {"는가": "나요"}
"""해라체 endings, which cannot take 요."""
POLITE_EQUIVALENTS = {"구나": "군요", "구먼": "군요", "더라": "더라고요"}
SYLLABLES_BEFORE_YO = frozenset("어지네군아든게래까걸대데고구나가서만며이니면")
ENDINGS_WITH_DEFERENTIAL_FORM = (
    parse_word_set("어 야 에 예 지 네 군 는군 구나 는구나 거든 습니다 ᆸ니다")
    | INTERROGATIVE_ENDINGS
    | HAERA_REPLACEMENTS.keys()
)
BEFORE_NAME = parse_word_set("나는 난 그는 그녀는 얘는 이름은")
NOMINAL_ENDINGS = parse_word_set("ᆷ 음 기")
FINAL_ONLY = parse_word_set("ᆯ게 을게 더라고 더라구")
FINAL_BEFORE_PAUSE = parse_word_set(
    "어 야 지 어야지 거든 네 군 구나 는구나 ᆯ게 을게 ᆯ래 을래 대 ᆫ대 는대 래 더라 다 ᆫ다 는다"
)
MISREAD_AS_CONNECTIVE = parse_word_set("니 으니 어 지 나")
MISREAD_STEMS = {
    "아십": "알",
    "마십": "말",
    "드십": "들",
    "계십": "계시",
    "주무십": "주무시",
    "오십": "오",
    "사십": "사",
    "파십": "팔",
}
STEMS_IN_SI = ("마시", "모시", "부시", "쑤시", "적시")
"""Their 시 is not the honorific suffix."""
STEMS_BY_COLLOCATE = {
    ("들", "VV"): _parse_word_tuple(
        "돈 비용 요금 수수료 힘 마음 맘 생각 느낌 기분 시간 나이 잠 가방 짐 손 예를 보험 적금"
    ),
    ("듣", "VV-I"): _parse_word_tuple("음악 노래 소리 말 수업 강의 라디오 이야기 얘기 설명 소식 방송"),
    ("걸", "VV"): _parse_word_tuple("전화 말을 시동 옷 벽에 기대 목숨 링크"),
    ("걷", "VV-I"): _parse_word_tuple("길 거리 공원 천천히 따라"),
}
"""Stems that have the same -어 form, and the words that select each one."""
HOMOGRAPHIC_STEMS = {"들": ("들", "듣"), "듣": ("들", "듣"), "걸": ("걸", "걷"), "걷": ("걸", "걷")}
FULL_STEMS = {
    "갖": "가지",
    "딛": "디디",
    "머물": "머무르",
    "서둘": "서두르",
    "서툴": "서투르",
    "뵙": "뵈",
    "찾아뵙": "찾아뵈",
    "여쭙": "여쭈",
}
"""Short stems take no ending that starts with a vowel: 갖습니다, but 가져."""
DEFERENTIAL_STEMS = {"뵈": "뵙", "찾아뵈": "찾아뵙", "여쭈": "여쭙"}
CONTRACTED_NOUNS = {"것": "거", "무엇": "뭐"}
"""Before the copula of 해체 and 해요체."""
UNCONTRACTED = _parse_word_tuple("하여 되어")
ADJECTIVE_AUXILIARIES = parse_word_set("싶 않 만하 듯하")
COMMON_PREDICATE_NOUNS = parse_word_set("거 뭐 누구 어디 언제 얼마 최고 별로 그거 이거 진짜 마찬가지")
DEFERENTIAL_ENDING = re.compile(r"(.)(?:니다만?|니까|시다)$|십시[오요]$")
UNAMBIGUOUS_POLITE_ENDING = re.compile(
    r"(?:[어아세예에해네데까게래돼워줘봐든군려져셔걸]요|..[나고가]요|.[은는도만]요|죠)$"
)
UNAMBIGUOUS_PLAIN_ENDING = re.compile(r"(?:잖아|(?:^거|^뭐|^아니)야)$")
MID_LINE_ENDING = re.compile(
    r"(?:[없있같않싶좋맞찮많][어아]|[야냐니네래]|[해돼줘봐때]|^[알있]지|[할을줄볼갈]게)$"
)
MID_LINE_REQUEST = re.compile(r"(?:줘|주라|줄래|[^까나가]봐|^고마워|^반가워)$")
MID_LINE_FINAL_SYLLABLES = frozenset("어아야냐니네래해돼줘봐때지게녕라워")
"""The last syllable of every plain ending that is recognised with no punctuation after it."""
AUXILIARY = re.compile(
    r"(?:[주줘줬줄준줍보봐봤본볼봅있놓놔두둬뒀않못말마졌]|드[리려렸릴립]|버[리려렸]|달라|[하해했한할합돼되된될됩싶])"
)
CONNECTIVES = _parse_word_tuple("면 고 구 데 니까 서 지만 게 듯이 다며 라며 든지 는지 은지 ᆫ지")
INDIRECT_QUESTION_ENDINGS = _parse_word_tuple("든지 는지 은지 ᆫ지 ᆯ지 을지")
ENDINGS_WITH_INVARIANT_YO = _parse_word_tuple("잖아 걸 은데 는데 인데 텐데")
TRAILING_CONNECTIVES = _parse_word_tuple("같은데 는데 인데 텐데")
PROMISE_FORMS = _parse_word_tuple("할게 줄게 볼게 을게")
DEFERENTIAL_HEARSAY = {"대": "답", "래": "랍"}
POLITE_COPULA = re.compile("(?<!후)(?<!전)(?<!중)(?<!때문)(?<!다음)(?<!덕분)[예에]요$")
"""Excludes the particle 에 before 요: 식사 후에요."""
DETACHED_COPULAS = parse_word_set("입니다 입니까 이에요 예요 이야 야")
RESPECTFUL_FORMS_OF_ALDA = _parse_word_tuple("아시 아셔 아셨 아신 아실")
BEFORE_SALDA = _parse_word_tuple("에 어디 디서 혼자 오래 함께 같이 복하게 강하게 겁게")
BEFORE_MALDA = _parse_word_tuple("지 걱정 염려 진 지는")
BEFORE_SHORT_VERB = _parse_word_tuple("이 가 을 를 에 로 리 기 안 못 잘")
AFTER_NEGATIVE_ADVERB = _parse_word_tuple("땐 되 될 됩 하 한")
AFTER_CONNECTIVE_GEURAE = _parse_word_tuple("보 봤 봐 가지고 놓")
CLAUSE_INITIAL_PRONOUNS = parse_word_set("나는 난 내 너는 넌")
QUOTATIVE = re.compile(
    r"[,?!.]? (?:이?라고|이?라는|라며|라면서)(?![가-힣])|[,?] (?:이러(?:면|고|더|는|길)|이랬|하고 (?:물|말))"
)

# Homographs of endings

NOUNS_IN_YO = _parse_word_tuple("필요 중요 주요 수요 개요 소요 강요 동요 민요 담요 풍요 적요 월요 대중가요")
AFTER_LIKE_BUTTON = _parse_word_tuple(
    "버튼 단추 기능 개수 표시 취소 누르 누른 눌러 눌렀 클릭 알림 목록 이벤트 및 숨기 순위"
)
BEFORE_LIKE_BUTTON = _parse_word_tuple("의 받은 누른 모든")
ENDING_HOMOGRAPHS = parse_word_set(
    "자 야 네 어 아 와 나 내 니 게 해외 그래서 그러니까 그런데 근데 그리고 하지만 그렇지만 그러나 뭐랄까 제발"
)
POSTPOSITIONS = {
    "위해": ("을", "를", "기"),
    "통해": ("을", "를"),
    "향해": ("을", "를"),
    "포함해": ("을", "를"),
    "비롯해": ("을", "를"),
    "대해": ("에",),
    "관해": ("에",),
    "의해": ("에",),
    "비해": ("에",),
    "반해": ("에",),
    "따라": ("에",),
    "이어": ("에",),
    "걸쳐": ("에",),
    "인해": ("로",),
    "더불어": ("와", "과"),
    "관련해": ("와", "과"),
    "들어": ("예를",),
    "말해": ("다시", "솔직히", "간단히", "쉽게"),
}
NOUN_FINAL_SYLLABLES = parse_word_set("라 니 나 자 네 지 다 고 래")
"""Kiwi may analyse these as an ending after a copula that is not written."""

# Moods

BEFORE_THINK = re.compile(r"어떻게|그렇게|[다라]고")
BEFORE_AUXILIARY_HADA = _parse_word_tuple(
    "야 야만 려고 으려 하려 까 긴 곤 기도 다고 라고 싶어 듯 고자 필요로"
)
BEFORE_CONJECTURAL_BODA = _parse_word_tuple("나 다고 라고 까 인가 은가 는가 한가 픈가 쁜가 운가 건가 런가")
VERBS_IN_NA = _parse_word_tuple("만나 떠나 일어나 벗어나 지나")
ADNOMINALS_LIKE_TOPICS = _parse_word_tuple("하는 있는 없는 되는 같은")
QUESTION_WORD = re.compile(
    r"(?:(?:뭐|무엇|어디|언제|누구|얼마|며칠)(?:[이가을를에로랑]|에서|서|부터|까지|한테|에게|으로|쯤)?"
    r"|뭘|무슨|누가|왜|어떻게|얼마나|어느|어떤|어때|몇.{0,3})(?:이?[예에]?요|이?[야지]|이?죠|[였이]었?[어지])?$"
)
INDIRECT_QUESTION = re.compile(r"(?:[는은인한운른된을할일]지[는도를]?|든지?|[어아해]도)$")
NON_IMPERATIVE_VERBS = parse_word_set(
    "알 모르 좋아하 싫어하 사랑하 생각하 원하 바라 되 보이 들리 나 생기 걸리 맞 않 못하 이해하 동의하 기억나 "
    "느끼 남 지 들 같 필요하 축하하 환영하 감사하 추천하 기대하 좋아지 궁금해하 그러 "
    "부탁하 권장하 권하 응원하 기원하 빌 인정하 반대하 찬성하 공감하 후회하 존경하 선호하 "
    "의미하 뜻하 해당하 속하 포함하 존재하 발생하 위치하 달하 제공하 지원하 보장하 자랑하 선사하 차지하 "
    "소멸하 작동하 동작하 증가하 감소하 변하 만료하 유발하 요구하 나타나 나타내 끝나 늘어나 줄어들 닮 "
    "열리 닫히 바뀌 쌓이 막히 풀리 잠기 끊기 팔리 쓰이 울리 흐르 빛나 어울리 드리"
)
PERFORMATIVE_VERBS = parse_word_set(
    "증정하 배송하 수집하 초대하 소개하 안내하 약속하 사과하 제안하 모집하 공지하 첨부하 판매하 운영하 진행하"
)
"""With no subject and no cue of an order, the speaker does these."""
SPEAKER_ATTITUDES = parse_word_set(
    "바라 기대하 생각하 추천하 응원하 기원하 빌 부탁하 드리 제공하 지원하 보장하"
)
"""They have no imperative in practice, but can be promised."""
INSTRUCTION_VERBS = parse_word_set(
    """입력하 선택하 확인하 클릭하 탭하 터치하 누르 시도하 문의하 연락하 신고하 신청하 등록하 가입하
    로그인하 로그아웃하 설치하 업데이트하 다운로드하 업로드하 내려받 설정하 재설정하 변경하 바꾸
    삭제하 지우 제거하 추가하 저장하 보관하 연결하 분리하 교체하 충전하 세척하 씻 닦 헹구 말리 켜 끄
    열 닫 꽂 뽑 끼우 넣 빼 붙이 떼 돌리 당기 밀 놓 두 적 기입하 작성하 제출하 참고하 참조하 이용하
    사용하 활용하 주의하 유의하 피하 복용하 바르 섞 젓 끓이 데우 굽 썰 볶 붓 고르 복사하 붙여넣 스캔하
    검색하 인증하 결제하 예약하 지참하 챙기 기다리 따르 재시작하 재부팅하 실행하 종료하 해제하 허용하
    활성화하 비활성화하 지정하 조절하 조정하 고정하 점검하 방문하 상담하 상의하 중단하 착용하 제시하
    납부하 회신하 응모하 참여하 구독하 공유하 경험하 체험하 누리 기억하 즐기 전화하 서두르 따라오
    물러서 앉 선물하 건조하 세탁하 다운받 서명하 낮추 높이 자르 남기 내려놓 펴 접 감 풀 조이 뿌리 담
    맡기 흔들 맛보 명심하 드래그하 스크롤하 백업하 초기화하 이동하 맞추 옮기 버리 채우 비우 잠그
    유지하 준비하 수정하 검토하"""
)
"""What manuals, forms and advertisements tell their reader to do."""
PERSONAL_ORDER_VERBS = parse_word_set(
    "오 가 앉 기다리 먹 쉬 자 조심하 전화하 말하 서두르 일어나 들어오 들어가 따라오 힘내 진정하 타"
)
"""Their -어요 is no description of a command in an interface, as that of 저장하다 may be."""
HABITUAL_ADVERBS = parse_word_set(
    "요즘 요즘은 보통 보통은 주로 가끔 종종 대부분 대개 원래 평소에 평소에는 아직 아직도 맨날 자동으로"
)
FREQUENCY_ADVERBS = parse_word_set("누구나 항상 늘 매일 자주 매주 매달 매년 날마다")
PREMISE = re.compile("(?:(?<!화)면|니까|[으시]니)$")
"""Ends a condition or a reason, which an order may follow."""
REASONS_FOR_CONTACT = _parse_word_tuple("건으로 관련해 관련해서 관련하여 있어 있어서 싶어 싶어서 고자 려고")
STEP_NOUNS = parse_word_set("후 후에 뒤 뒤에 다음")
JOINT_ADVERBS = parse_word_set("같이 함께")

MENTAL_VERBS = parse_word_set("알 모르 좋아하 싫어하 원하 기억나 기억하 즐기 동의하 믿")
NEVER_RESPECTFUL = parse_word_set("되 드리 지 나 보이 들리 맞 걸리 그러 않 죽")
WISH_VERBS = parse_word_set("건강하 행복하 조심하 몸조심하 힘내 편안하")
WISH_COMPLEMENTS = parse_word_set("하루 주말 밤 저녁 시간 여행 휴가 연휴 잘 즐겁게")
WISH_ADVERBS = parse_word_set("늘 항상 오래오래 부디 꼭 언제나")
WISH_COLLOCATIONS = frozenset(
    {("푹", "쉬"), ("맛있게", "먹"), ("알씩", "먹"), ("정씩", "먹"), ("편히", "쉬")}
)
WISH_ADJECTIVES = parse_word_set("좋은 즐거운 행복한 편안한")
URGING_ADVERBS = parse_word_set(
    "제발 빨리 어서 얼른 부디 당장 꼭 반드시 즉시 이리 그만 잠깐 잠시 잠시만 언제든지 마음껏 조심히 조용히"
)
SPEAKER_SUBJECTS = parse_word_set(
    "나 난 나는 나도 내가 저는 저도 제가 전 우리는 우리가 우린 우리도 저희는 저희가"
)
SPEAKER_TOPICS = parse_word_set("나 난 나는 나도")
LISTENER_SUBJECTS = parse_word_set("너 넌 너는 너도 네가 니가 당신은 당신이 당신도")

SUBJECT_CHANGERS = re.compile(
    r"(?:(?<!화)면|니까|[는은인한]데|지만|[으되하이]니|때[는에도]?|때까지|때문에|[어아해돼라져]서|므로|도록"
    r"|[는은인한운른된]지|[어아해돼라]도|[다라]고|^경우(?:에는?)?)$"
)
ADVERBIAL_TOPIC = re.compile(r"(?:에|에서|에게|한테|으로|부터|까지|^때|보다)는$")
MODAL_NOUNS = re.compile(r"수[도가는]?$|거[야예에였니지]|[것겁]|줄$|적[이은도]?$|예정|중이|계획이|듯")
"""A verb before one of these has the subject of the sentence: 갈 수 있어."""
UNMARKED_SUBJECTS = parse_word_set("아기 애 애들 아이 강아지 고양이 동생")
"""Speech omits the particle after these: 강아지 밥 먹었어?"""
THIRD_PERSON_PRONOUNS = _parse_word_tuple("그는 그가 그녀 그들 걔 쟤 얘는 얘가")
TIME_TOPICS = parse_word_set(
    """내용은 사항은 방법은 문의는 우선은 일단은 처음엔 올해는 어제는 이번엔 오늘은 지금은 요즘은 내일은
    이제는 이번에는 주말에는 평소에는 보통은 같이 많이 없이"""
)
LISTENER_POSSESSED_NOUNS = re.compile(
    "(?:적|시간|관심|계획|질문|경험|약속|고민|생각|의향|의견|점|사항|계정)[이은]?"
)
EXPERIENCER_ADJECTIVES = parse_word_set(
    "바쁘 피곤하 괜찮 궁금하 힘들 불편하 아프 배고프 편하 외롭 심심하 답답하 막막하 지치"
)
LISTENER_LOCATIONS = parse_word_set("어디 어디에 집에 거기 거기에 자리에")
PERSONAL_DETAILS = parse_word_set("나이가 이름이 성함이 연락처가 생년월일이 직업이 고향이")
LISTENER_PREDICATE_NOUNS = parse_word_set("처음 회원 고민 걱정")

# Honorifics

_HONOURED = (
    "(?:[가-힣]{1,4}님|외?할머니|외?할아버지|시?어머니|시?아버지|엄마|아빠|이모|고모|삼촌|아저씨|아주머니|어르신|조부모"
    "|[그이저]분|[가-힣]{2}분|대통령|여왕)들?"
)
_NOT_LISTENER_TITLE = "(?!고객|회원|손님|여러분|사용자|당신|귀하|대부분|일부분)"
HONOURED_SUBJECT = re.compile(rf"^{_NOT_LISTENER_TITLE}(?:(?:{_HONOURED}|분들?)[이가은는도]|.+께서[는도]?)$")
HONOURED_NOUN = re.compile(_NOT_LISTENER_TITLE + _HONOURED)
LISTENER_TITLES = _parse_word_tuple("당신 고객님 회원님 손님 여러분 귀하 사용자 님")
BETWEEN_SUBJECT_AND_VERB = parse_word_set("잘 어디 언제 지금 안 아직 벌써 집에 오늘 어제")
BENEFACTIVE_VERBS = parse_word_set("주 도와주 보여주 알려주 들려주 빌려주 돌려주 가져다주")
IDIOMATIC_EAT_OBJECTS = _parse_word_tuple("마음 겁 욕 나이 골")
HUMAN_AGENT_VERBS = parse_word_set(
    """보 가보 해보 듣 사 쓰 먹 마시 읽 찍 배우 고르 만들 찾 받 보내 가져오 해내 다니 지내 입 일하 여행하
    주문하 구매하 구입하 검색하 사용하 이용하 선택하 신청하 예약하 결제하 입력하 방문하 문의하 요청하
    확인하 기대하 생각하 공부하 운동하 말하 기다리 걱정하 시작하 좋아하 원하 잊 잊어버리 잃어버리
    분실하 참석하 출근하 퇴근하 결정하 고민하 만나 쉬 자 식사하 다녀오 가지 알 키우 놓치"""
)
"""Verbs whose subject is a person even when they have no object."""
INTRANSITIVE_VERBS = parse_word_set(
    "시작하 이동하 열 닫 종료하 일하 여행하 지내 운동하 쉬 자 출근하 퇴근하 다니 다치 앉"
)
"""A topic before one of these is its subject, even if the verb also has a transitive use."""
MOTION_VERBS = parse_word_set("가 오 살 하 들어가")
"""Their subject is a person or a thing."""
BEFORE_LISTENER_MOTION = parse_word_set("뭐 왜 어디 어디에 어디서 어디에서 잘")
DAILY_LIFE_VERBS = parse_word_set("지내 일하 다니 살 먹 마시 생각하")
PROCEDURE_WORDS = parse_word_set("어떻게 어디서 어디에서 어디로 언제 언제까지")
ORDERING_VERBS = parse_word_set(
    "결제하 요청하 문의하 주문하 신청하 예약하 구매하 구입하 제안하 질문하 말하 언급하 지적하"
)
"""What a customer or correspondent has done, to which a message replies."""
FULFILMENT_VERBS = _parse_word_tuple(
    "환불 전달 발송 발행 발급 접수 완료 처리 확정 승인 첨부 출고 입고 품절 준비 반영 안내 답변 보내"
)
PERMISSIONS = parse_word_set("돼 된다 괜찮아 좋아")
OMITTED_SUBJECT_CONSTRUCTION = re.compile("면 |도 [돼된괜좋]| 거[야니지]|한 .|^원하는 .|^(?:참석할|올) 수")
"""A prefilter, which is matched against a word and the next one."""
COURTESY_STATEMENT = re.compile("^(?:수고|고생|애썼|많았|부탁|연락해)|(?:줘|줬어)요?$")
APOLOGY = re.compile(r"(?: (?:못해서?|정말|너무|진짜|대단히|진심으로))* (?:미안|죄송)")
VERB_HOMOGRAPHS = parse_word_set(
    """그리고 그런 이런 저런 어떤 무슨 모든 다른 같은 많은 좋은 있는 없는 있을 정말 제일 오늘 내일
    잘 안 건 걸 뭘 난 넌 날 널 전 절 한 그건 이건 그걸 이걸 일단 우선 시간 하지만 아니면 그러면
    가지고 데리고 당신 당신은 당신을 대한 위한 약간 훨씬 완전 동안"""
)
ADNOMINAL_ENDINGS = parse_word_set("ᆫ 은 는 ᆯ 을 던 려는")
SPEAKER_AS_RECEIVER = parse_word_set("나에게 나한테 내게 나를 날 저에게 저한테 제게 우리에게 우리한테")
LISTENER_POSSESSIVES = parse_word_set("네 니 너의 너 당신 당신의")
NON_BENEFACTIVE_OBJECTS = _parse_word_tuple("영향 상처 느낌 인상 밥 물을 먹이 힘을 점수")
NON_AGENTIVE_VERBS = parse_word_set(
    "위하 대하 통하 향하 비롯하 포함하 제외하 의하 뜻하 의미하 돌아가 나오 들어가 들 않 닮"
)
CONNECTIVES_WITH_SI = parse_word_set("면 으면 다면 ᆫ다면 는다면 려면 으려면 어야 는지 거나 기 지만 듯이")
NON_AGENT_NOUNS = _parse_word_tuple("것 거 건 게 걸 적 때 땐 후 뒤 다음 동안 곳 수 법 방법 데 이유 경우 필요")
CONJECTURE_HEADS = _parse_word_tuple("듯 뻔 만하 만한 리가")
CLAUSE_HEADS = (*NON_AGENT_NOUNS, "점", "부분", "날")
PERSON_NOUNS = _parse_word_tuple(
    "누나 언니 오빠 동생 남편 아내 아들 직원 사람 친구 애 아이 남자 여자 분 이들 배우 선수 작가 감독 가수"
)
RESPECTFUL_VERBS = {"계시": "있", "주무시": "자", "잡수시": "먹", "드시": "들"}
HUMBLE_VERBS = {
    "드리": ("주", "VV"),
    "도와드리": ("도와주", "VV"),
    "여쭈": ("묻", "VV-I"),
    "여쭙": ("묻", "VV-I"),
    "여쭤보": ("물어보", "VV"),
    "뵙": ("보", "VV"),
    "뵈": ("보", "VV"),
    "찾아뵙": ("찾아가", "VV"),
    "찾아뵈": ("찾아가", "VV"),
}
NOUNS_WITH_DEURIDA = parse_word_set(
    """부탁 연락 감사 말씀 사과 축하 전화 안내 문의 질문 추천 설명 요청 인사 약속 답변 권장 보고 전달
    공유 회신 송부 제안 소개 초대 당부 공지 기원 응원 방문 양해 제출 발송"""
)
HUMBLE_ACTS = parse_word_set("부탁하 사과하 연락하 말하")
"""With the listener as their recipient, their 하다 becomes 드리다."""
COLLOCATES_OF_DEULDA = re.compile(
    r"(?:마음|맘|잠자리)에|(?:생각|느낌|기분|나이|잠|힘|비용|돈|의문|의심)[이가은는도]?"
    r"|(?:예|손|팔|다리|고개|가방|짐|보험|적금|상자|우산)[을를에]?"
)
DRINKS = re.compile("(?:커피|[녹홍]?차|물|술|맥주|와인|음료수?|주스|우유|잔|모금)[을를은는도만씩]?")
PREFERENCE_MODIFIERS = parse_word_set(
    "좋아하는 좋아하던 좋아했던 싫어하는 선호하는 원하는 즐기는 싶은 추천하는"
)
LISTENER_SET_CLAUSES = parse_word_set("괜찮으면 괜찮다면 원하면 원한다면 보다시피 알다시피 알겠지만")
RESPECTFUL_STEMS = _parse_word_tuple("계시 주무시 잡수시 드시")
HONORIFIC_SPELLING = re.compile(
    r".[시신실셔셨심십]|드[리린릴려렸립]|여[쭤쭙쭈]|[뵙뵐봬뵈]|말씀[하해했합한할]"
)
"""Matches every honorific or humble verb form, and some other words."""
HONOURED_RECIPIENT = re.compile(r"(?:께|(?:머니|버지|분|님|분들)(?:에게|한테|를|을))[는도]?$")
RECIPIENT_SUFFIXES = _parse_word_tuple("에게 한테 들을 그를 녀를")
PLAIN_PARTICLES = {"님께서": "님이", "님께서는": "님은"}
PLAIN_NOUNS = {"말씀": "말", "성함": "이름", "연세": "나이", "생신": "생일"}
RESPECTFUL_NOUN = re.compile(f"({'|'.join(PLAIN_NOUNS)})([이가은는을를과와도에의]?|이면|대로)")
SPEECH_NOUN = re.compile("말(이|은|을|에|도|대로|처럼)")
NON_FINAL_ENDING = re.compile(
    r"(?:[던면고]|[어아해여봐와워려써가사내러라]야|지만|는지|거나|기엔|다시피|듯이|줘서|주어서|주지|기|[어아해여봐와워려써가사내러라]도)$"
)
NOUN_WITH_PARTICLE = re.compile(
    r"(?:.들은|[것건람음일간님분]은|[에서로와과나너저리]는|.들을|[것점람님분]을|[라다]고|(?<!고)(?<!부)(?<!누)를)$"
)
THANKS = re.compile(r"(?: (?:정말|너무|진짜|대단히|진심으로))* (?:고마|고맙|감사|기뻐|기쁘|든든)")
BENEFACTIVE_FORM = re.compile(r"[줄준]$|주[는면지]$|준다면$|줘서$|주어서$|^물어[보볼]")
AUXILIARIES_AFTER_GO = _parse_word_tuple("있 계 싶 나 말")

# Pronouns

_PARTICLES = (
    "(?:에게|한테|보다|처럼|만큼|같이|하고|밖에|부터|까지|마저|조차|뿐|"
    "다운|답게|랑|와|과|이랑|로|으로|에게서|한테서|께서|께|에|로서|으로서|로부터|으로부터|야말로|이야말로)?"
    "(?:는|은|도|만|의|를|을|이|가|만은|만의|만을|만이|라면|이라면|라도|이라도)?"
)
PRONOUN = re.compile(
    f"(나|저희들?|저|너희들?|너네들?|너|당신들|당신네|당신|여러분들?|귀하|고객님|회원님|님들|님)({_PARTICLES})(요?)"
)
PLAIN_FIRST_PERSON_FORMS = {
    "난": "전",
    "날": "저를",
    "내": "제",
    "내가": "제가",
    "내게": "제게",
    "내겐": "제겐",
    "내게는": "제게는",
    "내게도": "제게도",
    "나에겐": "저에겐",
    "나한텐": "저한텐",
    "내껀": "제 건",
    "내것": "제 것",
    "내것은": "제 것은",
    "내것이": "제 것이",
    "내꺼": "제 거",
}
POLITE_FIRST_PERSON_FORMS = {
    polite: plain for plain, polite in PLAIN_FIRST_PERSON_FORMS.items() if plain != "날" and " " not in polite
} | {"절": "날"}
PLAIN_SECOND_PERSON_FORMS = {
    "넌": "당신은",
    "널": "당신을",
    "네가": "당신이",
    "니가": "당신이",
    "네게": "당신에게",
    "니": "당신",
    "너네": "당신",
    "너에겐": "당신에겐",
    "너한텐": "당신한텐",
}
PRONOUN_COUNTERPARTS = {
    "나": "저",
    "저": "나",
    "저희": "우리",
    "저희들": "우리들",
    "너": "당신",
    "당신": "너",
    "귀하": "너",
    "당신네": "너네",
    "님": "너",
    "고객님": "너",
    "회원님": "너",
}
PLAIN_PRONOUN_STEMS = ("나", "너", "너희", "너희들", "너네", "너네들")
PRONOUN_INITIALS = frozenset("나난날내저전절제너넌널네니당여귀님고회응예넵")
PREDICATE_PRONOUN = re.compile("(나|너|저|당신)(?:이?(야|[예에]요)|(입니[다까])|(?:였|이었)(.+))")
VOCATIVE_NAME = re.compile(".{2,3}[아야]|야")
PLAIN_WE = re.compile(f"우리{_PARTICLES}|우린")
NON_PRONOUNS = parse_word_set("나가 저가 저만큼 저만의")
PRONOUNS_AT_CLAUSE_START = parse_word_set("나 난 나는 나도 내 제")
AFTER_NON_POSSESSIVE = _parse_word_tuple("때문 같 말고 혼자 없이 자신")
PRONOUN_HOMOGRAPHS = parse_word_set(
    "나 난 날 나는 나도 나와 나와도 나라면 나라도 나로 내 저 전 절 제 널 니 저하고"
)
"""Also a verb, a noun or a determiner: 화가 나, 기간 내, 저 사람, 전 세계, 제 3장."""
NOT_AFTER_PRONOUN = {
    "전": _parse_word_tuple(
        """세계 국민 지역 직원 대통령 남편 여자친구 남자친구 여친 남친 단계 총리 장관 상품 품목 제품 매장
        지점 구간 좌석 객실 과정 연령 분야 기종 메뉴 회원 고객 노선 부서 사원 임직원 직장"""
    ),
    "제": ("때", "시간에", "기능", "값", "성능", "맛"),
}
AFTER_SPEAKER_JEO = _parse_word_tuple(
    """지금 오늘 내일 어제 방금 아까 이번 다음 지난 요즘 이제 먼저 혼자 사실 진짜 정말 잠깐 곧 벌써 아직
    주말 올해 질문 부탁 약속 감기 밥 점심 저녁 퇴근 출근 도착 휴가 화장실 자신 역시 또한 때문 대신
    같은"""
)
AFTER_DEMONSTRATIVE_JEO = _parse_word_tuple(
    """사람 분 애 아이 남자 여자 친구 집 건물 차 산 나무 가게 식당 문 길 옷 그림 별 하늘 바다 쪽 앞 뒤 안
    밖 정도"""
)
INTERFACE_POSSESSION = re.compile(
    r"(?:정보|계정|파일|프로필|보관함|드라이브|주문|위치|기기|쿠폰|페이지|라이브러리|컴퓨터|예약|활동|지갑|설정|폴더|문서|강의실|목록)"
    r"(?:에서|에|으?로|[을를의])?"
)
INTERFACE_ONLY_NOUNS = _parse_word_tuple("보관함 드라이브 라이브러리 강의실 페이지")
BOUND_NOUNS_AFTER_POSSESSOR = parse_word_set("덕분이야 덕분에 거 거야 거니 탓이야")
ADVERTISED_FIRST_PERSON = re.compile(
    "나만의|(?:나에게|나한테|내게|내 [가-힣]+에) (?:딱 |꼭 )?(?:맞는|어울리는)|나를 위한"
)
INTERFACE_PARTS = _parse_word_tuple("메뉴 탭 화면 페이지 내역 관리")
NADA_SUBJECTS = parse_word_set(
    "화 기억 생각 냄새 소리 짜증 고장 사고 열 신 겁 눈물 불 땀 맛 시간 소문 오류 에러"
)
COUNTERS = _parse_word_tuple(
    """개의 개를 개가 명의 명이 명을 명은 가지 번째 마리 시간 시에 살이 달러 차례 군데 종류 자리 배가
    배로 권을 권의 명용 식구 남매 형제 자매 개월 자릿수 단계 계절 잎 글자 주간 차선 바퀴 조각 켤레
    송이 그루 걸음"""
)
AFTER_FOUR = parse_word_set(
    "개 명 번 시 살 달 권 장 대 잔 배 곳 편 사람 번은 번을 번의 개는 명과 곳의 편의 장의 대의"
)
AFTER_YES = _parse_word_tuple("감사 고맙 고마 알겠 맞 그렇 안녕 죄송 물론")
AFTER_DEMONSTRATIVE = _parse_word_tuple("멀리 높이 너머 위 아래 끝")
INCLUSIVE_WE_NOUNS = _parse_word_tuple(
    "나라 말 민족 사회 모두 둘 인간 인류 지구 은하 몸 안에 속에 삶 시대 세대 주제 대화 사이 관계 우정"
)
INCLUSIVE_WORDS = parse_word_set("같이 함께 모두 모두가 둘 둘이 둘다 서로 다 너와 너랑")
LISTENER_AS_OTHER_PARTY = parse_word_set("너를 널 너에게 너한테 네게 너의 네가 너희를 너희에게")
INTERJECTIONS = parse_word_set("아 어 오 음 하하 네")
SPEAKER_GROUP_NOUNS = _parse_word_tuple(
    """가족 집 엄마 아빠 어머니 아버지 부모 할머니 할아버지 남편 아내 아들 딸 형 누나 언니 오빠 동생 회사
    매장 가게 제품 서비스 고객 호텔 웹사이트 정책 강아지 고양이 팀 부서 쪽 측 앱 브랜드 병원 식당 카페
    센터 직원 담당 사무실 학원 상품 홈페이지 사이트 쇼핑몰 은행 기사 상담 뉴스레터 연구소 숙소 공장
    본사"""
)

# Glossary

VERB_GLOSSES = """
가: go went gone visit head leave been | 오: come came visit | 다니: go went attend | 들어가: go enter log
돌아가: return go | 방문하: visit | 여행하: travel | 도착하: arriv | 떠나: leav left | 출발하: depart leav
보: see saw watch look check view read | 듣: hear listen | 읽: read
알: know knew understand understood aware | 모르: know | 이해하: underst | 기억하: rememb recall
생각하: think thought consider | 느끼: feel felt | 믿: believ trust | 원하: want wish like prefer
좋아하: like love enjoy favo | 싫어하: hate dislike | 즐기: enjoy | 걱정하: worr | 기대하: expect rely hope
잊: forg | 잊어버리: forg | 잃어버리: lose lost | 말하: say said tell told mention talk speak mean
이야기하: talk tell told | 얘기하: talk tell told | 언급하: mention | 설명하: explain describ | 묻: ask
물어보: ask | 문의하: ask inquir contact | 요청하: ask request | 연락하: contact call reach
전화하: call phone | 알리: tell told let give gave inform notif | 부르: call give sing
하: do did make made play | 만들: make made creat build | 시작하: start begin began | 끝내: finish
마치: finish complet | 완료하: finish complet | 계속하: continu keep | 기다리: wait hold stay
사: buy bought purchas get | 구매하: buy bought purchas | 구입하: buy bought purchas | 팔: sell sold
주문하: order | 예약하: book reserv | 결제하: pay paid | 지불하: pay paid | 내: pay paid | 납부하: pay paid
벌: earn make | 받: get got receiv take | 얻: get got earn | 보내: send sent spend spent
제공하: provid give gave | 신청하: appl request sign | 가입하: join sign subscrib
등록하: regist sign enrol | 취소하: cancel | 선택하: select choos chose pick | 고르: choos chose pick
결정하: decid | 정하: decid set | 쓰: use using writ wrote spend spent | 사용하: use using
이용하: use using | 입력하: enter typ input put | 확인하: check verif confirm see
찾: find found look search | 검색하: search | 변경하: chang modif switch | 바꾸: chang switch | 추가하: add
삭제하: delet remov | 저장하: sav stor | 설치하: install | 설정하: set config | 연결하: connect link
클릭하: click | 누르: press click tap push | 열: open | 닫: clos | 켜: turn | 끄: turn | 로그인하: log sign
제출하: submit | 작성하: fill writ | 가져오: bring brought | 가져가: take took bring
가지: have had get got | 넣: put | 놓: put | 두: put leav keep | 타: take took rid fly | 입: wear wore
먹: eat ate hav | 마시: drink drank | 자: sleep slept | 쉬: rest relax | 살: liv | 머물: stay | 머무르: stay
묵: stay | 지내: do stay | 일하: work | 공부하: stud | 배우: learn | 만나: meet met | 놀: play hang
겪: experienc | 경험하: experienc | 준비하: prepar | 처리하: handl process | 추천하: recommend | 돕: help
찍: take took | 키우: rais hav keep | 운전하: driv | 시도하: try tri | 참여하: join participat
계산하: calculat | 납입하: pay paid | 예상하: expect | 업그레이드하: upgrad | 다운로드하: download
"""
"""Each Korean verb with the prefixes of its English equivalents."""
