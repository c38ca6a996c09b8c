"""What the tests of the portal and of every game share."""
