-- The language of a person's own Discord, which comes only with their commands and presses.
CREATE TABLE person_locales (
    user_id INTEGER PRIMARY KEY,
    language TEXT -- null if Rumpus does not speak it
);

CREATE TABLE guild_locales (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    language TEXT
);

-- Only a server that is new to Rumpus takes its language from Discord.
INSERT INTO settings SELECT id, 0, 'house.language', '"en"' FROM guilds;

-- When the person last wrote to this round.
ALTER TABLE waits ADD COLUMN heard REAL;

-- When each table last stopped listening to a person, so that a late DM can be told for one.
CREATE TABLE closings (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    at REAL NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX closings_table ON closings (table_id);

-- DMs whose writer has been asked which game they meant, and where each goes if they do not say.
CREATE TABLE questions (
    message_id INTEGER PRIMARY KEY REFERENCES inbox ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    due REAL NOT NULL
);

-- Servers whose ratings are out of date from a game number on.
CREATE TABLE stale_ratings (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    since REAL NOT NULL -- when its turn last ended
);

-- A daily is known by its day's number, its kind ('spill' or 'list') and its language.

CREATE TABLE daily_puzzles (
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    body TEXT NOT NULL, -- JSON
    PRIMARY KEY (number, kind, language)
) WITHOUT ROWID;

CREATE TABLE daily_attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    started REAL NOT NULL,
    epoch INTEGER NOT NULL, -- the gateway connection up to which their DMs have been read
    due REAL, -- when to look at it next; null once it is scored
    points INTEGER,
    out_of INTEGER, -- par, or the most that a list can score
    answered INTEGER NOT NULL DEFAULT 0, -- it has a real answer, and so keeps a streak
    body TEXT, -- JSON: the timer and the answers; null once its puzzle has gone
    UNIQUE (user_id, number, kind, language)
);
CREATE INDEX daily_attempts_due ON daily_attempts (due) WHERE due IS NOT NULL;
CREATE INDEX daily_attempts_field ON daily_attempts (number, kind, language, points);

-- Attempts that were erased while their daily could still be played, as keyed hashes.
CREATE TABLE daily_erased (
    digest BLOB PRIMARY KEY,
    expires REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE daily_boards (
    chat_id INTEGER NOT NULL, -- a server, or a group DM
    span TEXT NOT NULL, -- 'day' or 'week'
    number INTEGER NOT NULL, -- of the day, or of the week's Monday
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    points INTEGER NOT NULL,
    days INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (chat_id, span, number, kind, language, user_id)
) WITHOUT ROWID;
CREATE INDEX daily_boards_order
ON daily_boards (chat_id, span, number, kind, language, points DESC);
CREATE INDEX daily_boards_person ON daily_boards (user_id);
CREATE INDEX daily_boards_age ON daily_boards (number);

CREATE TABLE nudges (
    user_id INTEGER PRIMARY KEY,
    hour INTEGER NOT NULL,
    zone TEXT NOT NULL, -- of the server where it was asked for; the person's own comes first
    language TEXT NOT NULL,
    next_at REAL NOT NULL,
    ignored INTEGER NOT NULL -- how many in a row
);
CREATE INDEX nudges_next ON nudges (next_at);

-- The highest rung that each person has won, in each game.
CREATE TABLE ladder (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    rung INTEGER NOT NULL,
    PRIMARY KEY (user_id, game)
) WITHOUT ROWID;

-- Whether the person gave a real answer in that game, which a streak needs.
ALTER TABLE results ADD COLUMN answered INTEGER NOT NULL DEFAULT 1;
