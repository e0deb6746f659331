memory-title = Memoria
memory-blurb = Encuentra las parejas antes de agotar tus intentos.
memory-lesson =
    Destapa dos cartas con Enter o un clic.
    Cada fallo te cuesta un intento.
    ¡Recuerda dónde estaba cada dibujo!
memory-hit = ¡Bien!
memory-no-hit = Fallo
memory-turn-one = Destapa una carta.
memory-find-twin = Busca su pareja.
memory-rules =
    Destapa dos cartas. Si son pareja quedan boca arriba; si no, se ocultan y pierdes un intento.

    Completa el tablero para ganar. Si gastas el último intento, pierdes.
memory-turned = { $cell } es { $item }.
memory-pair = { $cell } es { $item }. ¡Pareja!
memory-miss = { $cell } es { $item }. Fallo.
memory-solution = Todas las cartas
memory-twist = Pero en carrera un fallo solo cuesta un segundo, y los intentos no se acaban.
badge-all-paired = Todas en pareja
badge-all-paired-how = Encuentra todas las parejas en { memory-title }.
badge-never-forgets = Nada se olvida
badge-never-forgets-how = Despeja 16 cartas o más en { memory-title }, sin fallar ninguna pareja ya vista.
badge-big-memory = Caben 36
badge-big-memory-how = Despeja el tablero 6×6 de { memory-title } con menos de 18 fallos.
