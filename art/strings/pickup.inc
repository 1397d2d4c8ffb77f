// The pickup game.
