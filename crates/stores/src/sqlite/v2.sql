-- Accounts that are gone, until a server has taken them out of its matches. A running server holds
-- those in memory, so nobody else can.
CREATE TABLE removed_accounts (number INTEGER PRIMARY KEY AUTOINCREMENT, email TEXT NOT NULL) STRICT;
