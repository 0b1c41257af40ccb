club-all-games = Todos los juegos
club-cancel = Cancelar
club-save = Guardar
club-name = Nombre
club-numbered = { $name } ({ $number })
club-locked = Cerrado
club-big-screen = Pantalla grande
club-join-title = Únete a este club
club-your-name = Tu nombre
club-join = Unirme
club-join-again = ¿Ya te uniste en otro dispositivo? Quien dirige el club puede devolverte tu lugar.
club-join-too = Unirme para jugar
club-add-local = Añadir a alguien en este dispositivo
club-add-local-why = Cada persona de este dispositivo es un miembro aparte, con sus propios resultados.
club-invite = Invitar
club-share = Compartir
club-link = Enlace del club
club-go-to = Escanea, o escribe esto en { $site }
club-members = Miembros
club-here-count = { $here } de { $all } aquí
club-nobody-yet = Aún no se ha unido nadie.
club-runs-it = Dirige el club
club-is-here = Aquí
club-tables = Mesas
club-open-table = Abrir una mesa
club-no-tables = Ahora no hay mesas abiertas.
club-alert-me = Avisarme de mesas nuevas
club-passphrase = Contraseña
club-free-seats =
    { $count ->
        [0] A punto de empezar
        [one] Un asiento libre
       *[other] { $count } asientos libres
    }
club-to-move =
    { $count ->
        [one] Le toca a { $names }
       *[other] Les toca a { $names }
    }
club-under-way = En juego
club-your-turn = Te toca
club-back-to-table = Volver
club-sit = Sentarme
club-watch = Mirar
club-standings = Clasificación
club-every-game = Todos los juegos
club-which-game = Juego
club-not-played = Nadie ha terminado aún una partida de este juego.
club-played = Partidas
club-won = Ganadas
club-rating = Nivel
club-show-all = Ver todo ({ $count })
club-tap-for-rivals = Toca un nombre para ver sus resultados contra cada rival.
club-chart-ratings = Evolución del nivel
club-chart-wins = Evolución de las victorias
club-record =
    { $played ->
        [0] Aún sin partidas.
        [one] Jugó una partida y ganó { $won }.
       *[other] Jugó { $played } partidas y ganó { $won }.
    }
club-against = Contra
club-ahead = Delante
club-level = Empate
club-behind = Detrás
club-past-games = Partidas anteriores
club-older = Más antiguas
club-winners =
    { $count ->
        [0] No ganó nadie
       *[other] { $names }
    }
club-also-played = con { $names }
club-ended-early = Terminó antes
club-struck = Anulada
club-replay = Repetición
club-strike = Anular este resultado
club-strike-why = Sigue en la lista, pero no cuenta para nadie. Puedes recuperarlo.
club-unstrike = Volver a contar este resultado
club-run = Dirigir el club
club-run-members = Toca un miembro para compartir el cargo, cambiarle el nombre, darle de baja o devolverle su lugar.
club-save-key = Guarda una llave para no perder el club si pierdes este dispositivo
club-show-ratings = Mostrar niveles
club-show-ratings-why = Un número que mide la habilidad de cada miembro, visible para todo el club.
club-allow-chat = Permitir el chat
club-allow-chat-why = Si se desactiva, nadie puede activar el chat en las mesas del club.
club-lock = Cerrar el club
club-lock-why = Nadie más puede unirse, y solo los miembros ven el club y sus mesas.
club-rename = Renombrar
club-download = Descargar como CSV
club-new-code = Cambiar el código
club-new-code-why = El código de hoy deja de servir. El enlace no cambia.
club-new-link = Cambiar el enlace
club-new-link-why = El enlace y el código anteriores dejan de servir. Los miembros siguen, y verán el club en su página de inicio.
club-step-down = Dejar de dirigirlo
club-step-down-why = Las demás personas que dirigen el club siguen sin ti.
club-delete = Borrar el club
club-delete-why = Sus miembros, resultados, torneos y mesas se borran para siempre.
club-leave = Dejar el club
club-remove = Dar de baja
club-remove-why = { $name } sale de la clasificación para siempre. Las partidas quedan, sin su nombre.
club-share-role = Compartir el cargo
club-share-role-why = Quien use el dispositivo de { $name } podrá hacer lo mismo que tú.
club-end-role = Quitarle el cargo
club-enter = Inscribir en el torneo
club-withdraw = Retirar del torneo
club-new-device = Nuevo dispositivo
club-pass-how = Esto devuelve a { $name } su lugar en un dispositivo nuevo. Sirve una vez, durante { $minutes } minutos.
club-pass-warning = Muéstralo solo a { $name }: quien lo use ocupa ese lugar.
contest-list = Torneos
contest-new = Nuevo torneo
contest-format-title = Formato
contest-format =
    { $format ->
        [swiss] Suizo
        [knockout] Eliminatoria
       *[round-robin] Liguilla
    }
