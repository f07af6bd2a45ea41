"""Builds the disk images that boot straight into the game. See docs/image.md."""
