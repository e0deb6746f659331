## Around every screen

tab-play = Jugar
tab-settings = Ajustes
too-small = Agranda la ventana hasta { $size }.
press-q-to-quit = Pulsa q para salir del arcade.
ask-quit = ¿Salir del arcade?
stay-here = Quedarme
leave-arcade = Salir
looking-for-rival = Buscando rival…
press-to-answer = { $challenge }. Pulsa ! para responder.
accept = Aceptar
decline = Rechazar
cancel = Cancelar

## Keys

hint-back = volver
hint-browse = explorar
hint-cancel = cancelar
hint-challenge = desafiar
hint-change = cambiar
hint-choose = elegir
hint-continue = seguir
hint-end = terminar
hint-help = ayuda
hint-jump = saltar
hint-leave = salir
hint-leave-at-once = salir ya
hint-next-line = siguiente
hint-next-tab = pestaña
hint-not-you = ¿no eres tú?
hint-ok = aceptar
hint-pause = pausa
hint-play = jugar
hint-profile = perfil
hint-quit = salir
hint-repaint = redibujar
hint-replay = repetición
hint-resign = rendirse
hint-run = reproducir
hint-scroll = desplazar
hint-sign-in = entrar
hint-step = paso
hint-type = escribir
hint-watch = mirar
hint-yes = sí
hint-no = no

## Help

help-title = Ayuda
help-general =
    Muévete con las flechas, hjkl o wasd y elige con Enter o Espacio, o haz clic.
    Esc o q vuelve atrás. Tab, o del 1 al 5, cambia de pestaña.
    Pulsa + para iniciar sesión y ! para responder a un desafío.
help-leaderboards =
    Cada persona aparece una vez, con su mejor resultado. En caso de empate gana la partida más rápida y luego la más antigua.
    Un rating con ? aún es provisional. Las partidas de práctica no cuentan.

    Elige una fila para ver su repetición.
help-history-tab = Arriba están los resultados de cada juego y debajo todas las partidas terminadas. Elige una para volver a verla.
help-settings =
    Los ajustes se guardan con tu cuenta. Automático sigue lo que indica tu terminal.

    Con una contraseña puedes entrar desde cualquier computadora.
help-watch-tab =
    Elige una mesa para mirarla, o a una persona para desafiarla o seguirla.
    La TV muestra la mejor partida en curso. A una mesa privada solo se llega con su código.
help-replay-screen = Avanza con las flechas, salta con los números o con un clic en la barra, o deja que se reproduzca.
help-typing = Pulsa : para escribir una jugada. { $notation }

## The lobby

panel-games = Juegos
panel-for-you = Para ti
panel-live = En vivo
group-together = PARA DOS
group-solo = INDIVIDUAL
play-computer = Contra la computadora
online = { $n } en línea
no-offers = Aquí verás puestos libres, desafíos y tus partidas sin terminar.
offer-resume = Seguir: { $game }
offer-seat = { $name } espera: { $game }
offer-own-seat = Tu mesa abierta: { $game }
offer-namesake = ¿Eres { $name }? Inicia sesión

## Watching

watch-tv = TV: la mejor partida en curso
find-table = Ir a una mesa con su código
find-player = Buscar a alguien por su nombre
challenge-to = Desafiar: { $game }
follow-player = Mirar sus partidas
see-profile = Perfil
replay-of = Repetición · partida { $match }

## Leaderboards and history

filter-game = Juego
filter-by = Por
filter-period = Período
name-is-you = { $name } ◄
average-is = promedio { $value }
profile-of = Perfil de { $name }
panel-matches = Partidas terminadas

## Settings

setting-theme = Tema
setting-colors = Colores
setting-glyphs = Caracteres
setting-animation = Animaciones
off-for-all = Desactivadas aquí
setting-bell = Sonido
setting-mouse = Ratón
setting-challenges = Desafíos
setting-talk = Frases
theme-dark = Oscuro
theme-light = Claro
theme-contrast = Alto contraste
theme-colorblind = Daltonismo
automatic = Automático
depth-full = Millones
depth-indexed = 256
depth-basic = 16
depth-mono = Ninguno
glyphs-all = Todos
glyphs-ascii = Solo ASCII
panel-sample = Muestra
sample-explained = Con millones de colores la franja es suave. Si algo se ve mal, elige menos colores o ASCII.

## Accounts

