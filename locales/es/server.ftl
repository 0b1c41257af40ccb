sits-down = { $name } se sienta.
is-in = { $name } se une.
is-back = { $name } ha vuelto.
moves-to-seat = { $name } pasa al asiento { $seat }.
leaves = { $name } se va.
several-notes = { JOIN($notes) }
nobody-left = { $note } No queda nadie para jugar.
is-now-host = Ahora { $name } dirige la mesa.
host-is-back = Ha vuelto quien dirige la mesa.
bot-sits-down = { $name }, un bot, se sienta.
bot-stands-in = Un bot sustituye a { $name }.
stands-in = { $name } sustituye a { $former }.
seat-given = El asiento de { $former } pasa a { $name }.
host-removes = Quien dirige la mesa expulsa a { $name }.
a-stand-in = suplente
options-changed = Cambian las opciones.
settings-changed = Cambian los ajustes.
game-begins = Empieza la partida.
host-pauses = La partida queda en pausa.
play-goes-on = Sigue la partida.
ended-scored = Se termina la partida y se puntúa tal como está.
ended-unscored = Se termina la partida sin resultado.
the-host = quien dirige la mesa
the-operator = quien administra el servidor
the-organiser = quien dirige el club
let-back-in = { $name } vuelve en otro dispositivo, con permiso de { $by }.
back-on-first-device = { $name } sigue aquí y recupera su asiento del otro dispositivo.
host-let-back-in = Quien dirige la mesa vuelve en otro dispositivo, con permiso de { $by }.
names = { $names }
time-is-up = Se acabó el tiempo: un bot juega por { $name }.
rematch-set-up = Se prepara la revancha.
nudges = { $name } avisa a { $names }.
former-player = Exparticipante
other-game-set-up = Se prepara otra partida.
kept-as-club = Este grupo ya es un club.
bot-of = Bot de { $name }
numbered-name = { $name } ({ $number })
you-were-removed = Quien dirige esta mesa te ha expulsado.
locked = Esta mesa está cerrada.
only-host-moves-others = Solo quien dirige la mesa puede mover a otra persona.
not-your-seat = Ese no es tu asiento.
full = No quedan asientos libres.
seat-taken = Alguien acaba de ocupar ese asiento.
seat-empty = Ahí no se sienta nadie.
started = La partida ya ha empezado.
no-such-seat = No hay asiento { $seat }: van del 0 al { $last }.
only-host = Solo quien dirige la mesa puede hacer eso.
not-started = La partida aún no ha empezado.
game-over = La partida ha terminado.
everyone-here = No falta nadie.
no-seat-to-opponent = Este juego tiene secretos, así que un asiento no puede pasar a un rival.
bot-cannot-leave = Un bot no puede irse a mitad de partida.
host-not-removable = No se puede expulsar a quien dirige la mesa, pero puede irse.
no-such-member = Esa persona no está en la mesa.
still-here = { $name } sigue aquí.
wrong-setting =
    El ajuste { $name } no es válido. { $name ->
        [pace] El ritmo es normal, fast o instant.
        [turn_seconds] El reloj de turno es de más de 0 segundos y hasta 31 días, o ninguno.
       *[other] Debe ser true o false.
    }
never-slow = { $game } es un juego de reflejos y no se puede jugar por días.
wrong-option = Opción { $problem }
no-such-setting = No hay ningún ajuste llamado «{ $name }».
wrong-seat-count = { $game } necesita de { $fewest } a { $most } asientos.
too-few = { $game } necesita { $fewest } o más en la mesa.
too-many-sitting = Hay más gente sentada. Libera antes un asiento.
paused = La partida está en pausa.
id-reused = Ese id ya se usó para otro mensaje.
not-by-yourself = Tiene que dejarte entrar otra persona.
only-insiders-answer = Solo quienes juegan o dirigen la mesa pueden responder.
host-decides = Decide quien dirige la mesa, que está aquí.
only-just-left = Acaba de irse y quizá esté recargando. Prueba en medio minuto.
only-just-back = Acabas de volver a entrar. Prueba en unos minutos.
have-a-place = Ya tienes un lugar en esta mesa.
not-finished = La partida aún no ha terminado.
takes-no-files = { $game } no admite archivos.
no-such-content-option = Opción { $option }: indica el id de un archivo subido o uno de estos: { JOIN($choices, separator: ", ") }.
chat-off = El chat de esta mesa está desactivado.
club-chat-off = El club ha desactivado el chat en todas sus mesas.
seats-are-dealt = Estos asientos los asignó el torneo y no se pueden cambiar.
ask-the-organiser = Pide a quien dirige el club que te devuelva tu lugar.
not-your-member = Ese miembro del club no está en este dispositivo.
too-many-for-game = En { $game } caben { $most } como máximo, así que alguien se quedaría sin jugar.
fault = Un error del juego ha detenido esta mesa. Todas las jugadas están a salvo.
name-before-chat = Escribe un nombre antes de chatear.
only-players-nudge = Solo quien juega puede avisar.
nudged-already = Ya has avisado. Podrás repetir una hora después.
slow-knock = En una partida por días lo decide quien dirige la mesa. Los demás pueden cuando ese asiento lleva una semana haciendo esperar, o un día después de que lo pida quien la dirige.
push-off = Quien administra este servidor ha desactivado los avisos. (GLOVEBOX_PUSH_ORIGINS)
push-origin = Este servidor no puede enviar a ese servicio de avisos. (GLOVEBOX_PUSH_ORIGINS)
push-keys = Las claves de la suscripción deben ser un punto P-256 y 16 bytes, en base64url.
no-such-device = Ese dispositivo no tiene sesión abierta.
only-insiders-rematch = Solo quienes juegan o dirigen la mesa pueden pedir la revancha.
rematch-taken-down = Quien administra este servidor ha borrado la revancha.
no-such-table = Aquí no hay ninguna mesa. Quizá se borró.
nothing-here = No hay nada en esta dirección.
wrong-method = Esta dirección no admite ese método.
cut-short = La petición llegó cortada.
wrong-parameter = { $name }: { $detail }.
host-header-too-long = La cabecera Host es demasiado larga para una dirección.
foreign-origin = Otro sitio no puede actuar aquí por ti. Si abriste tú esta página, el servidor está mal configurado, y su registro dice por qué.
not-json = No es JSON válido: { $detail }.
wrong-shape = { $detail }.
text-has-controls =
    { $what ->
        [name] Un nombre
       *[message] Un mensaje
    } no puede tener caracteres de control.
