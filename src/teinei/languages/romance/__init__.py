"""What Portuguese, Spanish and Italian share: their formal address has the forms of the third person.

`syntax` finds the verbs, their possible interpretations and their English counterparts. `rules` decides
which verbs and pronouns refer to the listener, in the order that `analyze` sets, and `rewrite` edits them.
A language supplies a `Profile` and a subclass of `RomancePlanner`.
"""
