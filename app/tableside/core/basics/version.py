"""The release's number. The wheel takes its own from here."""

VERSION = "2.0.0"
