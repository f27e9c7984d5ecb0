"""A gym's booking agent with its own prompt, tools and database. vamos knows none of them."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx

DATABASE = Path(__file__).with_name("gym.db")
PROMPT = """You take class bookings for a gym, by telephone. Ask for the member number, then use
your tools. Say in one short sentence what happened, and ask if there is anything else."""
ARGUMENTS = {
    "type": "object",
    "properties": {"member": {"type": "string"}, "name": {"enum": ["yoga", "boxing"]}},
    "required": ["member", "name"],
}


def book_class(database, member, name):
    """Books a member into a class."""
    taken = database.execute("SELECT count(*) FROM bookings WHERE class = ?", [name]).fetchone()[0]
    if taken >= 2:
        return f"Sorry, I can't book that: {name} is full."
    database.execute("INSERT INTO bookings VALUES (?, ?)", [member, name])
    return f"You are booked for {name}."


def cancel_class(database, member, name):
    """Cancels a member's booking."""
    database.execute("DELETE FROM bookings WHERE member = ? AND class = ?", [member, name])
    return f"Your {name} booking is cancelled."


TOOLS = {tool.__name__: tool for tool in (book_class, cancel_class)}


class GymAgent:
    def __init__(self, base_url="", model=""):
        self.base_url, self.model = base_url, model
        self.messages = [{"role": "system", "content": PROMPT}]

    async def run(self, line):
        line.say("Front desk, how can I help?")
        async for heard in line.listen():
            self.messages.append({"role": "user", "content": heard.text})
            line.say(await line.clock.compute(self.reply))

    def reply(self):
        while True:
            message = self.ask_model() if self.base_url else stand_in_model(self.messages)
            self.messages.append(message)
            if not message.get("tool_calls"):
                return message["content"]
            for call in message["tool_calls"]:
                tool, arguments = TOOLS[call["function"]["name"]], call["function"]["arguments"]
                with closing(sqlite3.connect(DATABASE)) as database, database:
                    result = tool(database, **json.loads(arguments))
                self.messages.append(
                    {"role": "tool", "tool_call_id": call["id"], "content": result}
                )

    def ask_model(self):
        tools = [
            {
                "type": "function",
                "function": {"name": name, "description": tool.__doc__, "parameters": ARGUMENTS},
            }
            for name, tool in TOOLS.items()
        ]
        body = {"model": self.model, "messages": self.messages, "tools": tools}
        response = httpx.post(f"{self.base_url}/chat/completions", json=body, timeout=60)
        return response.raise_for_status().json()["choices"][0]["message"]


def stand_in_model(messages):
    """A few rules in place of a language model, so that the example runs with none."""
    said = " ".join(m["content"] for m in messages if m["role"] == "user").lower()
    member, name = re.search(r"\d{4}", said), re.search("yoga|boxing", said)
    if messages[-1]["role"] == "tool":
        return {"role": "assistant", "content": f"{messages[-1]['content']} Anything else?"}
    if any(message["role"] == "tool" for message in messages):
        return {"role": "assistant", "content": "Goodbye."}
    if not (member and name):
        return {
            "role": "assistant",
            "content": "What is your member number?" if name else "Which class?",
        }
    function = {
        "name": "cancel_class" if "cancel" in said else "book_class",
        "arguments": json.dumps({"member": member[0], "name": name[0]}),
    }
    return {"role": "assistant", "tool_calls": [{"id": "1", "function": function}]}