contest-format-help = Suizo: todos juegan cada ronda, contra rivales con puntos parecidos. Eliminatoria: pasa quien gana cada mesa. Liguilla: todos contra todos.
contest-rounds = Rondas
contest-table-size = Jugadores por mesa
contest-table-size-help = Si el reparto no es exacto, algunas mesas son más pequeñas.
contest-title =
    { $format ->
        [final] Final
        [swiss] Torneo
        [knockout] Eliminatoria
       *[round-robin] Liguilla
    } de { $game }
contest-not-begun = A punto de empezar
contest-over = Terminado
contest-final = Final
contest-round = Ronda { $number }
contest-round-of = Ronda { $number } de { $of }
contest-table-ready = La mesa está lista para { $names }.
contest-go = Ir a la mesa
contest-your-rank =
    Puesto { $rank }, con { NUMBER($points, maximumFractionDigits: 2) } { $points ->
        [one] punto
       *[other] puntos
    }
contest-your-place = Puesto { $rank }
contest-still-in = Sigue en juego
contest-knocked-out = Fuera
contest-your-bye = Descanso en esta ronda: cuenta como victoria
contest-you-are-in = Juega la próxima ronda
contest-withdrawn = Baja
contest-keep-open = Deja abierta esta página: te llevará sola a tu mesa.
contest-run = Dirigir el torneo
contest-follow = Ver cómo va
contest-podium = Podio
contest-and-more = y { $more } más
contest-to-club = Página del club
contest-joined =
    { $count ->
        [0] Aún no se ha unido nadie
        [one] Se ha unido una persona
       *[other] Se han unido { $count }
    }
contest-table = Mesa { $number }
contest-bye = Descansa
contest-to-move = Le toca
contest-bot-plays = Juega un bot
contest-seated = { $here } de { $all } en la mesa
contest-stuck = { $minutes } minutos sin jugadas
contest-table-done = Terminada
contest-bracket = Cuadro
contest-through = Pasa de ronda
contest-points-how = Ganar da 1 punto y el último puesto, 0. Desempata la cifra pequeña: los puntos de los rivales.
contest-knockout-how = Pasa quien gana cada mesa. Si hay empate, pasa quien partía en mejor puesto.
contest-deal = Sortear la ronda { $number }
contest-tables-done =
    { $done } de { $all } { $all ->
        [one] mesa terminada
       *[other] mesas terminadas
    }
contest-start = Empezar sin quienes faltan
contest-enter-late =
    { $count ->
        [one] Inscribir a { $name }
       *[other] Inscribir a { $count } más
    }
contest-play-final = Jugar una final con los { $count } mejores
contest-more = Más
contest-end-table = Terminar la mesa { $number }
contest-end-round = Terminar la ronda
contest-end-why = El juego se detiene y se puntúa tal como está.
contest-finish = Que sea la última ronda
contest-finish-why = No habrá más rondas, y la clasificación tras esta será la definitiva.
contest-delete = Borrar el torneo
contest-delete-why = También se borran sus mesas sin terminar. Las partidas terminadas siguen en la clasificación del club.
contest-tap-member = Toca un miembro para inscribirlo, retirarlo o devolverle su lugar.
