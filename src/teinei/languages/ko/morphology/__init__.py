"""Analysis and inflection of Korean words."""
