"""Paperless billing and the supplier."""

from vamos.dialogue.manager import Talk, ToolFailed
from vamos.dialogue.turn import CallerTurn
from vamos.domains.energy.dialogue.account import Account

_ONLY_ASKING = (
    r"(just|only) (asking|curious|wondering|want to know|checking)|not (change|switch|sign|turn)\w*"
    r"|not (ready|yet|decided)|no changes?"
)


def paperless(account: Account, turn: CallerTurn) -> Talk[None]:
    dialogue = account.dialogue
    profile = yield from account.profile()
    address = f"The email on your account is {profile['email']}."
    if profile["paperless_billing"]:
        dialogue.say(f"You already get your bills by email. {address}")
    elif turn.has(_ONLY_ASKING):
        dialogue.say(address)
    elif (yield from dialogue.consent(address, "Shall I turn on paperless billing?")):
        yield from _set(account, enabled=True)
        dialogue.say("Paperless billing is now on.")
    else:
        dialogue.say("Okay, I'll leave it as it is.")


def paperless_off(account: Account, turn: CallerTurn) -> Talk[None]:
    dialogue = account.dialogue
    if not (yield from account.profile())["paperless_billing"]:
        dialogue.say("Your bills already come by mail.")
        yield from paperless(account, turn)  # so the caller may have meant the opposite
    elif (yield from dialogue.consent("I can turn off paperless billing.", "Shall I do that?")):
        yield from _set(account, enabled=False)
        dialogue.say("Paperless billing is now off. Your bills will come by mail.")
    else:
        dialogue.say("Okay, I'll leave it as it is.")


def supplier(account: Account, turn: CallerTurn) -> Talk[None]:
    result = yield from account.dialogue.use("get_supplier_info")
    account.dialogue.say(f"Your electricity supplier is {result['supplier'].rstrip('.')}.")


def _set(account: Account, *, enabled: bool) -> Talk[None]:
    result = yield from account.write("set_paperless_billing", enabled=enabled)
    if "error" in result:
        raise ToolFailed(result["error"])
