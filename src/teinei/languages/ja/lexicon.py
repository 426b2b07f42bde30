"""Japanese word tables. A table of lemmas uses UniDic's spellings."""

import re
from typing import NamedTuple

from teinei.grammar.tokens import parse_word_set


def _parse_pairs(table: str) -> dict[str, str]:
    return dict(pair.split(">") for pair in table.split())


# Punctuation

TERMINATORS = frozenset("。．.!！?？")
QUESTION_MARKS = frozenset("?？")
COMMAS = frozenset("、,，")
OPENING_PARENTHESES = frozenset("（(")
CLOSING_PARENTHESES = frozenset("）)")
# Signs that join words or open a quotation. Any other sign, such as … or ♪, ends a sentence.
JOINING_SIGNS = frozenset("「『【[［〈《“\"'‘・/／&＆+＋=＝#＃$¥￥%％」』】]］〉》”’→`")
CODE_SIGNS = frozenset("-\\<{*_")

# The plain and polite styles

LINKING_PARTICLES = parse_word_set("が けれど から")
SUBJECT_PARTICLES = parse_word_set("は が も ちゃ じゃ")
PREDICATIVE_ADVERBS = parse_word_set("そう どう なぜ もちろん だけ まだ どれ")
# Adjectival nouns that the dictionary lists as nouns, and that end a sentence with no subject too.
VERDICT_NOUNS = parse_word_set("だめ ダメ 駄目 無理")
OPT_OUT_ADVERBS = parse_word_set("今 今後 次回")
CONDITION_NOUNS = parse_word_set("場合 時 とき 際 後 前 中 間")
CATAPHORIC_NOUNS = parse_word_set("次 以下 下記")
DEICTIC_TIMES = parse_word_set("今日 明日 あした 今夜 今晩 今朝 来週 来月 来年 今度 そろそろ 毎朝 毎晩")
CONVERSATIONAL_WORDS = parse_word_set("""
    めっちゃ めちゃ めちゃくちゃ すごく すごい マジ まじ ほんと ホント やっぱ やっぱり ちょっと たぶん 多分
    きっと まあ って けど なんて 僕 君
""")
# Lemmas of stative verbs that end labels and notes: 詳しく知る, 送料による.
LABEL_VERBS = parse_word_set("知る 因る 貰う 込む")
ENGLISH_FUTURE_CUES = parse_word_set("will won am going tomorrow every")
ENGLISH_FINITE_VERBS = parse_word_set("""
    is isn are aren was wasn were has hasn have haven do don does doesn can cannot could couldn will won must
""")
WHY_PATTERN = re.compile("なぜ|何故|どうして|なんで|何で")
# The stem of these verbs ends in い before ます: なさいます.
I_STEM_VERBS = ("なさる", "為さる", "くださる", "下さる", "いらっしゃる", "おっしゃる", "仰る", "ござる")
# These are used only with ます, so they stay as they are where no ordinary verb could replace them.
MASU_ONLY_VERBS = parse_word_set("御座る 恐れ入る 参る 致す 申す 申し上げる 存ずる 承る")
POLITE_BY_COLLOQUIAL_ENDING = _parse_pairs("""
    でしょ>でしょう っす>です だって>ですって なきゃ>なければなりません なくちゃ>なくてはいけません
    そっ>そうです ちょうだい>ください 頂戴>ください
    待ってて>待っていてください 見てて>見ていてください
""")
ARU = parse_word_set("ある 有る 在る")
SURU_WITH_SA = parse_word_set("愛する 訳する 略する 属する 適する 要する 託する 課する 害する")
STEM_SPELLINGS = {
    "話": "話し",
    "問合せ": "問い合わせ",
    "申込": "申し込み",
    "申込み": "申し込み",
    "支払": "支払い",
}
# A form that two verbs share, and the verb that each particle before it points to.
HOMOGRAPHS = {
    "行っ": {"を": "行う", "に": "行く", "へ": "行く", "まで": "行く", "て": "行く"},
    "通っ": {"を": "通る", "が": "通る", "へ": "通う"},
    "降り": {"を": "降りる", "から": "降りる"},
}
CONTRACTIONS = {
    "てる": "ている",
    "でる": "でいる",
    "ちゃう": "てしまう",
    "じゃう": "でしまう",
    "ちまう": "てしまう",
    "とく": "ておく",
    "どく": "でおく",
}
# With ない these verbs make adjectives, which have no form in ません.
ADJECTIVES_IN_NAI = parse_word_set("つまら 詰まら くだら 下ら やりきれ 物足り いたたまれ")
# These take ありません with no particle. After another noun, ない may be part of a word: もったいない.
NOUNS_WITH_ARIMASEN = parse_word_set(
    "申し訳 訳 わけ 問題 間違い 違い ちがい 関係 必要 心配 こと 事 仕方 しかた 意味 興味 はず"
)
# Lemmas of verbs that have no imperative, and that label no button.
STATIVE_VERBS = parse_word_set("""
    居る 有る てる 成る 出来る 分かる 思う 知る 見える 聞こえる 困る 違う 要る 似る 過ぎる 仕舞う ちゃう
    れる られる 疲れる 遅れる 驚く 足りる 掛かる 感ずる 助かる 降る 込む 無くなる 貰う 頂く 因る つく 関する
    対する 就く
""")
# States that one can also be told to avoid: 遅れるな is "I will be late" or "don't be late".
AVOIDABLE_STATES = parse_word_set("遅れる 驚く 思う 成る 過ぎる 貰う 居る れる られる")
# After に or を, the て-form of these verbs is a particle and asks for nothing: 日曜を除いて.
PARTICLE_VERBS = parse_word_set("""
    を除い をのぞい を含め を通じ をめぐっ を巡っ に向け に比べ に加え に応じ に基づい に沿っ に際し におい
    につれ にとっ にわたっ に備え に先立っ とし
""")
WRITTEN_REQUEST_NOUNS = parse_word_set(
    "参照 留意 注意 確認 検討 提出 了承 承知 連絡 報告 記入 参加 出席 持参 一読 配慮 徹底 周知 対応 活用"
)
REPORTING_VERBS = parse_word_set(
    "言う 述べる 話す 語る 答える 聞く 伝える 主張 説明 発表 報告 指摘 書く 尋ねる 叫ぶ 仰る"
)
# After a comma these start a new sentence, where other words may continue a noun phrase.
SENTENCE_OPENERS = tuple(
    "でも だから しかし だけど だって それで ほら だが ただ つまり なぜなら そして それに".split()
)
LENGTHENING_MARKS = "〜～ーっッ"
LAUGHTER = parse_word_set("笑 泣 汗 w ww www ｗ ｗｗ ｗｗｗ")