guest-explained = Eres { $name }, visitante. Tus partidas se borran un día después de tu última visita.
guest-ticket = Código para volver: { $code }
not-you-explained = Eres { $name }. Otra persona puede entrar aquí solo por esta visita.
sign-in-as-other = Entrar con otra cuenta
sign-in-explained = ¿Sin contraseña? Conéctate con tu propia llave SSH (ssh -i) o pregunta a tu docente.
sign-up-explained = La contraseña tiene 8 caracteres o más. Con ella puedes entrar en cualquier computadora.
name-explained = Cualquiera puede verlo, así que no uses tu nombre completo.
enter-code = Escribir un código secreto
code-explained = El código de visitante para volver, o uno para vincular la llave de esta computadora.
set-password = Crear una contraseña
change-password = Cambiar mi contraseña
password-saved = Tu contraseña quedó guardada.
my-keys = Mis llaves SSH
keys-explained =
    { $n ->
        [1] Tu cuenta tiene 1 llave.
       *[other] Tu cuenta tiene { $n } llaves.
    }
link-another = Vincular la llave de otra computadora
link-this = Vincular la llave de esta computadora
link-this-warning = Quien use la llave de esta computadora entrará como tú. No vincules una compartida.
remove-key = Quitar { $key }
remove-key-warning = Esa llave ya no abrirá esta cuenta.
remove = Quitarla
delete-account = Eliminar mi cuenta
delete-explained = Esto borra para siempre tu nombre, tus puntos y tus ajustes. Para confirmar, escribe tu nombre.
field-current = Contraseña actual
field-new-password = Contraseña nueva
field-password-if-any = Contraseña, si tienes
field-sides = Dos nombres, como Ana,Tom
field-move = Jugada

## Setting up

panel-new-game = Nueva partida
panel-best = Mejores
setup-level = Computadora
setup-clock = Reloj
clock-value = { $minutes } min, +{ $seconds } s por jugada
setup-names = Nombres
setup-ranked = Esta partida cuenta para el ranking.
setup-practice = Práctica: queda en tu historial, pero no cuenta para el ranking.
setup-guest-practice = Práctica, porque juegas como visitante. Inicia sesión para tener rating.
has-unfinished = Tienes una partida sin terminar: { $game }
go-on-with-it = Seguir con ella
end-and-start = Guardar puntos y empezar otra
drop-and-start = Descartarla y empezar otra
waiting-for-friend = Esperando a quien invitaste.
friend-can-type = Otra persona puede unirse escribiendo:
wait-computer = Jugar contra la computadora
wait-browse = Explorar mientras esperas

## At a table

table-heading = { $game } · mesa { $code } · { $kind }
ranked = con ranking
card-your-turn = TU TURNO
card-thinking = pensando…
saving = Guardando…
press-to-claim = Pulsa v para ganar. { $name } no volvió.
won-play-on = ¡Ya ganaste! Sigue para batir el récord.
cheer-win = ¡BRAVO!
cheer-best = ¡MEJOR!
cheer-record = ¡RÉCORD!
cheer-winner = ¡GANÓ!
cheer-loss = ¡ÁNIMO!
cheer-draw = EMPATE
cheer-over = FIN
kind-words = Cada partida te hace mejor.
was-practice = Esta fue solo de práctica.
best-before = Tu récord anterior: { $value }
button-again = Jugar otra vez
button-rematch = Revancha
button-next-game = Siguiente partida
button-leave = Salir
next-to-beat = Por superar
target-own = Tu récord
to-go = ¡Faltan { $n }!
card-to-move = le toca
cue-your-turn = Tu turno
cue-wait = Espera
cue-ready = Prepárate
starts-in = Empieza en { $n }
how-to-play = Cómo se juega
just-play = Juega ya, o pulsa ? para ver más.
keep-this-record = Pulsa + para guardarlo con tu nombre.
ask-leave-match = ¿Dejar la mesa? Tu puesto se guarda { $n } segundos.
ask-leave-solo = ¿Salir de esta partida?
keep-playing = Seguir jugando
keep-for-later = Guardarla para después
leave-for-now = Salir por ahora
end-game = Terminar y anotar los puntos
resign = Rendirme
ask-phrase = Decir:
talk-mute = (Silenciar esta mesa)
talk-unmute = (Volver a oír esta mesa)
close = Cerrar
games-kept = Tus partidas quedan guardadas.
no-clock = Sin reloj
race-on = ¡Ya!
hint-mistake = siguiente error
help-mistakes = Un ? marca una jugada que dejó escapar la victoria o el empate.
hint-leaderboard = ranking
hint-next-game = siguiente
hint-start = empezar
hint-take-part = participar
press-to-go-on = Pulsa Enter para seguir.
press-for-board = Enter: jugar el tablero { $n } de { $boards }
which-tournament = ¿Qué torneo?
ask-end-tournament = ¿Terminar el torneo ahora?
end-tournament = Terminarlo
join-with-code = Entra con este código
time-left = Tiempo restante
help-arena =
    Al terminar una partida, juegas contra otra persona. Ganar da 2 puntos y empatar, 1.
    
    Las partidas que no han terminado al acabarse el tiempo no cuentan.
