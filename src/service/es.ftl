## The door

closed = El arcade está cerrado. { $notice }
out-of-hours = El arcade está cerrado ahora. Horario: { $hours }
closing-soon = El arcade cierra en cinco minutos. Tu partida quedará guardada.
banned = Tienes prohibida la entrada a este arcade. Habla con quien lo administra.
banned-until = Tienes prohibida la entrada a este arcade hasta { $until }.
kicked = Un administrador cerró tu sesión. Tu partida queda guardada.
members-only = Este arcade es solo para miembros; entra con tu nombre y contraseña.
announcement = Aviso: { $text }
admins-only = Solo un administrador puede hacer eso.
guest-cannot-admin = { $name } es una cuenta de invitado; antes necesita una clave SSH o una contraseña.
not-banned = { $name } no tiene la entrada prohibida.

## Accounts

no-such-player = Nadie se llama { $name } aquí.
name-taken = El nombre { $name } ya está en uso; elige otro.
password-short = La contraseña necesita al menos { $n } caracteres; prueba con tres palabras cortas.
password-long = La contraseña tiene como máximo { $n } caracteres; elige una más corta.
password-weak = Esa contraseña es muy fácil de adivinar; prueba con tres palabras cortas.
passwords-differ = Las dos contraseñas no coinciden; escríbelas otra vez.
wrong-password = Nombre o contraseña incorrectos. Prueba otra vez o pide ayuda a tu docente.
wrong-current-password = Esa no es tu contraseña actual; prueba otra vez.
needs-account = Como invitado no puedes; primero entra o guarda tu cuenta.
type-own-name = Para confirmar, escribe tu nombre: { $name }
account-deleted = Esta cuenta fue eliminada.
signed-in-elsewhere = Tus partidas pasaron a la cuenta con la que entraste.
no-such-key = Tu cuenta no tiene esa clave.
last-key = Esa clave es tu única forma de entrar; primero crea una contraseña.
no-key-here = Esta conexión no tiene ninguna clave SSH que vincular.
bad-code = Ese código es incorrecto, ya se usó o caducó. Revísalo o pide otro y úsalo desde un equipo con clave.

## Playing and watching

game-is-off = { $game } está desactivado aquí.
second-side = Jugador 2
challenge-self = No puedes jugar contra ti, { $name }.
not-online = { $name } no está en línea.
takes-no-challenges = Ahora no puedes retar a { $name }.
already-challenged = { $name } aún no respondió a tu último reto.
you-are-muted = Un administrador desactivó tus frases.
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
file-is-workbook = Eso es un libro de cálculo; guárdalo primero como CSV.
columns-missing = El archivo no tiene una fila de encabezado con estas columnas: { $columns }. Su lugar es la fila 1. No se importó nada.
column-twice = La columna { $column } aparece dos veces en el encabezado; quita una.
row-too-long = Tiene más celdas que el encabezado; pon entre comillas los valores con separador.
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

