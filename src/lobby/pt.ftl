## Setting a table

solo-has-no-rival = { $game } é para uma pessoa só: não tem rival, lugar nem relógio.
no-such-level = Este jogo não tem o nível "{ $level }"; escolha entre { $levels }.
one-keyboard-needs = No mesmo teclado só dá para jogar com --{ $option } { $value }.
two-names = Digite dois nomes de até 16 letras ou números, como Ana,Tom.
saving-behind = Não é possível começar partidas agora; tente de novo em instantes.
too-many-sessions = Esta conta tem janelas abertas demais; feche uma primeiro.

## Finding a seat

no-such-table = Não há nenhuma mesa com o código { $code }.
match-unreadable = Não é possível ler o registro dessa partida.
challenges-you = { $name } desafia você: { $game }
challenge-pause = Espere { $n } segundos antes de desafiar { $name } de novo.
challenged-enough = { $name } acabou de receber muitos desafios; tente em um minuto.

## At the table

new-record-by = Novo recorde! { $name } · { $game } · { $value }

## Table talk

## Rivals

rival-nobody = Jogar
rival-anyone = Procurar rival
rival-friend = Convidar alguém
rival-named = Desafiar { $name }
rival-local = Dupla neste teclado
rival-bot = Computador: { $level }
no-longer-waiting = Você parou de esperar aqui: o tempo acabou ou você entrou por outra janela.
play-it-out = O torneio acabou. Termine sua partida; ela não vale mais pontos.
option-out-of-place = --{ $option } não combina com --{ $other } { $value }.
play-alone = Sem rival

## Races

removed-from-race = Quem organiza tirou você desta corrida.
race-is-over = Essa corrida já terminou.
race-not-over = A corrida ainda não terminou.
race-is-full = Essa corrida está cheia. Cabem { $n } pessoas.
race-has-started = A corrida já começou.
only-the-host = Só quem organiza a corrida pode fazer isso.
too-few-racers = Uma corrida precisa de pelo menos duas pessoas.
no-such-racer = Não há ninguém com o nome { $name } nesta corrida.
racer-is-safe = { $name } acabou de levar uma carta e está a salvo por um instante. Você fica com a sua.
leader-keeps-cards = Ninguém corre à sua frente, então você fica com a carta.
