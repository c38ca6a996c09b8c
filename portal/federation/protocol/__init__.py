"""The protocol itself: formats, keys and the delivery state machine, with no Django, clock or I/O."""
