password-or-enter = Digite sua senha. Ela não aparece ao digitar. Se não tiver, só aperte Enter.
password-prompt = Senha / password:
