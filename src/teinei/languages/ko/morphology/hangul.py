"""The jamo of a Hangul syllable, which select the allomorph of a following suffix."""

import re
from functools import lru_cache

_FIRST_SYLLABLE = ord("가")
_FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_SYLLABLE_COUNT = 11172
_FUSED_WITH_EO = dict(zip("하보오쓰우시리기두", "해봐와써워셔려겨둬", strict=True))
# Digits, letter names and English words as Korean pronounces them: 2 is 이, F is 에프, Plus is 플러스.
_FOREIGN_FINAL_VOWEL = re.compile(r"(?:[2459%A-KO-QS-Zaiouyrsxdzwhfv]|(?<![lmn])e)$")
AFTER_CONSONANT = {"가": "이", "는": "은", "를": "을", "와": "과", "랑": "이랑", "라": "이라", "로": "으로"}
AFTER_VOWEL = {long: short for short, long in AFTER_CONSONANT.items()}


@lru_cache(maxsize=4096)
def get_final_consonant(syllable: str) -> str:
    """Empty for an open syllable and for anything that is not Hangul."""
    index = ord(syllable) - _FIRST_SYLLABLE
    return _FINALS[index % len(_FINALS)].strip() if 0 <= index < _SYLLABLE_COUNT else ""


def has_final_vowel(text: str) -> bool:
    """False too where the sound is unknown, as for a placeholder: the long copula fits any noun."""
    last = text[-1:]
    if "가" <= last <= "힣":
        return not get_final_consonant(last)
    return _FOREIGN_FINAL_VOWEL.search(text) is not None


def attach_particle(noun: str, particle: str) -> str:
    """Append the allomorph of `particle` that `noun` requires: 당신 + 는 → 당신은."""
    table = AFTER_CONSONANT if get_final_consonant(noun[-1]) else AFTER_VOWEL
    old_allomorph = max(
        (allomorph for allomorph in table if particle.startswith(allomorph)), key=len, default=None
    )
    return noun + (
        particle if old_allomorph is None else table[old_allomorph] + particle[len(old_allomorph) :]
    )


def can_be_form_of(word: str, stems: frozenset[str]) -> bool:
    """A prefilter with false positives: 들을 may be a form of 듣, and 예약한 of 예약하."""
    return not _list_word_prefixes(stems).isdisjoint(
        (word[:2], _remove_final_consonant(word[0]), word[0] + _remove_final_consonant(word[1:2]))
    )


@lru_cache(maxsize=256)
def _list_word_prefixes(stems: frozenset[str]) -> frozenset[str]:
    """Conjugation changes only a stem's last syllable, and there the vowel only before -어."""
    prefixes = set()
    for stem in stems:
        if len(stem) > 2:
            prefixes.add(stem[:2])
        else:
            last = _remove_final_consonant(stem[-1])
            prefixes |= {stem[:-1] + last, stem[:-1] + _FUSED_WITH_EO.get(last, last)}
    return frozenset(prefixes)


def _remove_final_consonant(syllable: str) -> str:
    return syllable and chr(ord(syllable) - (ord(syllable) - _FIRST_SYLLABLE) % len(_FINALS))


def has_fused_eo(syllable: str) -> bool:
    """The syllable may end in the suffix -어: 먹어, 가, 해, 봐, 줘, 돼, 켜."""
    index = ord(syllable) - _FIRST_SYLLABLE
    return (
        not get_final_consonant(syllable)
        and _VOWELS[index // len(_FINALS) % len(_VOWELS)] in "ㅏㅓㅕㅐㅒㅘㅝㅙㅔ"
    )
