"""A campaign that spans several devices: seats, the outbox, and the players' copies."""
