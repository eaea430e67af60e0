"""From a problem and a source file to one Report."""
