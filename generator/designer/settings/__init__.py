"""The settings of the project and of each document, and the controls that show them."""
