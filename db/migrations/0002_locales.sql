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
