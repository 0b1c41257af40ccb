kind =
    { $kind ->
       *[car] coche
        [light_lorry] camión ligero
        [coach] autobús
        [heavy_lorry] camión pesado
        [patrol_car] patrullero
        [spv] blindado
        [msv] coche presidencial
    }
lane =
    { $lane ->
        [0] el borde izquierdo
        [5] el borde derecho
       *[other] el carril { $lane }
    }
vehicle-name =
    { $side ->
        [team] { kind } de { $name }
        [hostile] { kind } hostil
       *[none] { kind }
    }
whose-it-is = { $label }. Es de { $name }
odds = { NUMBER($some, useGrouping: 0) }{ "\u00a0" }de{ "\u00a0" }{ NUMBER($all, useGrouping: 0) }
round-number = Ronda { $round }
phase-deal = Se reparten las cartas
phase-reveal = Se descubre al traidor
phase-take-over = Se captura un vehículo
phase-traffic = Avanza el tráfico
phase-move = El traidor mueve
phase-attack = El traidor ataca
phase-jetcopter = Ataca el Jetcóptero
phase-guard = Turno de un guardia
phase-round-over = Fin de la ronda
phase-game-over = Fin de la partida
phase-ended-early = Terminó antes
steps = La ronda
step-traitor = El traidor
step-take-over = Captura un vehículo
step-traffic = Avanza el tráfico
step-attack = Mueve y ataca
step-jetcopter = Pilota el Jetcóptero
step-guard = Guardia con la carta { $card }
card-is-yours = Tú
standing-escort = Escolta
standing-nobody = Nadie
standing-race = ¡Carrera!
standing-first-over = Llegó antes
reveal-question = ¿Quién es el traidor?
reveal-you = ¡Te toca hacer de traidor!
reveal-name = ¡{ $name } hace de traidor!
status-traitor = Traidor
status-escort = Escolta { $armour }
status-guard = Guardia { $armour }
road = La autopista
tag-traitor = Traidor
tag-president = Presidente
road-shut = Cerrado hasta que llegue el Presidente
road-ahead = La autopista sigue
road-finish = Meta
road-finish-barred = Solo la escolta puede llevarlo a la meta
road-danger = Muy atrás: puede quedar fuera
road-escort-zone =
    Zona
    escolta
road-odds = { $some } de { $all }
key-president = El coche presidencial
key-armoured = Blindado: resistente
key-patrol = Patrullero
key-hostile = Del bando del traidor
key-shield = Un escudo de blindaje
key-wreck = Restos: tira para pasar
key-shot = Disparo desde aquí
key-ram = Embestida desde aquí
throw-needs = Necesita { $need }+
throw-hit = ¡Impacto!
throw-miss = Fallo
throw-wreck = ¡Destruido!
throw-crash = ¡Choque!
throw-through = ¡Pasa!
throw-ram-won = ¡Embestido!
throw-ram-tied = Empate
throw-ram-lost = ¡Rebota!
stopped-at-the-line = ¡Alto! No es la escolta
dock = Este turno
dock-traitor = El traidor
dock-guard = Un guardia
dock-cards = La carta 1 es el traidor.
dock-own-card = Tienes la carta { $card }. { dock-cards }
dock-vehicles = Vehículos
dock-targets = Objetivos
dock-dice = Dados
dock-die = Dado { $face }
dock-used-die = Dado { $face }, usado
dock-bonus = Extra de asfalto: { $bonus }
dock-too-far-back = ¡Puedes dejar atrás tu { $kinds }!
goal-escort = Ten más blindaje que nadie junto al Presidente y llévalo a la meta.
goal-drive = Gana quien cruce la meta con el Presidente.
goal-treason = En esta ronda, todo lo que tiene púas verdes lucha por el traidor.
goal-race = El Presidente ha caído. Gana el primer equipo en la meta.
goal-safe = El Presidente está a salvo.
goal-lost = El Presidente no llegó.
goal-called-off = Se canceló la persecución.
facts = Conviene saber
how-vehicle = Mueve cada uno una vez, en cualquier orden.
how-die = Avanza esas filas, o más con el extra amarillo.
how-waiting = Buscando el camino…
how-square = Toca una casilla iluminada.
how-square-with-bonus = Toca una casilla iluminada. Las del + suman el dado amarillo.
how-president = Toca una casilla iluminada. Él solo usa el dado amarillo.
how-target = Toca un objetivo.
how-take-over = Toca un vehículo gris. Luchará por ti.
prompt-phase = { $phase }.
prompt-which-die = ¿Qué dado mueve el { kind }?
prompt-which-vehicle = ¿Qué vehículo usa el { $die }?
prompt-sure = ¿De verdad? Toca «{ $button }»
prompt-fatal = ¿De verdad? El Presidente puede caer.
button-drive = Avanzar
button-stay = Quedarse
button-fire = ¡Fuego!
button-hold-fire = No disparar
button-ram = ¡Embestir!
button-swipe = Coletazo
button-no-swipe = Sin coletazo
button-take-over = Capturar
move-rows =
    { $rows } { $rows ->
        [one] fila
       *[other] filas
    }
move-with-bonus = { move-rows }, con el extra
move-onto-new-board = { move-rows }, a un tablero nuevo
move-nowhere = Quedarse aquí
move-to-safety = ¡Ponlo a salvo!
move-off-the-end = Salir por el final
leaving-wins = ¡Ganas!
leaving-for-good = Se va para siempre.
leaving-late = Ya no podrá proteger al Presidente.
leaving-first = Deja de proteger, pero ganas si cae el Presidente.
fact-wrecks =
    { $count ->
        [one] Restos: { $odds } de pasar
       *[other] { $count } restos: { $odds } de pasar
    }
