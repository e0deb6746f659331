## Bad usage

line-too-long = Esa línea es demasiado larga.
open-quote = Falta cerrar unas comillas.
unknown-command = "{ $word }" no es un comando; help los muestra.
unknown-game = "{ $word }" no es un juego; games los muestra.
unknown-argument = { $command } no admite "{ $word }" aquí.
missing-choice = { $command } necesita uno de estos: { $word }.
missing-argument = A { $command } le falta { $word }.
missing-value = A { $word } le falta un valor.
bad-value = { $word } no puede ser "{ $value }"; consulta help { $command }.
bad-clock = --clock no puede ser "{ $value }"; escribe minutos+segundos, como 5+3 y hasta 180+180, u off.
names-need-local = --names se usa con --vs local.
practice-has-no-board = Esas opciones son de práctica y no tienen ranking.
daily-has-no-average = El puzle diario tiene un solo intento, así que no tiene promedio.

## Line play

match-heading = { $game }: { $players }, en la mesa { $code }.
type-help = Escribe ayuda para ver más.
your-turn-clock = Tu turno; te queda { $time }.
guest-ticket-line = Si se corta la conexión, vuelve con este código secreto: resume { $code }
waiting-at = Esperando rival en la mesa { $code }. Otra persona puede escribir: { $line }
type-computer = Escribe computadora para jugar contra ella.
rival-back = { $name } volvió.
type-claim = { $name } no volvió. Escribe reclamar para ganar, o sigue esperando.
type-again = Escribe otra para volver a jugar, o salir.
game-kept = Tu partida queda guardada. Vuelve con: resume { $code }
answer-challenge = { $challenge }. Escribe join { $code } o decline { $code }.
no-such-line = El tablero no tiene esa fila o columna.
table-words = También puedes escribir: tablero, fila N, columna N, { $actions }salir.

## Reports

you-are-guest = Juegas como { $name }, sin cuenta propia (visitante).
your-key = Tu llave SSH es { $key }.
namesake-line = { $name } es otra cuenta. Si es tuya, conéctate con su llave (ssh -i) o inicia sesión en la sala.
players =
    { $n ->
        [1] 1 persona
       *[other] { $n } personas
    }

## The menu

menu-welcome = Te damos la bienvenida al arcade, { $name }.
menu-prompt = Escribe un número
menu-no-such = Ese número no está en la lista.
menu-resume = Seguir mi última partida
menu-quit = Salir
name-or-usual = Nombre (Enter para { $name })

## Help

help-intro =
    Para el arcade a pantalla completa, escribe: { $line }
    O añade uno de estos comandos a esa línea:
help-outro =
    Juegos: { $games }
    Todos admiten --json, --plain y --lang en|es|pt. Con ssh -t se abre su pantalla.
help-rivals =
    WHO es anyone, friend, el nombre de alguien, local (con --names A,B) o bot:NIVEL.
    Para ver las opciones de un juego, escribe help JUEGO.
help-vs = Contra quién jugar
help-play = Empezar una partida
help-join = Ocupar el puesto libre de una mesa
help-decline = Rechazar un desafío
help-resume = Volver a una partida sin terminar
help-watch = Seguir una mesa, a alguien, una carrera o un torneo
help-tv = Mirar las mejores partidas en vivo
help-replay = Repasar una partida terminada
help-games = Ver los juegos
help-tables = Ver las mesas en juego
help-top = Ver un ranking
help-history = Ver las partidas terminadas
help-profile = Ver ratings, récords y victorias
help-whoami = Ver tu cuenta
help-keys = Ver tus llaves SSH
help-link = Pedir un código para vincular otra llave, o usarlo
help-unlink = Quitar una llave de tu cuenta
help-menu = Abrir la sala; con ssh -t y --plain, un menú numerado
help-admin = Para administración y docentes; mira admin help
help-help = Explicar un comando o un juego
help-status = Revisar el estado del servidor
help-who = Ver quién está en línea
help-players = Ver todas las cuentas
help-add = Crear una cuenta con una contraseña inicial
help-grant = Hacer a alguien admin, o docente de una clase
help-revoke = Quitarle sus funciones, o solo una clase
help-kick = Cerrar las sesiones de alguien
help-ban = Bloquear una cuenta o una dirección, p. ej. --for 2h
help-unban = Levantar un bloqueo
help-bans = Ver los bloqueos
help-mute = Desactivar las frases y los desafíos de alguien
help-unmute = Volver a activarlos
help-rename = Cambiar el nombre de una cuenta
help-reset-password = Dar una contraseña nueva a una cuenta
help-delete = Eliminar una cuenta para siempre
help-announce = Mostrar un aviso a quienes están en línea
help-close = Cerrar el arcade, salvo para la administración
help-open = Volver a abrir
help-members-only = Admitir solo a quienes tienen cuenta
help-log = Ver qué hicieron docentes y administración
help-backup = Guardar los datos y las llaves del servidor en un archivo
help-restore = Restaurar una copia, con el servidor detenido; o solo comprobarla
help-export = Exportar todos los resultados en CSV
help-import = Importar una exportación editada

