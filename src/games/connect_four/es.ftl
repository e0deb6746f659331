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
badge-four-in-a-row = Cuatro en fila
badge-four-in-a-row-how = Gana una partida de { four-title }.
badge-sneaky-diagonal = Diagonal astuta
badge-sneaky-diagonal-how = Gana en { four-title } con una línea inclinada.
badge-brick-wall = Muralla
badge-brick-wall-how = Bloquea tres victorias en una partida de { four-title }, y gánala.
badge-high-five = Choca esos cinco
badge-high-five-how = Gana en { four-title } con cinco fichas o más en tus líneas.
badge-four-hard = Ocho brazos caídos
badge-four-hard-how = Gana a Okto en { four-title }.
badge-four-perfect = Impecable
badge-four-perfect-how = Gana a Vega en { four-title }. Tienes que mover primero.
four-coach-missed = ¡La columna { $better } hacía cuatro en línea!
four-coach-no-block = A su rival le faltaba una ficha para ganar. La columna { $better } lo bloquea.
four-coach-step-up = La ficha en la columna { $played } es un escalón: su rival gana encima de ella. La columna { $better } no lo permite.
four-coach-trap = Tras la columna { $played }, su rival puede forzar la victoria en { $n } jugadas. La columna { $better } evita esa trampa.
four-coach-lost-win = Aquí había un camino seguro a la victoria, y empieza en la columna { $better }. La columna { $played } lo dejó escapar.
four-coach-lost-draw = Tras la columna { $played }, su rival tiene un camino seguro a la victoria. La columna { $better } aún asegura el empate.
four-coach-solved = Se comprobaron todas las jugadas, sin ninguna duda.
four-coach-partly = El repaso es seguro desde la jugada { $from }. El inicio es demasiado difícil: ahí solo se miraron { $n } jugadas adelante.
four-coach-unsolved = Esta partida era demasiado difícil de resolver, así que solo se miraron { $n } jugadas adelante.
four-coach-too-late = En la jugada { $n }, la columna { $better } habría resistido más.
