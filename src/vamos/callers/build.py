"""Puts a caller together for one call."""

from datetime import date

from vamos.call.protocols import Caller
from vamos.callers.distractions import Distractions
from vamos.callers.habits import Habits
from vamos.callers.llm.policy import LlmPolicy
from vamos.callers.patience import Patience
from vamos.callers.policy import CallerPolicy
from vamos.callers.reading import warm_up
from vamos.callers.scripted.policy import ScriptedPolicy
from vamos.callers.telephony.menus import MenuPolicy
from vamos.callers.telephony.outbound import CalleePolicy, Person, Voicemail, as_callee
from vamos.callers.tts import MOODS, CallerTts
from vamos.callers.turn_taking import TurnTakingCaller
from vamos.models.load import load_chat
from vamos.seeds import Seeds
from vamos.spec.caller import Brief, CallerSettings
from vamos.spec.channel import Channel
from vamos.spec.outbound import AnsweredBy
from vamos.spec.persona import Persona

_ELDERLY_AGE, _ELDERLY_WAIT = 70, 1.25


def new_caller(
    settings: CallerSettings,
    brief: Brief,
    persona: Persona,
    channel: Channel,
    today: date,
    seeds: Seeds,
    answered_by: AnsweredBy | None = None,
) -> Caller:
    tts = None
    if channel.audio:
        tts = CallerTts(settings.tts, persona, seeds.random("caller", "sounds"))
    if answered_by and answered_by.type == "voicemail":
        return Voicemail(answered_by, tts)
    warm_up()
    patience = Patience(persona.patience)
    policy: CallerPolicy
    if llm := settings.llm:
        chat = load_chat(llm, seeds.seed("caller"))
        told = as_callee(brief, answered_by) if answered_by else brief
        policy = LlmPolicy(chat, llm.price, settings.attempts, told, persona, patience, today)
        policy = MenuPolicy(policy, brief, chat, llm.price)
    else:
        policy = ScriptedPolicy(brief, persona, patience, today, seeds.random("caller", "phrasing"))
        policy = CalleePolicy(policy, answered_by, brief) if answered_by else policy
        policy = MenuPolicy(policy, brief)
    slowness = MOODS[persona.emotion].wait * (_ELDERLY_WAIT if persona.age >= _ELDERLY_AGE else 1)
    caller = TurnTakingCaller(
        policy,
        tts,
        Habits(persona.behaviours, channel, today, seeds.random("caller", "habits")),
        Distractions(persona.behaviours, channel, seeds.random("caller", "urges"), settings.cut_in),
        patience,
        wait_s=settings.wait_s * slowness,
        check_in_s=settings.check_in_s,
    )
    return Person(answered_by, tts, caller) if answered_by else caller
