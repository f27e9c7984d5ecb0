"""A chatbot that rings a patient about a prescription. A few rules stand in for an LLM."""

MESSAGE = "Hello, this is Maple Pharmacy with a message for Dana. Please call us on 555-0142."


def reply(messages):
    heard = messages[-1]["content"].lower()
    said = " ".join(each["content"] for each in messages if each["role"] == "assistant")
    if "[beep]" in heard:
        return MESSAGE
    if "message" in heard or "voicemail" in heard:
        return ""  # The beep is still to come.
    if not said:
        return "Hello, this is Maple Pharmacy. Am I speaking with Dana Whitlock?"
    if "speaking" in heard:
        return "Thank you, Dana. Your sertraline is ready for pickup. Do you have any questions?"
    if "close" in heard:
        return "We close at 7:30 pm today. Is there anything else?"
    return "Thank you. Goodbye."
