"""Choosing a screen's or a cheat sheet's blocks, and placing them on its panels."""
