"""Each screen is a class: `context` says what it shows, and each `do_…` method is a form that it accepts."""
