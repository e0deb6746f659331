arcade-full = The arcade is full; try again later.
address-full = Too many connections come from your network; try again later.
too-many-logins = Too many logins came from your network at once; try again in a moment.
password-or-enter = Type your password. It does not show as you type. With none, just press Enter.
# Clients fill in a saved password only if the prompt has "password:", in English.
password-prompt = Password:
