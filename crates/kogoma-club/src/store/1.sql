-- Each body is JSON. `expires` is a day since 1970.

-- The milliseconds for which a server has run, by which the games' clocks go.
CREATE TABLE uptime (now INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);

CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    expires INTEGER NOT NULL,
    body TEXT NOT NULL
) STRICT;
CREATE INDEX clubs_by_expiry ON clubs (expires);

-- A club's latest tournament is in its own body.
CREATE TABLE tournaments (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (club, number)
) STRICT;

-- A club's games last as long as it does. `deadline` is the uptime at which a flag falls.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    club TEXT REFERENCES clubs ON DELETE CASCADE,
    expires INTEGER,
    deadline INTEGER,
    body TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_club ON games (club) WHERE club IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
