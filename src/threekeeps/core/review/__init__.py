"""The review of a finished match: its chances, its costliest choices and its luck."""
