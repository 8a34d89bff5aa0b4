"""Finds the known names that are like a given one, without looking at the others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from skatcore.matching.names import MOST_WORDS, Name, key_of
from skatcore.matching.sounds import sound_of
from skatcore.matching.spelling import is_typo, typo_keys


class SimilarNames:
    """Holds names by their keys. What it finds is only worth comparing."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        self._by_short_form: dict[str, list[str]] = defaultdict(list)
        self._words_by_typo_key: dict[str, list[str]] = defaultdict(list)
        self._mistyped: dict[str, list[str]] = {}
        known_words: dict[str, None] = {}
        for key in keys:
            if len(words := key.split()) <= MOST_WORDS:
                sounds = [sound_of(word) for word in words]
                self._by_sound[key_of(sounds)].append(key)
                for form in _short_forms(words, sounds):
                    self._by_short_form[form].append(key)
                known_words.update(dict.fromkeys(words))
        for word in known_words:
            for typo_key in typo_keys(word):
                self._words_by_typo_key[typo_key].append(word)

    def like(self, name: Name) -> Iterator[str]:
        """The likeliest first; some may come twice."""
        if len(name.words) > MOST_WORDS:
            return
        words = name.key.split()
        sounds = [sound_of(word) for word in words]
        yield from self._by_sound.get(key_of(sounds), ())
        yield from self._by_short_form.get(key_of(sounds), ())
        for form in _short_forms(words, sounds):
            yield from self._by_sound.get(form, ())
        for at, word in enumerate(words):
            others = sounds[:at] + sounds[at + 1 :]
            for meant in self._sounds_a_typo_from(word):
                yield from self._by_sound.get(key_of([meant, *others]), ())
                yield from (self._by_sound if others else self._by_short_form).get(meant, ())

    def _sounds_a_typo_from(self, word: str) -> list[str]:
        if word not in self._mistyped:
            near = (
                each for key in typo_keys(word) for each in self._words_by_typo_key.get(key, ())
            )
            sounds = {sound_of(each) for each in near if is_typo(word, each)}
            self._mistyped[word] = sorted(sounds - {sound_of(word)})
        return self._mistyped[word]


def _short_forms(words: Sequence[str], sounds: list[str]) -> Iterable[str]:
    """One word alone or with initials; of a longer name also any two words, or all but one."""
    forms = []
    for at, sound in enumerate(sounds if len(words) > 1 else ()):
        initials = [word[0] for word in (*words[:at], *words[at + 1 :])]
        forms += [sound, key_of([sound, *initials])]
        if len(words) > 2:
            others = sounds[:at] + sounds[at + 1 :]
            forms += [key_of(others), *(key_of([sound, each]) for each in initials + others)]
            forms.append(key_of([words[at][0], *others]))
    return dict.fromkeys(forms)
