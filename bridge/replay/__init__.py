"""Running a log again with no game, and saying how the replies differ."""
