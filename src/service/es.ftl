## The door

closed = El arcade está cerrado. { $notice }
out-of-hours = El arcade está cerrado ahora. Horario: { $hours }
closing-soon = El arcade cierra en cinco minutos. Tu partida quedará guardada.
banned = Tienes prohibida la entrada a este arcade. Habla con quien lo administra.
banned-until = Tienes prohibida la entrada a este arcade hasta { $until }.
kicked = Tu docente o la administración cerró tu sesión. Tu partida queda guardada.
members-only = Este arcade es solo para miembros; entra con tu nombre y contraseña.
announcement = Aviso: { $text }
admins-only = Solo la administración puede hacer eso.
guest-cannot-admin = { $name } es una cuenta de visitante; antes necesita una llave SSH o una contraseña.
not-banned = { $name } no tiene la entrada prohibida.
backup-failed = No se hizo la copia de seguridad: { $cause }

## Accounts

no-such-player = Nadie se llama { $name } aquí.
name-taken = El nombre { $name } ya está en uso; elige otro.
password-short = La contraseña necesita al menos { $n } caracteres; prueba con tres palabras cortas.
password-long = La contraseña tiene como máximo { $n } caracteres; elige una más corta.
password-weak = Esa contraseña es muy fácil de adivinar; prueba con tres palabras cortas.
passwords-differ = Las dos contraseñas no coinciden; escríbelas otra vez.
wrong-password = Nombre o contraseña incorrectos. Prueba otra vez o pide ayuda a tu docente.
wrong-current-password = Esa no es tu contraseña actual; prueba otra vez.
needs-account = Para eso necesitas una cuenta. Inicia sesión o crea una.
type-own-name = Para confirmar, escribe tu nombre: { $name }
account-deleted = Esta cuenta fue eliminada.
not-yet-erased = Se eliminó, pero aún no se pudo borrar su rastro de los archivos de la base de datos. Se reintenta cada hora.
signed-in-elsewhere = Tus partidas pasaron a la cuenta con la que entraste.
no-such-key = Tu cuenta no tiene esa llave.
last-key = Esa llave es tu única forma de entrar; primero crea una contraseña.
only-way-in = La llave de esta computadora es la única forma de entrar en la cuenta { $name }, que tiene partidas o un rol. Ponle una contraseña o elimínala, y luego vincula la llave.
no-key-here = Esta conexión no tiene ninguna llave SSH que vincular.
bad-code = Ese código es incorrecto, ya se usó o es demasiado antiguo. Revísalo, o pide otro y úsalo desde una computadora con llave SSH.

## Playing and watching

game-is-off = { $game } está desactivado aquí.
second-side = Persona 2
challenge-self = No puedes jugar contra ti, { $name }.
not-online = { $name } no está en línea.
takes-no-challenges = Ahora no puedes desafiar a { $name }.
already-challenged = { $name } aún no respondió a tu último desafío.
you-are-muted = Tu docente o la administración te silenció: no puedes enviar frases ni cambiar nombres.
no-table-or-player = No hay ninguna mesa ni persona llamada { $name }.
plays-in-private = { $name } está en una mesa privada; necesitas su código.
not-playing = { $name } no está jugando ahora.
nothing-on = Nadie está jugando ahora. ¡Empieza una partida!
no-such-match = No hay ninguna partida terminada con el número { $match }.
match-unfinished = La partida { $match } aún no terminó.
match-private = La partida { $match } fue privada; solo pueden verla quienes la jugaron.
match-has-no-moves = La partida { $match } fue añadida por la administración y no tiene jugadas.

## Imported files

