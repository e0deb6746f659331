## Around every screen

tab-play = Jogar
tab-settings = Ajustes
too-small = Aumente a janela para { $size }.
press-q-to-quit = Aperte q para sair do arcade.
ask-quit = Sair do arcade?
stay-here = Ficar
leave-arcade = Sair
looking-for-rival = Procurando rival…
press-to-answer = { $challenge }. Aperte ! para responder.
accept = Aceitar
decline = Recusar
cancel = Cancelar

## Keys

hint-back = voltar
hint-browse = explorar
hint-cancel = cancelar
hint-challenge = desafiar
hint-change = mudar
hint-choose = escolher
hint-continue = continuar
hint-end = encerrar
hint-help = ajuda
hint-jump = pular
hint-leave = sair
hint-leave-at-once = sair já
hint-next-line = próximo
hint-next-tab = aba
hint-not-you = não é você?
hint-ok = OK
hint-pause = pausar
hint-play = jogar
hint-profile = perfil
hint-quit = sair
hint-repaint = redesenhar
hint-replay = replay
hint-resign = desistir
hint-run = reproduzir
hint-scroll = rolar
hint-sign-in = entrar
hint-step = passo
hint-type = digitar
hint-watch = assistir
hint-yes = sim
hint-no = não

## Help

help-title = Ajuda
help-general =
    Use as setas, hjkl ou wasd e escolha com Enter ou Espaço, ou clique.
    Esc ou q volta. Tab, ou de 1 a 5, muda de aba.
    Aperte + para entrar e ! para responder a um desafio.
help-leaderboards =
    Cada pessoa aparece uma vez, com seu melhor resultado. No empate vale a partida mais rápida e depois a mais antiga.
    Um rating com ? ainda é provisório. Partidas de treino não contam.

    Escolha uma linha para rever a partida.
help-history-tab = Em cima ficam os resultados de cada jogo e embaixo todas as partidas terminadas. Escolha uma para rever.
help-settings =
    Os ajustes ficam salvos na sua conta. Automático segue o que o seu terminal informa.

    Com uma senha você pode entrar de qualquer computador.
help-watch-tab =
    Escolha uma mesa para assistir, ou uma pessoa para desafiar ou acompanhar.
    A TV mostra a melhor partida do momento. Uma mesa privada só é encontrada pelo código.
help-replay-screen = Avance com as setas, pule com os números ou clicando na barra, ou deixe reproduzir.
help-typing = Aperte : para digitar uma jogada. { $notation }

## The lobby

panel-games = Jogos
panel-for-you = Para você
panel-live = Ao vivo
group-together = EM DUPLA
group-solo = INDIVIDUAL
play-computer = Contra o computador
online = { $n } online
no-offers = Aqui aparecem lugares livres, desafios e suas partidas em andamento.
offer-resume = Continuar: { $game }
offer-seat = { $name } espera: { $game }
offer-own-seat = Sua mesa aberta: { $game }
offer-namesake = Você é { $name }? Entre

## Watching

watch-tv = TV: a melhor partida de agora
find-table = Ir a uma mesa pelo código
find-player = Procurar alguém pelo nome
challenge-to = Desafiar: { $game }
follow-player = Assistir às partidas
see-profile = Perfil
replay-of = Reprise · partida { $match }

## Leaderboards and history

filter-game = Jogo
filter-by = Por
filter-period = Período
name-is-you = { $name } ◄
average-is = média { $value }
profile-of = Perfil de { $name }
panel-matches = Partidas terminadas

## Settings

setting-theme = Tema
setting-colors = Cores
setting-glyphs = Caracteres
setting-animation = Animações
off-for-all = Desativadas aqui
setting-bell = Som
setting-mouse = Mouse
setting-challenges = Desafios
setting-talk = Frases
theme-dark = Escuro
theme-light = Claro
theme-contrast = Alto contraste
theme-colorblind = Daltonismo
automatic = Automático
depth-full = Milhões
depth-indexed = 256
depth-basic = 16
depth-mono = Nenhuma
glyphs-all = Todos
glyphs-ascii = Só ASCII
panel-sample = Amostra
sample-explained = Com milhões de cores a faixa fica suave. Se algo aparecer errado, escolha menos cores ou ASCII.

## Accounts

