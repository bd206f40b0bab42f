"""The drawings and the table of seats behind scripts/make-tokens."""
