"""Card support: freezing, replacing and activating cards, with tools that check no identity."""