text-empty =
    { $what ->
        [name] Un nombre
       *[message] Un mensaje
    } no puede estar vacío.
name-first = Escribe antes tu nombre.
barred = Quien dirige esta mesa te ha cerrado el paso.
no-such-game = Ese juego no existe. Elige entre: { JOIN($games, separator: ", ") }.
no-such-language = Ese idioma no está. Elige entre: { JOIN($languages, separator: ", ") }.
no-practice = Este juego no tiene página de práctica.
metrics-token = Las métricas requieren el token bearer correcto.
passphrase = Para crear aquí una mesa o un club hace falta la contraseña correcta.
no-such-section = El informe no tiene esa sección.
correction-incomplete = Indica los puntos y un motivo para que conste.
only-insiders-share = Solo quienes juegan o dirigen la mesa pueden compartir un informe.
no-such-report = Ese informe no existe, o todavía no.
link-used = Este enlace ya se usó, venció o fue sustituido por otro.
seat-or-member = Indica un asiento o un miembro.
file-out-of-memory = El servidor se quedó sin memoria con ese archivo.
no-such-content = No hay nada incluido ni subido con ese nombre.
file-field = Envía el archivo como formulario multipart, en un campo llamado «file».
database-away = El servidor no llega ahora a su base de datos. Prueba en un momento.
no-such-code = Ninguna mesa ni club tiene ese código. Revísalo o pide el enlace: un código solo dura un día.
limit-waits = En una sesión pueden esperar hasta { $most } peticiones.
limit-table-connections = Esta mesa no admite más personas conectadas.
rate-wrong-codes-per-hour = El límite es de { $most } códigos erróneos por hora y dirección. Pide el enlace.
rate-all-wrong-codes-per-hour = Este servidor llegó a su límite de { $most } códigos erróneos en una hora. Pide el enlace.
limit-options = Las opciones de una mesa pueden ocupar hasta { $size }.
limit-steps = Una partida puede tener hasta { $most } jugadas. Quien dirige la mesa aún puede terminarla.
limit-changes = Los asientos y ajustes de una mesa se pueden cambiar hasta { $most } veces.
limit-chat = El chat de una mesa puede tener hasta { $most } líneas.
limit-unused-uploads = Este servidor ya guarda { $size } de archivos que ninguna mesa usa.
past-limit = { $limit } ({ $setting })
size-in-units = { $count } { $unit }
size-in-bytes = { $count } bytes
rate-requests-per-second = El límite es de { $most } peticiones por segundo y dirección. Prueba más tarde.
rate-address-messages-per-second = El límite es de { $most } mensajes por segundo y dirección. Prueba más tarde.
rate-changes-per-minute = El límite es de { $most } cambios en una mesa o club por minuto y dirección. Prueba más tarde.
rate-chat-per-minute = El límite es de { $most } líneas de chat por minuto y dirección. Prueba más tarde.
rate-guests-per-hour = El límite es de { $most } visitantes nuevos por hora y dirección. Prueba más tarde.
rate-tables-per-hour = El límite es de { $most } mesas nuevas por hora y dirección. Prueba más tarde.
rate-clubs-per-hour = El límite es de { $most } clubes y torneos nuevos por hora y dirección. Prueba más tarde.
rate-members-per-hour = El límite es de { $most } solicitudes de entrada a un club por hora y dirección. Prueba más tarde.
rate-dealt-tables-per-hour = El límite es de { $most } mesas de torneo por hora y dirección. Prueba más tarde.
rate-uploads-per-hour = El límite es de { $most } archivos nuevos por hora y dirección. Prueba más tarde.
rate-wrong-passwords-per-hour = El límite es de { $most } contraseñas erróneas por hora y dirección. Prueba más tarde.
limit-connections = El límite es de { $most } conexiones a la vez por dirección.
limit-downloads = El límite es de { $most } descargas y subidas a la vez por dirección.
limit-nesting = El JSON puede tener hasta { $most } niveles.
limit-body = Eso supera el límite de { $size }.
limit-text =
    { $what ->
        [name] Un nombre
       *[message] Un mensaje
    } puede tener hasta { $most } caracteres.
limit-file-seconds = Ese archivo tardó más de { $most } segundos.
limit-file = Un archivo puede ocupar hasta { $size }.
rate-messages-per-second = Más despacio: el límite es de { $most } mensajes por segundo.
asked-for-hint = { $name } pide una pista, así que esta partida no cuenta para el nivel ni para el reto contra los bots.
dice-are-fixed = Es una partida guiada. Sus dados están preparados, así que no hay registro que comprobar.
