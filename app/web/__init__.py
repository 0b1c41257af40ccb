"""Pages, routes and the socket: parse, call, answer."""
