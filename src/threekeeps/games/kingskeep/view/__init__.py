"""What players and programs are shown: views, events, previews and the catalogue."""
