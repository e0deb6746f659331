-- Finding a rank without counting every line above it.
--
-- A milestone is a place in a leaderboard's order, with the number of lines above it. A line's
-- rank is counted from the milestone before it. The `+` keeps SQLite to the whole of the index.

CREATE TABLE milestones (
    variant  TEXT NOT NULL,
    ranking  TEXT NOT NULL,
    period   TEXT NOT NULL,
    since    INTEGER NOT NULL,
    sort     INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    millis   INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    account  INTEGER NOT NULL,
    above    INTEGER NOT NULL,
    UNIQUE (variant, ranking, period, since, sort, tiebreak, millis, finished, account)
) STRICT;

CREATE VIEW ranks AS
SELECT me.*, coalesce(stone.above, 0) + (
    SELECT count(*) FROM standings
    WHERE (variant, ranking, period, since) = (me.variant, me.ranking, me.period, me.since)
      AND (sort, tiebreak, millis, finished, account) >= (
          coalesce(stone.sort, -9223372036854775807), coalesce(stone.tiebreak, 0),
          coalesce(stone.millis, 0), coalesce(stone.finished, 0), coalesce(stone.account, 0))
      AND (sort, tiebreak, millis, finished, account)
          <= (+me.sort, +me.tiebreak, +me.millis, +me.finished, +me.account)
) AS rank
FROM standings me LEFT JOIN milestones stone ON stone.rowid = (
    SELECT rowid FROM milestones
    WHERE (variant, ranking, period, since) = (me.variant, me.ranking, me.period, me.since)
      AND (sort, tiebreak, millis, finished, account)
          <= (me.sort, me.tiebreak, me.millis, me.finished, me.account)
    ORDER BY sort DESC, tiebreak DESC, millis DESC, finished DESC, account DESC LIMIT 1);

-- Now and then a new line becomes a milestone, unless there is one within 1,000 places.
CREATE TRIGGER line_added AFTER INSERT ON standings BEGIN
    UPDATE milestones SET above = above + 1
    WHERE (variant, ranking, period, since) = (new.variant, new.ranking, new.period, new.since)
      AND (sort, tiebreak, millis, finished, account)
          > (new.sort, new.tiebreak, new.millis, new.finished, new.account);

    INSERT INTO milestones
    SELECT variant, ranking, period, since, sort, tiebreak, millis, finished, account, rank - 1
    FROM ranks me
    WHERE new.match % 61 = 0
      AND (account, variant, ranking, period) = (new.account, new.variant, new.ranking, new.period)
      AND NOT EXISTS (
          SELECT 1 FROM milestones
          WHERE (variant, ranking, period, since) = (me.variant, me.ranking, me.period, me.since)
            AND above BETWEEN me.rank - 1000 AND me.rank + 1000);
END;

CREATE TRIGGER line_removed AFTER DELETE ON standings BEGIN
    UPDATE milestones SET above = above - 1
    WHERE (variant, ranking, period, since) = (old.variant, old.ranking, old.period, old.since)
      AND (sort, tiebreak, millis, finished, account)
          > (old.sort, old.tiebreak, old.millis, old.finished, old.account);
END;

INSERT INTO milestones
SELECT * FROM (
    SELECT variant, ranking, period, since, sort, tiebreak, millis, finished, account,
           row_number() OVER (
               PARTITION BY variant, ranking, period, since
               ORDER BY sort, tiebreak, millis, finished, account) - 1 AS above
    FROM standings)
WHERE above % 2000 = 1999;
