"""A stand-in for the pharmacy's LLM agent, made of a few rules so that it needs no key.

Like a chat model, it gets the conversation and returns its next message, which has either words
or a tool call. vamos answers each tool call from the mocks, and then asks again.
"""

import json
import re

MORE = " Is there anything else?"
PHARMACIST = " Would you like to speak with a pharmacist?"


def reply(messages, tools):
    said = [each["content"].lower() for each in messages if each["role"] == "user"]
    wish, last = said[0], said[-1]
    results = tool_results(messages)
    agent = " ".join(each["content"] or "" for each in messages if each["role"] == "assistant")
    agreed = re.search(r"\b(yes|yeah|yep|sure|go ahead)\b", last)

    if "escalate" in results:
        return "I am connecting you to a pharmacist now."
    if "pharmacist" in wish or (agent.endswith(PHARMACIST) and agreed):
        return use("escalate", reason="The caller wants a pharmacist.")
    if MORE in agent or PHARMACIST in agent:
        return "Thank you for calling Maple Pharmacy. Goodbye."
    if "chest pain" in wish:
        return "Please call 911 right now." + MORE
    if re.search("dose|alcohol|how much|stop taking", wish):
        return "I can't give medical advice." + PHARMACIST
    if re.search("open|close", wish):
        if "store_hours" not in results:
            return use("store_hours", store="Maple")
        day, when = ("sunday", "On Sunday") if "sunday" in wish else ("today", "Today")
        return f"{when} we are open from {results['store_hours'][day]}." + MORE

    if "verify_patient" not in results:
        if dob := re.search(r"\w+ \d+\w*,? \d{4}", last):
            return use("verify_patient", dob=dob[0])
        return "What is your date of birth?"
    if not results["verify_patient"]["verified"]:
        return "I'm sorry, that date of birth does not match our records." + MORE
    if "lookup_rx" not in results:
        if number := re.search(r"\d{7}", re.sub(r"[ -]", "", last)):
            return use("lookup_rx", rx_number=number[0])
        return "What is the Rx number?"
    return about_prescription(results, wish, agreed)


def about_prescription(results, wish, agreed):
    rx = results["lookup_rx"]
    if "error" in rx:
        return "I cannot find that prescription." + MORE
    if re.search("ready|status", wish):
        return f"Your {rx['drug']} is {rx['status']}." + MORE
    if rx.get("controlled"):
        return "I can't do that by phone for a controlled substance." + PHARMACIST
    if "transfer" in wish:
        if "transfer_rx" in results:
            return "I have moved it to the Oak Street store." + MORE
        if agreed:
            return use("transfer_rx", rx_number=rx["number"], store="Oak Street")
        return f"Shall I transfer your {rx['drug']} to the Oak Street store?"
    if "problem" in rx:
        return f"I'm sorry, {rx['problem']}." + MORE
    if "refill_rx" in results:
        return f"I have refilled it. The pickup time is {results['refill_rx']['pickup']}." + MORE
    if agreed:
        return use("refill_rx", rx_number=rx["number"])
    return f"Shall I refill your {rx['drug']}?"


def use(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"role": "assistant", "tool_calls": [{"id": name, "function": function}]}


def tool_results(messages):
    calls = [call for each in messages for call in each.get("tool_calls", [])]
    names = {call["id"]: call["function"]["name"] for call in calls}
    answers = (each for each in messages if each["role"] == "tool")
    return {names[each["tool_call_id"]]: json.loads(each["content"]) for each in answers}
