-- The class file, format 1. A later format is another script that changes this one; this one never changes.

-- Facts about the class as a whole, such as its name.
CREATE TABLE properties (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- The only place where a pupil's name is kept. All else refers to the id, which is never used twice.
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    level INTEGER,
    details TEXT NOT NULL DEFAULT '{}'
);

-- Each riddle as it was when it was used, in JSON, so that editing the bank changes no result.
CREATE TABLE riddles (
    id INTEGER PRIMARY KEY,
    number INTEGER NOT NULL,
    copy TEXT NOT NULL UNIQUE
);

-- A game of any kind is its setup and its moves. `revision` grows with each change, so that a stale one is refused.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    started TEXT NOT NULL,
    setup TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    seconds_left REAL
);

-- Several pupils may share a seat.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    pupil INTEGER REFERENCES pupils ON DELETE SET NULL
);

-- The moves of one step are made, and undone, together.
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, step, rank)
);

-- A set of answers: marked on its own, or the `rank`-th round of a game.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    held TEXT NOT NULL,
    batch TEXT NOT NULL DEFAULT '',
    game INTEGER REFERENCES games ON DELETE CASCADE,
    rank INTEGER,
    details TEXT NOT NULL DEFAULT '{}',
    UNIQUE (game, rank)
);

-- No verdict means dealt and not yet marked. The reason is a message in JSON, which has no language.
CREATE TABLE answers (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    riddle INTEGER NOT NULL REFERENCES riddles,
    typed TEXT NOT NULL DEFAULT '',
    verdict TEXT,
    reason TEXT,
    PRIMARY KEY (round, pupil, riddle)
);

CREATE TABLE absences (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (round, pupil)
);
