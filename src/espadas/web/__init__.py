"""The browser's face: a page, a few routes, and a socket for each seat."""
