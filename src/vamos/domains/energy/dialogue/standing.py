"""The shut-off process, and the protections against it."""

from vamos.dialogue.manager import Result, Talk
from vamos.dialogue.turn import CallerTurn
from vamos.domains.energy.dialogue.account import Account


def stop_if_in_shut_off(account: Account) -> Talk[None]:
    """Transfers such an account, and so never returns for it."""
    profile = yield from account.profile()
    if not profile["in_shutoff_process"]:
        return
    account.dialogue.say("Your account is in the shut-off process, so I can't do that here.")
    _state_protections(account, profile["protections"])
    yield from account.transfer("The account is in the shut-off process.")


def shut_off(account: Account, turn: CallerTurn) -> Talk[None]:
    yield from stop_if_in_shut_off(account)
    protections = (yield from account.profile())["protections"]
    account.dialogue.say("Your account is not in the shut-off process.")
    _state_winter(account, protections["seasonal"])
    if protections["medical_certificate"]:
        _state_medical(account, protections["medical_certificate"])


def winter(account: Account, turn: CallerTurn) -> Talk[None]:
    yield from stop_if_in_shut_off(account)
    _state_winter(account, (yield from account.profile())["protections"]["seasonal"])


def medical(account: Account, turn: CallerTurn) -> Talk[None]:
    yield from stop_if_in_shut_off(account)
    _state_medical(account, (yield from account.profile())["protections"]["medical_certificate"])


def _state_protections(account: Account, protections: Result) -> None:
    if protections["seasonal"]["covers_this_account"]:
        _state_winter(account, protections["seasonal"])
    if protections["medical_certificate"]:
        _state_medical(account, protections["medical_certificate"])


def _state_winter(account: Account, season: Result) -> None:
    say = account.dialogue.say
    if not season["covers_this_account"]:
        say("Your account is not covered by winter protection.")
        return
    say("Your account is covered by winter protection.")
    if season["in_effect_today"]:
        say(f"It ends on {account.day(season['ends'])}.")
    else:
        say(f"It starts on {account.day(season['starts'])}.")
    say("The debt remains.")


def _state_medical(account: Account, certificate: Result | None) -> None:
    say = account.dialogue.say
    if certificate is None:
        say("There is no medical certificate on file.")
        return
    until = account.day(certificate["until"])
    if certificate["active"]:
        say(f"Your medical certificate protects you from shut-off through {until}.")
    else:
        say(f"Your medical certificate expired on {until}.")
    say(f"Your physician can renew it for {certificate['renewable_for_days']} days.")
