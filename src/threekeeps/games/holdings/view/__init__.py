"""What leaves the rules and what comes back: views, events, previews, samples and diagrams."""
