name = Road Builder
tagline = Construye la carretera antes de que se te escapen.
team-sun = Equipo Sol
team-moon = Equipo Luna
option-mode = Modo de juego
option-mode-help = El duelo es para 2; los equipos, para 4; uno contra todos, para 3 o 4.
mode-auto = Según cuántos jueguen
mode-duel = Duelo
mode-teams = Equipos
mode-one-against-all = Uno contra todos
option-rounds = Obras por bando
option-rounds-help = Déjalo vacío para las 4 habituales, o 3 en uno contra todos.
option-grass = La hierba puede tocar hierba
option-grass-help = Las losetas también pueden ir juntas sin carretera entre ellas. Ayuda a quien construye.
option-orders = Piloto automático
option-orders-help = En una partida por días, el coche puede ir solo a la salida más cercana hasta que acabe la ronda.
wrong-players = «{ $mode }» es para { OR($needed) } personas, y en esta mesa hay { $players }. Cambia los jugadores o el modo de juego.
way-north = norte
way-east = este
way-south = sur
way-west = oeste
cell =
    { $bearing ->
        [north] { $down } norte
        [north-east] { $across } este { $down } norte
        [east] { $across } este
        [south-east] { $across } este { $down } sur
        [south] { $down } sur
        [south-west] { $across } oeste { $down } sur
        [west] { $across } oeste
       *[north-west] { $across } oeste { $down } norte
    }
the-tile =
    { $bearing ->
        [start] la loseta inicial
       *[other] la loseta en { cell }
    }
new-tile =
    una { $kind ->
        [straight] recta
        [straight_tunnel] recta con túnel
        [curve] curva
        [curve_tunnel] curva con túnel
        [tee] bifurcación
       *[crossroads] encrucijada
    } en { cell }, que va { JOIN($ways, separator: "-") }
destination =
    { $to ->
        [off] fuera de la carretera por la salida { compass } de { the-tile }
        [tunnel] hasta el túnel de { the-tile }
        [start] hasta la casilla START
        [end] hasta el extremo { compass } de { the-tile }
       *[middle] hasta el centro de { the-tile }
    }
compass =
    { $side ->
        [north] norte
        [east] este
        [south] sur
       *[west] oeste
    }
ask-lay = Pon una loseta.
doing-lay = construye
choice-lay = Poner { new-tile }
ask-roll = Tira el dado.
doing-roll = va a tirar
choice-roll = Tirar el dado
ask-drive =
    Avanza { $roll } { $roll ->
        [one] casilla
       *[other] casillas
    }.
doing-drive = conduce
choice-drive = Avanzar { destination }
ask-tunnel = Elige un túnel.
doing-tunnel = está en un túnel
choice-tunnel = Salir en { the-tile }
ask-order = Tu coche puede ir solo a la salida más cercana hasta que acabe esta ronda.
doing-order = puede soltar el volante
choice-order =
    { $on ->
        [yes] Piloto automático
       *[no] Tomar el volante
    }
round-began = Ronda { $round } de { $rounds }: construye { $builder }.
laid = { $name } pone { new-tile }.
redrew = No encaja ninguna loseta a la vista, así que { $name } roba otras.
passed = A { $name } no le encaja ninguna loseta, así que construye { $partner }.
rolled = { $name } saca un { $roll }.
drove = { $name } avanza { destination }.
bumped = { $name } encuentra un coche en medio y sigue { destination }.
tunnelled = { $name } sale por el túnel de { the-tile }.
ordered =
    { $on ->
        [yes] { $name } deja que el coche vaya solo a la salida más cercana hasta el final de la ronda.
       *[no] { $name } vuelve a tomar el volante.
    }
round-ended =
    { $ending ->
        [trapped] Todas las salidas están cerradas: ¡coche atrapado!
        [all_laid] ¡Todas las losetas están puestas!
        [stuck] Ya no encaja ninguna loseta.
       *[escaped] No quedan coches en la carretera.
    } { $builder } suma { $points }.