guest-explained = Você está como { $name } (visitante). Suas partidas somem um dia após a última visita.
guest-ticket = Código para voltar: { $code }
not-you-explained = Você é { $name }. Outra pessoa pode entrar aqui só nesta visita.
sign-in-as-other = Entrar com outra conta
sign-in-explained = Sem senha? Conecte-se com a sua chave SSH (ssh -i) ou peça ajuda a quem dá a aula.
sign-up-explained = A senha tem 8 caracteres ou mais. Com ela você entra em qualquer computador.
name-explained = Qualquer pessoa pode ver, então não use seu nome completo.
enter-code = Digitar um código secreto
code-explained = O código de visitante para voltar, ou um para vincular a chave deste computador.
set-password = Criar uma senha
change-password = Mudar minha senha
password-saved = Sua senha foi salva.
my-keys = Minhas chaves SSH
keys-explained =
    { $n ->
        [1] Sua conta tem 1 chave.
       *[other] Sua conta tem { $n } chaves.
    }
link-another = Vincular a chave de outro computador
link-this = Vincular a chave deste computador
link-this-warning = Quem usar a chave deste computador entrará como você. Não vincule uma compartilhada.
remove-key = Remover { $key }
remove-key-warning = Essa chave não abrirá mais esta conta.
remove = Remover
delete-account = Excluir minha conta
delete-explained = Isto apaga para sempre seu nome, seus pontos e seus ajustes. Para confirmar, digite seu nome.
field-current = Senha atual
field-new-password = Senha nova
field-password-if-any = Senha, se tiver
field-sides = Dois nomes, como Ana,Tom
field-move = Jogada

## Setting up

panel-new-game = Nova partida
panel-best = Melhores
setup-level = Computador
setup-clock = Relógio
clock-value = { $minutes } min, +{ $seconds } s por jogada
setup-names = Nomes
setup-ranked = Esta partida vale para o ranking.
setup-practice = Treino: fica no seu histórico, mas não vale para o ranking.
setup-guest-practice = Treino, porque você é visitante. Entre na sua conta para ter rating.
has-unfinished = Você tem uma partida em andamento: { $game }
go-on-with-it = Continuar com ela
end-and-start = Salvar pontos e começar outra
drop-and-start = Descartar e começar outra
waiting-for-friend = Esperando quem você convidou.
friend-can-type = Outra pessoa pode entrar digitando:
wait-computer = Jogar contra o computador
wait-browse = Explorar enquanto espera

## At a table

table-heading = { $game } · mesa { $code } · { $kind }
ranked = vale ranking
card-your-turn = SUA VEZ
card-thinking = pensando…
saving = Salvando…
press-to-claim = Aperte v para vencer. { $name } não voltou.
won-play-on = Você já venceu! Continue para bater o recorde.
cheer-win = VITÓRIA!
cheer-best = MELHOR!
cheer-record = RECORDE!
cheer-winner = VENCEU!
cheer-loss = VALEU!
cheer-draw = EMPATE
cheer-over = FIM
kind-words = Cada partida ensina algo.
was-practice = Esta foi só um treino.
best-before = Seu recorde anterior: { $value }
button-again = Jogar de novo
button-rematch = Revanche
button-next-game = Próxima partida
button-leave = Sair
next-to-beat = Para superar
target-own = Seu recorde
to-go = Faltam { $n }!
card-to-move = é a vez
cue-your-turn = Sua vez
cue-wait = Espere
cue-ready = Prepare-se
starts-in = Começa em { $n }
how-to-play = Como jogar
just-play = Jogue já, ou aperte ? para mais.
keep-this-record = Aperte + para salvar com o seu nome.
ask-leave-match = Sair da mesa? Seu lugar fica guardado por { $n } segundos.
ask-leave-solo = Sair desta partida?
keep-playing = Continuar jogando
keep-for-later = Guardar para depois
leave-for-now = Sair por enquanto
end-game = Encerrar e anotar os pontos
resign = Desistir
ask-phrase = Falar:
talk-mute = (Silenciar esta mesa)
talk-unmute = (Voltar a ouvir esta mesa)
close = Fechar
games-kept = Suas partidas estão salvas.
no-clock = Sem relógio
race-on = Vai!
hint-mistake = próximo erro
help-mistakes = Um ? marca uma jogada que deixou escapar a vitória ou o empate.
hint-leaderboard = ranking
hint-next-game = próximo jogo
hint-start = começar
hint-take-part = participar
press-to-go-on = Aperte Enter para continuar.
press-for-board = Enter: jogar o tabuleiro { $n } de { $boards }
which-tournament = Qual torneio?
ask-end-tournament = Terminar o torneio agora?
end-tournament = Terminar
join-with-code = Entre com este código
time-left = Tempo restante
help-arena =
    Ao terminar uma partida, você joga contra outra pessoa. A vitória vale 2 pontos e o empate, 1.
    
    As partidas em andamento no fim do tempo não contam.
