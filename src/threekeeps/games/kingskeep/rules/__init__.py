"""The rules: what an edition is made of, the facts of a position, and how actions change them."""
