## Setting a table

solo-has-no-rival = { $game } é para uma pessoa só: não tem rival, lugar nem relógio.
no-such-level = Este jogo não tem o nível "{ $level }"; escolha entre { $levels }.
one-keyboard-needs = Dois no mesmo teclado só podem jogar com --{ $option } { $value }.
two-names = Digite dois nomes de até 16 letras ou números, como Ana,Tom.
names-are-local = Os nomes só mudam durante uma partida no mesmo teclado.
saving-behind = Não é possível começar partidas agora; tente de novo em instantes.
too-many-sessions = Esta conta tem janelas abertas demais; feche uma primeiro.

## Finding a seat

no-such-table = Não há nenhuma mesa com o código { $code }.
table-full = Essa mesa está cheia, mas você pode assistir com: watch { $code }
table-withdrawn = Quem estava nessa mesa parou de esperar.
seat-is-kept = Esse lugar está reservado para { $name }.
nothing-to-resume = Você não tem nenhuma partida assim em andamento.
match-unreadable = Não é possível ler o registro dessa partida.
challenges-you = { $name } desafia você: { $game }
challenge-lapsed = O desafio expirou sem resposta.
challenge-declined = { $name } recusou o desafio.
challenge-pause = Espere { $n } s antes de desafiar { $name } de novo.
challenged-enough = { $name } acabou de receber muitos desafios; tente em um minuto.
no-challenge = Esse desafio não está mais aberto.

## At the table

only-watching = Você está só assistindo.
not-begun = A partida ainda não começou.
not-over = A partida ainda não acabou.
claim-early = Seu rival ainda tem { $n } s para voltar.
claim-present = Você só pode pedir a vitória se o seu rival saiu.
rival-has-left = Seu rival saiu da mesa.
new-record-by = Novo recorde! { $name } · { $game } · { $value }

## Table talk

talk-hello = Olá!
talk-luck = Boa sorte!
talk-nice = Boa jogada!
talk-oops = Opa!
talk-thinking = Deixa eu pensar.
talk-close = Foi por pouco!
talk-good-game = Bom jogo!
talk-thanks = Valeu!
talk-bye = Preciso ir.
talk-unknown = Escolha uma frase pelo número.
talk-too-fast = Espere um pouco antes de falar de novo.

## Rivals

rival-nobody = Jogar
rival-anyone = Procurar rival
rival-friend = Convidar alguém
rival-named = Desafiar { $name }
rival-local = Dois neste teclado
rival-bot = Computador: { $level }
no-hints-here = As dicas são para partidas contra o computador ou em um só teclado.
no-longer-waiting = Você parou de esperar aqui: o tempo acabou ou você entrou por outra janela.
no-seat-to-take = Essa mesa é de um torneio ou de um enigma diário, então não tem lugar livre.
no-rematch-here = O torneio distribui a sua próxima partida; entre nele para continuar.
play-it-out = O torneio acabou. Termine sua partida; ela não vale mais pontos.
