page-title = { $page } · Glovebox
footer = Glovebox es software libre, sin relación con las editoriales de estos juegos descatalogados. Los nombres son de sus titulares; los textos y dibujos son nuestros.
language = Idioma
language-note = Las traducciones las hizo un modelo de IA. Para corregir una, avisa a quien administra este servidor: su manual explica cómo.
app-description = Juegos de mesa sobre ruedas para amigos y familias.
facts-players = { $least }–{ $most } jugadores
facts-minutes = { $minutes } minutos
facts-age = { $age }+ años
players-names = { JOIN($names, separator: ", ") }
home-description = Juegos de mesa sobre ruedas para amigos y familias. Comparte un enlace y a jugar.
home-welcome = Juegos sobre ruedas para toda la familia. Elige uno, comparte el enlace y ¡en marcha!
home-your-tables = Tus mesas
home-open-tables = Mesas abiertas
home-finished = Tus partidas terminadas
home-open-count =
    { $count ->
        [one] { $count } mesa abierta
       *[other] { $count } mesas abiertas
    }
pick-a-game = Elige un juego
play-with-friends = Jugar con amigos
play-now = Jugar ya contra un bot
how-to-play = Cómo se juega
home-you-are = Juegas como <strong>{ $name }</strong>.
home-other-device = Seguir en otro dispositivo
home-have-key = Tengo la llave de mis partidas
listed-nobody = Nadie aún
listed-your-turn = Te toca
listed-finished = Terminada
listed-playing = En juego
listed-watch = Mirar
listed-free-seats =
    { $count ->
        [one] { $count } asiento libre
       *[other] { $count } asientos libres
    }