# The particles that end a plain sentence, and what is left of them after です or ます.
POLITE_PARTICLES = {
    **{particle: particle for particle in ("", "よ", "ね", "ねえ", "ねぇ", "よね", "か", "かね", "っけ")},
    **dict.fromkeys(("ぞ", "ぜ", "さ", "わよ"), "よ"),
    **dict.fromkeys(("な", "なあ", "なぁ", "わね"), "ね"),
    **dict.fromkeys(("よな", "わよね", "よなあ", "よねえ"), "よね"),
    **dict.fromkeys(("かい", "い", "かよ"), "か"),
    "わ": "",
}
WONDERING_PARTICLES = parse_word_set("かな かなあ かなぁ かしら")
CASUAL_WORDS = {
    "俺": "私",
    "オレ": "私",
    "あたし": "私",
    "お前": "あなた",
    "あんた": "あなた",
    "うん": "はい",
    "ううん": "いいえ",
}


class PhraseForms(NamedTuple):
    """A set phrase at each level."""

    informal: str
    formal: str
    honorific: str


_PHRASES = """
    ありがとう ありがとうございます ありがとうございます
    ありがとう ありがとうございました ありがとうございました
    ありがと ありがとうございます ありがとうございます
    有難う 有難うございます 有難うございます
    おはよう おはようございます おはようございます
    お早う お早うございます お早うございます
    有り難う 有り難うございます 有り難うございます
    おめでとう おめでとうございます おめでとうございます
    おやすみ おやすみなさい おやすみなさいませ
    お休み お休みなさい お休みなさいませ
    おかえり おかえりなさい おかえりなさいませ
    ごめん すみません 申し訳ございません
    ごめん すみませんでした 申し訳ございませんでした
    ごめん すいません 申し訳ございません
    ごめん すいませんでした 申し訳ございませんでした
    ごめん ごめんなさい 申し訳ございません
    悪いけど すみませんが 恐れ入りますが
    悪いけど すいませんが 恐れ入りますが
    悪いけど お手数ですが お手数ですが
    よろしく よろしくお願いします よろしくお願いいたします
    お願い お願いします お願いいたします
    宜しく 宜しくお願いします 宜しくお願いいたします
    よろしく よろしくおねがいします よろしくおねがいいたします
    ごちそうさま ごちそうさまでした ごちそうさまでした
    ごちそう様 ごちそう様でした ごちそう様でした
    お待たせ お待たせしました お待たせいたしました
"""
PHRASES = (
    *(PhraseForms(*line.split()) for line in _PHRASES.strip().splitlines()),
    *(
        PhraseForms(greeting, greeting + polite, greeting + honorific)
        for greeting in "お疲れ様 お疲れさま おつかれさま ご苦労様 ご苦労さま お世話様".split()
        for polite, honorific in (("です", "でございます"), ("でした", "でございました"))
    ),
)
# These look plain or polite, but are said at every level.
FIXED_EXPRESSIONS = parse_word_set("""
    なんだか 何だか お気を付けて お気をつけて はじめまして 初めまして どういたしまして あけまして 明けまして
    ごめんください お帰りなさい いってきます いってらっしゃい 行ってらっしゃい なんてことだ 何てことだ
    なんということだ
""")
# These informal spellings have other senses, so they are written but never matched.
POLYSEMOUS_PHRASES = parse_word_set("悪いけど お休み")
# After a topic or a modifier these are ordinary words: それではすみません, 私のお願い.
STANDALONE_PHRASES = ("すみません", "すいません", "ごめん", "お願い", "おかえり", "おやすみ")
MEAL_GREETING = "いただきます"

