// The formations game.
