"""Counting an English word's syllables by its spelling, well enough for the starter songs."""

import re

# As they are sung, where the spelling misleads.
_AS_SUNG = {"clients": 2, "didn't": 2, "every": 2, "lovely": 2, "mayonnaise": 3, "ninety": 2, "safely": 2}


def syllables(word):
    return sum(_count(part) for part in re.findall(r"[a-z']+", word.lower()))


def _count(word):
    if word in _AS_SUNG:
        return _AS_SUNG[word]
    word = re.sub(r"'(s|re|ve|ll|d|m)$", "", word)
    silent_e = re.search(r"[aeiouy].*([^aeiouy]e|[^aeiouytd]ed|[^aeiouyscxzgh]es)$", word)
    sounded_le = re.search(r"[^aeiouyl]le[sd]?$", word)
    vowel_before_ing = re.search(r"[aeiouy]ing$", word)
    vowels = len(re.findall(r"[aeiouy]+", word))
    return max(1, vowels - bool(silent_e and not sounded_le) + bool(vowel_before_ing))
