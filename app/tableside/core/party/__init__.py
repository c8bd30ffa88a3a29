"""Who is in the campaign, what they are called, and who is secret."""
