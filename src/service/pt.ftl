## The door

closed = O arcade está fechado. { $notice }
out-of-hours = O arcade está fechado agora. Horário: { $hours }
closing-soon = O arcade fecha em cinco minutos. Sua partida ficará salva.
banned = Sua entrada neste arcade está bloqueada. Fale com quem o administra.
banned-until = Sua entrada neste arcade está bloqueada até { $until }.
kicked = Sua sessão foi encerrada por quem cuida do arcade ou da turma. Sua partida ficou salva.
members-only = Este arcade é só para membros; entre com seu nome e sua senha.
announcement = Aviso: { $text }
admins-only = Só a administração pode fazer isso.
guest-cannot-admin = { $name } é uma conta de visitante; antes precisa de uma chave SSH ou senha.
not-banned = { $name } não tem bloqueio.
backup-failed = O backup não foi feito: { $cause }

## Accounts

no-such-player = Ninguém se chama { $name } aqui.
name-taken = O nome { $name } já está em uso; escolha outro.
password-short = A senha precisa de pelo menos { $n } caracteres; tente três palavras curtas.
password-long = A senha tem no máximo { $n } caracteres; escolha uma mais curta.
password-weak = Essa senha é fácil demais de adivinhar; tente três palavras curtas.
passwords-differ = As duas senhas são diferentes; digite de novo.
wrong-password = Nome ou senha incorretos. Tente de novo ou peça ajuda a quem dá a aula.
wrong-current-password = Essa não é a sua senha atual; tente de novo.
needs-account = Para isso você precisa de uma conta. Entre na sua ou crie uma.
type-own-name = Para confirmar, digite seu nome: { $name }
account-deleted = Esta conta foi excluída.
not-yet-erased = Foi excluído, mas ainda não deu para apagar o rastro dos arquivos do banco de dados. Haverá nova tentativa a cada hora.
signed-in-elsewhere = Suas partidas foram para a conta em que você entrou.
no-such-key = Sua conta não tem essa chave.
last-key = Essa chave é sua única forma de entrar; crie uma senha primeiro.
only-way-in = A chave deste computador é a única forma de entrar na conta { $name }, que tem partidas ou uma função. Crie uma senha para ela ou exclua-a, e depois vincule a chave.
no-key-here = Esta conexão não tem chave SSH para vincular.
bad-code = Esse código está errado, já foi usado ou expirou. Confira ou gere outro e use em um computador com chave.

## Playing and watching

game-is-off = { $game } está desativado aqui.
second-side = Pessoa 2
challenge-self = Não dá para se desafiar, { $name }.
not-online = { $name } não está online.
takes-no-challenges = Você não pode desafiar { $name } agora.
already-challenged = { $name } ainda não respondeu ao seu último desafio.
you-are-muted = Quem cuida do arcade ou da turma silenciou você: não dá para enviar frases nem mudar nomes.
no-table-or-player = Não há mesa nem pessoa chamada { $name }.
plays-in-private = { $name } está em uma mesa privada; você precisa do código.
not-playing = { $name } não está jogando agora.
nothing-on = Ninguém está jogando agora. Comece uma partida!
no-such-match = Não há partida terminada com o número { $match }.
match-unfinished = A partida { $match } ainda não acabou.
match-private = A partida { $match } foi privada; só quem jogou pode revê-la.
match-has-no-moves = A partida { $match } foi adicionada pela administração e não tem jogadas.

## Imported files

