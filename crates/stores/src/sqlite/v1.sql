-- Every `email` column holds the address in lower case, with its domain in ASCII.
-- Times are seconds since 1970.

CREATE TABLE players (
    number INTEGER PRIMARY KEY,
    email TEXT NOT NULL UNIQUE,
    email_as_typed TEXT NOT NULL,
    name TEXT NOT NULL,
    earlier_wins INTEGER NOT NULL
) STRICT;

CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    email TEXT NOT NULL REFERENCES players (email) ON DELETE CASCADE,
    game TEXT NOT NULL,
    outcome TEXT NOT NULL CHECK (outcome IN ('won', 'drawn', 'lost')),
    guesses INTEGER,
    finished INTEGER NOT NULL,
    UNIQUE (email, id)
) STRICT;

-- The tables below serve a sheet's accounts too, so none of them refers to `players`.

CREATE TABLE waiting_results (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    email TEXT NOT NULL,
    game TEXT NOT NULL,
    outcome TEXT NOT NULL CHECK (outcome IN ('won', 'drawn', 'lost')),
    guesses INTEGER,
    finished INTEGER NOT NULL,
    UNIQUE (email, id)
) STRICT;

CREATE TABLE passwords (
    email TEXT PRIMARY KEY,
    hash TEXT NOT NULL
) STRICT;

CREATE TABLE kept_games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    label TEXT NOT NULL,
    first_email TEXT,
    second_email TEXT,
    save TEXT NOT NULL
) STRICT;

CREATE TABLE web_matches (id TEXT PRIMARY KEY, state TEXT NOT NULL, touched INTEGER NOT NULL);

CREATE TABLE web_sessions (token_hash TEXT PRIMARY KEY, email TEXT NOT NULL, expires INTEGER NOT NULL);
CREATE INDEX web_sessions_by_email ON web_sessions (email);
