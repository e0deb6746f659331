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