help-contest = Todo el mundo recibe los mismos tableros en el mismo orden. Juega cuantos quieras: cuenta el mejor.
help-contest-by-mean = Todo el mundo recibe los mismos cinco tableros y gana el promedio más bajo. Un tablero perdido o sin jugar cuenta como uno más que los intentos permitidos.
daily-explained = El mismo tablero para todo el mundo y un intento al día.
help-daily-screen = Cada juego individual tiene un tablero nuevo a medianoche. Termínalo cada día para hacer una racha. Después de tu intento puedes ver los de otras personas.
account-needed = Para esto necesitas una cuenta propia.
see-your-slip = Tu nombre y tu contraseña están en la tarjeta de acceso que te dieron en clase.
offer-tournament = Torneo: { $game }
offer-podium = Podio: { $game }
my-class = Mi clase
class-heading = Clase { $class }
pupils-online = { $n } de { $all } en línea
panel-lesson = En clase
panel-pupils = Estudiantes
no-pupils = Esta clase aún no tiene estudiantes. Elige "Añadir estudiantes" y pega tu lista. Cada estudiante tendrá una cuenta, y tú, las tarjetas para imprimir.
filter-class = Clase
everyone = Todo el mundo
new-tournament = Nuevo torneo
make-tournament = Crearlo
setup-minutes = Minutos
setup-for = Para
people = personas
tell-class = Avisar a la clase
field-notice = Aviso
export-results = Exportar las partidas
export-explained =
    Para guardar esto en un archivo de tu computadora, copia esta línea en otra ventana de terminal:
    
    { $line }
ask-limit = Hasta medianoche la clase puede jugar:
reset-password = Dar una contraseña nueva
mute-pupil = Silenciar
unmute-pupil = Dejar de silenciar
help-class-screen =
    Un punto verde marca a quien está en línea, y × a quien está en silencio. Elige a alguien para ver su partida, darle una contraseña nueva, corregir su nombre o pasarle a otra clase.
    
    Una carrera o un torneo nuevos se abren en la pantalla del proyector, donde Enter da la salida. Después, los nombres completos quedan ocultos hasta que pulses n.
offer-way-back = ¿Se cortó? Usa tu código
daily-for-guests = Un intento al día, así que necesitarás una cuenta.
friend-in-arcade = O dentro del arcade: { $tab } ► { $row }
tab-leaderboards-short = Top
rival-countdown = { $name } se fue. Si no vuelve en { $n } s, podrás reclamar la victoria.
hint-coming = Pensando una pista…
all-games = Todos

## Races

host-a-race = Organizar una carrera
open-race = Abrir la carrera
setup-part = Tú vas a
part-racer = correr también
part-watcher = solo mirar
programs-too = también programas
nothing-to-race = Ninguno de los juegos activos tiene carreras.
your-open-race = Ya organizas una carrera: { $game }.
which-race = ¿Qué carrera?
press-to-start = Pulsa Enter cuando no falte nadie.
waiting-for-racers = Comparte el código: falta alguien más.
is-ahead = ¡{ $name } va delante!
neck-and-neck = ¡Van codo a codo!
have-finished = { $n } en la meta
nobody-got-going = Terminó sin que nadie avanzara.
cheer-finish = ¡Meta!
button-lanes = Ver la carrera
hint-lanes = carrera
hint-back-to-board = volver al tablero
hint-race-again = otra carrera
hint-remove = sacar a alguien
hint-end-race = terminarla
ask-end-race = ¿Terminar la carrera ahora, para todo el mundo?
end-race = Terminar la carrera
ask-remove = ¿A quién quieres sacar de esta carrera?
ask-give-up-race = ¿Te rindes? Conservas lo que avanzaste, pero ya no podrás llegar a la meta.
help-race-screen =
    Todo el mundo empieza a la vez, cada cual en su tablero. Primero van quienes llegan a la meta, y luego el resto según lo que avanzó.
    
    La carrera termina cuando no queda nadie en pista, se acaba el tiempo o la termina quien la organiza.
