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
