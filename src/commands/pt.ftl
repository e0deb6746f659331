## Bad usage

line-too-long = Essa linha é longa demais.
open-quote = Falta fechar aspas.
unknown-command = "{ $word }" não é um comando; help mostra a lista.
unknown-game = "{ $word }" não é um jogo; games mostra a lista.
unknown-argument = { $command } não aceita "{ $word }" aqui.
missing-choice = { $command } precisa de um destes: { $word }.
missing-argument = { $command } precisa de { $word }.
missing-value = { $word } precisa de um valor.
bad-value = { $word } não pode ser "{ $value }"; veja help { $command }.
bad-clock = --clock não pode ser "{ $value }"; escreva minutos+segundos, como 5+3 e até 180+180, ou off.
names-need-local = --names se usa com --vs local.
practice-has-no-board = Essas opções são de treino e não têm ranking.
daily-has-no-average = O enigma diário tem uma só tentativa, então não tem média.

## Line play

match-heading = { $game }: { $players }, na mesa { $code }.
type-help = Digite ajuda para ver mais.
your-turn-clock = Sua vez; resta { $time }.
guest-ticket-line = Se a conexão cair, volte com este código secreto: resume { $code }
waiting-at = Esperando rival na mesa { $code }. Outra pessoa pode digitar: { $line }
type-computer = Digite computador para jogar contra ele.
rival-back = { $name } voltou.
type-claim = { $name } não voltou. Digite reivindicar para vencer, ou continue esperando.
type-again = Digite outra para jogar de novo, ou sair.
game-kept = Sua partida ficou salva. Volte com: resume { $code }
answer-challenge = { $challenge }. Digite join { $code } ou decline { $code }.
no-such-line = O tabuleiro não tem essa linha ou coluna.
table-words = Você também pode digitar: tabuleiro, linha N, coluna N, { $actions }sair.

## Reports

you-are-guest = Você está como { $name } (visitante).
your-key = Sua chave SSH é { $key }.
namesake-line = { $name } é outra conta. Se for sua, conecte-se com a chave dela (ssh -i) ou entre pelo salão.
players =
    { $n ->
        [1] 1 pessoa
       *[other] { $n } pessoas
    }

## The menu

menu-welcome = Boas-vindas ao arcade, { $name }.
menu-prompt = Digite um número
menu-no-such = Esse número não está na lista.
menu-resume = Continuar minha última partida
menu-quit = Sair
name-or-usual = Nome (Enter para { $name })

## Help

help-intro =
    Para o arcade em tela cheia, digite: { $line }
    Ou acrescente um destes comandos a essa linha:
help-outro =
    Jogos: { $games }
    Todos aceitam --json, --plain e --lang en|es|pt. Com ssh -t abre-se a tela dele.
help-rivals =
    WHO é anyone, friend, o nome de alguém, local (com --names A,B) ou bot:NÍVEL.
    Para ver as opções de um jogo, digite help JOGO.
help-vs = Contra quem jogar
help-play = Começar uma partida
help-join = Ocupar o lugar livre de uma mesa
help-decline = Recusar um desafio
help-resume = Voltar a uma partida não terminada
help-watch = Acompanhar uma mesa, alguém, uma corrida ou um torneio
help-tv = Assistir às melhores partidas ao vivo
help-replay = Rever uma partida terminada
help-games = Listar os jogos
help-tables = Listar as mesas em jogo
help-top = Ver um ranking
help-history = Listar as partidas terminadas
help-profile = Ver ratings, recordes e vitórias
help-whoami = Ver sua conta
help-keys = Listar suas chaves SSH
help-link = Gerar um código para vincular outra chave, ou usá-lo
help-unlink = Remover uma chave da sua conta
help-menu = Abrir o salão; com ssh -t e --plain, um menu numerado
help-admin = Para a administração e docentes; veja admin help
help-help = Explicar um comando ou um jogo
help-status = Verificar o estado do servidor
help-who = Ver quem está online
help-players = Listar todas as contas
help-add = Criar uma conta com uma senha inicial
help-grant = Tornar alguém admin, ou docente de uma turma
help-revoke = Tirar suas funções, ou só uma turma
help-kick = Encerrar as sessões de alguém
help-ban = Bloquear uma conta ou um endereço, p. ex. --for 2h
help-unban = Retirar um bloqueio
help-bans = Listar os bloqueios
help-mute = Desativar as frases e os desafios de alguém
help-unmute = Ativá-los de novo
help-rename = Mudar o nome de uma conta
help-reset-password = Dar uma senha nova a uma conta
help-delete = Excluir uma conta para sempre
help-announce = Mostrar um aviso a quem está online
help-close = Fechar o arcade, menos para a administração
help-open = Abrir de novo
help-members-only = Admitir só quem tem conta
help-log = Ver o que docentes e administração fizeram
help-backup = Salvar os dados e as chaves do servidor em um arquivo
help-restore = Restaurar um backup, com o servidor parado; ou só verificá-lo
help-export = Exportar todos os resultados em CSV
help-import = Importar uma exportação editada

