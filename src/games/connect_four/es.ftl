four-title = Cuatro en línea
four-blurb = Suelta tus fichas. Gana quien alinea cuatro.
four-lesson =
    Suelta una ficha en una columna.
    Ganan cuatro en línea, o en diagonal.
    ¡Bloquea a tu rival a tiempo!
four-rules =
    Por turnos, suelta una ficha en una de las siete columnas.
    Cae hasta el hueco libre más bajo.

    Gana quien primero alinea cuatro en horizontal, vertical o diagonal.
    Si el tablero se llena sin línea, hay empate.
four-notation = Una jugada es una columna, del 1 al 7.
four-from = Apertura
four-full = La columna { $column } está llena.
four-bad-start = La apertura son columnas, como 4453, que dejan la partida sin terminar.
four-dropped = { $name } jugó en la columna { $column }, fila { $row }.
four-key = X es { $first }, O es { $second }.
four-column = columna
four-drop = soltar
four-not-in-book = El nivel perfecto necesita empezar con { $n } fichas o más, o desde su libro de aperturas. Prueba el nivel difícil.
four-from-explained = Las columnas de las jugadas con las que empezar, como 4453. Déjalo vacío para un tablero nuevo.
