-- Races. Who raced, and how far each came, is read from their matches.

CREATE TABLE races (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    code     TEXT NOT NULL UNIQUE,        -- nor is it a tournament's
    game     TEXT NOT NULL,
    options  TEXT NOT NULL,
    seed     BLOB NOT NULL,
    class    INTEGER REFERENCES classes ON DELETE CASCADE,
    programs INTEGER NOT NULL,            -- whether a class's race admits them
    minutes  INTEGER NOT NULL,
    host     INTEGER REFERENCES accounts ON DELETE SET NULL,
    starts   INTEGER,                     -- NULL until its countdown
    ends     INTEGER NOT NULL,            -- or lapses, if it has not started
    over     INTEGER NOT NULL DEFAULT 0,
    rerun    INTEGER                      -- the race that was run next with the same people
) STRICT;
CREATE INDEX hosted_races ON races (host);

CREATE TABLE racers (
    race    INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    lane    INTEGER NOT NULL,
    program INTEGER NOT NULL,
    place   INTEGER,                      -- NULL for someone who was removed
    PRIMARY KEY (race, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX races_entered ON racers (account);

-- With it, `board` is the racer's lane.
ALTER TABLE matches ADD COLUMN race INTEGER;
CREATE INDEX race_matches ON matches (race) WHERE race IS NOT NULL;

-- Tallies leave out races, as they do games at one keyboard.

CREATE VIEW tallied AS SELECT id, game FROM matches WHERE company <> 'local' AND race IS NULL;

DROP TRIGGER result_added;
CREATE TRIGGER result_added AFTER INSERT ON seats
WHEN new.account IS NOT NULL AND new.verdict IS NOT NULL BEGIN
    INSERT INTO tallies SELECT new.account, game, new.verdict, 1 FROM tallied WHERE id = new.match
    ON CONFLICT DO UPDATE SET matches = matches + 1;
END;

DROP TRIGGER result_changed;
CREATE TRIGGER result_changed AFTER UPDATE OF account, verdict ON seats BEGIN
    UPDATE tallies SET matches = matches - 1 WHERE account = old.account AND verdict = old.verdict
    AND game = (SELECT game FROM tallied WHERE id = old.match);

    INSERT INTO tallies SELECT new.account, game, new.verdict, 1 FROM tallied
    WHERE id = new.match AND new.account IS NOT NULL AND new.verdict IS NOT NULL
    ON CONFLICT DO UPDATE SET matches = matches + 1;
END;

DROP TRIGGER match_deleted;
CREATE TRIGGER match_deleted BEFORE DELETE ON matches BEGIN
    UPDATE tallies SET matches = matches - 1 WHERE game = (SELECT game FROM tallied WHERE id = old.id)
    AND (account, verdict) IN (SELECT account, verdict FROM seats WHERE match = old.id);
END;
