"""What a run shows: views, events, previews and the catalogue."""
