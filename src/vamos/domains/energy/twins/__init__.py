"""Stripe's and Fineract's APIs over an energy world, for agents that bring their own tools."""

from vamos.domains.energy.twins.fineract import Fineract
from vamos.domains.energy.twins.stripe import Stripe
from vamos.world.gateway.protocols import Twin
from vamos.world.tools import Context


def twins(context: Context) -> list[Twin]:
    fixed = {"STRIPE_API_KEY": "sk_test_vamos", "RORY_REFERENCE_TIME": f"{context.today}T12:00:00Z"}
    return [
        Twin("stripe", Stripe(context).app, lambda url: {"STRIPE_API_BASE": url} | fixed),
        Twin("fineract", Fineract(context).app, lambda url: {"FINERACT_API_BASE": url}),
    ]
