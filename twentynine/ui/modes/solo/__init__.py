"""An ordinary, saved match with three AI players."""
