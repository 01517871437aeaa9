CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE recent_projects (
    path TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    opened_at INTEGER NOT NULL,
    environment TEXT,
    offline INTEGER NOT NULL
) STRICT;

-- The origins that each keyring account's secret may be sent to.
CREATE TABLE approvals (
    account TEXT NOT NULL,
    origin TEXT NOT NULL,
    PRIMARY KEY (account, origin)
) STRICT;

-- The long columns come last, so that listing calls does not read through them.
CREATE TABLE calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    environment TEXT,
    tool TEXT NOT NULL,
    started_at INTEGER NOT NULL, -- milliseconds since 1970
    outcome TEXT NOT NULL,
    status INTEGER,
    duration_ms REAL NOT NULL,
    saved_response TEXT,
    parameters TEXT NOT NULL, -- JSON
    variables TEXT NOT NULL, -- JSON
    transcript TEXT NOT NULL, -- JSON
    skipped_validation INTEGER NOT NULL,
    skipped_caller_check INTEGER NOT NULL,
    causes TEXT NOT NULL, -- JSON: codes and their parameters
    error TEXT, -- the causes in English, to search
    request TEXT NOT NULL, -- JSON
    response_headers TEXT NOT NULL, -- JSON
    spoken TEXT,
    model TEXT NOT NULL,
    response_body TEXT
) STRICT;

CREATE INDEX calls_by_project ON calls (project, id);
CREATE INDEX calls_by_tool ON calls (project, environment, tool, id) WHERE saved_response IS NULL;