# Recognising keigo. The keys are lemmas; an empty value is a verb that stands for several ordinary ones.
RESPECTFUL_VERBS = _parse_pairs("""
    仰る>言う 為さる>する 下さる>くれる いらっしゃる> らっしゃる> 召し上がる>食べる 召す> 遊ばす>する
    思し召す>思う
""")
HUMBLE_VERBS = _parse_pairs("""
    致す>する 頂く>もらう 申す>言う 申し上げる>言う 存ずる> 存じ上げる>知る 参る> 伺う> 差し上げる>あげる
    承る> 賜る>もらう 賜わる>もらう 畏まる>わかる 恐れ入る> 申し付ける> 申し伝える>伝える 仰せ付かる>
""")
HUMBLE_NOUNS = _parse_pairs("拝見>見る 拝読>読む 拝聴>聞く 拝借>借りる 拝受>受け取る 頂戴>もらう 拝察>察する")
# The stems of お…になる that belong to no ordinary verb, or to another one.
IRREGULAR_STEMS = _parse_pairs("""
    覧>見る 越し>来る 見え>来る 召し上がり>食べる 伺い> いで> 出で> 召し> 休み>休む 詫び>謝る 掛け>掛ける
    かけ>かける
""")
# お…です describes a lasting state with these.
STATIVE_STEMS = _parse_pairs(
    "持ち>持つ 探し>探す 使い>使う 考え>考える 困り>困る 待ち>待つ 急ぎ>急ぐ 住まい>住む 存じ>知る 存知>知る"
)
# お…の describes a completed act with these.
PERFECTIVE_STEMS = _parse_pairs("忘れ>忘れる 気づき>気づく 気付き>気付く 買い上げ>買う 求め>買う 越し>来る")
PLAIN_BY_BUSINESS_WORD = _parse_pairs("御社>そちら 貴社>そちら 貴殿>あなた 少々>少し 誠に>本当に")
# Polite text has these with お as well, but plain text does not.
CUSTOMER_O_WORDS = parse_word_set("""
    座席 見積 見積り 見積もり 受け取り 受取 受取り 申し込み 申込 申込み 支払 問い合わせ 問合せ 届け 取り扱い
    取扱い 取引 手続き 振込 振り込み 近く 手元 気軽 早め 好み 気遣い 心当たり 怪我 間違い 立場 力添え
""")
APPEAL_NOUNS = parse_word_set("理解 了承 容赦 配慮 留意")
MOTION_ACTS = parse_word_set("来る 行く 帰る 戻る 着く 出かける 到着 出発 出席 参加 来社 来店 帰宅 退職 結婚")
HONORIFIC_WORDS = _parse_pairs(
    "弊社>当社 御社> 貴社> 貴殿> 小生>私 どなた>誰 いかが>どう 如何>どう よろしい>いい 宜しい>いい"
)
# With these the prefix is part of the word, or mere refinement, and honours no one.
BEAUTIFIED_NOUNS = parse_word_set("""
    茶 金 店 酒 米 水 湯 風呂 菓子 飯 はん 弁当 寿司 すし 肉 魚 野菜 料理 皿 箸 椀 鍋 酢 塩 醤油 砂糖 味噌
    餅 粥 蕎麦 そば 花 花見 祭り 祭 寺 城 墓 盆 正月 年玉 中元 歳暮 土産 みやげ 守り 札 釣り つり 腹 なか 尻
    へそ 肌 昼 天気 化粧 掃除 洗濯 母 父 兄 姉 祖母 祖父 婆 爺 ばあ じい かあ とう にい ねえ 嬢 坊 嫁 婿 姫
    医者 巡り 客 子 孫 小遣い 笑い 化け 手洗い 手本 気に入り 気 互い たがい 陰 蔭 かげ 知らせ 勧め 薦め
    すすめ 問い合わせ 問合せ 祝い 礼 詫び 見舞い 葬式 見合い 辞儀 世辞 しゃべり 喋り 洒落 しゃれ 揃い 得
    願い 世話 馳走 ちそう 褒美 機嫌 免 当地 利益 時世 法度 近所 苦労 疲れ 前 代わり かわり しまい 終い
    仕舞い 節介 人好し 馴染み なじみ 手上げ 決まり 出かけ 出掛け 絵かき 絵描き 参り 経 面 部屋 芝居 菓 産
    通夜 休み 休 返し 手伝い 買い物 買い得 散歩 やつ かず 膳 芋 豆腐 日 月 星 空 庭 家 うち 山 馬 人形 洋服
    誕生 誕生日 手頃 楽しみ 祝儀 時勢 愛敬 愛嬌 噂 高め 安め 神籤 かしい めでたい
""")
# Nouns that take a prefix when they are someone else's, and lose it without a change of sense.
O_NOUNS = parse_word_set("""
    名前 電話 時間 話 仕事 手紙 返事 気持ち 考え 体 身体 荷物 車 写真 食事 支払い 元気 好き 忙しい 若い 上手
    約束 席 声
""")
GO_NOUNS = parse_word_set("""
    住所 都合 質問 意見 予定 家族 両親 希望 要望 注文 予約 連絡 協力 理解 出身 専門 趣味 感想 提案 依頼 返信
    指摘
""")
FIXED_PREFIX_NOUNS = parse_word_set("""
    存じ 存知 覧 主人 無沙汰 無用 愛顧 足労 笑納 自愛 尽力 清栄 健勝 多幸 逝去 子息 令嬢 中 社 意 手柔らか
    見事 大事 気の毒 粗末 暇 隠居
""")

