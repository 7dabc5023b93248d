"""Each playable game's positions, described so that a front end need not know the game."""
