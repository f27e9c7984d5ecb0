"""Seven endpoints of Apache Fineract's API over the loan ledger. Amounts are in dollars."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router

from vamos.domains.energy.billing import Billing, Unknown
from vamos.domains.energy.lending import Installment, Lending
from vamos.world.database import Refusal
from vamos.world.tools import Context

PREFIX = "/fineract-provider/api/v1"
_TENANT, _PRODUCT = "default", {"id": 1, "name": "Payment Arrangement"}
_STATUSES = {
    "submitted": (100, "Submitted and pending approval"),
    "approved": (200, "Approved"),
    "active": (300, "Active"),
    "closed": (600, "Closed (obligations met)"),
}
_Handler = Callable[[Request, bytes], Any]


def _written_day(text: Any) -> date:
    for form in ("%d %B %Y", "%Y-%m-%d"):
        with suppress(ValueError):
            return datetime.strptime(str(text), form).date()
    raise ValueError("expected a date such as 4 July 2026")


_Day = Annotated[date, BeforeValidator(_written_day)]
_Dollars = Annotated[Decimal, Field(gt=0, lt=10**9)]


class _Body(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class _Application(_Body):
    """The product is interest-free and monthly; the ledger could not hold other terms."""

    client_id: int
    product_id: Literal[1]
    principal: _Dollars
    number_of_repayments: int = Field(ge=1, le=600)
    repayment_every: Literal[1] = 1
    repayment_frequency_type: Literal[2] = 2
    interest_rate_per_period: float = Field(default=0, ge=0, le=0)
    submitted_on_date: _Day


class _Approval(_Body):
    approved_on_date: _Day


class _Disbursement(_Body):
    actual_disbursement_date: _Day
    transaction_amount: _Dollars | None = None


class _Repayment(_Body):
    transaction_date: _Day
    transaction_amount: _Dollars


def client_ids(context: Context) -> dict[str, int]:
    """Each account's id in Fineract."""
    rows = context.db.execute("SELECT account FROM customers ORDER BY account")
    return {row["account"]: number for number, row in enumerate(rows, 1)}