# Writing keigo. The keys are dictionary forms.
RESPECTFUL_FORMS = _parse_pairs("""
    言う>おっしゃる いう>おっしゃる 見る>ご覧になる 観る>ご覧になる 行く>いらっしゃる 来る>いらっしゃる
    いる>いらっしゃる 居る>いらっしゃる 食べる>召し上がる 飲む>お飲みになる する>なさる くれる>くださる
    寝る>お休みになる 着る>お召しになる
""")
RESPECTFUL_REQUESTS = _parse_pairs("""
    言う>おっしゃって 見る>ご覧 来る>お越し 行く>いらっしゃって 食べる>召し上がって する>なさって
    寝る>お休み いる>いらして
""")
# These lower the speaker before any listener…
COURTEOUS_FORMS = _parse_pairs(
    "行く>参る 来る>参る いる>おる 居る>おる する>いたす もらう>いただく もらえる>いただける 貰う>いただく"
)
# …and these raise the person whom the act concerns, so there must be one to raise.
HUMBLE_FORMS = _parse_pairs("""
    見る>拝見する 読む>拝読する 会う>お目にかかる 聞く>伺う 訪ねる>伺う 行く>伺う 言う>申し上げる
    あげる>差し上げる 借りる>お借りする 話す>お話しする 教える>お教えする 持つ>お持ちする 呼ぶ>お呼びする
    誘う>お誘いする 招く>お招きする 迎える>お迎えする 見送る>お見送りする 受け取る>頂戴する
""")
# What one does for the listener. With no subject, the speaker is the actor.
SERVICE_VERBS = parse_word_set("""
    送る 届ける 待つ 知らせる 伝える 渡す 手伝う 返す 預かる 調べる 見せる 答える 尋ねる 断る 詫びる 祈る
    勧める 任せる 引き受ける
""")
# Programs do these too, so they do not show who acts: 値を返します.
PROGRAM_ACTIONS = parse_word_set("返す 渡す 調べる 提供")
SERVICE_NOUNS = parse_word_set(
    "連絡 案内 説明 報告 用意 紹介 相談 提案 返信 返答 回答 送付 返送 招待 協力 提供 返金 請求 電話 返事 約束"
)
SPEAKERS_NOUNS = parse_word_set("""
    失礼 承知 感謝 確認 対応 検討 努力 遠慮 辞退 訂正 手配 発送 添付 歓迎 期待 再送 持参 調査 受領 出荷 配送
    郵送 同封 開催 休業 営業 販売 進呈
""")
PROMISE_ADVERBS = parse_word_set("後程 後ほど 至急 早速 改めて あらためて 追って 折り返し 只今 ただいま 早急")
# Verbs of a person's acts, which make a natural お…になる and お…ください.
PERSONAL_VERBS = SERVICE_VERBS - {"詫びる"} | parse_word_set("""
    読む 書く 使う 買う 選ぶ 決める 帰る 戻る 入る 座る 立つ 持つ 話す 聞く 会う 考える 休む 飲む 乗る 降りる
    泊まる 出かける 出掛ける 試す 探す 求める 支払う 払う 申し込む 問い合わせる 受け取る 取る 教える 聞かせる
    許す 楽しむ 過ごす 進む 集まる 並ぶ 呼ぶ 忘れる 急ぐ 確かめる 控える 避ける 作る 始める 続ける 借りる
    勤める 住む 着く 歩く 喜ぶ 疲れる 気づく 気付く 寄る 立ち寄る 訪ねる 受ける 書き込む 入れる 付ける つける
    開ける 閉める 外す 脱ぐ 下がる 納める 申し出る 役立てる 誘う 持ち帰る 比べる 辞める 捨てる 描く 撮る 歌う
    思う 感じる 変える 守る 押す 出す 切る 回る 通る 上がる 済ませる 見逃す 洗う 置く 止める 貼る 掛ける
    かける 合わせる 取り替える 取り外す 取り付ける 引く 閉じる 繰り返す 振り込む 持ち込む 間違える 触れる
""")
# Verbs whose topic, if it is a thing, is their object: 資料は読みましたか.
HUMAN_SUBJECT_VERBS = parse_word_set(
    "見る 食べる 飲む 読む 書く 買う 使う 決める 忘れる 知る 聞く 選ぶ 試す 受け取る 支払う"
)
# Nouns of a person's acts. Those of the first set take ご, or お if they are in O_NOUNS.
PREFIXED_ACTS = SERVICE_NOUNS | parse_word_set("""
    確認 利用 使用 入力 記入 登録 購入 予約 注文 参加 出席 検討 注意 理解 了承 安心 遠慮 参照 選択 指定 提出
    持参 来店 来場 応募 質問 活用 変更 準備 判断 承知 容赦 期待 指導 指示 対応 署名 同意 乗車 宿泊 出発 到着
    帰宅 結婚 卒業 心配 留意 検索 設定 活躍 着用 一読 送信 契約 申請 保管 入場 入会 視聴 閲覧 体験 回答 投稿
    来館
""")
PERSONAL_ACTS = (
    PREFIXED_ACTS
    | SPEAKERS_NOUNS
    | parse_word_set("""
    勉強 運動 旅行 出張 散歩 料理 運転 練習 食事 仕事 研究 担当 経験 引退 退職 就職 入学 留学 入院 退院 滞在
    外出 欠席 削除 保存 契約 解約 申請 希望 予定 計画 訪問 見学 挑戦 執筆 発表 発言 決心 苦労 買い物
    キャンセル ログイン ダウンロード チェック 破棄 続行 退会 ログアウト
""")
)
# Only a customer does these, so that even their negative potential is about the listener.
CUSTOMER_ACTS = parse_word_set("""
    利用 使用 変更 購入 予約 注文 選択 参加 指定 併用 応募 入場 視聴 閲覧 返品 キャンセル 解約 体験
    使う 選ぶ 楽しむ 申し込む 試す
""")
OFFERED_ACTS = CUSTOMER_ACTS | parse_word_set("""
    確認 登録 設定 検索 入力 申請 保存 削除 編集 追加 作成 管理 共有 交換 印刷 相談 参照 宿泊 ログイン
    ダウンロード 見る 読む 受け取る 支払う 探す 過ごす 聞く 持ち帰る 持ち込む
""")
# In a message to a customer, these nouns are the customer's.
CUSTOMER_NOUNS = parse_word_set("""
    名前 住所 都合 質問 意見 予定 希望 要望 感想 注文 予約 利用 購入 来店 登録 応募 参加 協力 理解 不明 自宅
    入金 支払い 心当たり 問い合わせ 申し込み 荷物 座席 近く 手元
""")
TROUBLE_NOUNS = _parse_pairs("迷惑>ご迷惑 心配>ご心配 不便>ご不便 手数>お手数 手間>お手間")
RECORD_NOUNS = parse_word_set("番号 内容 方法 履歴 情報 状況 金額 時 後 前")
# Whoever waits for these, or thanks for them, gets them from the listener.
RESPONSE_NOUNS = parse_word_set("返事 返信 連絡 回答 電話 指摘 提案 確認 対応")
# Lemmas of verbs, and verbal nouns, whose subject is a thing.
EVENT_VERBS = parse_word_set("""
    届く 掛かる 異なる 始まる 終わる 変わる 止まる 閉まる 切れる 消える 増える 減る 溜まる 貯まる 見付かる
    起こる 生ずる 含む 因る 続く 動く 壊れる 無くなる 繋がる 決まる 込む 降る
""")
EVENT_NOUNS = parse_word_set(
    "発生 完了 終了 失敗 成功 一致 存在 動作 作動 点灯 点滅 失効 不足 混雑 故障 遅延"
)
# Lemmas of adjectives that state the speaker's feeling, or have a form in ございます.
PERSONAL_ADJECTIVES = parse_word_set("たい 欲しい 嬉しい 有り難い 無い ない 積り")

