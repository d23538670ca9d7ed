-- The class file, format 2: rounds that are printed for the whole class. This script never changes.

-- Their answers and absences are in the tables of format 1. `creatures` is the row that every table fights, in JSON.
CREATE TABLE class_rounds (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    creatures TEXT NOT NULL
);

-- The riddles of each level, in order. `figure` is the drawing as it was printed, in JSON, for a reprint.
CREATE TABLE hands (
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    level INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    riddle INTEGER NOT NULL REFERENCES riddles,
    bonus INTEGER NOT NULL,
    proved INTEGER NOT NULL,
    figure TEXT,
    PRIMARY KEY (round, level, rank)
);

-- Each pupil's level and needs on that day, their table, and their points in its combat.
CREATE TABLE sheets (
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    rank INTEGER NOT NULL,
    level INTEGER NOT NULL,
    needs TEXT NOT NULL,
    table_number INTEGER,
    score INTEGER,
    PRIMARY KEY (round, pupil)
);

-- A table whose combat is played on a screen.
CREATE TABLE table_games (
    round INTEGER NOT NULL REFERENCES class_rounds ON DELETE CASCADE,
    table_number INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (round, table_number)
);
