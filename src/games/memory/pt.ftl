memory-title = Memória
memory-blurb = Ache todos os pares antes de as tentativas acabarem.
memory-rules =
    Vire duas cartas. Se formarem um par, ficam abertas; se não, viram de volta e você perde uma tentativa.

    Complete o tabuleiro para vencer. Se gastar a última tentativa, você perde.
memory-notation = Uma jogada é uma casa como 3,2 (1,1 fica embaixo à esquerda), ou duas como 1,1 | 3,2.
memory-by-misses = Erros
memory-misses =
    { $n ->
        [1] 1 erro
       *[other] { $n } erros
    }
memory-found = Pares
memory-turned = { $cell } é { $item }.
memory-pair = { $cell } é { $item }. Par!
memory-miss = { $cell } é { $item }. Erro.
memory-solution = Todas as cartas
