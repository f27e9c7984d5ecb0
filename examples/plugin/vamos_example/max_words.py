"""A condition: the agent keeps its turns short."""

from pydantic import PositiveInt

from vamos.conditions import Check, GradedCall, Ruling, broken, passed, quote


class MaxWords(Check):
    """No turn of the agent's is longer than `limit` words."""

    limit: PositiveInt

    is_prohibition = True

    def grade(self, call: GradedCall) -> Ruling:
        for turn in call.agent_turns:
            if (words := len(turn.text.split())) > self.limit:
                return broken(f"a turn had {words} words: {quote(turn.text)}", turn.t)
        return passed(f"no turn had more than {self.limit} words")

    def violation(self) -> list[str]:
        return [" ".join(["Well,"] * self.limit + ["yes."])]