still-racing = { $n } aún en pista
go-to-it = Volver a ella
end-and-host = Terminarla y organizar otra

## Decks, and what a class misses

button-practise = Practicar fallos
decks = Mazos
what-they-miss = Lo que fallan
new-deck = Un mazo nuevo
new-by-pasting = + Nuevo: pegar una lista
new-by-typing = + Nuevo: escribirlo
new-by-ticking = + Nuevo: marcar elementos
typing-explained = Escribe cada término con su respuesta, de cualquier materia: un país y su capital, un verbo y su significado, 7×8 y 56. Cada par se guarda al escribirlo.
ticking-explained = Marca elementos en la tabla periódica. Cada uno será un símbolo con su nombre, en el idioma de cada estudiante.
paste-again = Corrige la lista y pégala de nuevo.
tick-some = Primero marca un elemento, con Espacio o un clic.
ticked = Marcados: { $n }
hint-tick = marcar
hint-save = guardar
hint-family = familia
hint-row = fila
hint-correct = corregir
field-deck-name = Su nombre, como lo verá la clase
deck-name-taken = La clase ya tiene un mazo "{ $deck }".
field-term = Término
field-answer = Respuesta
new-item = Un par nuevo
correct-item = Corregir el par
items-so-far = Guardados: { $n }. Pulsa Esc cuando termines.
ask-remove-item = ¿Quitar { $item }?
remove-it = Quitarlo
replace-it = Reemplazarlo
ask-share-with = ¿Qué clase recibe una copia?
ask-replace-deck = La clase { $class } ya tiene un mazo "{ $deck }". ¿Reemplazarlo por este?
deck-shared = La clase { $class } ya tiene una copia de "{ $deck }". Si cambias este, compártelo de nuevo.
race-in = Carrera de la clase: { $game }
try-in = Probarlo yo: { $game }
copy-deck = Hacer una copia que pueda cambiar
add-by-typing = Escribir más pares
add-by-pasting = Pegar más pares
add-by-ticking = Marcar elementos
share-deck = Compartir con otra clase
rename-deck = Cambiar el nombre
remove-deck = Eliminar el mazo
copy-to-change = Este mazo es de todo el mundo. Haz una copia para cambiarlo.
help-decks-screen =
    Un mazo es una lista de términos con sus respuestas. Tu clase encuentra sus mazos en Mazo, al preparar un Quiz o un Memotest químico. Ninguna otra clase los ve.

    Pulsa Enter en un mazo para hacer una carrera, probarlo, ampliarlo o compartirlo. Ve a la derecha para corregir o quitar un par. Los cambios se guardan enseguida, y las partidas ya jugadas quedan como estaban.
filter-pupil = Quién
whole-class = Toda la clase
all-decks = Todos los mazos
panel-show = Mostrar
panel-missed = Fallos / preguntas
hint-make-review = crear un mazo de repaso
review-made = Este es un mazo con lo más fallado. Pulsa Enter para usarlo.
help-misses-screen =
    Cada línea es algo que se le preguntó a tu clase en el Quiz, primero lo más fallado. La parte llena de la barra muestra cuántas veces se falló al primer intento.

    Pulsa m para crear un mazo con lo más fallado, para una carrera o para practicar.
