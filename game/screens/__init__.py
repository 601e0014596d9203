"""The screens and dialogs that every game shares."""
