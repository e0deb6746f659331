-- A pupil can be in several classes. The rows are in the order in which they were joined.

CREATE TABLE enrolments (
    class   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    UNIQUE (class, account)
) STRICT;
CREATE INDEX enrolments_by_account ON enrolments (account);
INSERT INTO enrolments SELECT class, id FROM accounts WHERE class IS NOT NULL AND student IS NOT NULL;
DROP INDEX pupils;
ALTER TABLE accounts DROP COLUMN class;

CREATE VIEW accounts_with_classes AS
SELECT *, (SELECT json_group_array(class) FROM (
    SELECT class FROM enrolments WHERE account = id ORDER BY rowid)) AS classes
FROM accounts;

-- A pause. The times of the class's races and tournaments are moved on by the whole of it as it
-- begins, and back if it is lifted early, so a restart needs to know nothing of it.

ALTER TABLE classes ADD COLUMN paused_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN pause_text TEXT;

-- Homework. What was achieved in it is read from its matches.

CREATE TABLE homework (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    code    TEXT NOT NULL UNIQUE,         -- nor is it a race's or a tournament's
    class   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    game    TEXT NOT NULL,
    options TEXT NOT NULL,
    deck    INTEGER REFERENCES decks,
    due     INTEGER NOT NULL,             -- a date, as in 20260302
    goal    INTEGER
) STRICT;
CREATE INDEX homework_by_class ON homework (class);

ALTER TABLE matches ADD COLUMN homework INTEGER;                    -- it may outlive its homework
ALTER TABLE matches ADD COLUMN program INTEGER NOT NULL DEFAULT 0;  -- a `--json` session has had a seat
ALTER TABLE matches ADD COLUMN score_in_time INTEGER;               -- as of the end of the due day
ALTER TABLE seats ADD COLUMN homework INTEGER;                      -- copied from the match
CREATE INDEX homework_tries ON seats (account, homework) WHERE homework IS NOT NULL;
