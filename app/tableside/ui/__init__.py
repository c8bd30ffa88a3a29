"""The controller (event to state) and the screens (state to markup). Nothing here names a game."""
