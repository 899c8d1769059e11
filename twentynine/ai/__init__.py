"""The AI players. Importing this package does not import numpy."""
