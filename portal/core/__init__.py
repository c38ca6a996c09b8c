"""The realm, its clock, transactions, throttles and the shared components of every page."""