## Admin commands

only-dash = Por SSH o único arquivo é -, que é esta conexão.
file-needs-pipe = Um arquivo não pode passar por um terminal; use ssh -T.
restore-while-running = Não é possível restaurar com o servidor ligado; pare-o e restaure pelo console dele.
bad-time = "{ $value }" não é uma duração; escreva como 45m, 2h ou 7d.
file-too-large = Aqui o arquivo passa do limite de { $n } bytes.
status =
    Arcade { $version }, ligado há { $uptime }, { $open }
    Sessões: { $sessions }
    Mesas: { $tables }
    Mesas não salvas: { $unsaved }
    Reinícios de tarefas de fundo: { $restarts }
    Recusas: { $refusals }
    Da tecla à tela: metade em { $median } µs, 99% em { $p99 } µs
status-open = aberto
status-closed = fechado
task-failing = A tarefa de fundo "{ $name }" falhou no último minuto; a causa está no log do servidor.
tables-stuck = Partidas que não podem ser salvas, embora as outras possam: { $n }. A causa está no log do servidor.
nobody = Ninguém.
mark-guest = visitante
mark-admin = admin
no-end = sem fim
log-empty = O registro está vazio.
import-corrects = Linha { $row }: partida { $match }, { $name }: { $before } -> { $after }
import-adds = Linha { $row }: resultado novo, { $name }: { $after }
import-would = Simulação. Mudanças que seriam feitas: { $n }
import-did = Mudanças feitas: { $n }
ended-unfinished = Isto encerra sua partida anterior: { $game }
this-is-practice = Esta partida é treino: não vale para o ranking.
only-loss-counts = Se você continuar jogando deste jeito, vitória ou empate não vai valer, mas derrota vai.
counts-as-loss = Se você continuar jogando deste jeito, a partida é treino e conta como derrota na sua média.
menu-back = Voltar
menu-again = De volta ao menu.
menu-code = Digitar o código de uma mesa ou um código secreto
status-members = aberto só para membros
move-waits = Essa jogada espera a sua vez, assim como o que você digitar depois. Ctrl-C sai.
import-skipped = Ignoradas, por já terem sido adicionadas ou serem de uma partida apagada: linhas { $rows }
teacher-needs-class = A função teacher precisa de --class, e admin não: grant NOME teacher --class C
mark-teacher = docente
roster-would = Simulação. Contas que seriam criadas: { $n }. Estudantes que já têm uma: { $known }.
roster-did = Contas criadas: { $n }. Estudantes que já tinham uma: { $known }.
slips-were-lost = Se os cartões de acesso se perderem, isto imprime outros para quem nunca entrou: admin class slips { $class }
slips-made = Cartões de acesso novos, para quem nunca entrou: { $n }. Os anteriores não valem mais.
ask-delete-account = Isto exclui para sempre a conta de { $name } e suas partidas.
ask-remove-class = Isto exclui para sempre a turma { $class }, com seus baralhos, tarefas e notas; salve as notas antes, se precisar delas. Também exclui as contas ({ $n }) e as partidas de quem não está em outra turma.
type-yes = Digite sim para continuar
nothing-deleted = Nada foi excluído.
class-removed = A turma { $class } foi excluída. Contas excluídas: { $n }.
slip-for = Para: { $name }
slip =
    1. Abra um terminal e digite:  { $line }
    2. Na primeira vez ele mostra uma chave e pergunta se quer continuar.
       Se a chave for  { $fingerprint }
       digite:  yes
    3. Seu nome é  { $name }  e sua senha é  { $password }
pupils =
    { $n ->
        [1] 1 estudante
       *[other] { $n } estudantes
    }
tournament-made =
    O código do torneio é { $code }.
    Para entrar:   { $line } enter { $code }
    No projetor:   { $line } watch { $code }
    Para começar:  admin tournament start { $code }
help-daily = Ver os enigmas de hoje, ou jogar um
help-tournaments = Ver os torneios
help-enter = Participar de uma corrida ou de um torneio
help-class = Para docentes: sua turma e o que ela joga
help-roster = Criar uma conta e um cartão de acesso por estudante de uma lista
help-class-list = Ver as turmas
help-class-slips = Criar cartões de acesso novos para quem nunca entrou
help-class-export = Exportar os resultados de uma turma em CSV
help-class-only = Limitar uma turma a um jogo até a meia-noite
help-class-remove = Excluir uma turma e as contas de quem não tem outra
help-tournament-create = Criar um torneio e mostrar seu código
help-tournament-run = Começar, ou terminar mais cedo
help-admin-help = Listar os comandos que você pode usar
open-seat = lugar livre
rival-away = { $name } saiu e tem { $n } segundos para voltar.
no-keys = Sua conta não tem chaves.
mark-muted = sem frases

## Races

