"""What everything else is made of: errors, limits, dice, facts, and plain data."""
