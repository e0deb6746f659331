-- The admin log knows whom each entry names, so that deleting an account can take the names out.

ALTER TABLE admin_log ADD COLUMN actor INTEGER;
ALTER TABLE admin_log ADD COLUMN subject INTEGER;

-- Earlier entries have only names, which are followed back through the logged renamings.
CREATE TEMP TABLE words AS
SELECT entry, verb, lower(substr(rest, 1, instr(rest, ' ') - 1)) AS first,
       lower(trim(substr(rest, instr(rest, ' ')))) AS second
FROM (SELECT rowid AS entry, substr(action, 1, instr(action, ' ') - 1) AS verb,
             substr(action, instr(action, ' ') + 1) || ' ' AS rest FROM admin_log)
WHERE verb IN ('add', 'grant', 'revoke', 'ban', 'unban', 'mute', 'unmute', 'rename', 'kick',
               'reset-password');

CREATE TEMP TABLE names AS
WITH RECURSIVE known (account, name) AS (
    SELECT id, lower(name) FROM accounts UNION SELECT id, folded FROM accounts
    UNION SELECT account, first FROM known JOIN words ON verb = 'rename' AND second = name)
SELECT * FROM known;

UPDATE admin_log SET subject = account FROM words JOIN names ON name = first
WHERE entry = admin_log.rowid;
UPDATE admin_log SET actor = account FROM names WHERE name = lower(who);
DROP TABLE words;
DROP TABLE names;

-- How the players came to their seats.

ALTER TABLE matches ADD COLUMN arranged INTEGER NOT NULL DEFAULT 0; -- the two chose each other
ALTER TABLE matches ADD COLUMN adopted INTEGER NOT NULL DEFAULT 0;  -- from a guest who signed in

DROP INDEX ranked_seats;
CREATE INDEX ranked_seats ON seats (account, variant, finished) WHERE variant IS NOT NULL;

-- A rating grows less sure while its player is away, in the matches rated from here on.

ALTER TABLE ratings ADD COLUMN played INTEGER NOT NULL DEFAULT 0;   -- when it last changed
UPDATE ratings SET played = coalesce((
    SELECT max(finished) FROM seats
    WHERE account = ratings.account AND variant = game || '/' AND verdict <> 'void'), 0);
INSERT INTO facts SELECT 'last rated without absence', coalesce(max(id), 0) FROM rated;

-- Averages, in the games of luck.

ALTER TABLE seats ADD COLUMN averaged TEXT;  -- the `game/variant` in whose average it counts
UPDATE seats SET averaged = variant
WHERE variant LIKE 'mastermind/colors=%' OR variant LIKE 'memory/size=%';
CREATE INDEX averaged_seats ON seats (account, averaged, finished) WHERE averaged IS NOT NULL;
INSERT OR IGNORE INTO stale SELECT averaged, account FROM seats
WHERE averaged IS NOT NULL AND account IS NOT NULL GROUP BY account, averaged HAVING count(*) >= 10;

ALTER TABLE tournaments ADD COLUMN boards INTEGER;  -- how many, if their mean decides
ALTER TABLE tournaments ADD COLUMN created INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET created = unixepoch() * 1000;

-- What reports need of one account, without reading its history.

-- Copied from the match, for a board that others get too.
ALTER TABLE seats ADD COLUMN day INTEGER;
ALTER TABLE seats ADD COLUMN contest INTEGER;
ALTER TABLE seats ADD COLUMN board INTEGER;
UPDATE seats SET day = matches.day, contest = tournament, board = matches.board
FROM matches WHERE id = match AND coalesce(matches.day, matches.board) IS NOT NULL;
CREATE INDEX daily_tries ON seats (account, day) WHERE day IS NOT NULL;
CREATE INDEX contest_tries ON seats (account, contest, board) WHERE contest IS NOT NULL;

-- Derived from seats, by the triggers below. Games at one keyboard are left out.
CREATE TABLE tallies (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game    TEXT NOT NULL,
    verdict TEXT NOT NULL,
    matches INTEGER NOT NULL,
    PRIMARY KEY (account, game, verdict)
) STRICT, WITHOUT ROWID;

INSERT INTO tallies SELECT account, game, verdict, count(*) FROM seats JOIN matches ON id = match
WHERE account IS NOT NULL AND verdict IS NOT NULL AND company <> 'local'
GROUP BY account, game, verdict;

CREATE TRIGGER result_added AFTER INSERT ON seats
WHEN new.account IS NOT NULL AND new.verdict IS NOT NULL BEGIN
    INSERT INTO tallies SELECT new.account, game, new.verdict, 1 FROM matches
    WHERE id = new.match AND company <> 'local'
    ON CONFLICT DO UPDATE SET matches = matches + 1;
END;

CREATE TRIGGER result_changed AFTER UPDATE OF account, verdict ON seats BEGIN
    UPDATE tallies SET matches = matches - 1 WHERE account = old.account AND verdict = old.verdict
    AND game = (SELECT game FROM matches WHERE id = old.match AND company <> 'local');

    INSERT INTO tallies SELECT new.account, game, new.verdict, 1 FROM matches
    WHERE id = new.match AND company <> 'local'
    AND new.account IS NOT NULL AND new.verdict IS NOT NULL
    ON CONFLICT DO UPDATE SET matches = matches + 1;
END;

CREATE TRIGGER match_deleted BEFORE DELETE ON matches WHEN old.company <> 'local' BEGIN
    UPDATE tallies SET matches = matches - 1 WHERE game = old.game
    AND (account, verdict) IN (SELECT account, verdict FROM seats WHERE match = old.id);
END;

-- The accounts that no leaderboard lists just now.
CREATE VIEW banned AS SELECT account FROM bans
WHERE account IS NOT NULL AND coalesce(until > unixepoch('subsec') * 1000, 1);