computer-name = Compu ({ $level })
result-you-win = ¡Ganaste!
result-wins = Gana { $name }.
result-draw = Empate.
result-game-over = Fin del juego.
result-aborted = La partida se anuló y no cuenta.
result-resigned = { $name } se rindió.
result-timeout = A { $name } se le acabó el tiempo.
result-left = { $name } se fue.
rating-change = Rating: { $rating } ({ $change })
your-best = Tu récord: { $value } (#{ $rank })
guest-name = { $name } (invitado)
verdict-win = Victoria
verdict-loss = Derrota
verdict-not-won = No ganada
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
open-seat = puesto libre
rival-away = { $name } se fue y tiene { $n } s para volver.
wants-rematch = { $name } quiere la revancha.
rematch-asked = Esperando a que tu rival acepte la revancha.
saving-delayed = El guardado se retrasa; se volverá a intentar.
idle-warning = ¿Sigues ahí? Sin una tecla, la sesión se cierra en { $n } s.
password-not-accepted = No se aceptaron ese nombre y contraseña; entraste como invitado.
tv-rerun = Repetición · nadie está jugando
tv-exhibition = Dos bots · nadie está jugando
board-empty = Aún no hay récords. ¡Logra el primero!
history-empty = Aún no hay partidas terminadas. ¡A jugar!
you-are = Eres { $name }.
link-code = En el otro equipo, en menos de diez minutos, escribe: { $line }
this-key = este equipo
no-keys = Tu cuenta no tiene claves.
done = Listo.
tab-watch = Mirar
tab-leaderboards = Récords
tab-history = Historial
sign-in = Iniciar sesión
keep-account = Crear cuenta y guardar partidas
new-account = Crear otra cuenta
change-name = Cambiar mi nombre
setting-language = Idioma
field-name = Nombre
field-password = Contraseña
field-repeat = Repite la contraseña
stopping = El arcade se está apagando. Tu partida está guardada; vuelve pronto.
series = Serie { $score }
period-all = Siempre
period-week = Esta semana
period-day = Hoy
player-away = { $name } salió un momento.
met-too-often = Solo cuentan cinco partidas al día con el mismo rival.
field-code = Código
members-only-in-config = La configuración tiene members_only = true; cámbialo allí.
too-many-unfinished = Tienes demasiadas partidas sin terminar con otras personas; retoma una y termínala.
your-rank = Tu puesto: #{ $rank }
is-thinking = { $name } está pensando…
hint-coming = Pensando una pista…
hint-is = Pista: prueba { $move }
threw-win = ? Esta jugada dejó ir la victoria.
threw-draw = ? Esta jugada dejó ir el empate.
staff-only = Solo un administrador o un docente puede hacer eso.
not-your-pupil = { $name } no es estudiante de tus clases.
not-your-class = { $class } no es una de tus clases.
no-such-class = No hay ninguna clase llamada { $class }.
name-a-class = Indica una de tus clases con --class.
class-name-length = El nombre de una clase tiene de 1 a { $n } caracteres.
class-plays-only = Por ahora tu clase solo juega { $game }. Tus otras partidas quedan guardadas.
class-plays-all = Tu clase ya puede jugar a todo otra vez.
class-has-tournament = Tu clase tiene un torneo: { $game }, código { $code }.
too-many-pupils = Una lista puede tener { $n } estudiantes como máximo; divídela.
name-is-blank = El nombre está vacío o solo tiene espacios.
name-too-long = El nombre tiene más de { $n } caracteres.
finish-it-first = Ese tablero es el mismo para todos, así que solo puedes verlo después de terminarlo tú.
no-daily = { $game } es para dos, así que no tiene puzle diario.
daily-spent = Ya usaste el intento de hoy; a medianoche hay tablero nuevo. Para la clasificación: top { $game } --daily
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
contest-board = Tablero { $n } del torneo
stage-waiting = { $n } min, sin empezar
stage-running = quedan { $time }
stage-over = terminado
no-such-tournament = No hay ningún torneo con el código { $code }.
no-tournaments = Ahora no hay torneos. Un docente o un administrador puede crear uno.
tournament-over = Ese torneo ya terminó.
tournament-begun = Ese torneo ya empezó.
too-many-tournaments = Hay demasiados torneos abiertos; termina algunos primero.
not-your-tournament = Ese torneo no es de una de tus clases.
for-another-class = Ese torneo es para una clase en la que no estás.
for-programs = Ese torneo es para programas, que entran con --json.
for-people = Ese torneo es para personas, así que no se entra con --json.
waiting-for-start = Ya estás dentro. Esperando el inicio…
nobody-entered = Todavía no entró nadie.
no-classes = Todavía no hay clases. Crea una con: admin roster import
all-games = Todos
new-password-is = La contraseña de { $name } ahora es: { $password }
mark-muted = silenciado
programs = programas
in-the-lobby = en la sala
todays-puzzles = Puzles de hoy
tournament-heading = Torneo { $code } · { $game }
ask-teacher-to-delete = Esta cuenta es de tu clase; pide a tu docente que la borre.
versus = { $first } - { $second }
way-back = Tu partida se guarda un día. Para seguir: { $line }
