"""Rules for keigo: respectful, humble and courteous language."""
