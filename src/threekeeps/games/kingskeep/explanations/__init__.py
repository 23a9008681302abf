"""Sentences and marks for Suggest and the review."""
