"""The live table: going live, joining, a seat's screen and the TV."""
