"""Getting Hubbub into a Godot project, and out again inside the exported game."""
