"""The Magic, Psionic and Task Rules."""
