ordinal = { $place }.º
cause =
    { $code ->
        [brakes] frenos
        [cooling] refrigeración
        [electrical] electricidad
        [engine] motor
        [fuel_pump] bomba de combustible
        [handling] estabilidad
        [oil] aceite
        [rear_end] eje trasero
        [steering] dirección
        [transmission] transmisión
        [wheel_bearing] rodamiento
       *[other] { $cause }
    }
cause-crash = choque
sentences = { JOIN($parts) }
facts = { JOIN($parts, separator: ", ") }
track-type =
    { $type ->
        [superspeedway] Superóvalo
        [speedway] Óvalo
        [short] Óvalo corto
       *[road] Circuito mixto
    }
crew-rating = Mecánicos { $rating }
points =
    { $count ->
        [one] { $count } punto
       *[other] { NUMBER($count, useGrouping: 0) } puntos
    }
stops-to-make =
    { $count } { $count ->
        [one] parada pendiente
       *[other] paradas pendientes
    }
behind = a { NUMBER($gap, useGrouping: 0) } pts
tip-draft = Toca un piloto para ver su carta y ficharlo. Más estrellas, mejores tiradas.
tip-borrow = Tu piloto no corre esta vez. Pide otro prestado: sus puntos son tuyos por una carrera.
tip-charge = Atacar puede dar puestos, pero trae muchos más problemas.
tip-pit = Las ruedas gastadas cuestan 2 puntos por turno. Parar justo tras un choque da 5.
tip-ready = Abre Puntos para ver la clasificación o repetir la carrera.
prompt-step = Toca Paso para un turno, o Seguir.
prompt-held = La carrera está en pausa.
prompt-skipping = Saltando…
prompt-flag = ¡Bandera a cuadros!
prompt-racing = ¡En carrera! Toca un piloto para ver su tirada.
prompt-start = ¡Motores en marcha!
fact-car = { $place }, { $driver }, coche { $number }
fact-owner = del equipo de { $name }
fact-out = fuera: { $cause }
fact-up =
    sube { $count } { $count ->
        [one] puesto
       *[other] puestos
    }
fact-down =
    baja { $count } { $count ->
        [one] puesto
       *[other] puestos
    }
describe-team =
    { $name } tiene a { $drivers }, y { $count ->
        [one] { $count } punto
       *[other] { NUMBER($count, useGrouping: 0) } puntos
    }.
describe-race = { $event } en { $track }. { $progress }.
describe-car = { $facts }.
describe-running =
    { $count } { $count ->
        [one] coche
       *[other] coches
    } en carrera.
progress-series = { $count } carreras
progress-draft = Los fichajes
progress-finished = Terminada
progress-grid = En la parrilla
progress-turn = Turno { $turn } de { $turns }
booth-series = Tus pilotos son tuyos toda la serie.
booth-winner = ¡{ $driver } gana { $event } tras salir del puesto { $place }!
booth-front-row = { $driver } sale en la pole, junto a { $other }.
booth-pole = { $driver } sale en la pole.
booth-length =
    Por delante, { $turns } { $turns ->
        [one] turno
       *[other] turnos
    } y { $stops } { $stops ->
        [one] parada
       *[other] paradas
    }.
camera-to-own = Siguiendo al coche { $number }, { $driver }. Seguir a { $next }
camera-to-leader = Siguiendo al coche { $number }, { $driver }. Seguir al líder
sign-race = Carrera { $number }: { $event }
sign-replay = Repetición: { $event }
track-label = { $type }: { $track }. { $progress }.
sign-progress = { $progress } · { $news }
sign-crash = ¡Choque!
sign-last-turn = Queda 1
sign-pit-stops = A boxes
dock-crew = Boxes
dock-laps = Vueltas
dock-charts = Tablas
dock-results = Puntos
your-crew = Tus mecánicos
fetching-results = Cargando los resultados…
full-results = Resultados completos
dock-play = Seguir
dock-hold = Pausa
dock-step = Paso
dock-start = Empezar
dock-skip = Saltar
skip-title = Saltar adelante
skip-help = El salto espera si algún equipo tiene que decidir algo.
crew-help = Si los dejas, tus mecánicos paran con los demás y atacan siempre que pueden.
crew-orders = Órdenes por adelantado
crew-orders-help = Tus mecánicos las siguen en cada carrera, así nadie tiene que esperarte. Tus rivales no las ven.
prompt-race-day = Próxima carrera: { $when }
crew-offer-for = { $name }: { $offer }
dock-back = Atrás
dock-live = En vivo
back-to-live = Ver en vivo
chart-tag =
    { $chart ->
        [pit] Boxes
        [charge] Ataca
       *[coast] Conserva
    }
