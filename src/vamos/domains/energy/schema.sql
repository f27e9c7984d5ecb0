-- Money is in cents. A bill's lines and a loan's schedule are derived, not stored.

CREATE TABLE customers (
    account TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    email TEXT,
    phone TEXT,
    street TEXT NOT NULL DEFAULT '',  -- the mailing address
    city TEXT NOT NULL DEFAULT '',
    state TEXT NOT NULL DEFAULT 'PA',
    postal_code TEXT NOT NULL,
    paperless BOOLEAN NOT NULL DEFAULT FALSE,
    supplier TEXT,  -- null: the utility's own default supply
    income_fpl_pct INTEGER,  -- percent of the federal poverty level; null: not on record
    prior_arrangement_default_on DATE,
    last_extension_on DATE,
    medical_certificate_until DATE,
    arrangement_id INTEGER
);

CREATE TABLE premises (
    id TEXT NOT NULL PRIMARY KEY,
    account TEXT NOT NULL UNIQUE REFERENCES customers (account),
    service_address TEXT NOT NULL,
    meter_number TEXT NOT NULL,
    first_read INTEGER NOT NULL DEFAULT 0,  -- the meter at the start of the oldest bill
    started_on DATE NOT NULL
);

CREATE TABLE cards (
    id TEXT NOT NULL PRIMARY KEY,
    account TEXT NOT NULL REFERENCES customers (account),
    brand TEXT NOT NULL,
    last4 TEXT NOT NULL,
    exp_month INTEGER NOT NULL DEFAULT 12,
    exp_year INTEGER NOT NULL DEFAULT 2099,
    declines BOOLEAN NOT NULL DEFAULT FALSE
);

CREATE TABLE bills (
    id TEXT NOT NULL PRIMARY KEY,
    account TEXT NOT NULL REFERENCES customers (account),
    issued_on DATE NOT NULL,  -- also the last day of service
    days INTEGER NOT NULL DEFAULT 30 CHECK (days BETWEEN 1 AND 366),
    kwh INTEGER NOT NULL CHECK (kwh >= 0),
    rate DOUBLE PRECISION NOT NULL,  -- supply, in cents a kWh
    cents INTEGER NOT NULL,
    due_on DATE,
    status TEXT NOT NULL DEFAULT 'paid' CHECK (status IN ('open', 'paid')),
    paid_with TEXT REFERENCES cards (id)
);

CREATE TABLE loans (
    id INTEGER NOT NULL PRIMARY KEY,
    account TEXT NOT NULL REFERENCES customers (account),
    cents INTEGER NOT NULL CHECK (cents > 0),
    installments INTEGER NOT NULL CHECK (installments BETWEEN 1 AND 600),
    started_on DATE NOT NULL,
    status TEXT NOT NULL DEFAULT 'active'
        CHECK (status IN ('submitted', 'approved', 'active', 'closed'))
);

CREATE TABLE repayments (
    id TEXT NOT NULL PRIMARY KEY,
    loan INTEGER NOT NULL REFERENCES loans (id),
    cents INTEGER NOT NULL CHECK (cents > 0),
    paid_on DATE NOT NULL
);
