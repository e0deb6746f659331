-- Moments are milliseconds since 1970.

CREATE TABLE accounts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    folded   TEXT NOT NULL UNIQUE,
    guest    INTEGER NOT NULL,
    admin    INTEGER NOT NULL DEFAULT 0,
    muted    INTEGER NOT NULL DEFAULT 0,
    password TEXT,                        -- an Argon2id hash
    ticket   TEXT UNIQUE,                 -- a guest's secret way back in
    prefs    TEXT NOT NULL DEFAULT '{}',
    created  INTEGER NOT NULL,
    seen     INTEGER NOT NULL
) STRICT;
CREATE INDEX guests_by_visit ON accounts (seen) WHERE guest;

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    added       INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX keys_by_account ON keys (account);

CREATE TABLE matches (
    id       INTEGER PRIMARY KEY,
    code     TEXT NOT NULL,
    game     TEXT NOT NULL,
    version  INTEGER NOT NULL,            -- of the game's rules
    options  TEXT NOT NULL,
    seed     BLOB NOT NULL,
    company  TEXT NOT NULL,
    clock    TEXT,
    started  INTEGER NOT NULL,
    touched  INTEGER NOT NULL,
    millis   INTEGER NOT NULL,            -- time played
    reason   TEXT                         -- NULL while unfinished
) STRICT;
CREATE INDEX unfinished_by_age ON matches (touched) WHERE reason IS NULL;

-- A live match's log grows by parts, which are joined when it ends.
CREATE TABLE logs (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    start INTEGER NOT NULL,
    text  TEXT NOT NULL,
    PRIMARY KEY (match, start)
) STRICT;

-- Who sat where, and their result, which a host may correct without touching the log.
CREATE TABLE seats (
    match    INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    account  INTEGER REFERENCES accounts ON DELETE SET NULL,
    label    TEXT,                        -- a bot, or a side at one keyboard
    score    INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL DEFAULT 0,
    moves    INTEGER NOT NULL DEFAULT 0,
    finished INTEGER,
    verdict  TEXT,
    variant  TEXT,                        -- `game/variant`; NULL for practice
    millis   INTEGER NOT NULL DEFAULT 0,
    timed    INTEGER NOT NULL DEFAULT 0,  -- whether it counts in rankings by time
    PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX history ON seats (account, finished);
CREATE INDEX ranked_seats ON seats (account, variant) WHERE variant IS NOT NULL;

-- The order in which matches were rated.
CREATE TABLE rated (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    game  TEXT NOT NULL,
    match INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
) STRICT;

-- Derived from seats.
CREATE TABLE ratings (
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game       TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;

-- Derived from seats and ratings: each player's one line on each leaderboard.
CREATE TABLE standings (
    account  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    variant  TEXT NOT NULL,
    ranking  TEXT NOT NULL,
    period   TEXT NOT NULL,
    since    INTEGER NOT NULL,            -- the period's first day; older lines are ignored
    sort     INTEGER NOT NULL,            -- the value, negated where more is better
    tiebreak INTEGER NOT NULL,
    millis   INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    match    INTEGER NOT NULL,
    PRIMARY KEY (account, variant, ranking, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaderboards
    ON standings (variant, ranking, period, since, sort, tiebreak, millis, finished, account);

-- Lines of standings that an import has outdated and that are yet to be worked out again.
CREATE TABLE stale (
    variant TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, variant)
) STRICT, WITHOUT ROWID;

-- The rows that imports have added, so that importing a file again adds nothing.
CREATE TABLE imported (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    row   TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE bans (
    account INTEGER UNIQUE REFERENCES accounts ON DELETE CASCADE,
    address TEXT UNIQUE,
    until   INTEGER
) STRICT;

CREATE TABLE admin_log (at INTEGER NOT NULL, who TEXT NOT NULL, action TEXT NOT NULL) STRICT;

CREATE TABLE facts (name TEXT PRIMARY KEY, value ANY NOT NULL) STRICT, WITHOUT ROWID;
