"""What devices say to each other through a relay. It is loaded only when it is wanted."""
