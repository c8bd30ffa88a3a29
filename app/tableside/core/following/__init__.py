"""What a designer's game makes follow from a move: costs, outcomes, tables and triggers."""
