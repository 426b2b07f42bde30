"""Whether a word refers to the listener or the speaker. Every Vietnamese pronoun is also a noun."""