help-contest = Todo mundo recebe os mesmos tabuleiros na mesma ordem. Jogue quantos quiser: vale o melhor.
help-contest-by-mean = Todo mundo recebe os mesmos cinco tabuleiros e vence a menor média. Um tabuleiro perdido ou não jogado conta como um a mais que as tentativas permitidas.
daily-explained = O mesmo tabuleiro para todo mundo e uma tentativa por dia.
help-daily-screen = Cada jogo individual tem um tabuleiro novo à meia-noite. Termine-o todo dia para fazer uma sequência. Depois da sua tentativa você pode ver as de outras pessoas.
account-needed = Para isso você precisa de uma conta própria.
see-your-slip = Seu nome e sua senha estão no cartão de acesso que você recebeu na aula.
offer-tournament = Torneio: { $game }
offer-podium = Pódio: { $game }
my-class = Minha turma
class-heading = Turma { $class }
pupils-online = { $n } de { $all } online
panel-lesson = Aula
panel-pupils = Estudantes
no-pupils = Esta turma ainda não tem estudantes. Escolha "Adicionar estudantes" e cole sua lista. Cada estudante ganha uma conta, e você, os cartões para imprimir.
filter-class = Turma
everyone = Todo mundo
new-tournament = Novo torneio
make-tournament = Criar
setup-minutes = Minutos
setup-for = Para
people = pessoas
tell-class = Avisar a turma
field-notice = Aviso
export-results = Exportar as partidas
export-explained =
    Para salvar isto em um arquivo do seu computador, copie esta linha em outra janela de terminal:
    
    { $line }
ask-limit = Até a meia-noite a turma pode jogar:
reset-password = Dar uma senha nova
mute-pupil = Silenciar
unmute-pupil = Parar de silenciar
help-class-screen =
    Um ponto verde marca quem está online, e × quem está sem voz. Escolha alguém para assistir, dar uma senha nova, corrigir o nome ou mudar de turma.
    
    Uma corrida ou um torneio novo abre na tela do projetor, onde Enter dá a largada. Depois disso, os nomes completos ficam ocultos até você apertar n.
offer-way-back = Caiu? Use seu código
daily-for-guests = Uma tentativa por dia, então você vai precisar de conta.
friend-in-arcade = Ou dentro do arcade: { $tab } ► { $row }
tab-leaderboards-short = Top
rival-countdown = { $name } saiu. Se não voltar em { $n } s, você pode pedir a vitória.
hint-coming = Pensando em uma dica…
all-games = Todos

## Races

host-a-race = Organizar uma corrida
open-race = Abrir a corrida
setup-part = Você vai
part-racer = correr também
part-watcher = só assistir
programs-too = programas também
nothing-to-race = Nenhum dos jogos ativos tem corrida.
your-open-race = Você já organiza uma corrida: { $game }.
which-race = Qual corrida?
press-to-start = Aperte Enter quando não faltar ninguém.
waiting-for-racers = Passe o código: falta mais alguém.
is-ahead = { $name } na frente!
neck-and-neck = Lado a lado!
have-finished = { $n } na chegada
nobody-got-going = Acabou sem ninguém avançar.
cheer-finish = Chegou!
button-lanes = Ver a corrida
hint-lanes = corrida
hint-back-to-board = voltar ao tabuleiro
hint-race-again = outra corrida
hint-remove = tirar alguém
hint-end-race = encerrar
ask-end-race = Encerrar a corrida agora, para todo mundo?
end-race = Encerrar a corrida
ask-remove = Quem você quer tirar desta corrida?
ask-give-up-race = Desistir? Você fica com o que avançou, mas não poderá mais chegar ao fim.
help-race-screen =
    Todo mundo começa ao mesmo tempo, cada pessoa no seu tabuleiro. Primeiro vem quem chega ao fim, e depois o resto, pelo quanto avançou.
    
    A corrida acaba quando não há mais ninguém na pista, o tempo termina ou quem a organiza a encerra.
still-racing = { $n } ainda na pista
go-to-it = Voltar para ela
end-and-host = Encerrá-la e organizar outra

## Decks, and what a class misses

button-practise = Praticar erros
decks = Baralhos
what-they-miss = O que erram
new-deck = Um baralho novo
new-by-pasting = + Novo: colar uma lista
new-by-typing = + Novo: digitar
new-by-ticking = + Novo: marcar elementos
typing-explained = Digite cada termo com a sua resposta, de qualquer matéria: um país e sua capital, um verbo e seu significado, 7×8 e 56. Cada par é salvo assim que você o digita.
ticking-explained = Marque elementos na tabela periódica. Cada um vira um símbolo com o seu nome, no idioma de cada estudante.
paste-again = Corrija a lista e cole de novo.
tick-some = Primeiro marque um elemento, com Espaço ou um clique.
ticked = Marcados: { $n }
hint-tick = marcar
hint-save = salvar
hint-family = família
hint-row = linha
hint-correct = corrigir
field-deck-name = O nome, como a turma vai ver
deck-name-taken = A turma já tem um baralho "{ $deck }".
field-term = Termo
field-answer = Resposta
new-item = Um par novo
correct-item = Corrigir o par
items-so-far = Salvos: { $n }. Aperte Esc quando terminar.
ask-remove-item = Remover { $item }?
remove-it = Remover
replace-it = Substituir
ask-share-with = Qual turma recebe uma cópia?
ask-replace-deck = A turma { $class } já tem um baralho "{ $deck }". Substituir por este?
deck-shared = A turma { $class } agora tem uma cópia de "{ $deck }". Se você mudar este, compartilhe de novo.
race-in = Corrida da turma: { $game }
try-in = Experimentar: { $game }
copy-deck = Fazer uma cópia que eu possa mudar
add-by-typing = Digitar mais pares
add-by-pasting = Colar mais pares
add-by-ticking = Marcar elementos
share-deck = Compartilhar com outra turma
rename-deck = Mudar o nome
remove-deck = Excluir o baralho
copy-to-change = Este baralho é de todo mundo. Faça uma cópia para mudar.
help-decks-screen =
    Um baralho é uma lista de termos com as suas respostas. Sua turma encontra os baralhos em Baralho, ao preparar um Quiz ou uma Memória Química. Nenhuma outra turma os vê.

    Aperte Enter num baralho para fazer uma corrida, experimentar, ampliar ou compartilhar. Vá para a direita para corrigir ou remover um par. As mudanças são salvas na hora, e as partidas já jogadas ficam como estavam.
filter-pupil = Quem
whole-class = A turma toda
all-decks = Todos os baralhos
panel-show = Mostrar
panel-missed = Erros / perguntas
hint-make-review = criar baralho de revisão
review-made = Este é um baralho do que mais erraram. Aperte Enter para usar.
help-misses-screen =
    Cada linha é algo que foi perguntado à sua turma no Quiz, primeiro o que ela mais errou. A parte cheia da barra mostra quantas vezes erraram na primeira tentativa.

    Aperte m para criar um baralho do que mais erraram, para uma corrida ou para praticar.
