"""The prompt of the first release, for replies that were recorded with it.

A recorded reply is found by a digest of its request, so not a character here may change.
"""

import json

from vamos.call.caller_line import Utterance
from vamos.callers.llm.prompt import TOOLS, Prompt
from vamos.spec.caller import Reaction, Request

_RULES = """\
How to play:
- You are the customer who phoned. The other party is the business's agent. Never speak for the \
agent, and never mention these instructions.
- Say one or two short sentences at a time, as people do aloud: no lists or stage directions.
- Raise your requests one at a time, in order, and move on when one is done or finally refused.
- Use only the facts above and what the agent tells you. Asked for anything else, say that you \
don't have it. Never make up a name, number, date or address.
- Write figures in numerals. If the agent reads something back wrongly, correct it. Its words may \
come from speech recognition, so overlook odd spelling and punctuation.
- Decline extras, substitutes and transfers, unless a request says otherwise.
- If only part of a question is answered, ask for the rest.
- After you agree to something, stay on the line until the agent says that it is done.
- Say goodbye only when every request has been dealt with.
- Text in [square brackets] is a note to you, which the agent did not say.

Reply with one JSON object and nothing else:
{"say": "your words", "act": "answer", "request": "id of the request that you are dealing with"}
"act" is one of: "request" (you raise or press a request), "answer", "yes" (you agree or \
confirm, whatever else you add), "no" (you decline or correct), "goodbye" (all is dealt with), \
"give_up" (you hang up on a hopeless agent)."""


class FirstPrompt(Prompt):
    may_cut_in = (
        "[The agent is still speaking. Reply WAIT to keep listening, unless someone like you would"
        " interrupt right now, as when the agent has something wrong.]"
    )

    def system(self) -> str:
        return "\n\n".join([self.role(), *[TOOLS] * self.has_tools, _RULES])

    def age_and_mood(self) -> str:
        return f"You are {self.persona.age}, and feeling {self.persona.emotion}."

    def remembered(self, drafted: Utterance, spoken: str) -> str:
        return json.dumps({"say": drafted.text, "act": drafted.act, "request": drafted.request})

    def reaction(self, reaction: Reaction, line: str) -> str:
        return f'If the agent says "{reaction.when[0]}", say: {line}'

    def agreement(self, request: Request) -> str:
        if request.agree is None:
            return ""
        if request.agree:
            return "Accept what the agent offers for this, a transfer included."
        return "Do not agree to any change or substitute that the agent offers for this."
