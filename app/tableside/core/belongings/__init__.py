"""Items on sheets, in the stash and among the loot, and the moves that pass them around."""