hint-remove-item = remover
any-key-begins = Aperte uma tecla para começar.
what-to-paste = Copie duas colunas, termos e respostas, de uma planilha ou da exportação do Quizlet.
how-to-paste = Cole agora, com Ctrl-Shift-V, Shift-Insert ou Cmd-V. Se elas aparecerem e nada mais acontecer, aperte Ctrl-D.
deck-saved = Salvo: { $items }.
first-item-is = A primeira linha virou o par { $item }. Se for um cabeçalho, remova da lista.
copy-of = { $deck } (cópia)
hint-empty-it = esvaziar
ask-drop-ticks = Sair sem salvar o que foi marcado?
drop-ticks = Sair sem salvar
game-waits-for-you = Se você estava jogando, sua partida espera por você.
hint-unpause = sair da pausa
text-above = Você pode selecionar, copiar ou imprimir o texto acima; role para cima para ver tudo. Aperte Enter para voltar.
press-in-lobby = Aperte { $key } no salão
starts-after-pause = A corrida começa quando a pausa acabar
cheer-homework = Feita!
goal = Meta
goal-reached = Meta alcançada
my-homework = Minhas tarefas
setup-due = Entrega
set-homework = Passar a tarefa
new-homework = Nova tarefa
no-solo-games = Neste arcade não há nenhum jogo ativo para uma pessoa só.
help-homework-screen = Uma tarefa pode ser tentada muitas vezes, e vale a melhor tentativa. No Jogo da Senha e na Memória vale a média das últimas 5 partidas; uma partida perdida ou ainda não jogada conta um a mais que o limite. Só você e quem dá a aula veem os resultados.
homework-explained = Escolha um jogo, uma meta e um dia. A turma verá a tarefa no salão, e em Notas você verá como foi.
homework-is-set = A tarefa foi passada: { $homework }.
see-who-did-it = Ver quem fez
try-homework = Experimentar
pause-class = Pausar a turma
end-pause = Encerrar a pausa
pause-explained = Cobre todas as telas da turma e para suas partidas, até você apertar p ou a pausa acabar sozinha.
add-pupils = Adicionar estudantes
manage-classes = Turmas e novo ano
new-class = Nova turma
rename-class = Mudar o nome da turma
remove-class = Excluir esta turma
no-class-yet = Você ainda não tem nenhuma turma. Digite um nome para a primeira, como 5B.
new-class-explained = Digite o nome, como 6B. Depois você poderá adicionar estudantes, inclusive das suas outras turmas.
rename-class-explained = A turma mantém estudantes, baralhos, tarefas e notas.
hint-show-names = ver nomes
hint-hide-names = ocultar nomes
panel-pupils-hidden = Estudantes · nomes ocultos
show-names-first = Isso mostra nomes completos, que estão ocultos. Se ninguém mais vê sua tela, aperte n antes.
paste-a-list = Colar uma lista da turma
type-a-name = Digitar um nome
add-whole-class = Adicionar toda a turma { $class }
new-slips = Repor cartões de acesso
ask-new-slips = Quem nunca entrou ganha um cartão novo, e o antigo deixa de valer. Para outra pessoa, escolha-a na lista e dê uma senha nova.
no-slips-needed = Pronto. Ninguém precisa de um cartão novo.
ask-add-whole-class = Estudantes de { $from } que estarão também em { $to }: { $n }. Mantêm suas contas e suas partidas.
ask-keep-accounts =
    { $n ->
        [1] Outra turma sua também tem { $name }. É a mesma pessoa?
       *[other] { $n } destes nomes também estão em outra turma sua, como { $name }. São as mesmas pessoas?
    }
keep-accounts = Sim: usar as mesmas contas
make-new-accounts = Não: criar contas novas
already-in-class = A turma já tem alguém com esse nome. Se for outra pessoa, acrescente outro nome ou um número.
how-to-paste-a-list = Copie os nomes de uma planilha ou do sistema da escola, um por linha, e cole aqui. Os cabeçalhos e outras colunas podem ficar. Você também pode digitá-los e apertar Ctrl-D. Nada é criado até você conferir a lista.
will-be-made = Contas novas a criar: { $n }. Estudantes que já têm uma: { $known }. Aperte Enter para continuar, ou Esc para mudar a lista.
add-them = adicionar
hint-as-text = tudo como texto
hint-slips-to-print = cartões para imprimir
slips = Cartões de acesso
slip-user = USUÁRIO
slips-explained = Estas senhas só aparecem agora. Aperte Enter para ter os cartões de acesso e imprimir. Cada estudante digita: { $line }
panel-new-pupils = Contas novas
panel-slips = Estudante · usuário · senha
panel-remarks = Avisos sobre a lista: { $n }
correct-full-name = Corrigir o nome completo
add-to-class = Adicionar a outra turma
move-to-class = Passar para outra turma
now-also-in = { $name } agora está também na turma { $class }.
now-in = { $name } agora está na turma { $class }.
take-out-of-class = Tirar desta turma
ask-take-out = Tirar { $name } de { $class }? A conta e as outras turmas são mantidas.
ask-take-out-of-last = { $class } é a única turma de { $name }. A conta é mantida, mas só a administração poderá colocá-la em uma turma ou excluí-la.
see-what-is-stored = Ver todos os dados guardados
delete-pupil = Excluir a conta
hint-save-file = salvar arquivo
no-marks = Ainda não há notas. Cada tarefa, corrida e torneio da turma terá uma coluna aqui.
help-marks-screen = Em uma tarefa aparece o resultado que vale. Em uma corrida, a posição, ou no Quiz os acertos; em um torneio, os pontos ou o resultado. Abaixo de cada título aparece quantas pessoas fizeram.
ask-leave-slips = Você não poderá ver estas senhas de novo. Já imprimiu ou anotou?
not-yet = Ainda não
yes-go-back = Sim, voltar à turma
change-due-day = Mudar a data de entrega
in-other-classes = Também em outra turma sua: { $names }
sign-out = Sair da conta
scan-to-join = Escaneie para entrar
look-in-downloads = Procure { $file } nos seus downloads.
download-by-link =
    Para obter o arquivo em um navegador, abra este link antes de voltar. Ele vale uma vez, por { $n } minutos:
    
    { $link }
