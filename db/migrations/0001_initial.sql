-- Times are Unix seconds. Ids of servers, channels, people and messages are Discord's.

CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    removed_at REAL
);

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    zone TEXT,
    reminders INTEGER NOT NULL DEFAULT 1,
    dms INTEGER NOT NULL DEFAULT 1,
    quiet_from INTEGER NOT NULL DEFAULT 22,
    quiet_until INTEGER NOT NULL DEFAULT 8
);

-- The name that someone last played under in a server.
CREATE TABLE members (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    origin TEXT NOT NULL UNIQUE, -- what opened it, so that a repeat opens nothing
    status TEXT NOT NULL DEFAULT 'lobby',
    version INTEGER NOT NULL DEFAULT 0,
    due REAL, -- its earliest deadline
    short INTEGER NOT NULL DEFAULT 0, -- a short timer is running
    busy INTEGER NOT NULL DEFAULT 0, -- slow work is outstanding
    touched REAL NOT NULL,
    frame TEXT NOT NULL, -- JSON: seats, settings and where its card is
    state TEXT -- JSON: the game
);
CREATE INDEX tables_due ON tables (short, due) WHERE due IS NOT NULL;
CREATE INDEX tables_busy ON tables (busy) WHERE busy;
CREATE INDEX tables_guild ON tables (guild_id, status, channel_id);
CREATE INDEX tables_ended ON tables (touched) WHERE status NOT IN ('lobby', 'playing');

-- Every table whose frame names a person.
CREATE TABLE seats (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX seats_table ON seats (table_id);

-- What each table wants from each person now.
CREATE TABLE waits (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    step INTEGER NOT NULL,
    owed INTEGER NOT NULL,
    listening INTEGER NOT NULL,
    short INTEGER NOT NULL,
    until REAL,
    since REAL NOT NULL,
    epoch INTEGER NOT NULL, -- the gateway connection up to which their DMs have been read
    remind_at REAL,
    reminded INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX waits_table ON waits (table_id);
CREATE INDEX waits_unread ON waits (short, epoch) WHERE listening;
CREATE INDEX waits_remind ON waits (remind_at) WHERE remind_at IS NOT NULL;

-- Entry 0 of a table is its first state; the others are actions.
CREATE TABLE actions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- Every DM and press that has been dealt with, so that a repeat applies once.
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    stamp REAL NOT NULL,
    digest INTEGER NOT NULL,
    table_id INTEGER,
    step INTEGER,
    text TEXT -- kept only while its table is in doubt
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER,
    user_id INTEGER, -- null for the table's channel
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    at REAL NOT NULL,
    step INTEGER NOT NULL,
    prompt INTEGER NOT NULL,
    guessed INTEGER, -- the DM that this answers, if its table was a guess
    part INTEGER NOT NULL DEFAULT 0 -- how many of its messages have gone
);
CREATE INDEX outbox_prompts ON outbox (table_id) WHERE prompt;

CREATE TABLE settings (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL, -- 0 for the whole server
    key TEXT NOT NULL,
    value TEXT NOT NULL, -- JSON
    PRIMARY KEY (guild_id, channel_id, key)
) WITHOUT ROWID;

CREATE TABLE bars (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    at REAL NOT NULL,
    user_id INTEGER,
    deed TEXT NOT NULL, -- plain text
    target_id INTEGER
);
CREATE INDEX log_guild ON log (guild_id, id);

-- Past votes and recently dealt content.
CREATE TABLE memory (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    topic TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    UNIQUE (guild_id, topic, key)
);

CREATE TABLE packs (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    name TEXT NOT NULL COLLATE NOCASE,
    body TEXT NOT NULL, -- JSON with "lists" and "questions"
    PRIMARY KEY (guild_id, name)
);

-- Packs that await Save. Only a server's newest few are kept.
CREATE TABLE drafts (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    id INTEGER NOT NULL, -- of the interaction that brought it
    name TEXT NOT NULL,
    typed TEXT, -- the form's text; NULL for a file
    body TEXT, -- as in packs; NULL if it could not be read
    PRIMARY KEY (guild_id, id)
);

CREATE TABLE words (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    word TEXT NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, word)
) WITHOUT ROWID;

CREATE TABLE schedules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    guild_name TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    drop_in INTEGER NOT NULL, -- a round for all comers; otherwise a live lobby
    weekday INTEGER, -- 0 is Monday; null is every day
    minute INTEGER NOT NULL, -- after local midnight
    zone TEXT NOT NULL,
    role_id INTEGER,
    next_at REAL NOT NULL
);
CREATE INDEX schedules_next ON schedules (next_at);

-- One row per person and finished game. Totals and ratings follow from these.
CREATE TABLE results (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL, -- the server's games, in the order they ended
    user_id INTEGER NOT NULL, -- negative once erased
    table_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    board TEXT NOT NULL,
    counted INTEGER NOT NULL, -- on its board: neither void nor past the daily limit
    void INTEGER NOT NULL,
    at REAL NOT NULL,
    day TEXT NOT NULL, -- in the server's time zone
    season INTEGER NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    word TEXT,
    word_points INTEGER NOT NULL,
    mu REAL, -- skill at this game afterwards
    sigma REAL,
    mu_all REAL, -- skill over all games afterwards
    sigma_all REAL,
    PRIMARY KEY (guild_id, number, user_id)
) WITHOUT ROWID;
CREATE UNIQUE INDEX results_once ON results (table_id, user_id);
CREATE INDEX results_person ON results (user_id, guild_id, number);

CREATE TABLE totals (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    board TEXT NOT NULL,
    game TEXT NOT NULL, -- '' for all games
    period TEXT NOT NULL, -- 'all', '2026-W52', '2026-12' or 'season 3'
    user_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL, -- the sum; on the solitaire board, the best
    PRIMARY KEY (guild_id, board, game, period, user_id)
) WITHOUT ROWID;
CREATE INDEX totals_order
ON totals (guild_id, board, game, period, wins DESC, points DESC, user_id, games);

-- Seasons that have ended; the current one is the next number.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