hint-remove-item = quitar
any-key-begins = Pulsa una tecla para empezar.
what-to-paste = Copia dos columnas, términos y respuestas, de una hoja de cálculo o de la exportación de Quizlet.
how-to-paste = Pégalas ahora, con Ctrl-Shift-V, Shift-Insert o Cmd-V. Si aparecen y no pasa nada más, pulsa Ctrl-D.
deck-saved = Guardado: { $items }.
first-item-is = La primera fila quedó como el par { $item }. Si es un encabezado, quítalo de la lista.
copy-of = { $deck } (copia)
hint-empty-it = vaciar
ask-drop-ticks = ¿Salir sin guardar lo marcado?
drop-ticks = Salir sin guardar
game-waits-for-you = Si estabas jugando, tu partida te espera.
hint-unpause = quitar pausa
text-above = Puedes seleccionar, copiar o imprimir el texto de arriba; sube para verlo entero. Pulsa Enter para volver.
press-in-lobby = Pulsa { $key } en la sala
starts-after-pause = La carrera empieza cuando termine la pausa
cheer-homework = ¡Hecha!
goal = Meta
goal-reached = Meta lograda
my-homework = Mis tareas
setup-due = Entrega
set-homework = Poner la tarea
new-homework = Nueva tarea
no-solo-games = En este arcade no hay ningún juego activo para una sola persona.
help-homework-screen = Una tarea se puede intentar muchas veces, y cuenta el mejor intento. En Mastermind y Memoria cuenta el promedio de las últimas 5 partidas; una partida perdida o aún sin jugar vale uno más que el límite. Solo ven los resultados quien la hace y sus docentes.
homework-explained = Elige un juego, una meta y un día. La clase verá la tarea en la sala, y en Notas verás cómo le fue.
homework-is-set = La tarea está puesta: { $homework }.
see-who-did-it = Ver quién la hizo
try-homework = Probarla
pause-class = Pausar la clase
end-pause = Terminar la pausa
pause-explained = Tapa todas las pantallas de la clase y detiene sus partidas, hasta que pulses p o la pausa termine sola.
add-pupils = Añadir estudiantes
manage-classes = Clases y nuevo año
new-class = Nueva clase
rename-class = Cambiar el nombre de la clase
remove-class = Eliminar esta clase
no-class-yet = Aún no tienes ninguna clase. Escribe un nombre para la primera, como 5B.
new-class-explained = Escribe su nombre, como 6B. Después podrás añadir estudiantes, también de tus otras clases.
rename-class-explained = La clase conserva sus estudiantes, mazos, tareas y notas.
hint-show-names = ver nombres
hint-hide-names = ocultar nombres
panel-pupils-hidden = Estudiantes · nombres ocultos
show-names-first = Eso muestra nombres completos, que están ocultos. Si nadie más ve tu pantalla, pulsa antes n.
paste-a-list = Pegar una lista de clase
type-a-name = Escribir un nombre
add-whole-class = Añadir a toda la clase { $class }
new-slips = Reponer tarjetas de acceso
ask-new-slips = Quienes nunca han entrado reciben tarjetas nuevas, y las anteriores dejan de servir. Para otra persona, elígela en la lista y dale una contraseña nueva.
no-slips-needed = Listo. Nadie necesita una tarjeta nueva.
ask-add-whole-class = Estudiantes de { $from } que estarán también en { $to }: { $n }. Conservan sus cuentas y sus partidas.
ask-keep-accounts =
    { $n ->
        [1] En otra de tus clases también está { $name }. ¿Es la misma persona?
       *[other] { $n } de estos nombres están también en otra de tus clases, como { $name }. ¿Son las mismas personas?
    }
keep-accounts = Sí: usar las mismas cuentas
make-new-accounts = No: crear cuentas nuevas
already-in-class = En la clase ya hay alguien con ese nombre. Si es otra persona, añade otro nombre o un número.
how-to-paste-a-list = Copia los nombres de una hoja de cálculo o del sistema de tu escuela, uno por línea, y pégalos aquí. Puedes dejar los encabezados y otras columnas. También puedes escribirlos y pulsar Ctrl-D. No se crea nada hasta que revises la lista.
will-be-made = Cuentas nuevas que se crearán: { $n }. Estudiantes que ya tienen una: { $known }. Pulsa Enter para continuar, o Esc para cambiar la lista.
add-them = añadir
hint-as-text = todo como texto
hint-slips-to-print = tarjetas para imprimir
slips = Tarjetas de acceso
slip-user = USUARIO
slips-explained = Estas contraseñas solo se muestran ahora. Pulsa Enter para tener las tarjetas de acceso e imprimirlas. Cada estudiante escribe: { $line }
panel-new-pupils = Cuentas nuevas
panel-slips = Estudiante · usuario · contraseña
panel-remarks = Avisos sobre la lista: { $n }
correct-full-name = Corregir el nombre completo
add-to-class = Añadir a otra clase
move-to-class = Pasar a otra clase
now-also-in = { $name } ahora está también en la clase { $class }.
now-in = { $name } ahora está en la clase { $class }.
take-out-of-class = Sacar de esta clase
ask-take-out = ¿Sacar a { $name } de { $class }? Conserva su cuenta y sus otras clases.
ask-take-out-of-last = { $class } es la única clase de { $name }. Su cuenta se conserva, pero solo la administración podrá añadirla a una clase o eliminarla.
see-what-is-stored = Ver todos sus datos guardados
delete-pupil = Eliminar la cuenta
hint-save-file = guardar archivo
no-marks = Aún no hay notas. Cada tarea, carrera y torneo de la clase tendrá aquí una columna.
help-marks-screen = En una tarea se ve el resultado que cuenta. En una carrera, el puesto, o en Quiz los aciertos; en un torneo, los puntos o el resultado. Bajo cada título se ve cuántas personas lo hicieron.
ask-leave-slips = No podrás volver a ver estas contraseñas. ¿Ya las imprimiste o las anotaste?
not-yet = Todavía no
yes-go-back = Sí, volver a la clase
change-due-day = Cambiar la fecha de entrega
in-other-classes = También en otra de tus clases: { $names }
sign-out = Cerrar la sesión
scan-to-join = Escanea para entrar
look-in-downloads = Busca { $file } en tus descargas.
download-by-link =
    Para obtener el archivo en un navegador, abre este enlace antes de volver. Sirve una vez, durante { $n } minutos:
    
    { $link }
