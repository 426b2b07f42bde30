"""Rules for forms that only look plain or polite."""
