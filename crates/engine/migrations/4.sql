-- A fingerprint of where the request went and what it sent, so that a call of a draft is not taken for the saved tool's.
ALTER TABLE calls ADD COLUMN outline TEXT;