head-points = Pts
head-stops = Par.
head-driver = Piloto
head-dice = Dados
head-gap = Dif.
head-grid = Sale
head-card = Carta
head-average = Media
head-crew = Mec.
tag-out = Fuera
tag-part-time = Parcial
fact-part-time = temporada parcial
running-order-label = Orden de carrera. Usa las flechas para subir y bajar.
drivers-label = Pilotos. Usa las flechas para subir y bajar.
fact-driver = { $driver }, coche { $number }, { $stars } de 5 estrellas, mecánicos { $crew }
fact-start = sale en el puesto { $place }
lap-chart = Vuelta a vuelta
lap-grid = Salida
lap-story = { $driver }, del { $start } al { $place }
lap-chart-label = Puestos por turno: { JOIN($cars, separator: "; ") }.
own-call =
    { $call ->
        [pit] Parará
        [charge] Atacará
       *[card] Sigue
    }
own-cars = Tus coches
own-leading = En cabeza
teams = Equipos
call-cheap-stop = Barata con bandera amarilla
call-tyres-worn = ¡Ruedas gastadas!
own-out = Fuera: { $cause }
picks-left =
    { $count ->
        [one] Queda { $count } fichaje
       *[other] Quedan { $count } fichajes
    }
call-tyres-left =
    Ruedas: { $count ->
        [one] queda { $count } turno
       *[other] quedan { $count } turnos
    }
call-odds = Media { $mean } · { $trouble } % de riesgo
outcome-mech = AVERÍA
outcome-crash = CHOQUE
outcome-out = FUERA
outcome-continues = Sigue
line-rolled = Salió:
event-size =
    { NUMBER($laps, useGrouping: 0) } vueltas, { NUMBER($miles, useGrouping: 0) } millas, { $stops } { $stops ->
        [one] parada
       *[other] paradas
    }
event-ranges = Choque { $crash } · Avería { $mech }
chart-bonuses = Liderar tras algún turno suma { NUMBER($led, useGrouping: 0) }; liderar más que nadie, { NUMBER($most, useGrouping: 0) } más.
event-title = { $event } en { $track } · { $type }
chart-qualifying = Clasificatoria
chart-grid = Parrilla de salida
chart-pit = Parada en boxes
chart-mech = Problema mecánico
chart-crash = Choque
chart-failure = Avería
chart-what-broke = Qué se rompió
chart-charge = Atacar
chart-coast = Conservar
chart-any-crew = Todos
chart-points = Puntos de campeonato
qualifying-rating = Nivel { $rating }
card-make = { $make } · Mecánicos { $rating }
card-place =
    { $place }, con { NUMBER($count, useGrouping: 0) } { $count ->
        [one] punto
       *[other] puntos
    }
card-start = Salida: { $place }
card-column =
    { $type }
    Clasifica { $rating }
card-draft = Fichar a { $driver }
card-borrow = Pedir a { $driver }
rolled = Sacó { $dice }
roll-qualifying = Clasificatoria, columna { $rating }: { $result }
roll-tie = Para desempatar
card-out = Fuera en el turno { $turn }: { $cause }.
roll-where =
    { $chart ->
        [pit] En la tabla de boxes
        [charge] En la tabla de ataque
        [coast] En la tabla de conservar
       *[card] En la carta
    }
roll-result = { $where }: { $result }
roll-under-caution = { $where }: { $result }, y { $extra } por parar con bandera amarilla
roll-on-worn-tyres = { $where }: { $result }, y { $extra } por ruedas gastadas
roll-outside = Fuera del rango del circuito, { $range }: no pasa nada
roll-inside = Dentro del rango del circuito, { $range }
roll-trouble = En la tabla de problemas, mecánicos { $crew }: { $fate }
roll-failure = En la tabla de averías: { $cause }
card-pit-column =
    Parada
    Mecánicos { $crew }
card-charge-column =
    Ataque
    Mecánicos { $crew }
sheets-print = Imprimir
watch-again = Ver otra vez
no-race-yet = Aún no ha empezado ninguna carrera.
sheets-races = Carreras
sheets-download =
    CSV { $section ->
        [owners] de equipos
        [drivers] de pilotos
        [provisional] provisional
        [scoresheet] de turnos
       *[results] de resultados
    }
