"""The program round the screens: the app, its window and its start. Only this knows every screen."""
