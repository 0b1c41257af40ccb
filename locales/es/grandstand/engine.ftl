name = Grandstand
tagline = Ficha a tus pilotos y mira cómo los dados corren toda una carrera de stock cars.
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
option-season = Temporada
option-season-help = Los pilotos, circuitos y tablas: moderna, años 70 o la que traigas.
option-races = Carreras
option-races-help = Cuántas se corren seguidas. Con 0, hasta el final de la temporada.
option-first-event = Primera carrera
option-first-event-help = Su número en la temporada. Con 0, los dados eligen el circuito de una carrera suelta, y una serie empieza por el principio.
option-drivers-each = Pilotos por equipo
option-drivers-each-help = Cuántos pilotos ficha cada equipo. Con 0 solo se mira y no gana nadie.
option-pit-strategy = Estrategia de boxes
option-pit-strategy-help = Regla de la casa: las ruedas se gastan, parar tras un choque da ventaja y cada equipo decide en secreto en cada turno si para.
option-race-days = Días entre carreras
option-race-days-help = Para una liga: con 7, cada carrera empieza sola una semana después de la anterior. Con 0, cuando todos avisen.
option-clumped-crashes = Choques en grupo
option-clumped-crashes-help = Una tirada por turno dice si puede haber choques, así que llegan juntos.
option-retired-last = Los abandonos, al final
option-retired-last-help = Si no, un coche que abandona tarde aún puede superar a uno lento.
option-shared-car = Dos pilotos, un coche
option-shared-car-help = Quién sale si dos pilotos clasifican el mismo coche.
option-entries = Inscritos
option-entries-help = Los nombres de los pilotos que intentan clasificarse. Si está vacía, todos.
shared-car-faster = Solo el más rápido
shared-car-both = Ambos: uno busca otro coche
entries-too-big = indica hasta { $names } nombres, de { $characters } caracteres como máximo
season-shipped = { $id ->
        [seventies] Años 70
       *[modern] Moderna
    }
season-edited = { $season } (editada)
season-chosen = Temporada: { $season }
races-by-lot = Una carrera, elegida por los dados
races-none = Ninguna carrera
races-one = Una carrera: { $event }
races-all = Las { $count } carreras
races-some = { $count } carreras, desde { $event }
drivers-each =
    { $count } { $count ->
        [one] piloto
       *[other] pilotos
    } por equipo
race-days =
    Una carrera { $count ->
        [1] al día
        [7] por semana
       *[other] cada { $count } días
    }
just-watching = Solo mirar
drivers-entered = Participan { $count } de { $all } pilotos
unknown-entry = En la lista de inscritos figura { $driver }, que no está en esta temporada.
no-such-event = Esta temporada acaba con la carrera { $last }.
event-too-long = La carrera { $event } es demasiado larga.
too-many-stops = { $event } necesita { $stops } paradas, pero solo tiene { $turns } turnos en los que se puede parar.
nobody-enters = Nadie en la lista de inscritos tiene carta para { $event }.
too-few-starters = Los equipos quieren { $wanted } pilotos, pero solo { $starters } pueden correr { $event }. Baja los pilotos por equipo o inscribe más.
no-owners = Nadie tiene equipo en esta mesa.
join-between-races = Un equipo nuevo solo puede unirse entre dos carreras.
no-room-to-join = En { $event } solo salen { $starters } coches: no alcanzan para otro equipo.
ask-draft = Elige un piloto para tu equipo.
ask-borrow = Uno de tus pilotos no corre. Pide otro prestado.
doing-pick = elige piloto
ask-call =
    { $call ->
        [pit] ¿{ $driver } para en este turno?
       *[charge] ¿{ $driver } ataca? Puede ganar terreno o quedar fuera.
    }
call-yes =
    { $call ->
        [pit] A boxes
       *[charge] Atacar
    }
call-no =
    { $call ->
        [pit] Seguir en pista
       *[charge] Seguir igual
    }
doing-call = está decidiendo
ask-ready = ¿Vamos con { $event }?
next-race = Otra carrera
doing-ready = lee los resultados
ask-crew = Habla con tus mecánicos.
take-calls-back = Decidir yo
leave-calls = Que decidan los mecánicos
pit-next-turn = { $driver }: parar en el próximo turno
cancel-stop = { $driver }: anular la parada
ask-orders = Deja órdenes por adelantado.
order =
    { $order ->
        [always] Atacar siempre
        [never] No atacar nunca
        [with_the_field] Parar con los demás
        [on_worn_tyres] Parar con ruedas gastadas
        [best_placed] Pedir al mejor clasificado
       *[ask]
            { $matter ->
                [charge] Preguntar si atacar
                [pit] Preguntar si parar
               *[borrow] Preguntar a quién pedir
            }
    }
doing-crew = tiene la radio
ask-control = Dirige la carrera.
control-play = Seguir
control-hold = Pausa
control-step = Paso
control-skip-race = Saltar a la meta
control-skip-season = Saltar al final
control-start-race = Empezar ya la carrera
doing-control = dirige la carrera
one-event = { $event }, en { $track }.
series = Una serie de { $races } carreras.
draft-order = Los dados deciden el orden para fichar: { $names }.
drafted = { $name } ficha a { $driver }.
takes-pole = { $driver } logra la pole en { $event }.
borrowed = { $name } pide a { $driver } para esta carrera.
called =
    { $driver } { $call ->
        [pit] parará
        [charge] atacará
       *[card] seguirá igual
    }.
radioed =
    { $driver } parará { $pit ->
        [yes] en el próximo turno
       *[no] cuando digan sus mecánicos
    }.
delegated =
    { $name } { $chief ->
        [yes] deja decidir a sus mecánicos
       *[no] vuelve a decidir
    }.
ordered = { $name } deja una orden a sus mecánicos.
corrected =
    { $name } { $gains ->
        [yes] recibe
       *[no] pierde
    } { $points ->
        [one] { $points } punto
       *[other] { NUMBER($points, useGrouping: 0) } puntos
    } por decisión de quien dirige la mesa: «{ $reason }»
joined = { $name } se une a la liga.
plays-on = La carrera sigue.
skipping-race = Saltando a la meta.
skipping-season = Saltando al final de la serie.
wins = ¡{ $driver } gana { $event }!
owner-scores = { $name }: { $places }, { NUMBER($points, useGrouping: 0) } puntos.
turn = Turno { $turn } de { $turns }: { $news }
last-turn = Último turno: { $news }
headline = { CAPITAL($news) }
none-running = no queda ningún coche, y { $driver } llegó más lejos.
out-but-ahead = { $driver } está fuera, pero sigue delante.
inherits-lead = { $driver } hereda el liderato.
passes = ¡{ $driver } adelanta a { $other } y se pone en cabeza!
alone = { $driver } tiene toda la pista para sí.
leads-narrowly = { $driver } lidera por un pelo sobre { $other }.
leads =
    { $driver } lidera por { $points ->
        [one] { $points } punto
       *[other] { NUMBER($points, useGrouping: 0) } puntos
    }.
coasts =
    { $driver } conserva y lidera por { $points ->
        [one] { $points } punto
       *[other] { NUMBER($points, useGrouping: 0) } puntos
    }.
some-pit =
    { $drivers } { $count ->
        [one] entra
       *[other] entran
    } en boxes.
some-charge =
    { $drivers } { $count ->
        [one] ataca
       *[other] atacan
    }.
