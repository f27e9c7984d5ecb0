description: A calm, clear caller with no quirks, who answers what is asked.
voice: {name: en_US-kristin-medium}
