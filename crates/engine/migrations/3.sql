-- The states of each project file, from before and after each save.
CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file TEXT NOT NULL,
    made_at INTEGER NOT NULL, -- milliseconds since 1970
    fingerprint TEXT NOT NULL,
    summary TEXT NOT NULL, -- JSON
    content BLOB NOT NULL -- the file's bytes, in zlib's format
) STRICT;

CREATE INDEX versions_by_file ON versions (file, id);

-- Edits that are not saved yet, one row for each editor.
CREATE TABLE drafts (
    file TEXT NOT NULL,
    editor TEXT NOT NULL, -- JSON
    kept_at INTEGER NOT NULL, -- milliseconds since 1970
    revision TEXT NOT NULL, -- of what the editor showed when it opened
    edits TEXT NOT NULL, -- JSON
    PRIMARY KEY (file, editor)
) STRICT;

ALTER TABLE calls ADD COLUMN has_bodies INTEGER NOT NULL DEFAULT 1;

-- The 200 bytes stand for the short columns and the indexes.
ALTER TABLE calls ADD COLUMN bytes INTEGER AS (
    200 + octet_length(parameters) + octet_length(variables) + octet_length(transcript) + octet_length(causes)
    + octet_length(request) + octet_length(response_headers) + octet_length(model)
    + ifnull(octet_length(error), 0) + ifnull(octet_length(spoken), 0) + ifnull(octet_length(response_body), 0)
);

-- One row, so that holding the log to its limit does not read the log.
CREATE TABLE log_size (bytes INTEGER NOT NULL) STRICT;
INSERT INTO log_size SELECT ifnull(sum(bytes), 0) FROM calls;
CREATE TRIGGER call_logged AFTER INSERT ON calls BEGIN UPDATE log_size SET bytes = bytes + new.bytes; END;
CREATE TRIGGER call_dropped AFTER DELETE ON calls BEGIN UPDATE log_size SET bytes = bytes - old.bytes; END;
