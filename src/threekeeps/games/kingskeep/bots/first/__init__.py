"""The first edition's bots. They are released, so a seed must go on giving the same choices."""