SPEAKERS = parse_word_set("私 わたし わたくし 僕 我々 われわれ 弊社 当社 当店 当方 当館 小生 スタッフ")
LISTENERS = parse_word_set("あなた 貴方 貴女 御社 貴社 貴殿 どなた")
TITLES = tuple(
    """
    様 さま さん 先生 教授 博士 社長 会長 部長 課長 専務 常務 店長 校長 監督 先輩 師匠 大臣 総理 知事 市長
    陛下 殿下 閣下 夫人 方々
""".split()
)
OTHER_PEOPLE = parse_word_set("""
    彼 彼女 誰 人 者 方 子 子供 子ども 父 母 兄 姉 弟 妹 夫 妻 息子 娘 祖父 祖母 両親 親 家族 友達 友人 同僚
    部下 後輩 上司 君 お前 犬 猫 みんな 皆 自分 学生 生徒 客 友 弟子 神 諸君 兄弟
""")
CORRESPONDENCE = parse_word_set("メール 手紙 資料 書類 メッセージ 原稿 履歴 名刺 書 状")
HONORIFIC_SYNONYMS = _parse_pairs("誰>どなた さっき>先ほど 当社>弊社 どこ>どちら 今日>本日")
LISTENER_ATTRIBUTES = CUSTOMER_NOUNS | parse_word_set("出身 趣味 家族")
# These describe a person even where the topic is a thing: 朝は強いほうですか.
KINDS_OF_PERSON = parse_word_set("ほう 方 派 タイプ たち つもり 得意 苦手")
PERSONAL_QUALITIES = parse_word_set(
    "元気 好き 上手 得意 嫌い 暇 親切 忙しい 若い 幸せ 健康 丈夫 留守 不在 幸運"
)
# お茶する and お金になる are no keigo, but お知らせする and お休みになる are.
NOT_ACTS = (
    BEAUTIFIED_NOUNS
    - PERSONAL_ACTS
    - parse_word_set(
        "知らせ 勧め 薦め すすめ 問い合わせ 詫び 返し 手伝い 休み 楽しみ 疲れ 出かけ 出掛け 守り"
    )
)
# Greetings of the form お…様, which name no one.
GREETING_STEMS = tuple(
    "馳走 ちそう 疲れ 苦労 世話 互い 陰 蔭 かげ 生憎 粗末 草々 愁傷 退屈 気の毒 待ち遠 邪魔 じゃま".split()
)
NOT_TITLES = parse_word_set("沢山 様々 同様 仕様 模様 多様 異様 有り様 神様")
PLURAL_SUFFIXES = parse_word_set("たち 達 ら ども 方 がた 自身")
PERSON_SUFFIXES = ("者", "員", "人", "選手", "師", "士", "ちゃん", "くん")
IN_GROUP_POSSESSORS = parse_word_set("うち 弊社 当社 当店 ども")
# As a topic, these say when or about what, not who: この件は.
SETTING_NOUNS = parse_word_set("件 度 たび 回 日 いつ")
OBJECT_PARTICLES = parse_word_set("に を と へ の から")
MODAL_NOUNS = parse_word_set("筈 訳 物 積り 為 過ぎ 過ぎる")
VOICE_AUXILIARIES = parse_word_set("れる られる せる させる")
HONORIFIC_ADJECTIVES = _parse_pairs("どう>いかが いい>よろしい 良い>よろしい よい>よろしい")
RESPECTFUL_AUXILIARIES = _parse_pairs("居る>いらっしゃる 呉れる>くださる")