listed-about-to-start = A punto de empezar
me-title = Avisos, llave y dispositivos
me-alerts = Avisos
me-key = Guardar mis partidas
me-devices = Tus dispositivos
me-forget = Olvidarme…
me-nobody = Este navegador aún no ha jugado aquí.
install-title = Añade Glovebox a tu pantalla de inicio
install-why = Un iPhone o iPad solo muestra avisos de los sitios que están en su pantalla de inicio. Tus partidas van contigo.
install-share = Sin salir de esta página, toca el botón <strong>Compartir</strong> del navegador.
install-add = Elige <strong>Añadir a pantalla de inicio</strong>.
install-open = Abre Glovebox desde allí antes de diez minutos y activa los avisos.
offline-title = Sin conexión
offline-lead = Ahora no hay conexión con Glovebox. Tus partidas están a salvo y te esperan donde las dejaste.
play-game = Jugar a { $game }
create-your-name = Tu nombre
create-passphrase = Contraseña
create-passphrase-help = La sabe quien administra este servidor. Tus invitados no la necesitan.
create-more-options = Más opciones
create-submit = Crear la mesa
create-needs-scripts = Glovebox necesita JavaScript para preparar una mesa.
rules-title = Cómo se juega a { $game }
rules-play = Jugar
rules-practise = Practicar a solas
editor-title = { $game }: el editor
editor-needs-scripts = El editor necesita JavaScript.
practice-title = Practica { $game }
table-invitation = Ven a jugar a { $game }
table-all-games = Todos los juegos
table-players = Jugadores
table-needs-scripts = La mesa necesita JavaScript.
table-board = El tablero
table-result = El resultado
table-loading = Poniendo la mesa…
table-clock = Tiempo para esta jugada
table-replay = Repetición
table-panel = Jugadas, chat y reglas
table-moves = Jugadas
table-chat = Chat
table-chat-empty = Nadie ha dicho nada todavía.
table-chat-held = Quienes juegan verán lo que digas al acabar la partida.
table-announcements = Anuncios
back-to-table = Volver a la mesa
report-print = Imprimir
report-download = Descargar CSV
dice-title = Los dados de esta partida de { $game }
dice-question = ¿Fueron limpios los dados?
dice-check = La comprobación
dice-fetching = Cargando la partida…
dice-progress = Sorteos comprobados
dice-odds = Las tiradas y su probabilidad
dice-odds-help = Cada barra indica cuántas veces salió ese resultado. Con dados limpios acaba dentro del margen unas 19 veces de cada 20, así que unas pocas barras fuera son pura suerte.
dice-how = Cómo funciona
dice-how-seal = Antes de que nadie se sentara, el servidor eligió un número secreto y mostró a todos su <strong>sello</strong>. Ningún otro número encaja con ese sello.
dice-how-lucky-number = El navegador de cada participante añadió su propio <strong>número de la suerte</strong>, que el servidor no podía saber de antemano.
dice-how-rolls = Cada tirada y cada mezcla salen de esos números. Tras la partida se revela el secreto y esta página lo calcula todo de nuevo.
dice-proves = Qué demuestra
dice-proves-fixed = Si se usó tu número de la suerte, los dados quedaron fijados antes de la primera jugada y el servidor no los eligió.
dice-limits = Qué no demuestra
dice-limits-peeking = Quien administra el servidor pudo mirar los dados por adelantado.
dice-limits-bots = No dice nada de lo que decidieron los bots ni de la rapidez de cada cual.
dice-limits-page = Esta página viene del mismo servidor. Para no depender de nadie, descarga el registro y compruébalo en otro equipo con <code>glovebox verify</code>, que también comprueba que cada jugada cumple las reglas.
dice-download = Descargar el registro
continue-title = Seguir en este dispositivo
continue-lead = Tu nombre y tus asientos van contigo.
continue-paste = Tu llave
continue-paste-help = Pega entero el enlace que guardaste. Si llegaste por un enlace, le falta una parte.
continue-here = Seguir aquí
continue-not-now = Ahora no
error-not-found = Calle sin salida
error-other = Carretera cortada
error-check-link = Si te enviaron este enlace, comprueba que llegó entero o pide otro.
admin = Administración
admin-password = Contraseña
admin-password-help = Para quien administra este servidor. Para jugar no hace falta.
admin-sign-in = Entrar
admin-wrong-password = Esa no es la contraseña.
admin-sign-in-first = Inicia sesión primero. No se cambió nada.
admin-refused = No se cambió nada
admin-back = Volver a las mesas
admin-sign-out = Salir
admin-tables = Mesas
admin-search = Nombre, enlace o código
admin-find = Buscar
admin-show = Mostrar
admin-show-all = Todas ({ $count })
admin-show-status = { $status } ({ $count })
admin-status-waiting = En espera
admin-status-playing = En juego
admin-status-finished = Terminadas
admin-no-match = Ninguna mesa coincide.
admin-no-tables = No hay mesas.
admin-nobody = Nadie se ha sentado.
admin-code = Código <code>{ $code }</code>
admin-changed-now = cambió hace un momento
admin-changed-minute =
    cambió hace { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
admin-changed-hour =
    cambió hace { $count } { $count ->
        [one] hora
       *[other] horas
    }
admin-changed-day =
    cambió hace { $count } { $count ->
        [one] día
       *[other] días
    }
admin-knock = Alguien pide seguir como { $name }. Su pantalla muestra el código <span translate="no">{ $code }</span>.
admin-the-host = quien dirige la mesa
admin-let-in = Dejar entrar
admin-end = Terminar…
admin-end-warning = La partida acaba sin que gane nadie. Se guarda la repetición.
admin-end-confirm = Sí, terminarla
admin-delete = Borrar…
admin-delete-warning = La mesa, sus jugadas y su chat se borran para siempre.
admin-delete-confirm = Sí, borrarla
admin-pages = Páginas
admin-newer = Más nuevas
admin-older = Más antiguas
home-have-code = Tengo un código
join-title = Unirse a una mesa
join-code = El código de su sala de espera
join-go = Unirme
start-too-old = Este navegador es demasiado antiguo para Glovebox. Hace falta Safari 16.4, o Chrome, Edge o Firefox de 2023 en adelante.
start-failed = Parte de esta página no se cargó.
start-again = Reintentar
home-clubs = Clubes
home-your-clubs = Tus clubes
club-description = Un club es un enlace permanente para una familia, un grupo de amigos o una clase. Guarda las mesas, las victorias y los torneos.
club-start = Crear un club
club-its-name = Nombre del club
club-name-example = Pilotos de domingo
club-create = Crear el club
club-needs-scripts = Las páginas de un club necesitan JavaScript.
club-reconnecting = Reconectando…
club-tournament = Torneo de { $game }
club-create-tournament = Crear el torneo
club-back-title = ¡Hola de nuevo!
club-back-lead = Quien dirige tu club te ha devuelto tu lugar. Pasa a este dispositivo, con tus resultados y tus asientos.
club-back-go = Ocupar mi lugar
admin-search-clubs = Nombre, enlace o código de un club
admin-club-locked = Cerrado
admin-club-members =
    { $count ->
        [one] un miembro
       *[other] { $count } miembros
    }
admin-delete-club-warning = El club se borra para siempre, con sus miembros, resultados, torneos y mesas.
admin-no-clubs = No se encontró ningún club.
rules-learn = Aprender jugando
ladder-title = Tú contra los bots
ladder-choose = Nivel del bot en { $game }
ladder-level =
    { $level ->
        [easy] Fácil
        [normal] Normal
       *[hard] Difícil
    }
ladder-record =
    { $played ->
        [0] Sin probar
       *[other] Ganadas: { $won } de { $played }
    }
ladder-streak = Más victorias seguidas: { $wins }.
ladder-quickest =
    Victoria más rápida en el nivel { ladder-level }: { $days ->
        [0] { $minutes } min { $seconds } s
        [one] { $days } día
       *[other] { $days } días
    }.
