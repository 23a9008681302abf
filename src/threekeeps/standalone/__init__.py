"""The tables of the static site, which run in a Web Worker. ``web/standalone`` is the JavaScript half."""