many-pit = { $count } coches entran en boxes.
many-charge = { $count } coches atacan.
gains = { $driver } gana { $gain } puestos y sube al { $place }.
crashes = ¡{ $driver } choca y pierde el puesto { $place }!
drops-out = { $driver } abandona desde el puesto { $place }: { $cause }.
standings = Clasificación
standings-after = Clasificación tras la carrera { $race } de { $races }
race-title = { $event } en { $track }
series-race-title = Carrera { $number }: { $event } en { $track }
results = Resultados
running-order = Orden tras { $turns } turnos
scoresheet = Hoja de puntos: totales tras cada turno
qualifying = Clasificatoria
drivers = Pilotos
winners = Victorias
owners = Equipos
owners-provisional = Equipos, con la carrera { $race } tal como va
corrections = Sanciones y correcciones
owners-race = El campeonato de equipos, carrera a carrera
drivers-race = El campeonato de pilotos, carrera a carrera
behind-the-leader = Puntos tras el líder
real-year = Tu año frente al real
real-year-after = Tras { $race } de las { $races } carreras del año
your-average-finish = Puesto medio en tu año
running = En carrera
crashed-on-turn = Fuera en el turno { $turn }: choque
out-on-turn = Fuera en el turno { $turn }: { $cause }
starts = Corre
too-slow = No clasifica
car-taken = Coche ocupado
column-points = Puntos
column-starts = Salidas
column-wins = Victorias
column-top-5 = Top 5
column-top-10 = Top 10
column-poles = Poles
column-turns-led = Turnos en cabeza
column-retired = Abandonos
column-average-start = Salida media
column-average-finish = Puesto medio
column-place = Puesto
column-start = Salida
column-car = Coche
column-driver = Piloto
column-owner = Equipo
column-total = Total
column-status = Estado
column-grid = Parrilla
column-pitted-on = Paró en
column-rank = Posición
column-rating = Nivel
column-rolls = Tiradas
column-result = Resultado
column-race = Carrera
column-event = Prueba
column-track = Circuito
column-winner = Ganó
column-after-race = Tras la carrera
column-reason = Motivo
column-real-rank = Posición real
column-real-average-finish = Puesto medio real
column-real-wins = Victorias reales
column-real-starts = Salidas reales
column-real-points = Puntos reales
quoted = «{ $text }»
quoted-start = «{ $text }…»
either = { $one } o { $other }
the-sheet = La hoja
added-drivers = Pilotos añadidos
the-results = Resultados
your-choices = Tus opciones
your-tracks = Tus circuitos
summary =
    { $season }: { $drivers } { $drivers ->
        [one] piloto
       *[other] pilotos
    } y { $events } { $events ->
        [one] carrera
       *[other] carreras
    }.
from-file = De tu archivo: { JOIN($sheets, separator: ", ") }.
all-from-file = De tu archivo: todas las hojas.
from-base = El resto viene de la temporada { $base }.
drivers-join = Tus pilotos se suman a los de { $base }.
drivers-replace = Tus pilotos sustituyen a los de { $base }.
you-added =
    Añadiste { $count } { $count ->
        [one] piloto
       *[other] pilotos
    } por nombre y categoría.
