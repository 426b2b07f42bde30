"""Vietnamese word tables. An underscore joins the syllables of one word.

`X_AFTER` and `AFTER_X` hold the words that follow the word in question, and `X_BEFORE` and `BEFORE_X` those
that precede it.
"""

import re

from teinei.grammar.tokens import parse_word_set


def _parse_phrases(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


DEFAULT_FORMAL_ADDRESS = "quý vị"
# With quý these address the reader, and have no familiar counterpart.
HONORED_GROUPS = (
    "công ty", "cơ quan", "đối tác", "phụ huynh", "độc giả", "khán giả", "thính giả", "cổ đông", "thầy cô"
)  # fmt: skip
# Every word that may carry a register.
CANDIDATE_PATTERN = (
    r"qu[ýí]\s(?:vị\svà\scác\sbạn|vị|khách(?:\shàng)?|anh\s?/?\s?chị|ông\s?/\s?bà"
    rf"|{'|'.join(HONORED_GROUPS)})"
    r"|anh\s?/\s?chị|ông\s?/\s?bà|vui\slòng|hân\shạnh"
    "|bạn|cậu|mày|tớ|tao|mình|ạ|dạ|vâng|ừ|ừm|ờ|thưa|kính|xin|anh|chị|ông|bà|cô|ngài"
)

# bạn: "you" or "friend"

FRIEND_AFTER = _parse_phrases(
    """bè ấy hữu trai gái đời nhậu cũ nối_khố tri_kỷ tri_kỉ tri_âm chí_cốt chí_thân tâm_giao vong_niên
    qua_thư cùng_phòng cùng_lớp cùng_trường cùng_khóa cùng_khoá cùng_nhà cùng_bàn cùng_lứa cùng_trang
    cùng_tuổi cùng_đội đồng_minh đồng_nghiệp đồng_môn đồng_trang đồng_lứa đồng_hương đồng_niên
    đồng_học học_cũ thời_thơ thuở lâu_năm hay_thù hoặc_thù và_thù"""
)
LIKELY_FRIEND_AFTER = _parse_phrases(
    """thân tình của tôi tớ tao mình hắn nó họ ta em anh cô ông bà con tốt mới_quen nhỏ trẻ nam nữ già
    hiền diễn hàng đồng_hành chung khác này kia đó nào học_sinh sinh_viên nhân_viên thanh_niên thanh_thiếu
    thiếu_nhi độc_giả"""
)
STILL_YOU_AFTER = _parse_phrases(
    """thân_mến thân_thiện thân_yêu tình_cờ tình_nguyện tình_trạng tình_hình diễn_tả diễn_đạt diễn_giải
    hàng_ngày hàng_tuần hàng_tháng hàng_năm tốt_hơn tốt_nghiệp tốt_bụng tốt_nhất tốt_quá trẻ_hơn
    nhỏ_hơn già_đi già_hơn con_số con_đường khác_biệt khác_với hữu_ích hàng_loạt hàng_giờ chung_tay
    hàng_chục hàng_trăm hàng_ngàn hàng_nghìn hàng_triệu
    chung_sống nhỏ_tuổi trẻ_tuổi trẻ_trung trẻ_lại trẻ_đẹp tốt_lên khác_đi"""
)
FRIEND_BEFORE = parse_word_set("những đứa thằng lũ đám bọn tụi bè đôi bầu vài chúng")
LIKELY_FRIEND_BEFORE = _parse_phrases(
    """người kết tình một hai ba bốn mấy nhiều ít nhóm hội cô anh ông bà cậu chị nước đội số thành mọi mỗi
    từng"""
)
STILL_YOU_BEFORE = _parse_phrases(
    """mọi_người con_người bao_nhiêu liên_kết cam_kết tổng_kết cơ_hội xã_hội hoàn_thành chân_thành số_một
    lần_một tiếng_anh thứ_hai thứ_ba tham_số thông_số con_số chỉ_số mã_số nhiệt_tình vô_tình đất_nước
    cả_hai bước_một bước_hai bước_ba tháng_một tháng_hai tháng_ba lần_hai lần_ba"""
)
PREDICATE_STARTS = parse_word_set(
    """đã đang sẽ muốn cần vừa phải nên chọn biết thích yêu tin dùng nhập theo gặp có không
    mời gửi gọi chặn đặt chưa tạo uống mua đăng quản tham sử cài lưu nhận tìm càng thương"""
)
LINKING_WORDS = parse_word_set("là làm có các với và cùng")
PREPOSITIONS = parse_word_set("của cho với")
# các bạn is "they" for young people who were just named.
YOUNG_PEOPLE = re.compile(
    r"\b(?:(?:những|các|nhiều) (?:học sinh|sinh viên|học viên|em|bé|bạn (?:trẻ|nữ|nam|nhỏ))|thầy cô và)\b"
)
# bạn is the first object of these, so the word after it starts the second: tặng bạn con gấu.
DITRANSITIVE_VERBS = parse_word_set("gửi tặng trả đưa cấp chúc")
SECOND_OBJECT_STARTS = parse_word_set("con hàng tình")
# Before bạn and a capital, which may be the listener's name or the next phrase.
BEFORE_NAMED_LISTENER = DITRANSITIVE_VERBS | _parse_phrases("chào cảm_ơn gọi mời hẹn gặp")
# As imperatives, these cannot have the listener as their object.
BEFRIENDING_VERBS = _parse_phrases("thêm tìm rủ chọn xóa xoá chặn giới_thiệu gắn_thẻ")
# bạn đọc is "reader" and bạn học "classmate" before these, and else "you read" and "you study".
FRIEND_BY_ACTIVITY = re.compile(r" (?:đọc|học|chơi) (?:của|có thể|thân mến|gần xa)\b", re.IGNORECASE)
PASTIME_WITH = re.compile(r"\b(?:chơi|học|nhau|nhậu) (?:với|cùng) $")
# After one of the first, one of the second may be the predicate of "you": khi bạn già.
CLAUSE_GOVERNORS = parse_word_set("khi nếu dù lúc làm khiến giúp")
PREDICATIVE_MODIFIERS = parse_word_set("già trẻ nhỏ tốt khác hiền")
FRIEND_QUALITIES = _parse_phrases("trung_thành thân_thiết đáng_tin lý_tưởng xấu")
# bạn is the classifier of a young employee.
STAFF_TITLE = re.compile(r" (?:(?:tư vấn|hướng dẫn|kỹ thuật|giao dịch) viên|lễ tân|shipper|thu ngân)\b")
_THIRD_PERSONS = """
    nó hắn anh_ấy chị_ấy cô_ấy cậu_ấy em_ấy ông_ấy bà_ấy anh_ta cô_ta cậu_ta cậu_bé cô_bé thằng_bé con_bé
    em_bé đứa_trẻ bé trẻ học_sinh em_học_sinh con_tôi con_trai con_gái em_trai em_gái anh_trai chị_gái
    lan nam hoa minh hùng tuấn linh hà hương dũng huy ngọc thảo
"""
NARRATIVE_SUBJECT = re.compile(
    rf"(?:(?:hôm|tối|sáng|chiều) (?:qua|nay) )?(?:{'|'.join(sorted(_parse_phrases(_THIRD_PERSONS)))}) "
)
# A promise, a notification and reported speech tell the listener what a third person does for them.
MESSAGE_CUE = re.compile(
    r"\b(?:sẽ|có thể|muốn|vừa|gửi|nhắc|mời|thêm|theo dõi|chặn|thích|trả lời|gắn thẻ|liên hệ|cho phép"
    r"|đã chia sẻ|nói|bảo|rằng|nếu|khi|mà|là|mình)\b|^nó (?:giúp|cho|làm|khiến)\b"
)
EXISTENTIAL_CO = _parse_phrases("có nếu_có khi_có được_có chỉ_có")
BEFORE_BEING_FRIENDS = _parse_phrases(
    "chúng_ta chúng_tôi chúng_mình họ hai_người vẫn vẫn_sẽ chỉ từng mãi luôn"
)

# Other words for "you" and "I"

NOT_YOU_AFTER = {
    "cậu": _parse_phrases(
        "ấy ta bé con nhóc học_sinh bạn em trai út cả chủ ấm ruột mợ của tôi thanh_niên thiếu_niên này"
    ),
    "mày": _parse_phrases("mò râu đay râm"),
    "quý vị": _parse_phrases("trí"),
}
NOT_YOU_BEFORE = {
    "cậu": parse_word_set("một những mấy hai ông người cô bà dì chú cu"),
    "mày": parse_word_set("lông cau nhíu chau mặt chân nhướn nhướng kẻ ăn đôi hàng mi"),
    "quý vị": parse_word_set("yêu kính đáng rất"),
    "quý khách": parse_word_set("yêu đáng vị một rất"),
    "quý khách hàng": parse_word_set("yêu đáng rất"),
}
PLURAL_MARKERS = parse_word_set("các chúng tụi bọn")
FAMILIAR_I_COMPOUNDS = _parse_phrases(
    "đầy_tớ tôi_tớ thầy_tớ chủ_tớ thanh_tao tao_nhã tao_ngộ tao_đàn tao_loạn mình_mẩy"
)
BEFORE_REFLEXIVE = parse_word_set(
    """của một tự chính thân riêng giật rùng ẩn thu hết trở chuyển vươn hòa hoà nghiêng đắm dầm bực cửa
    giấu ngâm xăm gồng quên nhà nước"""
)
"""After these *mình* is "self", "body" or "our own"."""
ANTECEDENTS = parse_word_set(
    "tôi tui tớ tao ta bạn cậu mày vị khách anh chị ông bà cô em họ nó hắn ai người hãy đừng tự cháu"
)
BEFORE_FAMILIAR_I = parse_word_set("ừ ờ ồ à ôi ừm không vâng")
BEFORE_NEW_SUBJECT = _parse_phrases("thì nhưng rồi cho_nên sau_đó")
# Conjunctions and adverbials of time, which may precede the subject.
_OPENING_WORDS = """
    nếu vì nên nhưng mà thì và rồi còn vậy thế khi lúc để sau trước đó đấy ấy đến tới từ vào trong hôm nay qua
    kia mai mốt ngày sáng trưa chiều tối đêm tuần tháng năm cuối đầu này thứ chủ nhật hai ba tư sáu bảy tám
    chín mười giờ phút bây hiện tại lát tí chút xíu nữa nãy hồi dạo lần thật thực ra sự tiếc là chắc có lẽ xin
    lỗi ừ ok
"""
CLAUSE_OPENING = re.compile(rf"(?:(?:{'|'.join(dict.fromkeys(_OPENING_WORDS.split()))}|\d+)\s+)*")
INCLUSIVE_CUE = re.compile(r" (?:cùng|hãy)\b| đi thôi\b|[^,]*\bnhau\b|[^,]* ạ ?\?")
BEFORE_ADDRESSEE = re.compile(
    r"\b(?:(?:gửi|gọi|báo|nhắn|đưa|nói|chuyển)(?: \w+){0,4} (?:cho|với)"
    r"|gửi|gọi|báo|nhắn|đợi|chờ|giúp|giùm|hộ)\s+$"
)
PERSON_OBJECT_VERBS = parse_word_set("nhớ hiểu tin yêu thích ghét nghe thấy gặp hỏi quên")
AFTER_FINAL_OBJECT = parse_word_set("không chứ chưa nhé nha")
AFTER_LET_ME = parse_word_set("mượn xem gửi đặt nhờ")
REQUEST_OPENING = re.compile(r"(?:bạn |cậu )?(?:cứ |nhớ |hãy )?(?:gửi|gọi|báo|nhắn|đợi|chờ)\b")
PROPOSAL_CUE = re.compile(r"(?!.*\b(?:sẽ|đã|đang|bạn|cậu)\b).* (?:nhé|nha|thôi|đi|không)[.!?]")
REQUEST_CUES = (" nhé", " nha.", " nha!", " được không", " với.", " với!")
SUBJECT_ENDS = parse_word_set("là bị đã đang sẽ vẫn chưa không có hơi rất")
KIN_TERMS = parse_word_set("anh chị ông bà cô ngài")
NOT_KIN_ADDRESS_AFTER = parse_word_set(
    """ấy ta trai gái em chị họ rể dâu ruột nội ngoại bà cả hùng chàng nàng bé giáo chủ già cụ của tôi
    đơn lập đặc đọng độc đào ngữ quốc này kia đó bạn con dì chú bố mẹ vợ chồng xã hoàng trùm"""
)
NOT_KIN_ADDRESS_BEFORE = parse_word_set(
    "tiếng nước người một những hai ba mấy đàn quốc ông anh thầy quý vị ở tại"
)
OTHER_WORDS_FOR_YOU = KIN_TERMS | parse_word_set("em con cháu bác chú dì cụ thầy ngươi mi bạn cậu mày")
FAMILIAR_TITLES = {"ông": "anh", "bà": "chị", "cô": "chị"}
RESPECTFUL_TITLES = {"anh": "ông", "chị": "bà"}
CONVERSATION_CUES = ("?", "tớ", "nhé", "nha", " ơi", " đi.", " đi!", "cảm ơn", "chào cậu")
PRONOUN_TAO = re.compile(r"(?<!thanh )\btao\b")

# Vocatives

VOCATIVE = re.compile(
    r"(?:kính\s)?thưa\s(?:qu[ýí]\s(?:vị|khách(?:\shàng)?|ông|bà)|anh|chị|ông|bà|cô|ngài)\b"
    r"(?=\s?(?:[^\w\s]|ạ\b|$)|\n)",
    re.IGNORECASE,
)
HONORED_VOCATIVES = _parse_phrases(
    """chủ_nhân bệ_hạ điện_hạ hoàng nữ_hoàng công_chúa lãnh_chúa đức đại_nhân tướng_quân chỉ_huy
    tiểu_thư phu_nhân thầy sư_phụ bác bác_sĩ giáo_sư giám_đốc chủ_tịch sếp cha mẹ bố ba má cụ chú dì"""
)
TITLE_AND_NAME = re.compile(r" (?:anh|chị|ông|bà|cô|ngài) [A-ZĐ]")
CLAUSE_FINAL_TERM = re.compile(r" qu[ýí] (?:vị|khách)(?= (?:và|nhưng)\b)(?! và các)")

# Particles

NOT_YES_AFTER = {
    "dạ": parse_word_set("dày con quang hội tiệc khúc hương cỏ yến lan minh múi tổ lá vũ"),
    "vâng": parse_word_set("lời theo phục mệnh lệnh dạ"),
}
BEFORE_REQUEST = _parse_phrases("thì nên vậy bạn quý_vị quý_khách khách_hàng anh chị có_thể và")
BEFORE_PLEASED = parse_word_set(
    "rất làm được không chẳng đã sẽ cũng thấy thật khá hơi cho để mẹ cha họ tôi ấy nó ta"
)
AFTER_PLEASED = parse_word_set("với vì khi lắm quá về hơn nhất là")
AFTER_COURTEOUS_XIN = _parse_phrases(
    """hãy đừng cảm_ơn cám_ơn chúc mời chân_thành lưu_ý thông_báo hỏi kính trân_trọng chào cho_tôi cho_biết
    cho_hỏi gửi liên_hệ giới_thiệu"""
)
# Software and shops say these to bạn too.
AFTER_STANDARD_XIN = _parse_phrases(
    "chào cảm_ơn cám_ơn chúc mời chân_thành lưu_ý thông_báo vui_lòng gửi liên_hệ giới_thiệu"
)
AFTER_COURTEOUS_KINH = parse_word_set("gửi chào chúc mong mời báo đề")
QUESTION_WORDS = parse_word_set("không chưa gì nào sao đâu ai mấy nhiêu bao chứ à hả nhỉ ư chăng nhé hay")
FAMILIAR_QUESTION_PARTICLES = parse_word_set("à hả á hở hử")
FINAL_PARTICLES_WITHOUT_A = parse_word_set("ạ nhỉ ư chăng ha hen")
BEFORE_POLITE_YES = parse_word_set("dạ vâng à ồ")
REQUEST_WORDS = parse_word_set("xin hãy vui muốn chắc còn")
IMPERATIVE_PARTICLES = parse_word_set("hãy đừng")
