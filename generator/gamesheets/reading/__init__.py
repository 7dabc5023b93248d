"""Files as people really save them, turned into values that remember their line."""