not-read = Sin leer: { JOIN($things, separator: "; ") }.
ignored-sheet = la hoja { $sheet }
ignored-columns = { JOIN($columns, separator: ", ") } en la hoja { $sheet }
renamed = { $changes }.
is-now = { $old } ahora es { $new }
left-out = Fuera, por no estar en la hoja drivers: { $drivers }.
idle-grades = Una categoría no sustituye las filas de la hoja cards. Para una carta nueva, borra las de { $drivers }.
names = { JOIN($names, separator: ", ") }
names-and-more = { JOIN($names, separator: ", ") } y { NUMBER($more, useGrouping: 0) } más
no-such-choice = No existe la opción { $found }, solo { JOIN($choices, separator: ", ") }.
wrong-choice = «{ $choice }» debe ser { OR($allowed) }, no { $found }.
no-such-sheet = No existe la hoja { $found }. Elige entre: { JOIN($sheets, separator: ", ") }.
empty-file = El archivo está vacío.
damaged-file = Este archivo está dañado o no es un libro de Excel. Guárdalo como .xlsx o CSV.
old-excel = Es un .xls antiguo o tiene contraseña. Guárdalo como .xlsx normal.
numbers-file = Es un archivo de Numbers. En Numbers, elige Exportar y luego Excel.
strict-file = Es un archivo «Open XML estricto». Guárdalo como «Libro de Excel».
odd-packing = Este libro está comprimido de un modo que Excel no usa.
not-utf-8 = La línea { NUMBER($line, useGrouping: 0) } no es texto UTF-8. Guarda el archivo como «CSV UTF-8» o .xlsx.
endless-cell = Línea { NUMBER($line, useGrouping: 0) }: una celda es demasiado larga. ¿Faltan unas comillas de cierre?
no-header = No se encontró la fila de encabezados. Una lista de pilotos necesita las columnas «name» y «grade»; los resultados reales, «driver» y «position»; las plantillas muestran las demás hojas.
header-missing = { $sheet }, fila 1: falta el encabezado. Es así: { JOIN($columns, separator: ", ") }.
unpacks-too-big = Descomprimido, este libro supera el límite de { $most } bytes.
too-many-parts = Este libro tiene más de { $most } partes, como imágenes.
too-many-sheets = Este libro tiene más de { $most } hojas.
workbook-too-full = Este libro tiene muchas más celdas o formatos de los que necesita una temporada. Copia los valores a uno nuevo.
too-many-cells = { $sheet }, fila { NUMBER($row, useGrouping: 0) }: el archivo abarca más de { $most } celdas. Borra las filas y columnas que sobran tras tus datos.
too-many-lines = Este archivo tiene más de { $most } filas. Deja solo los años que quieras.
csv-too-big = Este CSV tiene más de { $most } bytes. Deja solo los años o las columnas que quieras.
json-too-big = Una temporada en JSON puede tener hasta { $most } bytes.
not-a-season = Este JSON no es una temporada: { $detail }
too-much-text = { $sheet }, fila { NUMBER($row, useGrouping: 0) }: el archivo tiene más de { $most } caracteres en total.
cell-too-long = { $sheet }, celda { $cell }: una celda puede tener hasta { $most } caracteres.
some-cell-too-long = Una celda de este libro tiene más de { $most } caracteres.
unreadable = { $sheet }, celda { $cell }: «{ $column }» { $why }.
is-unsaved-formula = es una fórmula sin valor guardado. Abre el archivo en un programa de hojas de cálculo y vuelve a guardarlo
is-date = es una fecha o una hora. Da formato de texto a la celda y escríbela otra vez
is-error = contiene el error { $error }
at-row = { $sheet }, fila { NUMBER($row, useGrouping: 0) }: { $cause }.
on-sheet = { $sheet }: { $cause }.
missing-column = falta la columna { $column }
heading-twice = hay dos columnas llamadas «{ $column }»
no-heading = { $what } está en una columna sin encabezado
sheet-twice = el libro tiene dos hojas así
no-rows = no hay filas tras el encabezado
too-many-rows = hay más de { $most } filas tras el encabezado
empty-cell = falta el valor de «{ $column }»
unprintable = «{ $column }» contiene un carácter no imprimible
holds-error = «{ $column }» contiene el error { $error }
wants-short-text = «{ $column }» debe tener hasta { $most } caracteres, no { $found }
wants-whole = «{ $column }» debe ser un número entero de { NUMBER($least, useGrouping: 0) } a { NUMBER($most, useGrouping: 0) }, no { $found }
wants-number = «{ $column }» debe ser un número de { NUMBER($least, useGrouping: 0) } a { NUMBER($most, useGrouping: 0) }, sin separador de miles, no { $found }
wants-choice = «{ $column }» debe ser uno de estos: { JOIN($choices, separator: ", ") }; no { $found }
wants-car-number = «{ $column }» debe tener hasta tres cifras, con o sin letra, no { $found }
wants-rating = «{ $column }» debe ser una letra (A es la mejor), no { $found }
wants-outcome = «{ $column }» debe ser MECH, CRASH o un número entero de { $least } a { $most }, no { $found }
rolls-backwards = las tiradas van al revés, de { $low } a { $high }
rolls-missing =
    { $several ->
        [yes] las tiradas { $low }–{ $high } no tienen
       *[no] la tirada { $low } no tiene
    } resultado
rolls-twice =
    { $several ->
        [yes] las tiradas { $low }–{ $high } también tienen
       *[no] la tirada { $low } también tiene
    } resultado en la fila { NUMBER($row, useGrouping: 0) }
