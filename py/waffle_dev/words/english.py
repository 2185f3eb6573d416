"""Chooses the English dictionary and answers. docs/words.md explains the choices."""

import json
import re
from functools import cache
from pathlib import Path

from wordfreq import zipf_frequency

from waffle.language.languages import ENGLISH
from waffle_dev import packages
from waffle_dev.words.lists import listed, rarity_by_frequency

SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "variant_2")
UNLISTED = 95
MIN_ZIPF = {5: 2.3, 7: 2.4}
MIN_ZIPF_AT_SIZE_50 = 3.0
RARITY_BY_SCOWL_SIZE = {
    10: 0,
    20: 0,
    35: 0,
    40: 0.5,
    50: 1,
    55: 2,
    60: 2,
    70: 4,
    80: 6,
    UNLISTED: 7,
}


def scowl_root() -> Path:
    return packages.debian("scowl", "2020.12.07-2")


def word_array_root() -> Path:
    return packages.npm("an-array-of-english-words", "2.0.0")


@cache
def _scowl(*spellings: str) -> dict[str, int]:
    """Each lower-case word, with the smallest SCOWL size up to 80 that holds it."""
    sizes: dict[str, int] = {}
    for spelling in spellings:
        for path in (scowl_root() / "usr/share/dict/scowl").glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            for word in path.read_text("utf-8").split():
                if size < UNLISTED and re.fullmatch("[a-z]+", word):
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(word.lower() for word in listed(ENGLISH, name))


def _inflects(word: str, ending: str) -> bool:
    """Whether the word is a more or less equally common word plus -S, -ED or -ING."""
    if not word.endswith(ending) or word.endswith(("ss", "eed")) or word in _listed("allowed.txt"):
        return False
    stem = word.removesuffix(ending)
    stems = {stem}
    if ending == "s":
        stems |= {stem.removesuffix("e"), re.sub("ie$", "y", stem), re.sub("ve$", "f", stem)}
    else:
        stems |= {stem + "e", re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem)}
    sizes = _scowl(*SPELLINGS)
    limit = max(50, sizes.get(word, UNLISTED))
    return any(len(stem) > 2 and sizes.get(stem, UNLISTED + 1) <= limit for stem in stems)


def answers(size: int) -> list[str]:
    """Everyday words, spelt alike in Britain and America."""
    refused = _listed("blocked.txt") | _listed("offensive.txt")
    chosen = {word for word in _listed("allowed.txt") if len(word) == size}
    for word, scowl_size in _scowl("english").items():
        if len(word) != size or scowl_size > 50 or word in refused:
            continue
        least = MIN_ZIPF[size] if scowl_size <= 35 else MIN_ZIPF_AT_SIZE_50
        plain = not any(_inflects(word, ending) for ending in ("s", "ed", "ing"))
        if plain and zipf_frequency(word, "en") >= least:
            chosen.add(word)
    return sorted(word.upper() for word in chosen)


def _rarity(word: str) -> int:
    """How unlikely the word is as an answer, in quarter points. A point halves the odds."""
    zipf = zipf_frequency(word, "en")
    halvings = rarity_by_frequency(zipf)
    if word not in _listed("allowed.txt"):
        # SCOWL is slow to take in new words, so being frequent halves what its size says.
        size = _scowl(*SPELLINGS).get(word, UNLISTED)
        halvings += RARITY_BY_SCOWL_SIZE[size] / (2 if zipf >= 3 else 1)
    halvings += 6 * _inflects(word, "s") + 2 * _inflects(word, "ed")
    return round(4 * halvings)


def dictionary(size: int) -> list[tuple[str, int]]:
    """Every word that the solver knows, with its rarity, commonest first."""
    known = set(json.loads((word_array_root() / "index.json").read_text("utf-8")))
    known |= {*_scowl(*SPELLINGS), *_listed("allowed.txt")}
    known -= _listed("offensive.txt")
    rows = [(word.upper(), _rarity(word)) for word in known if len(word) == size]
    return sorted(rows, key=lambda row: (row[1], row[0]))
