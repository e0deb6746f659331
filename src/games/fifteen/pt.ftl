fifteen-title = Jogo do 15
fifteen-blurb = Deslize as peças até colocá-las em ordem.
fifteen-lesson =
    As setas movem o espaço; ou clique.
    Ordene as peças, com o 1 no alto.
    O tempo começa na sua primeira tecla.
fifteen-side = { $text }×{ $text }
fifteen-ready = Aperte uma tecla
fifteen-not-begun = Ainda não começou
fifteen-hint-gap = mover o espaço
fifteen-hint-tiles = empurrar peças
fifteen-other-way = o: prefiro { $way }
fifteen-rules =
    Coloque as peças em ordem, com o 1 no alto à esquerda e o espaço embaixo à direita.
    As que estão no lugar ficam verdes.

    As setas movem o espaço; um ajuste faz com que empurrem as peças. Clique em uma peça alinhada com o espaço para deslizar a fileira toda.
fifteen-notation = Uma jogada é para onde vai o espaço: cima, baixo, esquerda ou direita.
fifteen-arrows = Setas
fifteen-move-gap = Movem o espaço
fifteen-push-tiles = Empurram peças
fifteen-edge = O espaço está na borda.
fifteen-not-in-line = Essa peça não está alinhada com o espaço.
fifteen-slid = O espaço foi { $way }, trocando com o { $tile }.
badge-in-order = Tudo em ordem
badge-in-order-how = Resolva o { fifteen-title }, de qualquer tamanho.
badge-smooth-slider = Deslizando
badge-smooth-slider-how = Resolva o { fifteen-title } 4×4 em 150 jogadas ou menos.
badge-twenty-four = Vinte e quatro
badge-twenty-four-how = Resolva o { fifteen-title } 5×5.
badge-on-par = Nem uma a mais
badge-on-par-how = Resolva o { fifteen-title } 3×3 no mínimo de jogadas.
fifteen-coach-solved = Resolvido em { $moves }.
fifteen-coach-unsolved = Ficou por resolver após { $moves }.
fifteen-coach-par = O mínimo de jogadas para resolver é { $n }.
fifteen-coach-estimate = O mínimo de jogadas é cerca de { $n }. É uma estimativa: este tabuleiro era difícil demais de calcular.
fifteen-coach-turn = Esta foi a primeira jogada fora do caminho mais curto. Por esse caminho, o espaço vai { $way }.
fifteen-coach-circle = A partir daqui, { $n } jogadas andaram em círculo, e o tabuleiro ficou igual.
fifteen-coach-gave-up = Não foi possível calcular onde se saiu do caminho mais curto.
