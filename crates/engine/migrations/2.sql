-- The latest export of a project to each target, in each environment.
CREATE TABLE exports (
    id INTEGER PRIMARY KEY,
    project TEXT NOT NULL,
    environment TEXT,
    target TEXT NOT NULL,
    exported_at INTEGER NOT NULL, -- milliseconds since 1970
    forms TEXT NOT NULL -- JSON: the fields that the dashboard has been given; empty for the other targets
) STRICT;

-- Not unique: two environments can swap their names in one update.
CREATE INDEX exports_by_project ON exports (project, environment, target);
