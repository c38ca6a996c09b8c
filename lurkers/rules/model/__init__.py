"""What the game is made of: content, state, orders and views."""