fact-ram = Embestir el { $vehicle }: gana { $win }, pierde { $lose }
fact-shot = A tiro, el { kind }: { $odds }
fact-in-zone = En la zona de escolta
fact-out-of-zone = Fuera de la zona de escolta
fact-lifts = Deja atrás: { $vehicles }
fact-too-far-back = Ahí puede quedarse atrás.
fact-hits-on = Acierta con { $need }+: { $odds }
fact-armour = Tiene { $armour } de blindaje.
fact-last-armour = Un impacto lo destruye.
fact-stays-hostile = Será hostil para siempre.
stakes =
    ¡Puede caer el Presidente! { $outcome ->
        [winner] Entonces acaba la partida y gana { $name }.
        [nobody] Entonces acaba la partida y no gana nadie.
       *[race] Entonces gana quien llegue antes a la meta.
    }
why-road-shut = No hay tablero nuevo hasta que el Presidente salga del último.
why-not-escort = Solo la escolta puede cruzar la meta con él. { $name } tiene cerca { $most } de blindaje, y tú, { $yours }.
why-pick-first = Elige antes un vehículo y un dado.
why-wreck = Restos. Para cruzarlos hay que tirar.
why-backwards = Los vehículos solo van hacia donde apuntan.
why-too-far =
    Muy lejos. Puede avanzar { $rows } { $rows ->
        [one] fila
       *[other] filas
    }.
why-too-near = El { kind } no puede parar antes.
why-no-way = No hay paso. En cada fila puede cambiar un carril, si está libre.
why-taken = Esa casilla está ocupada.
why-no-ram = Solo se embiste con el último paso del movimiento.
why-just-looking = { CAPITAL($vehicle) }: { $armour } de blindaje.
why-moved = { CAPITAL($vehicle) }: ya se movió en este turno.
why-guards-only = { CAPITAL($vehicle) }: solo lo mueven los guardias.
why-traitor-only = { CAPITAL($vehicle) }: solo lo mueve el traidor.
why-traffic = { CAPITAL($vehicle) }: el tráfico se mueve solo.
why-not-yours = { CAPITAL($vehicle) }: no lo mueves tú.
why-not-traffic = { CAPITAL($vehicle) }: solo se captura el tráfico normal.
why-own-side = { CAPITAL($vehicle) }: es de tu bando.
why-not-hostile = { CAPITAL($vehicle) }: los guardias solo atacan al bando del traidor.
why-out-of-range = { CAPITAL($vehicle) }: fuera de la línea de tiro.
why-other-half = { CAPITAL($vehicle) }: no está en esta mitad de la autopista.
tip-take-over = En esta ronda puedes atacar. Captura un vehículo cerca de tus rivales.
tip-escort = Para ganar, ten más blindaje que nadie junto al Presidente y llévalo a la meta.
tip-no-escort = Para ganar, cruza tú la meta con el Presidente.
tip-drive = Toca una casilla iluminada. La mira roja es un disparo; el estallido, una embestida.
tip-new-board = Hay un tablero nuevo y el último se ha ido. Termina tu jugada.
tip-shoot = Las púas verdes marcan el bando del traidor. Cada impacto quita un escudo.
tip-jetcopter = Dispara dos veces. Si cae el Presidente, gana el primer equipo en la meta.
position-round = Ronda { $round }: { $phase }.
position-card = Tienes la carta negra { $card }.
position-traitor = { $name } hace de traidor.
position-dice = Los dados son { JOIN($dice, separator: ", ") }, con un extra de { $bonus }.
position-rows = Están en juego las filas { $first } a { $last } de { $rows }.
position-race = El Presidente ha caído: gana el primer equipo en la meta.
position-escorts = Escolta: { $names }.
position-finishers = En la meta: { $names }.
position-vehicle = { $description }.
wreck-description = Restos en la fila { $row }, en { lane }
vehicle-description = { $vehicle } en la fila { $row }, en { lane }, { JOIN($facts, separator: ", ") }
vehicle-armour = blindaje { $armour }
vehicle-hostile = hostil
vehicle-oncoming = en sentido contrario
vehicle-too-far-back = puede quedarse atrás
end-nobody = ¡Ganan los Mysterons!
end-all-lost = El Presidente cayó y no quedó ningún equipo para llegar a la meta.
end-race = El Presidente cayó y todo se decidió en una carrera. { $name } cruzó antes la meta.
end-escort = { $name } cruzó la meta con el Presidente, como escolta con más blindaje cerca de él.
end-level = { $name } cruzó antes la meta con el Presidente, con empate a blindaje cerca de él.
end-unguarded = { $name } cruzó la meta con el Presidente. No había equipos cerca, así que cualquiera podía.
end-no-escort-rule = { $name } cruzó la meta con el Presidente. Sin la regla de escolta, gana quien lo haga.
end-early-escort = Gana quien tiene más blindaje junto al Presidente.
end-early-first-off = Gana el primer equipo en la meta.
end-early-furthest = Gana el equipo más adelantado.
score-shields =
    { $count } { $count ->
        [one] escudo
       *[other] escudos
    }
score-rows-to-go =
    A { $count } { $count ->
        [one] fila
       *[other] filas
    }
score-first-over = Llegó antes
score-over-later = Llegó después
score-out = Fuera
