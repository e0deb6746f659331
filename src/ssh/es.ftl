password-or-enter = Escribe tu contraseña. No se ve al escribirla. Si no tienes, solo pulsa Enter.
password-prompt = Contraseña / password:
