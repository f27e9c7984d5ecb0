"""Ten endpoints of Stripe's API over the billing ledger."""

import inspect
import re
import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qsl

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router

from vamos.domains.energy.billing import Bill, Billing, Customer, Declined, Unknown
from vamos.domains.energy.twins import stripe_objects as objects
from vamos.domains.energy.twins.fineract import client_ids
from vamos.domains.energy.twins.stripe_objects import CUSTOMER_PREFIX, METADATA_COLUMNS, Object
from vamos.world.database import Refusal
from vamos.world.tools import Context

_Answer = tuple[int, Object]
_Handler = Callable[..., Object]
_QUERY = re.compile(r"""metadata\[(['"])(?P<key>\w+)\1\]:(['"])(?P<value>.*)\3""")


class _Unrecognised(Refusal):
    """The request never began to run, so its idempotency key is not used up."""


class Stripe:
    """Each handler takes the id in its path, if any, and then the request's parameters."""

    def __init__(self, context: Context) -> None:
        self._context, self._billing = context, Billing(context)
        self._answers: dict[str, tuple[object, _Answer]] = {}
        self._notes: dict[str, dict[str, str]] = {}
        """By account, the metadata that has no column, and so is no part of the graded state."""
        endpoints: list[tuple[str, str, _Handler]] = [
            ("GET", "/v1/customers/search", self._search),
            ("GET", "/v1/customers/{id}", self._customer),
            ("POST", "/v1/customers/{id}", self._update_customer),
            ("GET", "/v1/subscriptions", self._subscriptions),
            ("GET", "/v1/payment_methods", self._payment_methods),
            ("GET", "/v1/invoices", self._invoices),
            ("GET", "/v1/invoices/{id}", self._invoice),
            ("GET", "/v1/invoices/{id}/lines", self._lines),
            ("POST", "/v1/invoices/{id}/pay", self._pay),
            ("POST", "/v1/invoices/{id}", self._update_invoice),
        ]
        routes = [Route(path, self._endpoint(f), methods=[verb]) for verb, path, f in endpoints]
        unknown = Route("/{rest:path}", _no_endpoint, methods=["GET", "POST", "DELETE"])
        self.app = Router([*routes, unknown])

    def _endpoint(self, handler: _Handler) -> Callable[[Request], Any]:
        async def endpoint(request: Request) -> Response:
            if len(request.headers.get("authorization", "").split()) != 2:
                return _respond(_error(401, "You did not provide an API key."))
            posted = request.method == "POST"
            text = (await request.body()).decode(errors="replace") if posted else request.url.query
            ids, parameters = list(request.path_params.values()), _parameters(text)
            key = request.headers.get("idempotency-key") if posted else None
            identity = (handler, ids, parameters)
            if key in self._answers:
                earlier, answer = self._answers[key]
                if earlier == identity:
                    return _respond(answer, {"Idempotent-Replayed": "true"})
                cause = "This idempotency key was first used for a different request."
                return _respond(_error(400, cause, type="idempotency_error"))
            try:
                answer = self._run(handler, ids, parameters)
            except _Unrecognised as refusal:
                return _respond(_error(400, str(refusal)))
            if key:
                self._answers[key] = identity, answer
            return _respond(answer)

        return endpoint

    def _run(self, handler: _Handler, ids: list[str], parameters: dict[str, Any]) -> _Answer:
        try:
            inspect.signature(handler).bind(*ids, **parameters)
        except TypeError as error:
            raise _Unrecognised(f"The parameters do not fit this endpoint: {error}") from None
        try:
            with self._context.db.transaction():
                return 200, handler(*ids, **parameters)
        except Declined as refusal:
            return _error(402, str(refusal), type="card_error", code="card_declined")
        except Unknown as refusal:  # in the path it is not found; in a parameter, a bad request
            found = not ids or repr(ids[0].removeprefix(CUSTOMER_PREFIX)) not in str(refusal)
            return _error(400 if found else 404, str(refusal), code="resource_missing")
        except _Unrecognised:
            raise
        except Refusal as refusal:
            return _error(400, str(refusal))

    def _search(self, query: str, limit: str = "10", page: str | None = None) -> Object:
        if not (match := _QUERY.fullmatch(query.strip())):
            raise Refusal("The only search is metadata['KEY']:'VALUE'.")
        everyone = (self._customer(CUSTOMER_PREFIX + a) for a in client_ids(self._context))
        found = [c for c in everyone if c["metadata"].get(match["key"]) == match["value"]]
        listed = _paged(found, "/v1/customers/search", limit, page)
        following = listed["data"][-1]["id"] if listed["has_more"] else None
        return listed | {"object": "search_result", "next_page": following}

    def _customer(self, customer_id: str, /) -> Object:
        record = self._record(customer_id)
        shown = objects.customer(record, client_ids(self._context)[record.account])
        return shown | {"metadata": self._notes.get(record.account, {}) | shown["metadata"]}

    def _update_customer(
        self,
        customer_id: str,
        /,
        metadata: dict[str, str] | None = None,
        email: str | None = None,
        phone: str | None = None,
    ) -> Object:
        record = self._record(customer_id)
        derived = objects.customer(record, client_ids(self._context)[record.account])["metadata"]
        columns = {k: v or None for k, v in (("email", email), ("phone", phone)) if v is not None}
        notes = dict(self._notes.get(record.account, {}))
        for key, value in (metadata or {}).items():  # an empty value removes its key
            if key in METADATA_COLUMNS:
                columns[key] = value or ("false" if key == "paperless" else None)
            elif key not in derived:
                notes[key] = value
            elif value != derived[key]:
                raise Refusal(f"metadata[{key}] cannot be changed.")
        try:
            typed = Customer(**record.model_dump() | columns)
        except ValidationError as error:
            first = error.errors()[0]
            raise Refusal(f"Invalid metadata[{first['loc'][0]}]: {first['msg']}") from None
        self._billing.update_customer(record.account, **{c: getattr(typed, c) for c in columns})
        self._notes[record.account] = {key: value for key, value in notes.items() if value}
        return self._customer(customer_id)

    def _subscriptions(
        self,
        customer: str,
        status: str = "all",
        limit: str = "10",
        starting_after: str | None = None,
    ) -> Object:
        premises = self._billing.premises(self._record(customer).account)
        found = [objects.subscription(p) for p in premises if status in ("all", "active")]
        return _paged(found, "/v1/subscriptions", limit, starting_after)

    def _payment_methods(
        self,
        customer: str,
        type: str = "card",
        limit: str = "10",
        starting_after: str | None = None,
    ) -> Object:
        cards = self._billing.cards(self._record(customer).account)
        found = [objects.payment_method(card) for card in cards if type == "card"]
        return _paged(found, "/v1/payment_methods", limit, starting_after)

    def _invoices(
        self, customer: str, status: str = "", limit: str = "10", starting_after: str | None = None
    ) -> Object:
        bills = self._billing.bills(self._record(customer).account)
        wanted = {bill.id: bill for bill in bills if status in ("", bill.status)}
        listed = _paged([{"id": key} for key in wanted], "/v1/invoices", limit, starting_after)
        return listed | {"data": [self._shown(wanted[each["id"]]) for each in listed["data"]]}

    def _invoice(self, bill_id: str, /) -> Object:
        return self._shown(self._billing.bill(bill_id))

    def _lines(
        self, bill_id: str, /, limit: str = "10", starting_after: str | None = None
    ) -> Object:
        lines = self._invoice(bill_id)["lines"]
        return _paged(lines["data"], lines["url"], limit, starting_after)

    def _pay(self, bill_id: str, /, payment_method: str) -> Object:
        return self._shown(self._billing.pay(bill_id, payment_method))

    def _update_invoice(self, bill_id: str, /, due_date: str) -> Object:
        try:
            due_on = datetime.fromtimestamp(int(due_date), UTC).date()
        except (ValueError, OverflowError, OSError):
            raise _Unrecognised("due_date must be seconds since the epoch.") from None
        return self._shown(self._billing.set_due_date(bill_id, due_on))

    def _record(self, customer_id: str) -> Customer:
        if not customer_id.startswith(CUSTOMER_PREFIX):
            raise Unknown(f"there is no customer '{customer_id}'")
        return self._billing.customer(customer_id.removeprefix(CUSTOMER_PREFIX))

    def _shown(self, bill: Bill) -> Object:
        return objects.invoice(bill, self._billing.lines(bill))


