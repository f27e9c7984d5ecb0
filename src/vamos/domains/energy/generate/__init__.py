"""The seeded generator of the energy suite: `python -m vamos.domains.energy.generate`."""
