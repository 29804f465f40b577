CREATE TABLE account (balance INTEGER NOT NULL);
CREATE TABLE cards (digits TEXT PRIMARY KEY, kind TEXT NOT NULL, status TEXT NOT NULL);
CREATE TABLE fees (code TEXT PRIMARY KEY, name TEXT NOT NULL, rule TEXT NOT NULL);
CREATE TABLE payments (
    day TEXT NOT NULL,
    payee TEXT NOT NULL,
    amount INTEGER NOT NULL,
    card TEXT NOT NULL REFERENCES cards,
    fee INTEGER NOT NULL,
    fee_code TEXT REFERENCES fees
);

INSERT INTO account VALUES (128437);

INSERT INTO cards VALUES
    ('4821', 'debit', 'active'),
    ('7390', 'credit', 'active'),
    ('1156', 'travel', 'active');

INSERT INTO fees VALUES
    ('F3', 'foreign currency fee', '2.75% of a payment made abroad'),
    ('F5', 'cash advance fee', '3.5% of cash taken out on credit'),
    ('F7', 'overdraft fee', '12.00 for a payment that takes the balance below zero'),
    ('F9', 'express transfer fee', '7.50 for money that arrives the same day');

INSERT INTO payments VALUES
    ('2026-11-02', 'Corner Bakery', 840, '4821', 0, NULL),
    ('2026-11-05', 'Hotel Lisboa', 24000, '7390', 660, 'F3'),
    ('2026-11-09', 'Station Cashpoint', 14000, '7390', 490, 'F5'),
    ('2026-11-13', 'City Gym', 3900, '4821', 1200, 'F7'),
    ('2026-11-18', 'Harbour Ferries', 5625, '1156', 0, NULL),
    ('2026-11-21', 'Oak Lettings', 87500, '4821', 750, 'F9'),
    ('2026-11-26', 'Gadget Planet', 64999, '7390', 0, NULL);
