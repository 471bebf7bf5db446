"""The two interfaces that controllers plug into: floors (who acts when) and voices (what could be said)."""
