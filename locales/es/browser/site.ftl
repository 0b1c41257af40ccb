made-up-names = Nutria Veloz, Zorro Feliz, Tejón Audaz, Liebre Fugaz, Pingüino Alegre, Alce Turbo, Iguana Ágil, Panda Valiente, Pingüino Veloz, Iguana Feliz, Alce Audaz, Panda Fugaz, Nutria Alegre, Tejón Turbo, Zorro Ágil, Liebre Valiente
other-device = Seguir en otro dispositivo
other-device-how =
    Abre esto en tu otro dispositivo. Sirve una vez, durante { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }.
link-this-computer = El enlace solo funciona en este equipo. Para invitar a un teléfono, abre Glovebox con la dirección de red de este equipo.
link-this-network = El enlace solo funciona en esta red, como el wifi de tu casa.
other-device-warning = No lo compartas: quien lo abra jugará en tu nombre.
link-as-qr = El enlace como código QR
continue-gives-up =
    Este navegador ya juega como { $name } en { $tables } { $tables ->
        [one] mesa
       *[other] mesas
    }. Si el enlace es de otra persona, al seguir lo perderás aquí.
alerts-here = Avisarme en este dispositivo
alerts-need-https = Los navegadores solo permiten avisos en direcciones que empiezan por https, y esta no lo hace. Quien administra el servidor puede cambiarlo. Mientras, la página de inicio muestra dónde te toca.
alerts-need-install = En un iPhone o iPad, los avisos necesitan Glovebox en la pantalla de inicio.
alerts-show-how = Ver cómo
alerts-unsupported = Este navegador no puede mostrar avisos. Suele pasar en ventanas privadas o dentro de una app de chat.
alerts-blocked = Tu navegador ha bloqueado los avisos de este sitio. Puedes permitirlos en sus ajustes.
alerts-not-allowed = No habrá avisos hasta que los permitas cuando el navegador pregunte.
alerts-only-while-open = No hay conexión con un servicio de avisos, así que solo llegarán con la mesa abierta en una pestaña.
key-why = Solo este navegador sabe que estas partidas son tuyas. Con una llave las recuperas en cualquier dispositivo, aunque este las olvide.
key-exists = Tienes una llave. Si la pierdes o alguien la ve, crea otra: la anterior dejará de servir.
key-make = Crear mi llave
key-replace = Crear otra llave
key-how = Esta es tu llave. Guárdala ya en un lugar seguro: solo se muestra una vez.
key-label = Tu llave de Glovebox
key-copy = Copiar
key-copied = Copiada.
key-send = Enviármela
key-save-picture = Guardar la imagen
create-guest = Visitante
create-you = Tú
create-when = Cuándo
create-now = Ahora
create-slow = Por días
create-turns = Cada cual juega cuando puede. Con { $players } personas, una partida dura unos { $turns } turnos en total.
create-slow-help = Cada cual juega cuando puede.
create-seats = Asientos
create-seats-help = Los que sigan vacíos al empezar se quitan.
create-watch = Solo voy a mirar
create-watch-help = Sigues dirigiendo la mesa.
form-type-number =
    { $whole ->
        [yes] Escribe un número entero
       *[no] Escribe un número
    }{ $bounds ->
        [both] { " " }de { $min } a { $max }
        [min] { " " }desde { $min }
        [max] { " " }hasta { $max }
       *[none] { "" }
    }.
form-others-later = Lo de los demás se ajusta en Opciones, cuando se sienten.
form-more-options = Más opciones
setting-pace = Ritmo
setting-pace-help = Cuánto espera la mesa en las cuentas atrás, al revelar algo y con los bots.
setting-pace-normal = Normal
setting-pace-fast = Rápido
setting-pace-instant = Al instante
setting-slow = Jugar por días
setting-slow-help = No hace falta coincidir a la misma hora.
setting-auto-start = Empezar al llenarse
setting-auto-start-help = La partida empieza en cuanto se ocupan todos los asientos.
setting-clock = Tiempo por turno
setting-clock-help = Si se acaba, juega un bot.
setting-no-clock = Sin reloj
setting-hints = Pistas para todos
setting-hints-help = Contra bots siempre las hay. Una partida con pistas no cuenta para el nivel.
setting-chat = Chat
setting-chat-help = Desactívalo si juegan niños.
setting-spectators = Público
setting-spectators-help = Cualquiera con el enlace puede mirar.
setting-listed = Mostrar en la portada
setting-listed-help = Cualquiera que abra este sitio puede encontrar la mesa.
setting-locked = Cerrar la mesa
setting-locked-help = Nadie más puede sentarse.
setting-wait = Esperar a todos
setting-wait-help = La partida se detiene mientras falte alguien.