row-error = Linha { $row }: { $why } Nada foi importado.
quote-not-closed = Aqui se abrem aspas (") que nunca se fecham; remova-as.
too-many-rows = O arquivo tem linhas demais, mais de { $n }; divida-o.
row-too-large = É longa demais: uma linha pode ter { $columns } colunas e { $bytes } bytes.
workbook-too-large = Essa planilha é grande demais para ler, ou está danificada. Salve só essa aba como CSV. Nada foi importado.
not-a-table = Esse arquivo não é uma tabela legível: pode ser outro tipo de documento, estar danificado ou ter senha. Abra-o em uma planilha e salve como .xlsx ou CSV. Nada foi importado.
columns-missing = O arquivo não tem uma linha de cabeçalho com estas colunas: { $columns }. O lugar dela é a linha 1. Nada foi importado.
column-twice = A coluna { $column } aparece duas vezes no cabeçalho; remova uma.
row-too-long = Tem mais células que o cabeçalho; use aspas nos valores com separador.
too-many-additions = Um arquivo pode acrescentar no máximo { $n } resultados novos; divida-o.
bad-game = "{ $value }" não é um jogo.
bad-match = "{ $value }" não é um número de partida; deixe vazio para adicionar um resultado.
bad-result = O resultado "{ $value }" deve ser win, loss, draw ou void.
bad-score = Os pontos "{ $value }" devem ser um inteiro a partir de 0, em algarismos.
bad-variant = "{ $value }" não é uma variante desse jogo; copie uma de uma exportação.
bad-date = "{ $value }" não é uma data; escreva como 2026-03-25.
ambiguous-date = A data "{ $value }" pode começar pelo dia ou pelo mês; escreva como 2026-03-25.
future-date = A data "{ $value }" é futura ou anterior a 1970.
row-of-another-match = { $name } não jogou esse jogo na partida { $match }; se um nome mudou, exporte de novo.
row-needs-both = Os dois lugares da partida { $match } se chamam { $name }; mantenha as duas linhas, em ordem.
row-repeats = Uma linha anterior diz outra coisa sobre { $name } na partida { $match }.
results-disagree = O resultado contradiz a linha { $other }; uma partida é win e loss, ou dois draw.

## Results

result-you-win = Você venceu!
result-wins = { $name } venceu.
result-draw = Empate.
result-game-over = Fim de jogo.
result-aborted = A partida foi anulada e não conta.
result-resigned = { $name } desistiu.
result-you-gave-up = Você desistiu.
result-ended-early = Encerrada antes do fim.
result-timeout = O tempo de { $name } acabou.
result-left = { $name } saiu.
rating-change = Rating: { $rating } ({ $change })
your-best = Seu recorde: { $value } (#{ $rank })
guest-name = { $name } (visitante)
verdict-win = Vitória
verdict-loss = Derrota
verdict-not-won = Não venceu
verdict-draw = Empate
verdict-void = Anulada
verdict-played = Concluída
beat = { $name } venceu { $rival }
against = contra { $name }
practice = treino
tally = Vitórias { $won }, derrotas { $lost }, empates { $drawn }
tally-solo = Vitórias: { $won } de { $played }

## Said by both front ends

your-turn = Sua vez.
turn-of = Vez de { $name }.
waiting-for = Esperando { $name } aceitar.
waiting-for-game = Esperando { $name } começar uma partida.
watching = { $n } assistindo
wants-rematch = { $name } quer revanche.
rematch-asked = Esperando a resposta ao pedido de revanche.
saving-delayed = Está demorando para salvar. Vamos tentar de novo.
idle-warning = Ainda está aí? Se você não apertar uma tecla, a sessão fecha em { $n } s.
password-not-accepted = Nome e senha não foram aceitos; você entrou como visitante.
tv-rerun = Reprise · ninguém está jogando
tv-exhibition = Dois robôs · ninguém está jogando
board-empty = Ainda não há recordes. Faça o primeiro!
average-empty = Com dez partidas você tem média.
history-empty = Ainda não há partidas terminadas. Vamos jogar!
you-are = Você é { $name }.
link-code = No outro computador, em até dez minutos, digite: { $line }
this-key = este computador
done = Pronto.
tab-watch = Assistir
tab-leaderboards = Ranking
tab-history = Histórico
sign-in = Entrar
keep-account = Criar conta e salvar
new-account = Criar outra conta
change-name = Mudar meu nome
setting-language = Idioma
field-name = Nome
field-password = Senha
field-repeat = Repita a senha
stopping = O arcade está desligando. Sua partida está salva; volte logo.
stopping-unsaved = O arcade está desligando e não consegue gravar no disco. Suas últimas jogadas podem se perder.
series = Série { $score }
period-all = Sempre
period-week = Esta semana
period-day = Hoje
player-away = { $name } saiu por um momento.
field-code = Código
members-only-in-config = A configuração tem members_only = true; mude lá.
too-many-unfinished = Você tem partidas demais em andamento com outras pessoas; retome uma e termine.
your-rank = Sua posição: #{ $rank }
is-thinking = { $name } está pensando…
hint-is = Dica: tente { $move }
threw-win = ? Esta jogada deixou a vitória escapar.
threw-draw = ? Esta jogada deixou o empate escapar.
staff-only = Isso é só para docentes e a administração.
not-your-pupil = { $name } não é estudante das suas turmas.
not-your-class = { $class } não é uma das suas turmas.
no-such-class = Não há nenhuma turma chamada { $class }.
class-partly-removed = { $why } Contas excluídas até agora: { $n }.
name-a-class = Indique uma das suas turmas com --class.
which-class = Indique uma das suas turmas.
class-name-length = O nome de uma turma tem de 1 a { $n } caracteres.
class-plays-only = Por enquanto sua turma só joga { $game }. As outras partidas ficam guardadas.
class-plays-all = Sua turma já pode jogar tudo de novo.
class-has-tournament = Sua turma tem um torneio: { $game }. Está no salão (tecla t), ou use o comando: enter { $code }
too-many-pupils = Uma lista pode ter no máximo { $n } estudantes; divida-a.
list-is-empty = O arquivo está vazio. Nada foi importado.
cannot-tell-columns = Não está claro quais colunas têm os nomes e as turmas, então nada foi importado. Os cabeçalhos da linha { $row } são: { $headings }. Indique as certas, pelo cabeçalho ou pelo número, com --name-column (uma vez para cada parte do nome, primeiro os sobrenomes) e --class-column.
strange-signs = "{ $name }" tem sinais que nenhum nome tem. Se os acentos parecem errados, salve a lista como planilha (.xlsx) ou como CSV em UTF-8.
reading-sheet = Aba "{ $sheet }":
sheet-left-out = A aba "{ $sheet }" ficou de fora: não está claro qual coluna tem nomes.
sheet-of-others = A aba "{ $sheet }" ficou de fora: pelo nome, ela lista a equipe da escola ou estudantes que saíram.
no-headings = A lista não tem cabeçalhos, então as linhas são lidas como nomes.
titles-left-out = Os cabeçalhos estão na linha { $row }; os títulos acima ficaram de fora.
names-from = Colunas lidas como nome: { $columns }
classes-from = Colunas lidas como turma: { $columns }
columns-not-kept = Colunas que não ficam guardadas: { $columns }
class-filled-in = A turma usada é { $class }, a não ser que uma coluna class, clase, curso ou turma diga outra.
row-left-out = A linha { $row } ({ $text }) ficou de fora: { $why }.
column-says = "{ $column }" diz "{ $value }"
is-a-total = é um total
not-a-pupil = não é estudante
has-no-name = não tem nome
repeats-headings = repete os cabeçalhos
on-earlier-sheet = já está em uma aba anterior
taken-for = Linha { $row }: { $name } é quem já consta como { $stored } ({ $account }), e recebe este nome e a turma, se faltar.
stays-in-class = Há estudantes que a lista põe em { $listed } e que já estão em { $stored }; continuam lá. Para pôr o resto nessa turma, indique com --class-column a coluna que diz { $stored }
taken-for-by-guess = É um palpite, pela ordem das linhas, pois mais de uma pessoa poderia ser { $stored }. Se { $account } for de outra pessoa, dê senhas novas com: admin reset-password NOME
same-name = Linha { $row }: { $name } aparece duas vezes nesta turma (veja a linha { $other }). Cada pessoa tem sua conta.
name-is-blank = O nome está vazio ou só tem espaços.
name-too-long = O nome tem mais de { $n } caracteres.
finish-it-first = Esse tabuleiro é o mesmo para todo mundo, então você só pode vê-lo depois de terminá-lo.
no-daily = { $game } não tem enigma diário.
daily-spent = Você já usou a tentativa de hoje; à meia-noite há tabuleiro novo. Para ver o ranking: top { $game } --daily
daily-puzzle = Enigma diário
puzzle-new = não jogado
puzzle-unfinished = pela metade
puzzle-finished = terminado
streak =
    { $n ->
        [1] 1 dia seguido
       *[other] { $n } dias seguidos
    }
no-puzzles = Não há jogos individuais ativos, então não há enigma diário.
value-and-rank = { $value } (nº { $rank })
tournament = Torneio
stage-waiting = { $n } min, não começou
stage-running = faltam { $time }
stage-over = terminado
no-such-tournament = Não há nenhuma corrida nem torneio com o código { $code }.
no-tournaments = Não há torneios agora. Docentes e a administração podem criar um.
tournament-over = Esse torneio já terminou.
tournament-begun = Esse torneio já começou.
too-many-tournaments = Há torneios demais abertos; encerre alguns primeiro.
not-your-tournament = Esse torneio não é de uma das suas turmas.
for-another-class = Esse torneio é para uma turma da qual você não faz parte.
for-programs = Esse torneio é para programas, que entram com --json.
for-people = Esse torneio é para pessoas, então não se entra com --json.
waiting-for-start = Você entrou. Já vai começar.
all-boards-played = Você já jogou todos os seus tabuleiros. Esperando o fim…
nobody-entered = Ninguém entrou ainda.
no-classes = Ainda não há nenhuma turma. Crie uma com: admin class create
new-password-is = A senha de { $name } agora é: { $password }
programs = programas
in-the-lobby = no salão
todays-puzzles = Enigmas de hoje
tournament-heading = Torneio { $code } · { $game }
ask-teacher-to-delete = Esta conta é da sua turma; peça a quem dá a aula para excluí-la.
versus = { $first } - { $second }
way-back =
    Sua partida fica guardada por um dia. Para continuar:

    { $line }
way-back-to-scores =
    Seus pontos ficam guardados por um dia. Para voltar a eles:

    { $line }
come-back = Tchau! Para voltar: { $line }

## Races

already-hosting = Você já organiza a corrida { $code }. Volte com enter { $code }, ou com watch { $code } se não for correr.
too-many-races = Há corridas demais abertas. Entre em uma ou tente mais tarde.
class-has-race = Sua turma tem uma corrida: { $game }. Está no salão (tecla r), ou use o comando: enter { $code }
race-of-a-class = Essa corrida é só para estudantes da turma dela.
race-without-programs = Essa corrida é para pessoas. Entre sem --json.
remove-oneself = Você não pode se tirar da corrida.
hidden-until-race-ends = Essa partida faz parte de uma corrida. Poderá ser vista quando ela terminar.
resume-in-race = Essa partida faz parte de uma corrida. Saia desta e use resume.
result-you-finished = Você cruzou a chegada!
result-finished = { $name } cruzou a chegada.
place = { $n }º lugar
place-of = { $n }º lugar de { $all }
racers-waiting = { $n } na largada
racers-racing = { $n } na corrida
program-name = { $text } (bot)
new-race = Nova corrida
you-hit = A sua carta atingiu { $name }.
race-called-off = A corrida foi cancelada.
waiting-for-host = Esperando a largada.
result-race-ended = A corrida acabou.
race-stage-over = terminada

## Decks

deck-of-a-class = Isso é jogado com o baralho de uma turma, que é só para essa turma.
match-is-their-own = Essa partida é privada. Só podem vê-la quem joga e quem dá aula para essas pessoas.
tally-wins = vitórias: { $won }
which-deck = Há vários baralhos chamados "{ $deck }". Acrescente --class com uma destas: { $classes }.
deck-is-built-in = "{ $deck }" é um baralho incluído, e não pode ser alterado. Dê outro nome ao seu.
deck-is-everybodys = Esse baralho é de todo mundo, então só a administração pode alterá-lo.
deck-name-length = O nome de um baralho tem de 1 a { $n } caracteres.
deck-is-empty = Um baralho precisa de pelo menos um termo com a sua resposta.
deck-has-changed = Outra pessoa acabou de alterar esse baralho. Olhe de novo.
too-many-decks = Já há { $n } baralhos aqui. Remova um primeiro.
too-many-items = Um baralho tem no máximo { $most } pares.
side-is-empty = Falta o termo ou a sua resposta. Cada par precisa dos dois.
side-too-long = "{ $text }" tem { $n } caracteres, e o máximo é { $most }.
side-cannot-be-shown = "{ $text }" tem um caractere que um terminal não consegue mostrar ({ $code }). Digite de novo sem ele.
term-twice = "{ $term }" aparece duas vezes, com as respostas "{ $first }" e "{ $second }". Deixe uma.
cell-was-changed = A planilha transformou uma célula em "{ $text }". Formate a coluna como texto e digite de novo.
too-many-cells = Tem { $n } colunas, e um baralho tem duas. Apague as outras, ou dê às duas os títulos "termo" e "resposta". Em CSV, o texto com vírgula vai entre aspas.
skipped-headings = A linha { $row } foi ignorada: "{ $term }" e "{ $answer }" são cabeçalhos.
skipped-titles = As linhas até a { $row } foram ignoradas: "{ $term }" e "{ $answer }" são cabeçalhos.
skipped-anki = As linhas até a { $n } foram ignoradas: são configurações do Anki. Imagens e sons ficam de fora.
skipped-columns = Só os termos e as respostas foram lidos. As outras colunas foram ignoradas.
skipped-repeats = Estas linhas repetem um par, que fica uma vez só: { $rows }.
read-one-sheet = Só a aba "{ $sheet }" foi lida.
missed-of = erros: { $missed } de { $asked }
confused-with = escolheram { $choice }
term-and-answer = { $term } → { $answer }
hardest-items = As perguntas mais difíceis
nothing-asked = Nenhuma pergunta foi respondida ainda. Jogue um Quiz com a turma, e aqui aparece o que ela erra.
items =
    { $n ->
        [1] { $n } par
       *[other] { $n } pares
    }
ask-remove-deck = Excluir o baralho "{ $deck }"? As partidas jogadas com ele continuam guardadas.
review-name = Revisão { $date }
headings-below-items = Isto parece um cabeçalho, mas as linhas acima parecem pares. Apague uma coisa ou a outra.
parted-in-doubt = As linhas podem ser divididas de mais de um jeito. A primeira foi lida como { $item }. Se estiver errado, ponha uma tabulação entre os lados ou use uma planilha.
formats-not-read = A formatação da planilha não é lida: sobrescritos e subscritos viram algarismos comuns, e 50% vira 0.5. Confira os pares com algarismos, como { $item }.
class-name-taken = Já existe uma turma chamada { $class }. Escolha outro nome.
too-many-classes = Cada docente pode ter no máximo { $n } turmas. Exclua antes uma antiga.
does-not-teach = { $name } não é docente da turma { $class }.
which-pupil = Há mais de uma pessoa chamada { $name }. Digite um dos nomes de usuário: { $names }
no-such-pupil = { $name } não é estudante de nenhuma lista de turma.
not-in-class = { $name } não está na turma { $class }.
ask-take-out-of-all = { $name } também está em uma turma que não é sua, então a conta continua existindo. Só sairá das suas turmas.
pause-text-too-long = A mensagem de uma pausa pode ter no máximo { $n } caracteres.
usual-pause-text = Olhe para a frente, por favor
paused = Em pausa
monday = segunda-feira
tuesday = terça-feira
wednesday = quarta-feira
thursday = quinta-feira
friday = sexta-feira
saturday = sábado
sunday = domingo
due-reads-two-ways = "{ $value }" pode ser lido de dois jeitos: com o dia primeiro ou com o mês primeiro. Escreva ano-mês-dia, como { $example }, ou um dia da semana.
due-is-no-date = "{ $value }" não é uma data válida. Escreva ano-mês-dia, como { $example }, ou um dia da semana.
goal-out-of-range = Neste jogo a meta deve ficar entre { $least } e { $most }.
too-much-homework = Uma turma pode ter no máximo { $n } tarefas. Exclua antes uma antiga.
class-has-homework = Sua turma tem uma tarefa nova: { $game }. Está no salão (tecla e), ou use o comando: homework { $code }
no-such-homework = Nenhuma tarefa tem o código { $code }.
homework-of-a-class = Essa tarefa é de outra turma.
homework-was-removed = Essa tarefa foi excluída.
no-homework = Você não tem tarefas.
right-of-all = { $n } de { $all } certas
goal-to-finish = jogar até o fim
goal-by-mean = { $amount } ou menos, média de 5 partidas
goal-at-most = vencer com { $amount } ou menos
was-due = era para { $day }
due-today = para hoje
due-tomorrow = para amanhã
due-on = para { $day }
your-task = Tarefa { $due }. Sua meta: { $goal }.
homework-not-yet = Ainda não está feita. Sua meta: { $goal }.
homework-done = Sua tarefa está feita!
homework-done-late = Sua tarefa está feita, depois do prazo.
mean-of-five = Média de 5 partidas
best-result = Resultado
not-started = Não começou
tries =
    { $n ->
        [1] 1 tentativa
       *[other] { $n } tentativas
    }
marks = Notas
marks-column = { $kind } { $code }, { $day }: { $about } ({ $measure })
marks-legend = ( ) não feito  ! com atraso  * com um programa  - não começou  # posição
marks-done = Feito
marks-not-done = Não feito
marks-late = Com atraso
marks-by-program = Jogado por um programa
marks-user-name = Nome de usuário
field-full-name = Nome completo
by-place = Posição
in-seconds = Segundos
workbook-failed = Não foi possível criar a planilha: { $cause }
stored-about = Tudo o que o arcade guarda sobre { $name }
stored-none = nada guardado
stored-classes = Turmas
stored-times = A conta foi criada em { $created } e usada pela última vez em { $seen }.
stored-password = Ela tem uma senha, guardada de um jeito que ninguém consegue ler.
stored-no-password = Ela não tem senha.
stored-keys = Impressões digitais de chaves SSH
stored-settings = Ajustes alterados
stored-status = Funções e restrições
stored-races = Corridas de que participou
stored-tournaments = Torneios de que participou
stored-ban = Acesso bloqueado até
stored-in-log = No registro de docentes e da administração
stored-match = { $started }: { $game } (partida nº { $match } do arcade)
stored-unfinished = Não terminada
stored-answer = Pergunta: "{ $prompt }". Escolheu "{ $chosen }". A resposta certa: "{ $right }".
ask-remove-homework = Isto exclui para sempre a tarefa e sua coluna de notas: { $homework }.
done-by = feita por { $n } de { $all }
mean-so-far = Média de 5 partidas: { $value }, com { $n } ainda por jogar, contadas como perdidas
stored-moves = Suas jogadas, cada uma com seu tempo de partida
stored-browsers = Navegadores conectados, até
no-passwords-over-http = Esta página não é criptografada (http), e outras pessoas da rede poderiam ler sua senha. Jogue como visitante ou entre por SSH. A administração pode ativar o HTTPS.
signed-out = Você saiu da conta.
type-secret-code = + { hint-sign-in } ► { enter-code } ► { $code }
slip-link = Sem terminal, abra isto em um navegador:  { $link }
print-these-slips = Imprima esta página e corte nas linhas. Depois exclua o arquivo, pois ele contém senhas.
in-a-browser = Em um navegador
in-a-terminal = Em um terminal
or-in-a-browser = Ou em um navegador: { $link }
password-was-changed = A senha mudou, por isso este navegador saiu da conta.
coach-waits = A revisão espera a corrida ou o torneio terminar.
retry-only-own = Você só pode tentar de novo uma partida sua.
retry-not-here = Uma corrida, um tabuleiro de torneio ou uma tarefa não podem ser refeitos a partir do meio.
retry-tomorrow = Ainda há quem jogue o enigma de hoje. Você pode tentar de novo amanhã.
no-such-step = Essa partida não tem jogada { $n }.
class-today = { $class } hoje: { $n } com resultado, recorde { $best }.
class-today-rank = Lá você está em { $rank }º.
helped = com ajuda
badge-earned = Ganha em { $when }
badge-not-yet = Ainda não
rivals-beaten = Vitórias: { $n } de { $of }
new-in-album = Novo no seu álbum: { $elements }
many-new-in-album = Mais { $n } para o seu álbum!
puzzles-done = Enigmas { $n }/{ $of }
streak-short = Série de { $n }
move-number = Jogada { $n }
new-badge = Nova insígnia
badges = Insígnias
rivals = Rivais
album = Álbum de elementos
album-explained = Ache o par dele no { chem-title }, ou acerte-o no { quiz-title }, e ele é seu.
coach-no-moments = Nenhuma jogada a apontar.
was-helped = Com ajuda: não dá insígnias.
stored-collection = Ganho nas partidas abaixo
review-too-long = Essa partida é longa demais para revisar: tem mais de { $n } jogadas.
retry-too-far = Você só pode tentar de novo nas primeiras { $n } jogadas.
deck-is-at-stake = Termine primeiro a sua corrida ou o torneio com este baralho.
