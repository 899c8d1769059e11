"""The parts of the model, each made from a position."""
