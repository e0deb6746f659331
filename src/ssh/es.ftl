arcade-full = El arcade está lleno; inténtalo más tarde.
address-full = Hay demasiadas conexiones desde tu red; inténtalo más tarde.
too-many-logins = Llegaron demasiados accesos a la vez desde tu red; inténtalo en un momento.
password-or-enter = Escribe tu contraseña. No se ve al escribirla. Si no tienes, solo pulsa Enter.
password-prompt = Contraseña / password:
