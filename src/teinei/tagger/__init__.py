"""The neural token tagger at run time: a second reader that does not share the rules' syntax."""