row-error = Fila { $row }: { $why } No se importó nada.
quote-not-closed = Aquí se abren unas comillas (") que nunca se cierran; quítalas.
too-many-rows = El archivo tiene demasiadas filas, más de { $n }; divídelo.
row-too-large = Es demasiado larga: una fila puede tener { $columns } columnas y { $bytes } bytes.
workbook-too-large = Ese libro es demasiado grande para leerlo, o está dañado. Guarda solo esa hoja como CSV. No se importó nada.
not-a-table = Ese archivo no es una tabla legible: puede ser otro tipo de documento, estar dañado o tener contraseña. Ábrelo en una hoja de cálculo y guárdalo como .xlsx o CSV. No se importó nada.
columns-missing = El archivo no tiene una fila de encabezado con estas columnas: { $columns }. Su lugar es la fila 1. No se importó nada.
column-twice = La columna { $column } aparece dos veces en el encabezado; quita una.
row-too-long = Tiene más celdas que el encabezado; pon entre comillas los valores con separador.
too-many-additions = Un archivo puede añadir como mucho { $n } resultados nuevos; divídelo.
bad-game = "{ $value }" no es un juego.
bad-match = "{ $value }" no es un número de partida; déjalo vacío para añadir un resultado.
bad-result = El resultado "{ $value }" debe ser win, loss, draw o void.
bad-score = Los puntos "{ $value }" deben ser un entero desde 0, en cifras.
bad-variant = "{ $value }" no es una variante de ese juego; copia una de una exportación.
bad-date = "{ $value }" no es una fecha; escríbela como 2026-03-25.
ambiguous-date = La fecha "{ $value }" puede empezar por el día o por el mes; escríbela como 2026-03-25.
future-date = La fecha "{ $value }" es futura o anterior a 1970.
row-of-another-match = { $name } no jugó ese juego en la partida { $match }; si cambió un nombre, exporta de nuevo.
row-needs-both = Los dos puestos de la partida { $match } se llaman { $name }; conserva sus dos filas, en orden.
row-repeats = Una fila anterior dice otra cosa de { $name } en la partida { $match }.
results-disagree = Su resultado contradice la fila { $other }; una partida es win y loss, o dos draw.

## Results

result-you-win = ¡Ganaste!
result-wins = Gana { $name }.
result-draw = Empate.
result-game-over = Fin del juego.
result-aborted = La partida se anuló y no cuenta.
result-resigned = { $name } se rindió.
result-you-gave-up = Te rendiste.
result-ended-early = Terminada antes de tiempo.
result-timeout = A { $name } se le acabó el tiempo.
result-left = { $name } se fue.
rating-change = Rating: { $rating } ({ $change })
your-best = Tu récord: { $value } (#{ $rank })
guest-name = { $name } (visitante)
verdict-win = Victoria
verdict-loss = Derrota
verdict-not-won = Sin ganar
verdict-draw = Empate
verdict-void = Anulada
verdict-played = Terminada
beat = { $name } ganó a { $rival }
against = contra { $name }
practice = práctica
tally = Ganadas { $won }, perdidas { $lost }, empates { $drawn }
tally-solo = Ganadas: { $won } de { $played }

## Said by both front ends

your-turn = Tu turno.
turn-of = Turno de { $name }.
waiting-for = Esperando a que { $name } acepte.
waiting-for-game = Esperando a que { $name } empiece una partida.
watching = { $n } mirando
wants-rematch = { $name } quiere la revancha.
rematch-asked = Esperando a que tu rival acepte la revancha.
saving-delayed = Está tardando en guardarse. Se volverá a intentar.
idle-warning = ¿Sigues ahí? Si no pulsas una tecla, la sesión se cerrará en { $n } s.
password-not-accepted = Ese nombre y esa contraseña no son correctos, así que entraste como visitante.
tv-rerun = Repetición · nadie está jugando
tv-exhibition = Dos bots · nadie está jugando
board-empty = Aún no hay récords. ¡Logra el primero!
average-empty = Con diez partidas tienes promedio.
history-empty = Aún no hay partidas terminadas. ¡A jugar!
you-are = Eres { $name }.
link-code = En la otra computadora, en menos de diez minutos, escribe: { $line }
this-key = esta computadora
done = Listo.
tab-watch = Mirar
tab-leaderboards = Ranking
tab-history = Historial
sign-in = Iniciar sesión
keep-account = Crear cuenta y guardar
new-account = Crear otra cuenta
change-name = Cambiar mi nombre
setting-language = Idioma
field-name = Nombre
field-password = Contraseña
field-repeat = Repite la contraseña
stopping = El arcade se está apagando. Tu partida está guardada; vuelve pronto.
stopping-unsaved = El arcade se está apagando y no puede escribir en su disco. Tus últimas jugadas pueden perderse.
series = Serie { $score }
period-all = Siempre
period-week = Esta semana
period-day = Hoy
player-away = { $name } salió un momento.
field-code = Código
members-only-in-config = La configuración tiene members_only = true; cámbialo allí.
too-many-unfinished = Tienes demasiadas partidas sin terminar con otras personas; retoma una y termínala.
your-rank = Tu puesto: #{ $rank }
is-thinking = { $name } está pensando…
hint-is = Pista: prueba { $move }
threw-win = ? Con esta jugada se escapó la victoria.
threw-draw = ? Con esta jugada se escapó el empate.
staff-only = Eso es solo para docentes y administración.
not-your-pupil = { $name } no es estudiante de tus clases.
not-your-class = { $class } no es una de tus clases.
no-such-class = No hay ninguna clase llamada { $class }.
class-partly-removed = { $why } Cuentas eliminadas hasta ahora: { $n }.
name-a-class = Indica una de tus clases con --class.
which-class = Indica una de tus clases.
class-name-length = El nombre de una clase tiene de 1 a { $n } caracteres.
class-plays-only = Por ahora tu clase solo juega { $game }. Tus otras partidas quedan guardadas.
class-plays-all = Tu clase ya puede jugar a todo otra vez.
class-has-tournament = Tu clase tiene un torneo: { $game }. Está en la sala (tecla t), o usa el comando: enter { $code }
too-many-pupils = Una lista puede tener { $n } estudiantes como máximo; divídela.
list-is-empty = El archivo está vacío. No se importó nada.
cannot-tell-columns = No está claro qué columnas tienen los nombres y las clases, así que no se importó nada. Los encabezados de la fila { $row } son: { $headings }. Indica las correctas, por encabezado o por número, con --name-column (una vez por cada parte del nombre, primero los apellidos) y --class-column.
strange-signs = "{ $name }" tiene signos que ningún nombre lleva. Si sus acentos se ven mal, guarda la lista como libro (.xlsx) o como CSV en UTF-8.
reading-sheet = Hoja "{ $sheet }":
sheet-left-out = La hoja "{ $sheet }" queda fuera: no está claro qué columna tiene nombres.
sheet-of-others = La hoja "{ $sheet }" queda fuera: por su nombre, es de personal o de bajas.
no-headings = La lista no tiene encabezados, así que sus filas se leen como nombres.
titles-left-out = Los encabezados están en la fila { $row }; los títulos de arriba quedan fuera.
names-from = Columnas leídas como nombre: { $columns }
classes-from = Columnas leídas como clase: { $columns }
columns-not-kept = Columnas que no se guardan: { $columns }
class-filled-in = Se toma { $class } como clase, salvo que una columna class, clase, curso o turma diga otra.
row-left-out = La fila { $row } ({ $text }) queda fuera: { $why }.
column-says = "{ $column }" dice "{ $value }"
is-a-total = es un total
not-a-pupil = no es estudiante
has-no-name = no tiene nombre
repeats-headings = repite los encabezados
on-earlier-sheet = ya está en una hoja anterior
taken-for = Fila { $row }: { $name } es quien ya figura como { $stored } ({ $account }), y recibe este nombre y la clase si le falta.
stays-in-class = Hay estudiantes que la lista pone en { $listed } y que ya están en { $stored }; siguen ahí. Para poner al resto en esa clase, indica con --class-column la columna que dice { $stored }
taken-for-by-guess = Es una suposición, por el orden de las filas, porque más de una persona podría ser { $stored }. Si { $account } es de otra persona, dales contraseñas nuevas con: admin reset-password NOMBRE
same-name = Fila { $row }: { $name } figura dos veces en esta clase (mira la fila { $other }). Cada quien tiene su cuenta.
name-is-blank = El nombre está vacío o solo tiene espacios.
name-too-long = El nombre tiene más de { $n } caracteres.
finish-it-first = Ese tablero es el mismo para todo el mundo, así que solo puedes verlo después de terminarlo tú.
no-daily = { $game } no tiene puzle diario.
daily-spent = Ya usaste el intento de hoy; a medianoche hay tablero nuevo. Para ver el ranking: top { $game } --daily
daily-puzzle = Puzle diario
puzzle-new = sin jugar
puzzle-unfinished = a medias
puzzle-finished = terminado
streak =
    { $n ->
        [1] 1 día seguido
       *[other] { $n } días seguidos
    }
no-puzzles = No hay juegos individuales activos, así que no hay puzle diario.
value-and-rank = { $value } (n.º { $rank })
tournament = Torneo
stage-waiting = { $n } min, sin empezar
stage-running = quedan { $time }
stage-over = terminado
no-such-tournament = No hay ninguna carrera ni torneo con el código { $code }.
no-tournaments = Ahora no hay torneos. Los crean docentes y administración.
tournament-over = Ese torneo ya terminó.
tournament-begun = Ese torneo ya empezó.
too-many-tournaments = Hay demasiados torneos abiertos; termina algunos primero.
not-your-tournament = Ese torneo no es de una de tus clases.
for-another-class = Ese torneo es para una clase en la que no estás.
for-programs = Ese torneo es para programas, que entran con --json.
for-people = Ese torneo es para personas, así que no se entra con --json.
waiting-for-start = Ya estás. Pronto empieza.
all-boards-played = Ya jugaste todos tus tableros. Esperando el final…
nobody-entered = Todavía no entró nadie.
no-classes = Aún no hay ninguna clase. Crea una con: admin class create
new-password-is = La contraseña de { $name } ahora es: { $password }
programs = programas
in-the-lobby = en la sala
todays-puzzles = Puzles de hoy
tournament-heading = Torneo { $code } · { $game }
ask-teacher-to-delete = Esta cuenta es de tu clase; pide a tu docente que la elimine.
versus = { $first } - { $second }
way-back =
    Tu partida se guarda un día. Para seguir:

    { $line }
way-back-to-scores =
    Tus puntos se guardan un día. Para volver a ellos:

    { $line }
come-back = Hasta pronto. Para volver: { $line }

## Races

already-hosting = Ya organizas la carrera { $code }. Vuelve con enter { $code }, o con watch { $code } si no corres.
too-many-races = Hay demasiadas carreras abiertas. Entra en una o prueba más tarde.
class-has-race = Tu clase tiene una carrera: { $game }. Está en la sala (tecla r), o usa el comando: enter { $code }
race-of-a-class = Esa carrera es solo para estudiantes de su clase.
race-without-programs = Esa carrera es para personas. Entra sin --json.
remove-oneself = No puedes sacarte de tu propia carrera.
hidden-until-race-ends = Esa partida es parte de una carrera. Se podrá ver cuando termine.
resume-in-race = Esa partida es parte de una carrera. Sal de esta y usa resume.
result-you-finished = ¡Llegaste a la meta!
result-finished = { $name } llegó a la meta.
place = Puesto { $n }
place-of = Puesto { $n } de { $all }
racers-waiting = { $n } en la salida
racers-racing = { $n } en la carrera
program-name = { $text } (bot)
new-race = Nueva carrera
you-hit = Tu carta le dio a { $name }.
race-called-off = La carrera se canceló.
waiting-for-host = Esperando a que den la salida.
result-race-ended = Se acabó la carrera.
race-stage-over = terminada

## Decks

deck-of-a-class = Eso se juega con el mazo de una clase, y es solo para esa clase.
match-is-their-own = Esa partida es privada. Solo pueden verla quienes la juegan y sus docentes.
tally-wins = ganadas: { $won }
which-deck = Hay varios mazos llamados "{ $deck }". Añade --class con una de estas: { $classes }.
deck-is-built-in = "{ $deck }" es un mazo incluido, y no se puede cambiar. Ponle otro nombre al tuyo.
deck-is-everybodys = Ese mazo es de todo el mundo, así que solo la administración puede cambiarlo.
deck-name-length = El nombre de un mazo tiene de 1 a { $n } caracteres.
deck-is-empty = Un mazo necesita al menos un término con su respuesta.
deck-has-changed = Otra persona acaba de cambiar ese mazo. Míralo de nuevo.
too-many-decks = Ya hay { $n } mazos aquí. Elimina uno primero.
too-many-items = Un mazo tiene como máximo { $most } pares.
side-is-empty = Falta el término o su respuesta. Cada par necesita los dos.
side-too-long = "{ $text }" tiene { $n } caracteres, y el máximo es { $most }.
side-cannot-be-shown = "{ $text }" tiene un carácter que una terminal no puede mostrar ({ $code }). Escríbelo de nuevo sin él.
term-twice = "{ $term }" aparece dos veces, con las respuestas "{ $first }" y "{ $second }". Deja una.
cell-was-changed = La hoja de cálculo convirtió una celda en "{ $text }". Dale formato de texto a la columna y escríbela de nuevo.
too-many-cells = Tiene { $n } columnas, y un mazo tiene dos. Borra las demás, o titula las dos "término" y "respuesta". En CSV, el texto con comas va entre comillas.
skipped-headings = Se omitió la fila { $row }: "{ $term }" y "{ $answer }" son encabezados.
skipped-titles = Se omitieron las filas hasta la { $row }: "{ $term }" y "{ $answer }" son encabezados.
skipped-anki = Se omitieron las filas hasta la { $n }: son ajustes de Anki. Las imágenes y los sonidos quedan fuera.
skipped-columns = Solo se leyeron los términos y las respuestas. Se omitieron las demás columnas.
skipped-repeats = Estas filas repiten un par, que se guarda una vez: { $rows }.
read-one-sheet = Solo se leyó la hoja "{ $sheet }".
missed-of = fallos: { $missed } de { $asked }
confused-with = suelen elegir { $choice }
term-and-answer = { $term } → { $answer }
hardest-items = Las preguntas más difíciles
nothing-asked = Todavía no se respondió ninguna pregunta. Juega un Quiz con la clase, y aquí verás lo que falla.
items =
    { $n ->
        [1] { $n } par
       *[other] { $n } pares
    }
ask-remove-deck = ¿Eliminar el mazo "{ $deck }"? Las partidas jugadas con él se conservan.
review-name = Repaso { $date }
headings-below-items = Esto parece un encabezado, pero las filas de arriba parecen pares. Borra una cosa o la otra.
parted-in-doubt = Las filas se pueden dividir de más de una forma. La primera se leyó como { $item }. Si no es así, pon un tabulador entre los lados o usa un libro de cálculo.
formats-not-read = No se leen los formatos del libro: los superíndices y subíndices quedan como cifras normales, y 50 % queda como 0.5. Revisa los pares con cifras, como { $item }.
class-name-taken = Ya hay una clase llamada { $class }. Elige otro nombre.
too-many-classes = Cada docente puede tener { $n } clases como máximo. Elimina antes alguna antigua.
does-not-teach = { $name } no es docente de la clase { $class }.
which-pupil = Hay más de una persona llamada { $name }. Escribe uno de sus nombres de usuario: { $names }
no-such-pupil = { $name } no es estudiante de ninguna lista de clase.
not-in-class = { $name } no está en la clase { $class }.
ask-take-out-of-all = { $name } también está en una clase que no es tuya, así que su cuenta se conserva. Solo saldrá de tus clases.
pause-text-too-long = El mensaje de una pausa puede tener { $n } caracteres como máximo.
usual-pause-text = Mira al frente, por favor
paused = En pausa
monday = lunes
tuesday = martes
wednesday = miércoles
thursday = jueves
friday = viernes
saturday = sábado
sunday = domingo
due-reads-two-ways = "{ $value }" se puede leer de dos maneras: con el día primero o con el mes primero. Escribe año-mes-día, como { $example }, o un día de la semana.
due-is-no-date = "{ $value }" no es una fecha válida. Escribe año-mes-día, como { $example }, o un día de la semana.
goal-out-of-range = En este juego la meta debe estar entre { $least } y { $most }.
too-much-homework = Una clase puede tener { $n } tareas como máximo. Elimina antes alguna antigua.
class-has-homework = Tu clase tiene una tarea nueva: { $game }. Está en la sala (tecla e), o usa el comando: homework { $code }
no-such-homework = Ninguna tarea tiene el código { $code }.
homework-of-a-class = Esa tarea es de otra clase.
homework-was-removed = Esa tarea se ha eliminado.
no-homework = No tienes tareas.
right-of-all = { $n } de { $all } correctas
goal-to-finish = jugar hasta el final
goal-by-mean = { $amount } o menos, promedio de 5 partidas
goal-at-most = ganar con { $amount } o menos
was-due = era para el { $day }
due-today = para hoy
due-tomorrow = para mañana
due-on = para el { $day }
your-task = Tarea { $due }. Tu meta: { $goal }.
homework-not-yet = Aún no está hecha. Tu meta: { $goal }.
homework-done = ¡Tu tarea está hecha!
homework-done-late = Tu tarea está hecha, fuera de plazo.
mean-of-five = Promedio de 5 partidas
best-result = Resultado
not-started = Sin empezar
tries =
    { $n ->
        [1] 1 intento
       *[other] { $n } intentos
    }
marks = Notas
marks-column = { $kind } { $code }, { $day }: { $about } ({ $measure })
marks-legend = ( ) sin hacer  ! fuera de plazo  * con un programa  - sin empezar  # puesto
marks-done = Hecho
marks-not-done = Sin hacer
marks-late = Fuera de plazo
marks-by-program = Jugado por un programa
marks-user-name = Nombre de usuario
field-full-name = Nombre completo
by-place = Puesto
in-seconds = Segundos
workbook-failed = No se pudo crear el libro: { $cause }
stored-about = Todo lo que el arcade guarda sobre { $name }
stored-none = nada guardado
stored-classes = Clases
stored-times = La cuenta se creó el { $created } y se usó por última vez el { $seen }.
stored-password = Tiene una contraseña, guardada de forma que nadie puede leerla.
stored-no-password = No tiene contraseña.
stored-keys = Huellas de llaves SSH
stored-settings = Ajustes cambiados
stored-status = Funciones y restricciones
stored-races = Carreras en las que participó
stored-tournaments = Torneos en los que participó
stored-ban = Acceso bloqueado hasta
stored-in-log = En el registro de docentes y administración
stored-match = { $started }: { $game } (partida n.º { $match } del arcade)
stored-unfinished = Sin terminar
stored-answer = Pregunta: "{ $prompt }". Eligió "{ $chosen }". La respuesta correcta: "{ $right }".
ask-remove-homework = Esto elimina para siempre la tarea y su columna de notas: { $homework }.
done-by = hecha por { $n } de { $all }
mean-so-far = Promedio de 5 partidas: { $value }, con { $n } aún por jugar que cuentan como perdidas
stored-moves = Sus jugadas, cada una con su tiempo de partida
stored-browsers = Navegadores con la sesión iniciada, hasta
no-passwords-over-http = Esta página no está cifrada (http), y otras personas de la red podrían leer tu contraseña. Juega como visitante o entra por SSH. La administración puede activar HTTPS.
signed-out = Cerraste la sesión.
type-secret-code = + { hint-sign-in } ► { enter-code } ► { $code }
slip-link = Sin terminal, abre esto en un navegador:  { $link }
print-these-slips = Imprime esta página y corta por las líneas. Después elimina el archivo, porque contiene contraseñas.
in-a-browser = En un navegador
in-a-terminal = En una terminal
or-in-a-browser = O en un navegador: { $link }
password-was-changed = La contraseña cambió, así que se cerró la sesión en este navegador.
coach-waits = El repaso espera a que termine la carrera o el torneo.
retry-only-own = Solo puedes reintentar una partida tuya.
retry-not-here = Una carrera, un tablero de torneo o una tarea no se pueden reintentar desde la mitad.
retry-tomorrow = Hay quien aún juega el puzle de hoy. Podrás reintentarlo mañana.
no-such-step = Esa partida no tiene jugada { $n }.
class-today = { $class } hoy: { $n } con resultado, récord { $best }.
class-today-rank = Ahí vas en el puesto { $rank }.
helped = con ayuda
badge-earned = Ganada el { $when }
badge-not-yet = Todavía no
rivals-beaten = Victorias: { $n } de { $of }
new-in-album = Nuevo en tu álbum: { $elements }
many-new-in-album = ¡{ $n } más para tu álbum!
puzzles-done = Puzles { $n }/{ $of }
streak-short = Racha de { $n }
move-number = Jugada { $n }
new-badge = Nueva insignia
badges = Insignias
rivals = Rivales
album = Álbum de elementos
album-explained = Encuentra su pareja en { chem-title }, o aciértalo en { quiz-title }, y será tuyo.
coach-no-moments = Ninguna jugada que señalar.
was-helped = Con ayuda: no da insignias.
stored-collection = Ganado en las partidas de abajo
review-too-long = Esa partida es demasiado larga para repasarla: tiene más de { $n } jugadas.
retry-too-far = Solo puedes reintentar dentro de las primeras { $n } jugadas.
deck-is-at-stake = Termina primero tu carrera o torneo con este mazo.
