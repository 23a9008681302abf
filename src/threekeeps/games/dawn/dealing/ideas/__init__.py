"""Edition 2's dealer, whose nights have few creatures and pieces that must work together."""
