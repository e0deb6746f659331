password-or-enter = Type your password. It does not show as you type. With none, just press Enter.
# Clients fill in a saved password only if the prompt has "password:", in English.
password-prompt = Password:
