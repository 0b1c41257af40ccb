page-part-missing = Parte de esta página no se cargó. Recárgala cuando tengas conexión.
page-board-missing = El tablero no se cargó. Tu partida está a salvo.
banner-polling = Esta red es lenta para juegos de reflejos. Tus tiempos pueden contar con algo de retraso.
banner-understood = OK
banner-reconnecting = Reconectando…
banner-table-full = La mesa está llena. Esperando lugar…
banner-put-away = Esta mesa ya se ha guardado.
banner-closed = Quien dirige esta mesa te ha cerrado el paso.
banner-players-only = Esta mesa es solo para quienes juegan.
banner-try-again = Reintentar
banner-knock = Alguien quiere volver.
banner-who = ¿Quién?
banner-paused = La partida está en pausa.
banner-bot-plays = Un bot juega por ti.
banner-i-am-back = Ya volví
banner-resting =
    En pausa, esperando a { $count ->
        [0] los demás
       *[other] { $names }
    }.
line-for-player = { $name }: { $prompt }
line-doing = { $name } { $doing }…
line-waiting = Esperando a { $names }…
line-waiting-for-many = Esperando a { $count } personas…
line-waiting-for-return = Esperando el regreso de { $names }.
line-done = Hecho.
line-stand-in = Sustituir…
line-join-in = Unirme
line-clock-hours = { $hours } h
line-clock-days = { $days } días
line-nudge = Avisar
line-next-game = Siguiente partida
hide-the-tip = Ocultar el consejo
turn-in-title = ¡Te toca! { $title }
turn-notification = Te toca en { $game }
voice-is-on = Te leeré en voz alta qué hacer.
offer-keeping = Entérate de cuándo te toca y protege tu asiento.
offer-accept = Activar
notice-close = Cerrar
missed-some = Mira lo que te perdiste.
missed-see = Ver
missed-title = Mientras no estabas
missed-watch = Verlo en el tablero
missed-watching = Esto es lo que te perdiste.
missed-skip = Saltar
keeping-mute = Sin avisos de esta mesa
keeping-more = Horas de silencio y dispositivos
cover-title = Pásaselo a { $name }
cover-spoken = Pásaselo a { $name }.
cover-look-away = Que nadie más mire.
cover-i-am = Soy { $name }
player-you = tú
player-host = dirige
player-bot =
    { $level ->
        [easy] bot fácil
        [normal] bot normal
        [hard] bot difícil
       *[random] bot al azar
    }
player-bot-stands-in = juega un bot
player-stands-in = juega { $name }
player-away = ausente
player-on-the-way = en camino
player-wins =
    { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }
player-to-play = le toca
watchers-nameless = { $count } mirando
watchers-named =
    Mirando: { JOIN($names, separator: ", ") }{ $more ->
        [0] { "" }
       *[other] { " " }y { $more } más
    }
panel-moves = Jugadas
panel-chat = Chat
panel-rules = Reglas
panel-moves-and-chat = Jugadas y chat
panel-close = Cerrar
panel-menu = Menú
panel-no-rules = Las reglas no se cargaron.
chat-message = Mensaje
chat-say-something = Di algo
chat-send = Enviar
chat-from-watcher = (mirando)
chat-spoken = { $name } dice: { $text }
menu-how-to-play = Cómo se juega
menu-read-position = Leer la posición
menu-position = La posición
menu-people = Personas
menu-invite = Invitar
menu-host = Dirigir la mesa
menu-normal-screen = Pantalla normal
menu-big-screen = Pantalla grande
menu-tips-again = Repetir los consejos
menu-all-games = Todos los juegos
menu-sounds = Sonidos
menu-read-aloud = Leer en voz alta
menu-keeping = Avisos y mi llave
menu-own-link = Tu enlace personal
menu-own-link-how =
    Abre allí este enlace. Sirve una vez, durante { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }.
fair-dice = Dados limpios
fair-dice-seal = Antes de que nadie se sentara, el servidor selló la semilla de todas las tiradas y mezclas. Este es el sello:
fair-dice-players = Luego, cada navegador añade su propio número al azar. Tras la partida, el tuyo puede recalcular cada tirada.
fair-dice-check = Revisar dados
leave-table = Dejar la mesa
leave-question = ¿Dejar la mesa?
leave-confirm = Salir
leave-frees-seat = Tu asiento quedará libre para otra persona.
leave-as-stand-in = Dejas de sustituir y pasas a mirar.
leave-in-play =
    { $isLast ->
        [yes] No juega nadie más, así que la partida acaba sin resultado.
       *[no] Un bot ocupa tu asiento el resto de la partida.
    } Si quieres volver luego, basta con cerrar la página.
confirm-cancel = Cancelar
host-no-longer = Ahora dirige la mesa otra persona.
host-done = Hecho
host-pause =
    { $slow ->
        [yes] Pausa por vacaciones
       *[no] Pausa
    }
host-resume = Reanudar
host-end = Terminar la partida…
host-end-question = ¿Terminar ya la partida?
host-end-warning = No se podrá reanudar.
host-end-scored = Puntuar tal como está
host-end-unscored = Terminar sin resultado
host-delete = Borrar la mesa…
host-delete-question = ¿Borrar la mesa?
host-delete-warning = La partida, su repetición y su chat desaparecerán para todos.
host-delete-confirm = Borrar
host-not-saved = No se guardó. { $reason }
link-to-table = Enlace a esta mesa
link-code = O entra en { $site } y escribe { $code }
link-copy = Copiar
link-share = Compartir
link-copied = Enlace copiado.
link-not-copied = Copia este enlace: { $link }
naming-question = ¿Quién mira?
naming-why = Con un nombre puedes chatear, y te pueden dar el asiento de alguien ausente.
naming-your-name = Tu nombre
naming-confirm = Soy yo
people-more-watching = { $count } más mirando.
people-watching = mirando
people-you-watching = tú, mirando
people-bot-stand-in = Que juegue un bot
people-make-host = Cederle la mesa
people-remove = Expulsar…
people-remove-name = Expulsar a { $name }
people-remove-question = ¿Expulsar a { $name }?
people-remove-warning = No podrá volver a esta mesa. Durante una partida, un bot ocupa su asiento.
people-remove-one-warning = La partida sigue para { $names }. Si ya empezó, un bot ocupa este asiento.
people-remove-confirm = Expulsar
hand-over = Dar el asiento a…
hand-over-title = Asiento de { $name }
hand-over-to-owner = Si { $name } tiene otro dispositivo, puede abrir el enlace de la mesa y tocar «{ way-back }».
hand-over-to-others = Cualquier otra persona debe tocar allí «{ line-join-in }» y dar un nombre.
hand-over-no-watchers = Para otra persona, permite antes el público en «Dirigir la mesa».
hand-over-help = Quien sustituye juega hasta que vuelva su titular. Si es la misma persona en otro dispositivo, deja que se lo quede.
hand-over-for-now = Sustituye
hand-over-for-good = Se lo queda
way-back = Recuperar mi asiento
way-back-the-host = quien dirige la mesa
way-back-host-name = Dirección
way-back-title = Recupera tu asiento
way-back-say-who = Di quién eres, y alguien de la mesa podrá dejarte volver.
way-back-i-am = Soy { $name }
way-back-not-listed = ¿No estás en la lista? Entonces la mesa sigue abierta en tu otro dispositivo o app. Ciérrala allí o elige «{ other-device }» en su menú.
way-back-waiting = Esperando a que te dejen entrar. Diles este código:
way-back-who-answers = Puede aceptarte quien dirige la mesa o, si no está, cualquiera que juegue. Si jugabas a solas, puede hacerlo quien administra el servidor, desde su página. Puedes cerrar esto y volver luego.
way-back-by-key = Tengo una llave
way-back-never-mind = Dejarlo
way-back-refused = No te han dejado entrar.
knock-question = ¿Puede volver?
knock-claim = Alguien en un dispositivo nuevo dice ser { $name }.
knock-code = Si puedes, pregúntale si su pantalla muestra este código:
knock-yes = Dejar entrar
knock-no = No
room-sit-down = Sentarme
room-invite = Invita a tus amigos
room-players = Jugadores
room-this-game = Esta partida
room-options = Opciones
room-seal = Los dados están sellados y podrás comprobarlos tras la partida. Sello: { $seal }
room-start = Empezar
room-start-or-wait = Empieza ya o espera a más gente.
room-all-here = No falta nadie.
room-cannot-start = Cambia las opciones o los jugadores para empezar.
room-need-more = Necesitas { $missing } más: amigos o bots.
room-sit-or-watch = Escribe tu nombre y siéntate, o quédate a mirar.
room-waiting-for-host = Esperando a que empiece la partida…
room-waiting-for-name = Esperando a que { $name } empiece…
room-starts-itself = La partida empieza cuando se llene la mesa.
room-locked = La mesa está cerrada, así que te toca mirar.
room-full = La mesa está llena, así que te toca mirar.
room-empty-seat = Asiento libre
room-add-seat = Añadir un asiento
room-add-bot = Añadir un bot
room-bot-level = Nivel del bot
room-bot-easy = Fácil
room-bot-normal = Normal
room-bot-hard = Difícil
room-bot-random = Al azar
room-add-local = Añadir a alguien en este dispositivo
room-local-title = Otra persona en este dispositivo
room-local-why = Esta pantalla se comparte por turnos.
room-local-name = Su nombre
room-swap = Cambiar
room-swap-with = Cambiar con { $name }
room-move-up = Subir a { $name }
room-stand-up = Levántate, { $name }
room-move-here = Ir aquí
room-move-to-seat = Ir aquí, al asiento { $seat }
chosen-value = { $title }: { JOIN($values, separator: ", ") }
chosen-off = { $title }: no
chosen-for-player = { $value } para { $name }
chosen-for-seat = { $value } para el asiento { $seat }
chosen-no-chat = Sin chat
chosen-locked = Cerrada
chosen-listed = En la portada
chosen-clock = { $time } por turno
chosen-slow = Por días
chosen-auto-start = Empieza al llenarse
result-ended-early = La partida se terminó antes de tiempo.
result-nobody-wins = Esta vez no gana nadie.
result-you-win = ¡Has ganado!
result-winners =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
result-many-winners = ¡Ganan { $count } personas!
result-their-names = { $names }.
result-as-it-stood = Se puntuó tal como estaba.
result-game-over = Fin de la partida.
result-show = Ver el resultado
result-hide = Ver tablero
result-place =
    { $place ->
        [2] 2.º
       *[3] 3.º
    }
result-scores = Puntuación
result-wins-so-far = Victorias
result-replay = Revivir
result-won-by = Ventaja: { $amount }
result-level-on = Empate: { $amount }
rematch-start = Otra vez
rematch-join = Unirme a la siguiente
rematch-watch = Mirar la siguiente
rematch-spoken = ¡Otra vez! Te llevamos a la mesa nueva.
rematch-leaving = ¡Otra vez! Vamos a la mesa nueva…
rematch-go-now = Ir ya
rematch-stay = Quedarme
rematch-gone = Esa mesa ya se ha guardado.
replay-slider = Jugada
replay-position = Jugada { NUMBER($move, useGrouping: 0) } de { NUMBER($last, useGrouping: 0) }.
replay-back = Jugada anterior
replay-on = Jugada siguiente
replay-play = Reproducir
replay-pause = Pausa
replay-copy-link = Copiar un enlace a esta jugada
replay-download = Descargar el registro
replay-close = Cerrar la repetición
club-back = Volver al club
club-going-back = Volviendo al club…
club-keep = Crear club
club-keep-why = Crea un club con toda la gente de aquí: un enlace permanente, con las mesas y las victorias. Esta será su primera partida.
club-keep-name = Nombre del club
club-keep-confirm = Crear el club
club-keep-passphrase = Contraseña
club-seat-member = Sentar a { $name }
other-game = Otro juego
other-game-too-small = En { $name } solo caben { $most }
hint-ask = Pista
chosen-hints = Con pistas
lesson-offer = ¿No conoces el juego? Apréndelo en dos minutos mientras esperas.
lesson-begin = Aprender jugando
result-review = Análisis
result-hinted = Se jugó con pistas.
result-next-level =
    Probar el bot { $level ->
        [easy] fácil
        [normal] normal
       *[hard] difícil
    }
