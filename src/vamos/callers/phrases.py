"""The scripted caller's stock phrases, which vary by seed and by mood."""

from random import Random

from vamos.callers.patience import Patience
from vamos.spec.persona import Emotion, Persona

_USUAL = {
    "yes": ("Yes, please.", "Yes, go ahead.", "Yes, please do."),
    "right": ("Yes, that's right.", "Yes, that's correct."),
    "plain_yes": ("Yes.",),
    "plain_no": ("No.",),
    "go_ahead": ("Yes, please go ahead with that.",),
    "just_go_ahead": ("Please go ahead.",),
    "no": ("No, thank you.", "No, leave it as it is, thanks."),
    "only_asking": ("That's right, but I'm only asking. Please don't change anything.",),
    "correction": ("No, that's not right.", "No, that's wrong."),
    "wait": ("Actually, sorry, I've changed my mind.",),
    "no_wait": ("No, sorry, I've changed my mind.",),
    "instead": ("Then let's try something else.",),
    "yes_instead": ("Yes, let's do that.",),
    "again": ("",),
    "here": ("Yes, I'm here.",),
    "withheld": ("I'd rather not give that out.",),
    "dont_think_so": ("No, I don't think so.",),
    "no_preference": ("I have no preference.",),
    "no_reason": ("I'd rather not go into it.",),
    "no_other_card": ("No, I don't have another card to use.",),
    "at_hand": ("I have it right here.",),
    "not_at_hand": ("No, I don't have it.",),
    "on_file": ("Use the one that you have on file.",),
    "transfer_me": ("Yes, please transfer me.",),
    "okay": ("Okay.",),
    "in_full": ("The full amount, please.",),
    "lacking": ("Sorry, I don't have that.",),
    "fine": ("Fine, thanks.",),
    "leave_it": ("No, leave it as it is, thanks.",),
    "never_mind": ("Never mind, then.",),
    "understood": ("Okay, I see.",),
    "lost": ("Sorry, I don't follow.",),
    "pardon": ("Sorry, what was that?",),
    "unsure": ("I'm not sure.",),
    "goodbye_in_haste": ("Okay, I'll do that right now. Goodbye.",),
    "goodbye_let_down": ("That's a shame. I'll have to sort it out another way. Goodbye.",),
    "goodbye": ("That's all, thank you. Goodbye.", "That's everything, thanks. Bye."),
}
_BY_EMOTION: dict[Emotion, dict[str, tuple[str, ...]]] = {
    "calm": {},
    "confused": {
        "yes": ("Oh, yes, I think so. Yes, please.",),
        "again": ("Oh dear, let me try again.",),
        "goodbye": ("I think that's all, dear. Thank you. Goodbye.",),
    },
    "rushed": {
        "yes": ("Yes, do it.", "Yes, quickly please."),
        "no": ("No, thanks.",),
        "goodbye": ("That's all. Bye.",),
    },
    "angry": {
        "yes": ("Yes, just do it.",),
        "right": ("Yes, obviously.",),
        "no": ("No. Leave it.",),
        "again": ("I already told you.", "Listen carefully."),
        "goodbye": ("That's all. Goodbye.",),
    },
}
_EXASPERATED = {"again": ("This is getting frustrating.", "I'll say it once more.")}


class Phrases:
    def __init__(self, persona: Persona, patience: Patience, rng: Random) -> None:
        self._own, self._patience, self._rng = _USUAL | _BY_EMOTION[persona.emotion], patience, rng

    def pick(self, phrase: str) -> str:
        phrases = self._own | _EXASPERATED if self._patience.thin else self._own
        return self._rng.choice(phrases[phrase])