help-race = Organizar uma corrida de 1 a 120 minutos
help-races = Ver as corridas em que você pode entrar
no-races = Não há corridas abertas. Organize uma com: race GAME
cannot-be-raced = Não há corridas de { $game }. Há de: { $games }.
race-has-no-seed = Uma corrida não aceita --seed: quem a organiza conheceria os tabuleiros.
race-invitation = Corrida { $code }. Para entrar: { $line }
type-start = Digite começar quando todo mundo tiver chegado.
host-has-left = Quem organizava saiu. Digite começar quando todo mundo tiver chegado.
racers-came = Acabaram de entrar: { $names }. Já são { $n }.
race-countdown = A corrida começa em 3, 2, 1…
race-go = Já! Digite corrida para saber as posições.
seconds-left = Segundos restantes: { $n }.
racer-leads = { $name } está na frente: { $run }.
hit-by = { $name } jogou uma carta contra você.
race-words = Nesta corrida você pode digitar: { $actions }corrida, sair.
word-start = começar
word-remove = tirar NOME
word-end = encerrar
menu-races = Corridas e torneios
menu-code-or-host = Um código, ou + para organizar uma corrida
menu-open-race = Há uma corrida: { $game }. Para participar, digite: enter { $code }
help-decks = Ver os baralhos que você pode jogar com --deck
help-class-report = Ver o que foi perguntado a uma turma, primeiro o que ela mais errou
help-deck-import = Criar ou substituir um baralho a partir de duas colunas: termos e respostas
help-deck-export = Exportar um baralho em CSV
help-deck-remove = Excluir um baralho; as partidas dele são mantidas
type-practise = Digite praticar para repetir só as que você errou.
deck-did = O baralho "{ $deck }" foi salvo { $whose }: { $items }.
deck-would = O baralho "{ $deck }" { $whose } teria { $items }. Nada foi alterado.
deck-for-everybody = para todo mundo
deck-for-class = para a turma { $class }
deck-replaces = Ele fica no lugar de um baralho de mesmo nome, com { $items }.
class-is-paused = Sua turma está em pausa. O que você digitar vai esperar. Mensagem: { $text }
pause-is-over = A pausa acabou.
only-taken-out = { $name } não está mais nas suas turmas. A conta continua existindo porque também está em outra turma.
left-in-no-class = { $name } não está mais em nenhuma turma. A conta continua existindo, e só a administração pode colocá-la em uma turma ou excluí-la.
keep-their-accounts = Já estão em outra turma sua e mantêm suas contas: { $names }
namesakes-get-accounts = Outra turma sua tem estudantes com estes nomes: { $names }. Aqui contam como outras pessoas e ganham contas novas. Se forem as mesmas, use --keep-accounts.
due-is-past = Esse dia já passou, então tudo o que for feito nesta tarefa ficará com atraso.
no-homework-set = Esta turma não tem tarefas. Passe uma com: admin homework set
homework-is-solo = Uma tarefa é um jogo para uma pessoa só: { $games }.
homework-has-no-seed = Tarefas não aceitam --seed: cada tentativa tem um tabuleiro novo.
menu-homework-due = Você tem uma tarefa: { $homework }. Para fazê-la, digite: homework { $code }
help-homework = Ver suas tarefas, ou fazer uma
help-export-pupil = Mostrar tudo o que é guardado sobre uma pessoa
help-class-create = Criar uma turma; se você é docente, ela será sua
help-class-rename = Mudar o nome de uma turma
help-class-add = Colocar alguém das suas turmas em mais uma
help-class-drop = Tirar alguém de uma turma; a conta é mantida
help-class-move = Passar alguém de uma turma para outra
help-class-full-name = Corrigir um nome completo
help-class-pause = Cobrir as telas da turma e parar suas partidas
help-class-unpause = Encerrar a pausa
help-class-marks = Notas de tarefas, corridas e torneios
help-homework-set = Passar uma tarefa para uma data como 2027-03-05 ou um dia da semana
help-homework-list = Ver as tarefas de uma turma e quantas pessoas as fizeram
help-homework-remove = Excluir uma tarefa e suas notas
help-homework-due = Mudar a data de entrega de uma tarefa
connected-again = A conexão voltou. Em uma partida, digite tabuleiro para ver como ela está.
help-review = Revisar uma partida terminada
help-retry = Jogar a partir de antes de uma jogada, como treino
help-badges = Ver as insígnias, e quais foram ganhas
help-ladders = Ver os rivais do computador, e quem vem a seguir
help-album = Ver o seu álbum de elementos
rival-beaten = já venceu
rival-next = próximo
board-after = O tabuleiro depois de { $move }:
type-retry = Para tentar a partir da jogada { $n }, digite: { $command }
type-review = Digite revisão para ver as jogadas importantes.
type-next-rival = Digite próximo para desafiar { $name }.
no-next-rival = O próximo rival vem depois de vencer o computador.
menu-collection = Insígnias, rivais e álbum
help-intro-in-browser = No menu, você pode digitar qualquer um destes comandos:
help-game-list = Jogos: { $games }
tournament-has-link =
    { $made }
    Para entrar pelo navegador: { $link }
