dots-title = Pontinhos
dots-blurb = Feche uma caixa, marque ponto e jogue de novo.
dots-lesson =
    Na sua vez, ligue dois pontos.
    Feche uma caixa e jogue de novo.
    Vence quem tiver mais caixas.
dots-boxes = Caixas
dots-rules =
    Na sua vez, ligue dois pontos vizinhos. Quem traça o quarto lado de uma caixa fica com ela e joga de novo.
    Quando as caixas acabam, vence quem tem mais.

    As setas levam um lápis de ponto em ponto e Enter traça o último passo.
    Com o mouse, clique em dois pontos ou no espaço entre eles.
dots-notation = Uma jogada são dois pontos, como a1-b1.
dots-across = Pontos na largura
dots-down = Pontos na altura
dots-not-neighbours = Esses pontos não são vizinhos.
dots-drawn = { $line } já está traçada.
dots-drew = { $name } traçou { $line }.
dots-took = { $name } traçou { $line } e fechou uma caixa.
dots-took-streak = { $name } traçou { $line }: SÉRIE de { $n } caixas.
dots-streak = SÉRIE
dots-in-a-row = SÉRIE: { $n } caixas seguidas!
dots-key = X é { $first }, com { $x }. O é { $second }, com { $o }.
dots-draw = traçar
badge-boxed-in = Tudo encaixado
badge-boxed-in-how = Vença uma partida de { dots-title }.
badge-two-for-one = Dois por um
badge-two-for-one-how = Feche duas caixas com uma só linha.
badge-chain-reaction = Em cadeia
badge-chain-reaction-how = Pegue oito caixas em uma só vez.
badge-clever-gift = Presente esperto
badge-clever-gift-how = Deixe ao outro lado as duas últimas caixas de uma cadeia, e vença mesmo assim.
badge-dots-hard = Fora da caixa
badge-dots-hard-how = Vença Okto em { dots-title }, com 16 caixas ou mais.
dots-coach-gift = Esta linha fez um terceiro lado e deu { $n ->
        [1] uma caixa
       *[other] { $n } caixas
    } de presente. { $better } ainda era segura.
dots-coach-left = Havia uma caixa pronta com { $better }. Esta linha deixou { $n ->
        [1] uma caixa
       *[other] { $n } caixas
    } para o outro lado.
dots-coach-free-gift = Esta linha deu { $n ->
        [1] uma caixa
       *[other] { $n } caixas
    }, mas no fim não custa nada: nenhuma era melhor.
dots-coach-greedy = Pegar tudo custa { $n ->
        [1] uma caixa
       *[other] { $n } caixas
    } no fim. { $better } cede as últimas, e o outro lado tem de abrir a próxima cadeia.
dots-coach-cost = Se os dois lados jogarem o melhor, esta linha acaba com { $n ->
        [1] uma caixa
       *[other] { $n } caixas
    } a menos que { $better }.
dots-coach-solved = Todas as linhas foram conferidas, sem nenhuma dúvida.
dots-coach-partly = A revisão é certa a partir da jogada { $from }. Antes, só se procuraram caixas dadas.
dots-coach-unsolved = Só se procuraram caixas dadas.
