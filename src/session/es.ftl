session-failed = Algo falló en esta sesión. Tu partida queda guardada; vuelve a conectarte.
session-flooded = Llegó demasiado texto de golpe y la sesión se cerró. Tu partida queda guardada.
session-idle = La sesión se cerró por inactividad. Tu partida queda guardada.
not-saved-yet = Está tardando en guardarse: tu partida solo está en la memoria del arcade, y se pierde si el arcade se detiene antes.
arcade-full = El arcade está lleno; inténtalo más tarde.
address-full = Hay demasiadas conexiones desde tu red; inténtalo más tarde.
too-many-logins = Llegaron demasiados accesos a la vez desde tu red; inténtalo en un momento.