bonus-twice = esta bonificación aparece dos veces
no-points = ningún puesto recibe puntos
place-twice = el puesto { $place } también está en la fila { NUMBER($row, useGrouping: 0) }
place-missing = falta el puesto { $place }
trouble-missing = la tabla acaba sin filas para { $kind }
crew-missing = a la tabla { $chart } le faltan filas para los mecánicos { $crew }, que tiene { $driver }
rating-missing = a la tabla qualifying le faltan filas para el nivel { $rating }, que tiene { $driver }
too-many-drivers = en una temporada caben { $most } pilotos
driver-twice = { $driver } también está en la fila { NUMBER($row, useGrouping: 0) }
driver-unknown = ningún piloto se llama { $driver }
card-without-driver = ningún piloto se llama { $driver }. Añádelo en una hoja drivers
needs-rating = { $driver } necesita «{ $column }» en una hoja drivers
rating-without-card = { $driver } tiene «{ $column }», pero no resultados de { $type } en una hoja cards
no-card = { $driver } no tiene carta. Dale una categoría de { $best } a { $worst }, o resultados en una hoja cards
maybe-new-name-for = { $driver } no tiene carta. Si es el nuevo nombre de { $old }, cámbialo también en la hoja cards, con Buscar y reemplazar. Si es alguien nuevo, dale una categoría de A a E
maybe-new-name = { $driver } no tiene carta. Si es el nuevo nombre de otro piloto, cámbialo también en la hoja cards, con Buscar y reemplazar. Si es alguien nuevo, dale una categoría de A a E
too-many-events = en una temporada caben { $most } carreras
too-many-turns = esto duraría { $turns } turnos; indica «turns», hasta { $most }
stops-do-not-fit = «stops» puede ser como máximo { $most } en una carrera de { $turns } turnos, pues nadie para en los dos primeros ni en los dos últimos
too-few-cars = { $event } necesita al menos dos coches cuyos pilotos tengan carta de { $type }
event-twice = hay más de una carrera llamada { $event }
event-unknown = ninguna carrera se llama { $event }
cannot-enter = { $driver } no tiene carta de { $type }, así que no puede correr { $event }
two-bases = la base aquí es { $here }, pero es { $there } en la fila { NUMBER($row, useGrouping: 0) } de { $sheet }
two-names = una temporada tiene un solo nombre
fitted = Ajustada a { $rows } resultados reales.
fitted-to-totals = Ajustada a los totales reales de { $rows } pilotos.
shipped-calendar = Los totales no nombran carreras, así que el calendario es el de la temporada { $base }.
fewest-left-out =
    { $count ->
        [one] Por falta de espacio, queda fuera el piloto con menos salidas.
       *[other] Por falta de espacio, quedan fuera los { $count } pilotos con menos salidas.
    }
retirements-by-laps = El archivo no dice quién abandonó, así que cuenta como abandono hacer menos de nueve décimos de las vueltas.
retirements-usual = El archivo no dice quién abandonó, así que los coches abandonan tanto como los stock cars de esa época.
no-grid = El archivo no tiene puestos de salida, así que los pilotos se clasifican tan bien como terminaron.
guessed =
    Estos tipos de circuito son suposiciones que puedes corregir: { JOIN($tracks, separator: ", ") }{ $more ->
        [0] { "" }
       *[other] { " " }y { $more } más
    }.
guess = { $track } ({ $type })
which-year = Este archivo tiene { $count } años, de { $first } a { $last }. ¿Qué año quieres?
no-such-year =
    Este archivo no tiene resultados de { $year }. { $count ->
        [one] Solo tiene el año { $first }.
       *[other] Elige un año de { $first } a { $last }.
    }
not-a-year = El año debe tener cuatro cifras, como 1992, no { $found }.
which-series = Este archivo tiene varias series, como { $series }. ¿Cuál quieres?
too-many-series = Este archivo tiene más de { $most } series. Deja solo la que quieras.
year-too-big = Una temporada puede tener hasta { $most } resultados. Si el archivo tiene varias, añade una columna llamada «year».
too-many-races = Estos resultados tienen { $count } carreras, y en una temporada caben { $most }. Si son de varios años, añade una columna llamada «year».
no-race-of-two = Ninguna carrera de este archivo tiene dos participantes. Hace falta una fila por piloto y carrera.
no-such-track = Ninguna carrera de este archivo es en { $found }.
no-driver-column = ninguna columna nombra a los pilotos. Llámala «Driver»
no-place-column = ninguna columna da el puesto final. Llámala «Pos» o «Finish»
no-starts-column = los totales necesitan el número de carreras de cada piloto. Llama a esa columna «Starts»
no-average-column = los totales necesitan el puesto medio de cada piloto. Llama a esa columna «Avg finish»
driver-is-number = el piloto es { $found }, un número. El archivo necesita una columna de nombres, llamada «Driver»
wants-place = el puesto final debe ser un número entero o un código como DNF, no { $found }
wants-year = el año debe tener cuatro cifras, no { $found }
wants-date = { $found } no se puede leer como fecha. Escribe las fechas como 1992-02-16, o numera las carreras en una columna llamada «Race»
wants-lap = una vuelta debe medir hasta { $most } millas, no { $found }
two-way-dates = en fechas como { $found } puede ir primero el día o el mes. Escríbelas como 1992-02-16, o numera las carreras en una columna llamada «Race»
races-mixed = { $driver } también está en la fila { NUMBER($row, useGrouping: 0) }, en lo que parece la misma carrera. Numera las carreras en una columna llamada «Race» y da a cada una su «Year»
