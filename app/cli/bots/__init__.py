"""Players that the commands run on the user's own machine. A server never runs them."""