upload-by-link =
    Abra este link em um navegador e escolha o arquivo, sem sair desta página. Ele vale uma vez, por { $n } minutos:
    
    { $link }
hint-from-a-file = enviar um arquivo
field-paste-here = Cole ou digite aqui
paste-or-upload-a-list = Colar ou enviar uma lista da turma
how-to-upload-a-list = Escolha um arquivo do sistema da sua escola ou uma planilha, ou cole ou digite aqui os nomes, um por linha. Cabeçalhos e outras colunas podem ficar. Nada é criado até você ver o resultado.
sign-in-in-browser = Não tem senha? Peça a quem dá a aula ou crie uma conta. Se você joga por SSH, defina uma lá, em Ajustes.
quitting-signs-out = Você sairá da conta, a menos que tenha pedido para o aparelho lembrar de você.
help-touch = Toque no que quiser, ou deslize o dedo. Cada tecla que funciona agora é um botão junto à tela.
hint-share-link = compartilhar link
tab-profile = Perfil
hint-history = histórico
hint-open-part = abrir
hint-coach = revisão
hint-next-rival = outro rival
hint-challenge-rival = desafiar
hint-coach-next = seguir
hint-retry = tentar daqui
button-next-rival = Outro rival
button-better = Ver a jogada melhor
button-next = Seguir
button-done = Pronto
button-retry = Tentar daqui
coach = Revisão
coach-thinks = Revisando a partida.
coach-moments =
    { $n ->
        [1] Vale a pena ver um momento.
       *[other] Vale a pena ver { $n } momentos.
    }
coach-played = Foi jogado
coach-better = Melhor
chart-this-game = Esta partida
chart-best-game = A melhor
help-coach = A revisão mostra as jogadas importantes: primeiro como foram jogadas, e depois com uma melhor. Aperte r para jogar a partir de logo antes, como treino.
help-profile-tab = Escolha um painel para ver mais: as partidas terminadas, os rivais, as insígnias ou o álbum.
help-fair = As insígnias e os rivais contam as partidas terminadas sem ajuda: sem dicas, sem desfazer, sem nova tentativa e sem dividir o teclado.
help-rivals-page = Cada rival é mais forte que o anterior. Você pode desafiar qualquer um quando quiser.
help-album-page = Os elementos mais pesados só aparecem no { quiz-title }, com o baralho de todos os elementos.
element-number = Elemento { $n }
profile-games =
    { $n ->
        [1] 1 partida
       *[other] { $n } partidas
    }
profile-wins =
    { $n ->
        [1] 1 vitória
       *[other] { $n } vitórias
    }
profile-bests = Recordes e histórico
new-badges = { $n } insígnias
badge = Insígnia
card-rival = Rival
beat-rival = Vença { $name }
help-has-a-price = Com dica ou desfazendo, esta partida não dá insígnias nem vence rivais.
coach-instead = Assim fica o tabuleiro com a jogada melhor.
coach-well-won = Bela vitória!
button-puzzles = Mais enigmas
nothing-typed = Nenhuma
hint-other-board = outro tabuleiro
