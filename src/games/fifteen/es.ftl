fifteen-title = Juego del 15
fifteen-blurb = Desliza las fichas hasta ordenarlas.
fifteen-lesson =
    Las flechas mueven el hueco; o haz clic.
    Ordena las fichas, con el 1 arriba.
    El tiempo empieza con tu primera tecla.
fifteen-side = { $text }×{ $text }
fifteen-ready = Pulsa una tecla
fifteen-not-begun = Aún no empieza
fifteen-hint-gap = mover el hueco
fifteen-hint-tiles = empujar fichas
fifteen-other-way = o: mejor { $way }
fifteen-rules =
    Ordena las fichas, con el 1 arriba a la izquierda y el hueco abajo a la derecha.
    Las que están en su lugar se ponen verdes.

    Las flechas mueven el hueco; un ajuste hace que empujen las fichas. Haz clic en una ficha alineada con el hueco para deslizar toda la hilera.
fifteen-notation = Una jugada es hacia dónde va el hueco: arriba, abajo, izquierda o derecha.
fifteen-arrows = Flechas
fifteen-move-gap = Mueven el hueco
fifteen-push-tiles = Empujan fichas
fifteen-edge = El hueco está en el borde.
fifteen-not-in-line = Esa ficha no está alineada con el hueco.
fifteen-slid = El hueco fue { $way }, cambiando con el { $tile }.
badge-in-order = Todo en orden
badge-in-order-how = Resuelve { fifteen-title }, de cualquier tamaño.
badge-smooth-slider = Sobre ruedas
badge-smooth-slider-how = Resuelve { fifteen-title } de 4×4 en 150 jugadas o menos.
badge-twenty-four = Veinticuatro
badge-twenty-four-how = Resuelve { fifteen-title } de 5×5.
badge-on-par = Ni una de más
badge-on-par-how = Resuelve { fifteen-title } de 3×3 en el mínimo de jugadas.
fifteen-coach-solved = Resuelto en { $moves }.
fifteen-coach-unsolved = Quedó sin resolver tras { $moves }.
fifteen-coach-par = El mínimo de jugadas para resolverlo es { $n }.
fifteen-coach-estimate = El mínimo de jugadas es de unas { $n }. Es una estimación: este tablero era demasiado difícil de calcular.
fifteen-coach-turn = Esta fue la primera jugada fuera del camino más corto. Por ese camino, el hueco va { $way }.
fifteen-coach-circle = Desde aquí, { $n } jugadas dieron una vuelta en círculo, y el tablero quedó igual.
fifteen-coach-gave-up = No se pudo calcular dónde se dejó el camino más corto.
