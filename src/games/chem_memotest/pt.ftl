chem-title = Memória Química
chem-blurb = Forme os pares de elementos antes da outra pessoa.
chem-lesson =
    Vire duas peças do seu tabuleiro.
    Se formam um par, ficam à mostra.
    Ache todos os seus pares primeiro!
chem-rules =
    Cada pessoa tem seu tabuleiro, onde cada elemento aparece duas vezes. Vire duas peças: um par fica aberto e você continua.
    
    Vence quem completar o tabuleiro primeiro. Na corrida a dupla joga ao mesmo tempo, e quem erra espera um segundo. Por turnos, quem erra passa a vez.

    No começo da vez você pode ganhar uma carta. Jogue-a entre tentativas ou guarde.
    Replay perdoa seu próximo erro. Layout embaralha um tabuleiro. Toti o espelha. Fatality transforma linhas em colunas.
chem-notation = Uma jogada é uma peça como 3,2 (1,1 fica embaixo à esquerda), duas como 1,1 | 3,2, ou uma carta: replay, layout, toti, fatality.

## Options

chem-short = Curto, ~2 min
chem-medium = Médio, ~15 min
chem-long = Longo, ~1 hora
chem-race = Corrida
chem-turns = Por turnos
chem-pairs = Pares
chem-symbols = Dois símbolos
chem-names = Símbolo e nome
chem-cards-hit = Cartas afetam
chem-hit-rival = O lado rival
chem-hit-own = O seu lado
chem-odds = Chances das cartas
chem-odds-replay = Replay (repete) %
chem-odds-layout = Layout (mistura) %
chem-odds-toti = Toti (espelho) %
chem-odds-fatality = Fatality (inverte) %
chem-odds-over = As chances das cartas somam mais de 100.
chem-names-need-short = Símbolo e nome só se joga no tabuleiro curto.

## Play

chem-not-held = Você não tem nenhuma carta { $card }.
chem-mid-attempt = Vire a segunda peça primeiro; as cartas são jogadas entre tentativas.
chem-all-about = { $element }, { $symbol }, { $number }, { $family }
chem-turned = { $name } virou { $cell }: { $tile }.
chem-turned-pair = { $name } virou { $cell }: { $tile }. Par!
chem-turned-miss = { $name } virou { $cell }: { $tile }. Erro.
chem-drew = { $name } ganhou { $card }.
chem-played = { $name } jogou { $card }.
chem-you-played = Você jogou { $card }.
chem-played-own = { $name } jogou { $card }: { $effect }.
chem-played-rival = { $name } jogou { $card } contra { $rival }: { $effect }.
chem-extra = mais uma tentativa
chem-shuffled = embaralhado
chem-left-right = espelho esquerda-direita
chem-top-bottom = espelho cima-baixo
chem-transposed = linhas viram colunas
chem-resting = espere…
chem-your-board = Seu tabuleiro
chem-board-of = Tabuleiro de { $name }, { $found } de { $pairs } pares
chem-hand-of = Cartas de { $name }: { $cards }
chem-card = carta
chem-turn-a-tile = Vire uma peça e veja o que é.
chem-rival-title = Tabuleiro rival
chem-rivals-board = Esse é o tabuleiro da outra pessoa. O seu fica à esquerda.
chem-other-board = É a vez do outro tabuleiro.
chem-word-replay = +1 vez
chem-word-layout = mistura
chem-word-toti = espelha
chem-word-fatality = inverte
chem-facts = N.º { $number } · { $family }
chem-met = Elementos vistos
chem-list = { $first }, { $second }

## Cards, and playing alone

chem-does-replay = Replay dá mais uma tentativa.
chem-does-layout = Layout mistura { $board }.
chem-does-toti = Toti espelha { $board }.
chem-does-fatality = Fatality inverte { $board }.
chem-own-tiles = o seu tabuleiro
chem-their-tiles = o tabuleiro rival
chem-solo = Sem rival
chem-solo-lesson =
    Vire duas peças.
    Se formam um par, ficam à mostra.
    Ache todos os pares bem depressa!
chem-solo-rules =
    Cada elemento aparece duas vezes no tabuleiro. Vire duas peças: um par fica à vista, e um erro faz você parar por um segundo.
    Limpe o tabuleiro o mais rápido que puder, e com poucos erros.
chem-tiles-ahead = quem vai à frente
chem-twist = As cartas Layout, Toti e Fatality atingem quem está à frente. Replay perdoa um erro.
chem-deck-needs-short = Um baralho só é jogado no tabuleiro curto.
chem-deck-too-small = A Memória Química precisa de um baralho com pelo menos oito pares cujos termos e respostas sejam todos diferentes.
chem-pair-terms = Junte cada termo à sua resposta.
badge-clean-bench = Bancada limpa
badge-clean-bench-how = Encontre todos os pares no { chem-title }.
badge-on-fire = Pegando fogo
badge-on-fire-how = Encontre cinco pares seguidos no { chem-title }.
badge-full-hand = Mão completa
badge-full-hand-how = Jogue os quatro tipos de carta em uma partida de { chem-title }.
badge-big-lab = Grande laboratório
badge-big-lab-how = Encontre todos os pares do tabuleiro médio ou longo do { chem-title }.
badge-chem-hard = Como o mercúrio
badge-chem-hard-how = Vença Okto no { chem-title }.
