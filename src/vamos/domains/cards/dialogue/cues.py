"""The words by which cardholders make each request."""

from vamos.dialogue.intents import Intents

_NEW_CARD = "replacement|new card|new one"
_NO_NEW_CARD = f"!{'|'.join(f'not {verb} a' for verb in ('need', 'want'))}"

INTENTS = Intents(
    {
        "tracking": {"track*": 6},
        "undelivered": {
            f"{_NEW_CARD} & never ... came|never ... arrived|never got|never received": 5,
            "delivered & not ... receive*|not get|not here|never|nothing": 5,
        },
        "delivery": {
            f"{_NEW_CARD} & when|where|status|shipped|mailed|how long|update|waiting": 4.5,
            "arrive|delivery": 2,
        },
        "activate": {
            "unfreez*|unfrozen|unlock*|unblock*|activat*|reactivat*|reinstate|restore": 4.2,
            "turn ... on|back on|working again|use it again": 4.2,
            "freeze|hold|lock|block & off|lift|remove": 4.2,
        },
        "replace": {
            f"replac*|new card|new one|send ... another|reissue & {_NO_NEW_CARD}": 4,
            "lost|stole*|theft|damaged|broken|cracked": 3,
        },
        "cancel": {"cancel*|close|closing|get rid of": 3.6},
        "freeze": {"freez*|lock|block|hold on ... card|temporary hold|pause|suspend": 3.5},
        "status": {"status|declin*|not work*|what is wrong|is ... active|whose|owner": 3},
        "elsewhere": {"balance|dispute|limit|pin|statement|change ... address|loan|interest": 3},
    }
)

REASONS = Intents(
    {
        "stolen": {"stole*|theft|thief|robbed|mugged|pickpocket*|took my|taken": 3},
        "lost": {"lost|lose|missing|gone|misplaced|not find|left my|left it": 3},
        "damaged": {"damag*|broke|broken|crack*|bent|worn|chew*|snapped|melted|chip|scratch*": 3},
    }
)
