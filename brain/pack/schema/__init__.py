"""What a pack may hold: one module for each topic."""
