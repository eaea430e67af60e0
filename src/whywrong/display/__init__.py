"""Reports, scenes and problems, as the user sees them."""
