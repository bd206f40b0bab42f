"""The music of the story's wards and of Night Shift: variations on the play theme."""
