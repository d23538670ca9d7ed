"""The printed kit: card sides, laid out once, then placed on sheets."""
