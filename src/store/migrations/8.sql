-- A browser that is signed in. Only the browser has the token itself.
CREATE TABLE tokens (
    hash       BLOB PRIMARY KEY,          -- SHA-256
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    remembered INTEGER NOT NULL,          -- it outlives its tab
    expires    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_account ON tokens (account);
