"""From a source file to a program, and from a program to one run's outcome."""