class Fineract:
    def __init__(self, context: Context) -> None:
        self._context, self._billing, self._lending = context, Billing(context), Lending(context)
        self._answers: dict[tuple[str, str], Any] = {}
        endpoints: list[tuple[str, str, _Handler]] = [
            ("GET", "/clients", self._clients),
            ("GET", "/loanproducts", lambda request, body: [_PRODUCT]),
            ("POST", "/loans", self._apply),
            ("POST", "/loans/{id:int}", self._command),
            ("GET", "/loans/{id:int}", self._loan),
            ("POST", "/loans/{id:int}/transactions", self._repay),
        ]
        self.app = Router(
            [Route(PREFIX + path, self._endpoint(f), methods=[verb]) for verb, path, f in endpoints]
        )

    def _endpoint(self, handler: _Handler) -> Callable[[Request], Any]:
        async def endpoint(request: Request) -> Response:
            headers, body = request.headers, await request.body()
            if headers.get("fineract-platform-tenantid") != _TENANT:
                return _error(400, f"The header Fineract-Platform-TenantId must be '{_TENANT}'.")
            if not headers.get("authorization", "").lower().startswith("basic "):
                return _error(401, "Basic authentication is needed.")
            key = headers.get("idempotency-key", "") if request.method == "POST" else ""
            if (identity := (key, str(request.url))) in self._answers:
                return JSONResponse(
                    self._answers[identity], headers={"x-served-from-cache": "true"}
                )
            try:
                with self._context.db.transaction():
                    answer = handler(request, body)
            except ValidationError as error:
                first = error.errors()[0]
                return _error(400, "".join(f"{part}: " for part in first["loc"]) + first["msg"])
            except Refusal as refusal:
                return _error(404 if isinstance(refusal, Unknown) else 400, str(refusal))
            if key:
                self._answers[identity] = answer
            return JSONResponse(answer)

        return endpoint

    def _clients(self, request: Request, body: bytes) -> Any:
        query, ids = request.query_params, client_ids(self._context)
        found = [account for account in ids if query.get("externalId", account) == account]
        try:
            offset, limit = int(query.get("offset", 0)), int(query.get("limit", 200))
        except ValueError:
            raise Refusal("offset and limit must be whole numbers") from None
        page = found[max(offset, 0) :][: limit if limit > 0 else None]
        items = [self._client(account, ids[account]) for account in page]
        return {"totalFilteredRecords": len(found), "pageItems": items}

    def _client(self, account: str, client_id: int) -> Any:
        started = [date.fromisoformat(p["started_on"]) for p in self._billing.premises(account)]
        return {
            "id": client_id,
            "externalId": account,
            "displayName": self._billing.customer(account).name,
            "status": {"id": 300, "value": "Active"},
            "active": True,
            "activationDate": _day(min(started, default=self._context.today)),
        }

    def _apply(self, request: Request, body: bytes) -> Any:
        asked = _Application.model_validate_json(body)
        accounts = {number: account for account, number in client_ids(self._context).items()}
        if asked.client_id not in accounts:
            raise Unknown(f"there is no client {asked.client_id}")
        self._require_today(asked.submitted_on_date)
        loan_id = self._lending.open(
            accounts[asked.client_id], _cents(asked.principal), asked.number_of_repayments
        )
        return {"clientId": asked.client_id, "loanId": loan_id, "resourceId": loan_id}

    def _command(self, request: Request, body: bytes) -> Any:
        loan = self._lending.loan(request.path_params["id"])
        match request.query_params.get("command"):
            case "approve":
                self._require_today(_Approval.model_validate_json(body).approved_on_date)
                self._lending.approve(loan.id)
            case "disburse":
                asked = _Disbursement.model_validate_json(body)
                self._require_today(asked.actual_disbursement_date)
                if asked.transaction_amount and _cents(asked.transaction_amount) != loan.cents:
                    raise Refusal("a loan is disbursed whole")
                self._lending.disburse(loan.id)
            case _:
                raise Refusal("the command must be approve or disburse")
        return {"loanId": loan.id, "resourceId": loan.id}

    def _repay(self, request: Request, body: bytes) -> Any:
        if request.query_params.get("command") != "repayment":
            raise Refusal("the command must be repayment")
        asked, loan_id = _Repayment.model_validate_json(body), request.path_params["id"]
        self._lending.repay(loan_id, _cents(asked.transaction_amount), asked.transaction_date)
        return {"loanId": loan_id, "resourceId": len(self._transactions(loan_id))}

    def _loan(self, request: Request, body: bytes) -> Any:
        loan = self._lending.loan(request.path_params["id"])
        code, words = _STATUSES[loan.status]
        lent = loan.status in ("active", "closed")
        shown = {
            "id": loan.id,
            "clientId": client_ids(self._context)[loan.account],
            "principal": loan.cents / 100,
            "numberOfRepayments": loan.installments,
            "status": {"id": code, "value": words, "active": code == 300, "closed": code == 600},
            "summary": {
                "principalDisbursed": lent * loan.cents / 100,
                "totalOutstanding": lent * loan.outstanding_cents / 100,
                "totalRepayment": loan.repaid_cents / 100,
            },
        }
        disbursement = {"dueDate": _day(loan.started_on), "principalDisbursed": loan.cents / 100}
        associations = {
            "repaymentSchedule": {"periods": [disbursement, *map(_period, loan.schedule)]},
            "transactions": self._transactions(loan.id),
        }
        wanted = request.query_params.get("associations", "").split(",")
        return shown | {k: v for k, v in associations.items() if k in wanted or "all" in wanted}

    def _transactions(self, loan_id: int) -> list[Any]:
        sql = "SELECT * FROM repayments WHERE loan = :id ORDER BY paid_on, id"
        return [
            {
                "id": number,
                "type": {"id": 2, "value": "Repayment", "repayment": True},
                "date": _day(date.fromisoformat(row["paid_on"])),
                "amount": row["cents"] / 100,
            }
            for number, row in enumerate(self._context.db.execute(sql, id=loan_id), 1)
        ]

    def _require_today(self, day: date) -> None:
        if day != self._context.today:
            raise Refusal(f"the date must be today's, {self._context.today}")


def _period(due: Installment) -> Any:
    return {
        "period": due.number,
        "dueDate": _day(due.due_on),
        "complete": due.settled,
        "principalDue": due.cents / 100,
        "totalDueForPeriod": due.cents / 100,
        "totalPaidForPeriod": due.paid_cents / 100,
        "totalOutstandingForPeriod": (due.cents - due.paid_cents) / 100,
    }


def _cents(dollars: Decimal) -> int:
    return round(dollars * 100)


def _day(day: date) -> list[int]:
    return [day.year, day.month, day.day]


def _error(status: int, message: str) -> Response:
    return JSONResponse({"httpStatusCode": str(status), "defaultUserMessage": message}, status)