sheets-real-year = Tu año frente al real
league-share = Compartir la clasificación
league-share-help = El enlace muestra esta clasificación al día. No lleva a la mesa.
league-get-link = Obtener el enlace
league-link = Enlace a la clasificación
league-copy = Copiar
league-copied = Copiado.
league-unshare = Dejar de compartir
league-correct = Sanción o corrección
league-owner = Equipo
league-points = Puntos
league-reason = Motivo
league-reason-help = Lo ven todos y queda registrado.
league-take = Quitar
league-give = Dar
league-correction = { $name }, { $points }: { $reason }
league-new-owner = Nuevo equipo
league-admit-help = Entre carreras puede unirse quien haya abierto el enlace de la mesa y dado un nombre. Ficha entre los pilotos que quedan y empieza sin puntos.
league-admit = Admitir a { $name }
league-replace-help = Para dar a otra persona el equipo y los puntos de alguien ausente, abre Personas en el menú.
next-season = Otra temporada
verdict-champion = ¡{ $driver } gana el campeonato!
verdict-race-winner = ¡{ $driver } gana la carrera!
verdict-not-started = La carrera no había empezado, así que nadie puntuó.
honours-drafted = Fichajes
honours-top = Mejor piloto: { $driver }
honours-champion = Gana el campeonato: { $driver }
honours-winner = Gana la carrera: { $driver }
verdict-most-points = Gana el equipo con más puntos.
verdict-level = También empataron en puestos.
verdict-tie-broken = Desempató el mejor puesto.
verdict-places = Puestos de sus coches: { $places }.
verdict-lone-owner = A solas, ganas si uno de tus pilotos queda en cabeza.
verdict-behind =
    { $driver } quedó a { $count ->
        [one] { $count } punto
       *[other] { NUMBER($count, useGrouping: 0) } puntos
    }.
verdict-top = { $driver } quedó en cabeza.
verdict-top-by =
    { $driver } quedó en cabeza, por { $count ->
        [one] { $count } punto
       *[other] { NUMBER($count, useGrouping: 0) } puntos
    }.
verdict-top-on-finish = { $driver } quedó en cabeza, por su mejor puesto.
verdict-race-cut = La carrera cuenta tal como estaba tras el turno { $turn }.
verdict-series-cut = La carrera { $number } cuenta tal como estaba tras el turno { $turn }.
season-field = Temporada
season-not-fetched = No se pudo cargar la temporada. Prueba en un momento.
season-shipped =
    { $id ->
        [modern] Moderna
        [seventies] Años 70
       *[other] { $id }
    }
season-edited = { $season } (editada)
season-with-one = { $season } con { $driver }
season-with-several = { $season } con { $driver } y más
season-newest = { $season } (la más nueva)
season-version = { $season } (versión { $version })
season-editor = Editar, renombrar o quitar temporadas
season-size = { $drivers } pilotos inventados, { $events } carreras.
races-length = Cuánto correr
races-one = Una carrera
races-several = Varias
races-all = Temporada
races-count = Número de carreras
races-event = Carrera
races-first = Empezando por
races-by-lot = Que elijan los dados
races-opener = La primera de la temporada
races-lost = Esta temporada no tiene { $event }.
races-cut =
    Desde ahí, la temporada solo tiene { $count } { $count ->
        [one] carrera
       *[other] carreras
    }.
races-listed = { $number }. { $event }, { $track }
entries-grade-choice =
    { $grade ->
        [A] A: estrella
        [B] B: aspirante
        [C] C: del montón
        [D] D: sorpresa
       *[E] E: milagro
    }
entries-yours = Tus pilotos
entries-join = Se suman a los demás
entries-replace = Sustituyen a los demás
entries-added = Pilotos añadidos
entries-who = Quién intenta clasificarse
entries-all = Marcar todos
entries-none = Ninguno
entries-season = Los pilotos de la temporada
entries-name = Añadir piloto
entries-grade = Categoría
entries-add = Añadir
entries-count =
    Inscritos: { $count } { $count ->
        [one] piloto
       *[other] pilotos
    }
entries-graded = Categoría { $grade }
entries-remove = Quitar a { $driver }
entries-empty = Marca al menos un piloto en la lista de inscritos.
upload-title = Trae tu temporada
upload-real-help = Corre un año real: sube sus resultados, con una fila por piloto y carrera.
upload-help = O edita una plantilla y tráela entera, o cualquiera de sus hojas.
upload-progress = Leyendo el archivo
upload-which =
    { $name ->
        [series] Serie
       *[year] Año
    }
upload-choose = Elige…
upload-guesses = Corrige los tipos de circuito supuestos:
upload-drivers = Sus pilotos
upload-base = Lo que falte se toma de
upload-as-suggested = Lo que sugiera el archivo
upload-button = Subir .xlsx o .csv
upload-go-on = ¿Seguir sin tu archivo?
upload-mend = Corregir el archivo
upload-reading = Leyendo { $file }…
upload-template = Plantilla: { $season }
upload-changed = { $file } cambió desde que lo elegiste. Súbelo otra vez.
upload-instead = Correr con { $season }
fit-title = ¿Cuánto se parece al año real?
fit-running = Temporadas de prueba: { $done } de { $all }
fit-chart = Puesto medio de cada piloto habitual, real y simulado
fit-real = Puesto medio real
fit-simulated = Puesto medio simulado
fit-head-real = Real
fit-head-simulated = Simulado
fit-verdict = Un coche sobre la pista termina como en la realidad. Los pilotos habituales se desvían { NUMBER($error, minimumFractionDigits: 1) } puestos de media. Abandona el { $ours } % de los coches, frente al { $real } % real.
fit-figures = Las cifras
fit-nobody = Ningún piloto habitual del año real corre en esta temporada.
