"""Train the French word-class model on the Grammalecte dictionary (Olivier R. and contributors, MPL-2.0).

apt-get download hunspell-fr-comprehensive && dpkg -x hunspell-fr-comprehensive*.deb dictionary
python scripts/train_french_lexicon.py dictionary/usr/share/hunspell
"""

import argparse
import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from teinei.languages.fr.morphology import MODEL_PATH, WordClass, compute_filter_bits, iter_endings

CREDIT = (
    "Trained on the Grammalecte French dictionary 7.0 by Olivier R. and contributors "
    "(https://grammalecte.net/). This file is under the Mozilla Public License 2.0 "
    "(https://mozilla.org/MPL/2.0/)."
)
BITS_PER_WORD = 16
GENDERED_CLASSES = {
    "po:nom": (WordClass.MASCULINE_NOUN, WordClass.FEMININE_NOUN),
    "po:adj": (WordClass.MASCULINE_ADJECTIVE, WordClass.FEMININE_ADJECTIVE),
}
Suffix = tuple[str, str, re.Pattern[str], list[str]]


def read_suffixes(path: Path) -> dict[str, list[Suffix]]:
    """Hunspell's suffix rules by flag, except those for conjugated verbs."""
    suffixes = defaultdict(list)
    for fields in map(str.split, path.read_text(encoding="utf-8").splitlines()):
        if len(fields) > 5 and fields[0] == "SFX" and any(tag.startswith("is:") for tag in fields[5:]):
            old, new = (part.partition("/")[0].replace("0", "") for part in fields[2:4])
            suffixes[fields[1]].append((old, new, re.compile(f"{fields[4]}$"), fields[5:]))
    return suffixes


def iter_tagged_forms(directory: Path) -> Iterator[tuple[str, list[str]]]:
    suffixes = read_suffixes(directory / "fr.aff")
    for entry, *tags in map(str.split, (directory / "fr.dic").read_text(encoding="utf-8").splitlines()[1:]):
        word, _, flags = entry.partition("/")
        yield word, tags
        inherited = [tag for tag in tags if not tag.startswith("po:v")]
        for flag in re.findall("..", flags):
            for old, new, condition, suffix_tags in suffixes.get(flag, ()):
                if condition.search(word):
                    yield word.removesuffix(old) + new, inherited + suffix_tags


def iter_word_classes(tags: list[str]) -> Iterator[WordClass]:
    for tag in tags:
        if tag in GENDERED_CLASSES and "is:pl" not in tags:
            for gender, word_class in zip(("is:mas", "is:fem"), GENDERED_CLASSES[tag], strict=True):
                if gender in tags or "is:epi" in tags:
                    yield word_class
        elif tag == "po:adv":
            yield WordClass.ADVERB
        elif re.match(r"po:v\d", tag):
            yield WordClass.INFINITIVE
            if tag[9] != "_":
                yield WordClass.PRONOMINAL_VERB


def read_words(directory: Path) -> dict[str, str]:
    """Each word's classes. An abbreviation (TV) counts only where no plain word is spelled like it."""
    plain: dict[str, set[WordClass]] = defaultdict(set)
    capitalised: dict[str, set[WordClass]] = defaultdict(set)
    for word, tags in iter_tagged_forms(directory):
        if classes := set(iter_word_classes(tags)):
            for spelling in (word.lower(), word.lower().replace("œ", "oe")):
                (plain if word.islower() else capitalised)[spelling] |= classes
    return {word: "".join(sorted(classes)) for word, classes in (capitalised | plain).items()}


def learn_endings(words: dict[str, str]) -> dict[str, str]:
    """Give each ending its most frequent classes, and keep it only if the shorter ending differs."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for word, classes in words.items():
        for ending in iter_endings(word):
            votes[ending][classes] += 1
    classes_by_ending: dict[str, str] = {}
    for ending in sorted(votes, key=len):
        inherited = classes_by_ending.get(ending[1:])
        classes_by_ending[ending] = max(
            votes[ending], key=lambda classes: (votes[ending][classes], classes == inherited, classes)
        )
    return {
        ending: classes
        for ending, classes in classes_by_ending.items()
        if not ending or classes != classes_by_ending[ending[1:]]
    }


def build_bloom_filter(words: dict[str, str]) -> bytearray:
    bits = bytearray(len(words) * BITS_PER_WORD // 8)
    for word in words:
        for bit in compute_filter_bits(word, len(bits) * 8):
            bits[bit >> 3] |= 1 << (bit & 7)
    return bits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("directory", type=Path, help="the directory of fr.dic and fr.aff")
    words = read_words(parser.parse_args().directory)
    endings = learn_endings(words)
    endings_by_classes = defaultdict(list)
    for ending in sorted(endings, key=lambda ending: ending[::-1]):
        endings_by_classes[endings[ending]].append(ending)
    model = {"credit": CREDIT, "endings": endings_by_classes, "known": build_bloom_filter(words).hex()}
    MODEL_PATH.write_bytes(gzip.compress(json.dumps(model, ensure_ascii=False).encode(), mtime=0))
    print(f"{len(words)} words, {len(endings)} endings, {MODEL_PATH.stat().st_size} bytes")


if __name__ == "__main__":
    main()
