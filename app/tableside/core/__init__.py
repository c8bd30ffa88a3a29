"""What every game shares: dice, campaigns, moves and the log. Standard library only."""
