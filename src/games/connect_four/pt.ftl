four-title = Quatro em Linha
four-blurb = Solte suas peças. Quem alinhar quatro vence.
four-lesson =
    Solte uma peça em uma coluna.
    Quatro em linha vencem, até na diagonal.
    Bloqueie o outro lado a tempo!
four-rules =
    Na sua vez, solte uma peça em uma das sete colunas.
    Ela cai até o espaço livre mais baixo.

    Vence quem alinhar quatro primeiro na horizontal, vertical ou diagonal.
    Tabuleiro cheio sem linha é empate.
four-notation = Uma jogada é uma coluna, de 1 a 7.
four-from = Abertura
four-full = A coluna { $column } está cheia.
four-bad-start = A abertura são colunas, como 4453, que deixam a partida sem terminar.
four-dropped = { $name } jogou na coluna { $column }, linha { $row }.
four-key = X é { $first }, O é { $second }.
four-column = coluna
four-drop = soltar
four-not-in-book = O nível perfeito precisa começar com { $n } peças ou mais, ou do seu livro de aberturas. Tente o nível difícil.
four-from-explained = As colunas das jogadas com que começar, como 4453. Deixe vazio para um tabuleiro novo.
badge-four-in-a-row = Quatro em linha
badge-four-in-a-row-how = Vença uma partida de { four-title }.
badge-sneaky-diagonal = Diagonal esperta
badge-sneaky-diagonal-how = Vença no { four-title } com uma linha inclinada.
badge-brick-wall = Muralha
badge-brick-wall-how = Bloqueie três vitórias em uma partida de { four-title }, e vença.
badge-high-five = Cinco em linha
badge-high-five-how = Vença no { four-title } com cinco peças ou mais nas suas linhas.
badge-four-hard = Oito braços caídos
badge-four-hard-how = Vença Okto no { four-title }.
badge-four-perfect = Impecável
badge-four-perfect-how = Vença Vega no { four-title }. Você precisa jogar primeiro.
four-coach-missed = A coluna { $better } fazia quatro em linha!
four-coach-no-block = Faltava uma peça para o outro lado vencer. A coluna { $better } bloqueia.
four-coach-step-up = A peça na coluna { $played } é um degrau: o outro lado vence em cima dela. A coluna { $better } não permite isso.
four-coach-trap = Depois da coluna { $played }, o outro lado força a vitória em { $n } jogadas. A coluna { $better } evita essa armadilha.
four-coach-lost-win = Aqui havia um caminho certo para a vitória, e ele começa na coluna { $better }. A coluna { $played } deixou escapar.
four-coach-lost-draw = Depois da coluna { $played }, o outro lado tem um caminho certo para a vitória. A coluna { $better } ainda garante o empate.
four-coach-solved = Todas as jogadas foram conferidas, sem nenhuma dúvida.
four-coach-partly = A revisão é certa a partir da jogada { $from }. O início é difícil demais: ali só se olhou { $n } jogadas à frente.
four-coach-unsolved = Esta partida era difícil demais de resolver, então só se olhou { $n } jogadas à frente.
four-coach-too-late = Na jogada { $n }, a coluna { $better } teria resistido mais.
