"""What can be said with one tap. None of it names a card. The keys are stored."""

from django.utils.translation import pgettext_lazy

WORDS = {
    "hello": pgettext_lazy("chat", "Hello!"),
    "good_luck": pgettext_lazy("chat", "Good luck!"),
    "well_played": pgettext_lazy("chat", "Well played!"),
    "thanks": pgettext_lazy("chat", "Thanks!"),
    "close": pgettext_lazy("chat", "That was close!"),
    "sorry": pgettext_lazy("chat", "Sorry!"),
    "one_moment": pgettext_lazy("chat", "One moment, please."),
    "goodbye": pgettext_lazy("chat", "Goodbye!"),
}
EMOJI = {
    "thumbs_up": "👍",
    "smile": "🙂",
    "laugh": "😂",
    "wow": "😮",
    "sad": "😢",
    "applause": "👏",
}
PHRASES = {**EMOJI, **WORDS}
# The table says these in a seat's name. Nobody can choose or mute them.
SEAT_TAKEN_BACK = "seat_taken_back"
NOTICES = {SEAT_TAKEN_BACK: pgettext_lazy("chat", "Another browser has taken over this seat.")}
