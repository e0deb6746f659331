-- Decks. A row never changes but for `listed`: an edit adds another, and this one stays while a match needs it.

CREATE TABLE decks (
    id     INTEGER PRIMARY KEY,           -- a hash of the next three
    name   TEXT NOT NULL,
    class  INTEGER,                       -- NULL if it is for everybody; it may outlive its class
    items  TEXT NOT NULL,                 -- JSON
    listed TEXT                           -- its folded name, while that name stands for it
) STRICT;
CREATE UNIQUE INDEX listed_decks ON decks (coalesce(class, 0), listed) WHERE listed IS NOT NULL;

ALTER TABLE matches ADD COLUMN deck INTEGER REFERENCES decks;
ALTER TABLE races ADD COLUMN deck INTEGER REFERENCES decks;
ALTER TABLE tournaments ADD COLUMN deck INTEGER REFERENCES decks;
CREATE INDEX deck_matches ON matches (deck) WHERE deck IS NOT NULL;

-- Derived from the log: what was asked and what was chosen, at the first try.
ALTER TABLE seats ADD COLUMN tries TEXT;
CREATE INDEX seats_with_tries ON seats (account, match, tries) WHERE tries IS NOT NULL;

-- A private match is for its players and their staff, and is tallied apart.
ALTER TABLE matches ADD COLUMN private INTEGER NOT NULL DEFAULT 0;

DROP VIEW tallied;
CREATE VIEW tallied AS SELECT id, iif(private, game || ' private', game) AS game FROM matches
WHERE company <> 'local' AND race IS NULL;
