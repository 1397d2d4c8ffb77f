// Names of actions and buttons.
