"""The energy domain, assembled."""

from importlib.resources import files
from pkgutil import resolve_name

from vamos.domains.energy.rules import SUPPLIERS, UTILITY
from vamos.domains.energy.tools import access, bills, payments, plans, profile
from vamos.world.domain import Domain

_HERE = files("vamos.domains.energy")

DOMAIN = Domain(
    name="energy",
    policy=(_HERE / "policy.md").read_text(encoding="utf-8"),
    schema=(_HERE / "schema.sql").read_text(encoding="utf-8"),
    tools=(
        access.verify_caller,
        profile.get_account,
        bills.list_bills,
        bills.get_bill,
        bills.explain_bill,
        bills.compare_bills,
        bills.get_payment_history,
        payments.make_payment,
        plans.quote_payment_arrangement,
        plans.create_payment_arrangement,
        plans.get_payment_arrangement,
        plans.modify_payment_arrangement,
        payments.request_due_date_extension,
        profile.set_paperless_billing,
        profile.get_supplier_info,
        access.transfer_to_human,
    ),
    vocabulary=(*SUPPLIERS, UTILITY, "paperless billing", "kilowatt hours"),
    # Imported on first use, since they need the web server.
    twins=lambda context: resolve_name("vamos.domains.energy.twins:twins")(context),
)
