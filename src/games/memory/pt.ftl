memory-title = Memória
memory-blurb = Ache os pares antes de gastar suas tentativas.
memory-lesson =
    Vire duas cartas com Enter ou um clique.
    Um par fica. Errar custa uma tentativa.
    Lembre onde estava cada figura!
memory-hit = Par!
memory-no-hit = Errou
memory-turn-one = Vire uma carta.
memory-find-twin = Ache o par dela.
memory-rules =
    Vire duas cartas. Se formarem um par, ficam abertas; se não, viram de volta e você perde uma tentativa.

    Complete o tabuleiro para vencer. Se gastar a última tentativa, você perde.
memory-turned = { $cell } é { $item }.
memory-pair = { $cell } é { $item }. Par!
memory-miss = { $cell } é { $item }. Erro.
memory-solution = Todas as cartas
memory-twist = Mas na corrida um erro só custa um segundo, e as tentativas não acabam.
