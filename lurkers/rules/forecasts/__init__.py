"""What will come of the orders so far, worked out from a view alone."""