## Admin commands

only-dash = Por SSH el único archivo es -, que es esta conexión.
file-needs-pipe = Un archivo no puede pasar por una terminal; usa ssh -T.
restore-while-running = No se puede restaurar con el servidor en marcha; detenlo y restaura desde su consola.
bad-time = "{ $value }" no es una duración; escríbela como 45m, 2h o 7d.
file-too-large = Aquí el archivo supera el límite de { $n } bytes.
status =
    Arcade { $version }, en marcha desde hace { $uptime }, { $open }
    Sesiones: { $sessions }
    Mesas: { $tables }
    Mesas sin guardar: { $unsaved }
    Reinicios de tareas de fondo: { $restarts }
    Rechazos: { $refusals }
    De tecla a pantalla: la mitad en { $median } µs, el 99 % en { $p99 } µs
status-open = abierto
status-closed = cerrado
task-failing = La tarea de fondo "{ $name }" falló en el último minuto; la causa está en el registro del servidor.
tables-stuck = Partidas que no se pueden guardar, aunque las demás sí: { $n }. La causa está en el registro del servidor.
nobody = Nadie.
mark-guest = visitante
mark-admin = admin
no-end = sin fin
log-empty = El registro está vacío.
import-corrects = Fila { $row }: partida { $match }, { $name }: { $before } -> { $after }
import-adds = Fila { $row }: resultado nuevo, { $name }: { $after }
import-would = Simulación. Cambios que se harían: { $n }
import-did = Cambios hechos: { $n }
ended-unfinished = Esto termina tu partida anterior: { $game }
this-is-practice = Esta partida es de práctica: no cuenta para el ranking.
only-loss-counts = Si sigues jugando de esta forma, ganar o empatar no contará, pero perder sí.
counts-as-loss = Si sigues jugando de esta forma, la partida es de práctica y cuenta como derrota en tu promedio.
menu-back = Volver
menu-again = De vuelta al menú.
menu-code = Escribir el código de una mesa o un código secreto
status-members = abierto solo a miembros
move-waits = Esa jugada espera tu turno, igual que lo que escribas después. Ctrl-C sale.
import-skipped = Omitidas, por estar ya añadidas o ser de una partida borrada: filas { $rows }
teacher-needs-class = El rol teacher necesita --class, y admin no lo lleva: grant NOMBRE teacher --class C
mark-teacher = docente
roster-would = Simulación. Cuentas que se crearían: { $n }. Estudiantes que ya tienen una: { $known }.
roster-did = Cuentas creadas: { $n }. Estudiantes que ya tenían una: { $known }.
slips-were-lost = Si se pierden tarjetas de acceso, esto imprime otras para quienes nunca han entrado: admin class slips { $class }
slips-made = Tarjetas de acceso nuevas, para quienes nunca han entrado: { $n }. Las anteriores ya no sirven.
ask-delete-account = Esto elimina para siempre la cuenta de { $name } y sus partidas.
ask-remove-class = Esto elimina para siempre la clase { $class }, con sus mazos, tareas y notas; guarda antes las notas si las necesitas. También elimina las cuentas ({ $n }) y las partidas de quienes no están en otra clase.
type-yes = Escribe sí para continuar
nothing-deleted = No se eliminó nada.
class-removed = Se eliminó la clase { $class }. Cuentas eliminadas: { $n }.
slip-for = Para: { $name }
slip =
    1. Abre una terminal y escribe:  { $line }
    2. La primera vez muestra una llave y pregunta si quieres seguir.
       Si la llave es  { $fingerprint }
       escribe:  yes
    3. Tu nombre es  { $name }  y tu contraseña es  { $password }
pupils =
    { $n ->
        [1] 1 estudiante
       *[other] { $n } estudiantes
    }
tournament-made =
    El código del torneo es { $code }.
    Para entrar:      { $line } enter { $code }
    En el proyector:  { $line } watch { $code }
    Para empezar:     admin tournament start { $code }
help-daily = Ver los puzles de hoy, o jugar uno
help-tournaments = Ver los torneos
help-enter = Participar en una carrera o un torneo
help-class = Para docentes: tu clase y a qué juega
help-roster = Crear una cuenta y una tarjeta de acceso por estudiante de una lista
help-class-list = Ver las clases
help-class-slips = Crear tarjetas de acceso nuevas para quienes nunca han entrado
help-class-export = Exportar los resultados de una clase en CSV
help-class-only = Limitar una clase a un juego hasta medianoche
help-class-remove = Eliminar una clase y las cuentas de quienes no tienen otra
help-tournament-create = Crear un torneo y mostrar su código
help-tournament-run = Empezarlo, o terminarlo antes
help-admin-help = Listar los comandos que puedes usar
open-seat = puesto libre
rival-away = { $name } se fue y tiene { $n } segundos para volver.
no-keys = Tu cuenta no tiene llaves.
mark-muted = sin frases

## Races

