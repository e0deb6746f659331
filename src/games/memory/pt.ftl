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
badge-all-paired = Todas em par
badge-all-paired-how = Encontre todos os pares no { memory-title }.
badge-never-forgets = Nada se esquece
badge-never-forgets-how = Limpe 16 cartas ou mais no { memory-title }, sem errar nenhum par já visto.
badge-big-memory = Cabem 36
badge-big-memory-how = Limpe o tabuleiro 6×6 do { memory-title } com menos de 18 erros.