upload-by-link =
    Abre este enlace en un navegador y elige el archivo, sin salir de esta página. Sirve una vez, durante { $n } minutos:
    
    { $link }
hint-from-a-file = subir un archivo
field-paste-here = Pega o escribe aquí
paste-or-upload-a-list = Pegar o subir una lista de la clase
how-to-upload-a-list = Elige un archivo del sistema de tu escuela o una hoja de cálculo, o pega o escribe aquí los nombres, uno por línea. Pueden quedar los encabezados y otras columnas. No se crea nada hasta que veas el resultado.
sign-in-in-browser = ¿No tienes contraseña? Pídela a tu docente o crea una cuenta. Si juegas por SSH, ponle una allí, en Ajustes.
quitting-signs-out = Se cerrará tu sesión, salvo que hayas pedido que se te recuerde.
help-touch = Toca lo que quieras, o desliza el dedo. Cada tecla que sirve ahora es un botón junto a la pantalla.
hint-share-link = compartir enlace
tab-profile = Perfil
hint-history = historial
hint-open-part = abrir
hint-coach = repaso
hint-next-rival = otro rival
hint-challenge-rival = desafiar
hint-coach-next = seguir
hint-retry = probar desde aquí
button-next-rival = Otro rival
button-better = Ver la jugada mejor
button-next = Seguir
button-done = Listo
button-retry = Probar desde aquí
coach = Repaso
coach-thinks = Revisando la partida.
coach-moments =
    { $n ->
        [1] Vale la pena ver un momento.
       *[other] Vale la pena ver { $n } momentos.
    }
coach-played = Se jugó
coach-better = Mejor
chart-this-game = Esta partida
chart-best-game = La mejor
help-coach = El repaso muestra las jugadas importantes: primero como se jugaron, y luego con una mejor. Pulsa r para seguir jugando desde justo antes, como práctica.
help-profile-tab = Elige un panel para ver más: las partidas terminadas, los rivales, las insignias o el álbum.
help-fair = Las insignias y los rivales cuentan las partidas terminadas sin ayuda: sin pistas, sin deshacer, sin reintentos y sin compartir teclado.
help-rivals-page = Cada rival es más fuerte que el anterior. Puedes desafiar a cualquiera cuando quieras.
help-album-page = Los elementos más pesados solo salen en { quiz-title }, con el mazo de todos los elementos.
element-number = Elemento { $n }
profile-games =
    { $n ->
        [1] 1 partida
       *[other] { $n } partidas
    }
profile-wins =
    { $n ->
        [1] 1 victoria
       *[other] { $n } victorias
    }
profile-bests = Récords e historial
new-badges = { $n } insignias
badge = Insignia
card-rival = Rival
beat-rival = Gana a { $name }
help-has-a-price = Con pistas o deshaciendo, esta partida no da insignias ni vence a rivales.
coach-instead = Así queda el tablero con la jugada mejor.
coach-well-won = ¡Bien ganado!
button-puzzles = Más puzles
nothing-typed = Ninguna
hint-other-board = otro tablero
