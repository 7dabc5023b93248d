"""Games: rules, positions and exact solvers. No words, files or layout."""
