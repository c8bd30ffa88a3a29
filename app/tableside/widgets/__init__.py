"""The parts that screens are made of: data in, markup out."""