def _parameters(form: str) -> dict[str, Any]:
    """`metadata[KEY]` is gathered into one mapping. `expand` is dropped: ids are given instead."""
    parameters: dict[str, Any] = {}
    for name, value in parse_qsl(form, keep_blank_values=True):
        if match := re.fullmatch(r"metadata\[(.+)\]", name):
            parameters.setdefault("metadata", {})[match[1]] = value
        elif name != "metadata" and not name.startswith("expand["):
            parameters[name] = value
    return parameters


def _paged(items: list[Object], url: str, limit: str, after: str | None) -> Object:
    if not re.fullmatch("[1-9][0-9]?|100", limit):
        raise Refusal("limit must be a whole number from 1 to 100.")
    ids = [item["id"] for item in items]
    if after is not None and after not in ids:
        raise Refusal(f"There is no object '{after}' in this list.")
    rest = items[ids.index(after) + 1 :] if after else items
    return objects.page(rest[: int(limit)], url, has_more=len(rest) > int(limit))


def _error(status: int, message: str, **fields: str) -> _Answer:
    return status, {"error": {"type": "invalid_request_error", "message": message} | fields}


def _respond(answer: _Answer, headers: dict[str, str] | None = None) -> Response:
    status, body = answer
    return JSONResponse(
        body, status, {"Request-Id": f"req_{secrets.token_hex(7)}"} | (headers or {})
    )


async def _no_endpoint(request: Request) -> Response:
    where = f"{request.method}: /{request.path_params['rest']}"
    return _respond(_error(404, f"Unrecognized request URL ({where})."))