# The context of a keigo verb

HONORIFIC_PREFIXES = parse_word_set("御 御覧 御出で")
IRREGULAR_KEIGO = frozenset({"御座る", "居る", *RESPECTFUL_VERBS, *HUMBLE_VERBS, *HUMBLE_NOUNS})
# The verbs that can follow お and a stem.
FRAME_AUXILIARIES = parse_word_set("為る 致す 申し上げる 申す 為さる 下さる 頂く 出来る 願う")
# With お and する these are verbs of their own, and no ordinary verb corresponds to them: お願いする.
LEXICALIZED_STEMS = parse_word_set("願い 邪魔 じゃま 見それ 暇")
DRINKS = parse_word_set("茶 酒 コーヒー 紅茶 ワイン ビール 水 飲み物 ジュース")
FOOD_WORDS = DRINKS | parse_word_set("おいしく 美味しく 料理 食事 飯 昼食 夕食")
INQUIRY_OBJECTS = parse_word_set("話 意見 名前 要望 都合")
# The particle before お伺いする. て is that of について.
UKAGAU_BY_PARTICLE = _parse_pairs("を>聞く て>聞く と>聞く へ>行く まで>行く")
VISIT_WORDS = parse_word_set("そちら 宅 御社 時")
MOTION_VERBS_BY_ENGLISH = {"go": "行く", "come": "来る"}
THANKS_PATTERN = re.compile("[、，]?(?:誠に|まことに|本当に|どうも)?(?:ありがと|有り?難)")
APOLOGY_PATTERN = re.compile(
    "を[か掛]けて(?:しまい|しまって)?[、，]?(?:本当に|誠に|大変)?(?:申し訳|すみ|すい|ごめん)"
)
AWAITING_PATTERN = re.compile("(?:心から|心より)?待っています")
ENTREATY_PATTERN = re.compile(
    "ますように?[、，]?(?:何卒|どうぞ)?(?:よろしく|宜しく)?お願い(?:いたし|致し|申し上げ|し)ます"
)
# After いただける, these ask a favour: a question, a condition or a purpose.
FAVOR_PATTERN = re.compile(
    "(?:まし)?たら|ば|なら|(?:ます)?(?:と(?![いきこ])|よう)|(?:ま[すせし][んた]?|ない)?(?:の?で(?:す|しょう))?(?:か(?!ら)|[?？])"
)
GREETINGS_IN_NASAI = parse_word_set("かえり 帰り やすみ 休み")
