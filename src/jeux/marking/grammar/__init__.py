"""What a child typed → tokens → numbers → quantities. It knows no key."""
