"""The honorific -시-, and the respectful and humble vocabulary."""
