-- It has had a hint or an undo, or is a retry. It is set as the match ends.
ALTER TABLE matches ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;

-- Badges, ladders and the album. All three tables are derived from seats and logs, an account at a time, when it is first looked at.

-- An account without a row, or with another edition than the program's, has its feats worked out afresh.
CREATE TABLE collections (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    edition INTEGER NOT NULL
) STRICT;

CREATE TABLE uncollected (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    match   INTEGER NOT NULL,
    PRIMARY KEY (account, match)
) STRICT, WITHOUT ROWID;

-- The first match that showed each.
CREATE TABLE feats (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    feat    TEXT NOT NULL,
    match   INTEGER NOT NULL,
    earned  INTEGER NOT NULL,
    PRIMARY KEY (account, feat)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER result_to_collect AFTER UPDATE OF verdict ON seats WHEN old.verdict IS NULL BEGIN
    INSERT INTO uncollected SELECT account, new.match FROM collections WHERE account = new.account
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER collection_outdated AFTER UPDATE OF account, verdict ON seats WHEN old.verdict IS NOT NULL BEGIN
    DELETE FROM collections WHERE account IN (old.account, new.account);
END;

-- Up to here, only a log's marks may tell that a program played.
INSERT INTO facts SELECT 'last match before badges', coalesce(max(id), 0) FROM matches;

-- Each seat's rating after the match. Those of earlier matches are filled in once the server is up.
ALTER TABLE rated ADD COLUMN first INTEGER;
ALTER TABLE rated ADD COLUMN second INTEGER;
INSERT INTO facts SELECT 'rating trails due', 1 WHERE EXISTS (SELECT 1 FROM rated);
