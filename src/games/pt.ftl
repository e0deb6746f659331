## Options

option-choice = --{ $option } não pode ser "{ $value }"; escolha entre { $choices }.
option-numbers = --{ $option } não pode ser "{ $value }"; use números de { $low } a { $high }, como { $example }.
option-size = Tamanho
option-mode = Modo
level-easy = Fácil
level-medium = Médio

## Scores

by-score = Pontos
by-wins = Vitórias
by-average = Média das últimas 10
by-rating = Rating
points =
    { $n ->
        [1] 1 ponto
       *[other] { $n } pontos
    }
fact-score = Pontos
fact-moves = Jogadas
goal-count = { $done } de { $of }
goal-pairs = Pares
goal-in-place = No lugar

## Moves

match-over = A partida acabou.
not-your-turn = Não é a sua vez.
direction-notation = Uma jogada é cima, baixo, esquerda ou direita.
way-up = para cima
way-down = para baixo
way-left = para a esquerda
way-right = para a direita
hint-slide = deslizar

## Cells read aloud

cell-empty = vazia
cell-hidden = virada para baixo
cell-open = livre
cell-line = linha
cell-dot = ponto

## Grids

option-attempts = Tentativas
fact-attempts = Restam
cell-off-board = { $cell } está fora do tabuleiro.
cell-face-up = { $cell } já está virada para cima.
cell-twice = { $cell } aparece duas vezes; escolha duas casas diferentes.
cell-one-open = Já há uma peça virada; indique só mais uma.
hint-move = mover
hint-turn = virar
emoji = Emoji
fact-time = Tempo
moves =
    { $n ->
        [1] 1 jogada
       *[other] { $n } jogadas
    }
level-hard = Difícil
level-perfect = Perfeito
computer-name = { $name } ({ $level })
contest-board = Tabuleiro { $n } do torneio
picks-notation = Uma jogada é uma casa como 3,2 (1,1 fica embaixo à esquerda), ou duas como 1,1 | 3,2.
fact-misses = Erros
misses =
    { $n ->
        [1] 1 erro
       *[other] { $n } erros
    }

## Races

race = Corrida
a-racer = Alguém
finish-solve = vence quem resolver
finish-pairs = vence quem achar os pares
homework = Tarefa
level-beginner = Iniciante
coach-has-nothing = Este jogo não tem revisão.
coach-best-then = A melhor partida tinha { $n } nessa altura.
coach-best-was = A melhor partida tem { $n }, em { $moves } jogadas.
pairs-coach-seen = O par da primeira peça já tinha aparecido. A peça está em { $first }, e o par em { $twin }.
pairs-coach-summary = A revisão procura erros em que o par já tinha aparecido. Qualquer outro erro foi só azar.