help-race = Organizar una carrera de 1 a 120 minutos
help-races = Ver las carreras en las que puedes entrar
no-races = No hay carreras abiertas. Organiza una con: race GAME
cannot-be-raced = No hay carreras de { $game }. Sí las hay de: { $games }.
race-has-no-seed = Una carrera no admite --seed: quien la organiza conocería los tableros.
race-invitation = Carrera { $code }. Para entrar: { $line }
type-start = Escribe empezar cuando haya llegado todo el mundo.
host-has-left = Quien organizaba se fue. Escribe empezar cuando haya llegado todo el mundo.
racers-came = Acaban de entrar: { $names }. Ya son { $n }.
race-countdown = La carrera empieza en 3, 2, 1…
race-go = ¡Ya! Escribe carrera para saber las posiciones.
seconds-left = Segundos restantes: { $n }.
racer-leads = { $name } va delante: { $run }.
hit-by = { $name } jugó una carta contra ti.
race-words = En esta carrera puedes escribir: { $actions }carrera, salir.
word-start = empezar
word-remove = sacar NOMBRE
word-end = terminar
menu-races = Carreras y torneos
menu-code-or-host = Un código, o + para organizar una carrera
menu-open-race = Hay una carrera: { $game }. Para participar, escribe: enter { $code }
help-decks = Ver los mazos que puedes jugar con --deck
help-class-report = Ver lo que se le preguntó a una clase, primero lo más fallado
help-deck-import = Crear o reemplazar un mazo a partir de dos columnas: términos y respuestas
help-deck-export = Exportar un mazo en CSV
help-deck-remove = Eliminar un mazo; sus partidas se conservan
type-practise = Escribe practicar para repetir solo las que fallaste.
deck-did = Se guardó el mazo "{ $deck }" { $whose }: { $items }.
deck-would = El mazo "{ $deck }" { $whose } tendría { $items }. No se cambió nada.
deck-for-everybody = para todo el mundo
deck-for-class = para la clase { $class }
deck-replaces = Ocupa el lugar de un mazo del mismo nombre, con { $items }.
class-is-paused = Tu docente puso la clase en pausa. Lo que escribas esperará. Mensaje: { $text }
pause-is-over = Terminó la pausa.
only-taken-out = { $name } ya no está en tus clases. Su cuenta se conserva porque también está en otra clase.
left-in-no-class = { $name } ya no está en ninguna clase. Su cuenta se conserva, y solo la administración puede añadirla a una clase o eliminarla.
keep-their-accounts = Ya están en otra de tus clases y conservan sus cuentas: { $names }
namesakes-get-accounts = En otra de tus clases hay estudiantes con estos nombres: { $names }. Aquí cuentan como otras personas y reciben cuentas nuevas. Si son las mismas, usa --keep-accounts.
due-is-past = Ese día ya pasó, así que todo lo que se haga en esta tarea quedará fuera de plazo.
no-homework-set = Esta clase no tiene tareas. Pon una con: admin homework set
homework-is-solo = Una tarea es un juego para una sola persona: { $games }.
homework-has-no-seed = Las tareas no admiten --seed: cada intento tiene un tablero nuevo.
menu-homework-due = Tienes una tarea: { $homework }. Para hacerla, escribe: homework { $code }
help-homework = Ver tus tareas, o hacer una
help-export-pupil = Mostrar todo lo que se guarda sobre una persona
help-class-create = Crear una clase; si eres docente, será tuya
help-class-rename = Cambiar el nombre de una clase
help-class-add = Añadir a alguien de tus clases a otra más
help-class-drop = Sacar a alguien de una clase; su cuenta se conserva
help-class-move = Pasar a alguien de una clase a otra
help-class-full-name = Corregir un nombre completo
help-class-pause = Tapar las pantallas de la clase y detener sus partidas
help-class-unpause = Terminar la pausa
help-class-marks = Notas de tareas, carreras y torneos
help-homework-set = Poner una tarea para una fecha como 2027-03-05 o un día de la semana
help-homework-list = Ver las tareas de una clase y cuántas personas las hicieron
help-homework-remove = Eliminar una tarea y sus notas
help-homework-due = Cambiar la fecha de entrega de una tarea
connected-again = Volvió la conexión. En una partida, escribe tablero para ver cómo va.
help-review = Repasar una partida terminada
help-retry = Seguir desde antes de una jugada, como práctica
help-badges = Ver las insignias, y cuáles están ganadas
help-ladders = Ver los rivales de la computadora, y quién sigue
help-album = Ver tu álbum de elementos
rival-beaten = ya le ganó
rival-next = siguiente
board-after = El tablero tras { $move }:
type-retry = Para probar desde la jugada { $n }, escribe: { $command }
type-review = Escribe repaso para ver las jugadas importantes.
type-next-rival = Escribe siguiente para desafiar a { $name }.
no-next-rival = El siguiente rival llega tras ganar a la computadora.
menu-collection = Insignias, rivales y álbum
help-intro-in-browser = En el menú puedes escribir cualquiera de estos comandos:
help-game-list = Juegos: { $games }
tournament-has-link =
    { $made }
    Para entrar desde un navegador: { $link }
