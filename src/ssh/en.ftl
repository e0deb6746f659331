arcade-full = The arcade is full; try again later.
address-full = Too many connections come from your network; try again later.
too-many-logins = Too many logins came from your network at once; try again in a moment.
