color-title = Color IQ
color-blurb = Veja as cores por um instante e ponha tudo em ordem.
color-lesson =
    As cores aparecem só por um instante.
    Depois escolha duas casas para trocar.
    Devolva cada cor ao seu lugar.
color-classic = Clássico
color-journey = Jornada
color-answer = Em ordem
color-as-left = No final
color-rules =
    Você vê por um instante uma grade de tons em ordem, e depois ela é embaralhada. Deixe-a como estava.
    Escolha duas casas para trocá-las ou arraste uma sobre a outra. Cada troca gasta uma jogada.

    Arrume a grade para passar de nível; sem jogadas, o jogo acaba.
    Outras traz cores novas. Reiniciar mostra estas de novo, com todas as jogadas. Voltar sai para o menu e guarda a partida.
color-notation = Uma jogada são duas casas, como 1,1 | 3,2 (1,1 fica embaixo à esquerda), ou aleatório, ou reiniciar.
color-pins = Cantos fixos
color-pinned = Os cantos estão fixos.
color-by-levels = Níveis
color-levels =
    { $n ->
        [1] 1 nível
       *[other] { $n } níveis
    }
color-level = Nível
color-moves-left = Jogadas restantes
color-swapped = Trocou { $first } por { $second }.
color-cleared = Nível { $n } concluído!
color-dealt = A grade foi embaralhada de novo.
color-as-numbers = Aqui os tons são números. Ponha em ordem, com o 1 no alto à esquerda.
color-ready = Aperte Enter e olhe bem.
color-remember = Guarde na memória!
color-not-begun = Esperando a primeira troca.
color-look = olhar
color-pick = escolher
color-back = Ao menu
color-random = Outras
color-reset = Reiniciar
color-sure = Aperte de novo para recomeçar. Você perde suas trocas.
color-in-order = Ponha os números em ordem.
color-one-for-all = Na corrida, todo mundo tem as mesmas cores. Com Reiniciar você começa de novo.
color-twist = A corrida é um só nível, igual para todo mundo. Reiniciar começa de novo.
badge-true-colors = Cores em ordem
badge-true-colors-how = Passe um nível do { color-title }.
badge-sharp-eye = Olho vivo
badge-sharp-eye-how = Passe um nível do { color-title } com o mínimo de trocas.
badge-over-the-rainbow = Todo o arco-íris
badge-over-the-rainbow-how = Passe cinco níveis do { color-title } em uma partida, sem cantos fixos.
color-coach-level = O nível { $level } pode ser feito com { $fewest } trocas. Trocas feitas: { $swaps }.
color-coach-wasted = Esta foi a primeira que não ajudou. Outra teria posto uma cor no lugar.
color-coach-summary = Trocas nos níveis passados: { $swaps }. O mínimo possível: { $fewest }.
color-coach-uncleared = Desta vez nenhum nível foi passado. O primeiro pode ser feito com { $fewest } trocas.
