// The archery game.
