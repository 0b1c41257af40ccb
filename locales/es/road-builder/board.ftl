tip-lay = ¡Construyes tú! Pon carretera delante del coche. Cada loseta es un punto.
tip-roll = ¡Llevas el coche! Sal de la carretera cuanto antes.
tip-drive = Toca una marca y luego Avanzar. ¡Una bandera te saca de la carretera!
tip-tunnel = Paraste en un túnel y sales por otro. Elige uno cerca de una salida.
tile-kind =
    { $kind ->
        [straight] recta
        [straight_tunnel] recta con túnel
        [curve] curva
        [curve_tunnel] curva con túnel
        [tee] bifurcación
       *[crossroads] encrucijada
    }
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
space-on-tile =
    { $part ->
        [north] el extremo norte
        [east] el extremo este
        [south] el extremo sur
        [west] el extremo oeste
       *[middle] el centro
    } de { $bearing ->
        [start] la loseta inicial
       *[other] la loseta en { cell }
    }
next-builder = Ahora construye { $side }. Prepárate…
pick-tile = Elige una loseta.
pick-tile-first = Elige antes una de tus losetas.
pick-new-tile = Ninguna encajaba: aquí tienes otras. Elige una.
tile-fits-nowhere = Esa no encaja: la carretera debe unirse con carretera.
tap-a-site = Toca un hueco amarillo.
turn-then-lay = Gírala y ponla.
fits-one-way = Solo encaja así. ¿La pones?
site-blocked =
    { $by ->
        [first_tile] La primera va a la izquierda o a la derecha de la loseta inicial.
       *[grass] Ahí no cabe ninguna: tocaría hierba.
    }
roads-must-meet = Ahí debe unirse carretera con carretera. Prueba otra.
not-a-road-end = Las losetas van en un extremo de la carretera.
head-for-a-tile =
    Avanza { $roll } { $roll ->
        [one] casilla
       *[other] casillas
    }. Visita otra loseta antes de salir.
drive-exactly =
    Debes avanzar justo { $roll } { $roll ->
        [one] casilla
       *[other] casillas
    }. Toca una marca.
car-in-the-way = Hay un coche en medio, así que lo pasas.
into-tunnel = Paras en un túnel y sales por otro.
drive-off = ¡Sal de la carretera!
no-free-tunnel = No hay otro túnel libre: te quedas en este.
road-map = La carretera
road-zoom-out = Alejar
road-zoom-in = Acercar
whole-road = Ver toda la carretera
tiles-laid =
    { $number } { $count ->
        [one] loseta
       *[other] losetas
    }
place-at = Poner en { cell }
turn-at = Girar la loseta en { cell }
move-on-trial = ¿{ $move }?
tiles-of = Losetas de { $name }
face-down = { $count } boca abajo
face-down-revealed = { $count } boca abajo; sigue una { tile-kind }
pick-kind = Elegir la { tile-kind }
pick-misfit = Elegir la { tile-kind } (no encaja)
turn-tile = Girar
finish-move =
    { $phase ->
        [lay] Poner
        [roll] Tirar
        [drive] Avanzar
       *[tunnel] Salir
    }
someone-builds = { $name } construye
someone-drives = { $name } conduce
role-building = Construye
role-driving = Conduce
round-heading = Ronda
round-of-rounds = { $round } de { $rounds }
open-pad = Abrir el marcador
score-pad = Marcador
pad-builder = Construye
pad-builds = Obras
pad-total = Total
round-ending =
    { $ending ->
        [trapped] ¡Coche atrapado!
        [all_laid] ¡Todas puestas!
        [stuck] Ya no encaja ninguna.
       *[escaped] ¡Se escapó!
    }
road-points =
    { $count } { $count ->
        [one] punto
       *[other] puntos
    }
why-tied = Cada loseta puesta es un punto, y el empate se comparte.
why-unfinished =
    Gana quien tiene más puntos, contando { $count } { $count ->
        [one] loseta
       *[other] losetas
    } de la ronda sin terminar.
why-most-points = Cada loseta es un punto, y una trampa, 20. Gana quien suma más. Su mejor obra valió { $best }.
position-round = Ronda { $round } de { $rounds }.
position-scores = Puntos: { JOIN($scores, separator: ", ") }.
position-score = { $side } { $points }
position-builder =
    { $name } construye. En la mano: { $count ->
        [0] nada
       *[other] { JOIN($tiles, separator: ", ") }
    }, y { $hidden } boca abajo.
position-car =
    El coche de { $names } está { $status ->
        [waiting] esperando para salir
        [off] fuera de la carretera
       *[other] en { space-on-tile }
    }.
position-exits =
    Salidas: { $count ->
        [0] ninguna
       *[other] { JOIN($exits, separator: "; ") }
    }.
position-start = Las posiciones se cuentan en losetas desde la inicial, que va este-sur-oeste y tiene un túnel.
position-tile = En { cell }, una { tile-kind } va { JOIN($ways, separator: "-") }.
