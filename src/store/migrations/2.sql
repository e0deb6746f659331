-- Classes, tournaments and daily puzzles.

CREATE TABLE classes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    folded     TEXT NOT NULL UNIQUE,
    only       TEXT,                      -- the one game that it may play,
    only_until INTEGER NOT NULL DEFAULT 0 -- until this moment
) STRICT;

ALTER TABLE accounts ADD COLUMN class INTEGER REFERENCES classes ON DELETE SET NULL;
ALTER TABLE accounts ADD COLUMN student TEXT;  -- a pupil's full name, from a roster
ALTER TABLE accounts ADD COLUMN teacher INTEGER NOT NULL DEFAULT 0;
CREATE INDEX pupils ON accounts (class) WHERE student IS NOT NULL;

CREATE TABLE teachers (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    class   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (account, class)
) STRICT, WITHOUT ROWID;

CREATE TABLE tournaments (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    code     TEXT NOT NULL UNIQUE,
    game     TEXT NOT NULL,
    options  TEXT NOT NULL,
    seed     BLOB NOT NULL,               -- of a contest's boards
    class    INTEGER REFERENCES classes ON DELETE CASCADE,
    programs INTEGER NOT NULL,
    minutes  INTEGER NOT NULL,
    ends     INTEGER                      -- NULL until it starts
) STRICT;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (tournament, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX entries ON entrants (account);

-- What a match was played for. With all three NULL, for its own sake.
ALTER TABLE matches ADD COLUMN day INTEGER;         -- a daily puzzle's date, as in 20260302
ALTER TABLE matches ADD COLUMN tournament INTEGER;
ALTER TABLE matches ADD COLUMN board INTEGER;       -- its place in a contest's sequence
CREATE INDEX tournament_matches ON matches (tournament) WHERE tournament IS NOT NULL;

INSERT INTO facts VALUES ('daily secret', randomblob(32));
