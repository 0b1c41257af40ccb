name = Scarlet Thunder
tagline = Lleva al Presidente por la autopista. En cada ronda, alguien hace de traidor.
option-boards = Longitud de la ruta
option-boards-help = En tableros de seis filas. Lo habitual son dos por persona.
option-boards-usual = Habitual
option-escort = Regla de escolta
option-escort-help = Solo el equipo con más blindaje junto al Presidente puede llevarlo a la meta.
option-sudden-death = Muerte súbita
option-sudden-death-help = Un impacto destruye todo menos el coche presidencial, y un choque también lo destruye.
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
vehicle-as-subject =
    { $side ->
        [team] El { kind } de { $name }
        [hostile] El { kind } hostil
       *[none] El { kind }
    }
vehicle-as-object =
    { $side ->
        [team] el { kind } de { $name }
        [hostile] el { kind } hostil
       *[none] el { kind }
    }
the-jetcopter = El Jetcóptero
vehicle-at =
    el { kind } { $hostile ->
        [yes] hostil de
       *[no] de
    } la fila { $row }, en { lane }
the-only-vehicle = el { kind }
your-vehicle = tu { kind }
ask-take-over = ¡Haces de traidor! Captura un vehículo.
doing-take-over = captura un vehículo
ask-pick = Elige un vehículo y un dado.
doing-pick = elige un vehículo
ask-change = O elige otro vehículo u otro dado.
doing-change = puede volver a elegir
ask-drive = ¿Adónde va el { kind }?
ask-drive-on = ¡Tablero nuevo! Sigue con el { kind }.
doing-drive = mueve el { kind }
ask-shoot = ¿Disparas?
doing-shoot = está apuntando
ask-jetcopter-rear = Jetcóptero: elige un objetivo de atrás.
ask-jetcopter-front = Jetcóptero: elige un objetivo de delante.
doing-jetcopter = pilota el Jetcóptero
hold-fire = No disparar
take-over = Capturar { $vehicle }
move-with-die = Usar el { $die } para mover { $vehicle }
move-with-bonus = Mover { $vehicle } con el dado extra
pick-and-drive = { $pick }. { $drive }
shoot-at = Disparar contra { $vehicle }: acierta { $hits } de cada 6
risks-the-president =
    { $label }. { $ends ->
        [yes] Puede caer el Presidente, y acabaría la partida
       *[no] Puede caer el Presidente
    }
drive-label = { JOIN($parts, separator: ", ") }
drive-to = Avanzar { $rows } hasta { lane }
drive-nowhere = Quedarse aquí
drive-to-safety = Poner a salvo al Presidente
drive-off = Salir por el final
with-bonus = con el extra de asfalto
through-wrecks =
    cruzando { $wrecks ->
        [one] los restos de { $wrecks } vehículo
       *[other] los restos de { $wrecks } vehículos
    } ({ NUMBER($safe, useGrouping: 0) } de { NUMBER($throws, useGrouping: 0) } de pasar)
onto-new-board = a un tablero nuevo
and-ram = y embestir { $vehicle } (gana { $won } de 36, pierde { $lost })
and-swipe = y dar un coletazo contra { $vehicle } (gana { $won } de 36, pierde { $lost })
with-targets =
    con { $targets } { $targets ->
        [one] objetivo
       *[other] objetivos
    } a tiro
sets-off = Arranca el convoy del Presidente, con { $boards } tableros por delante.
cards-dealt = Ronda { $round }. Se reparten las cartas negras boca abajo.
traitor-throws = ¡{ $name } hace de traidor! Saca { $dice }, con un extra de { $bonus }.
guard-throws = { $name } hace de guardia y saca { $dice }, con un extra de { $bonus }.
takes-over = El traidor captura el { kind } de la fila { $row }.
traffic-moves = El tráfico avanza.
traffic-stands = El tráfico está parado.
stays = { $who } se queda donde está.
rows =
    { $rows } { $rows ->
        [one] fila
       *[other] filas
    }
drives = { $who } avanza { rows } hasta { lane }.
gets-through = { $who } avanza { rows } hasta { lane }, saca { JOIN($rolls, separator: " y ") } y cruza los restos.
crashes = { $who } avanza { rows } hasta { lane }, saca { JOIN($rolls, separator: " y ") } y choca con los restos.
drives-off-the-end = { $who } sale por el final.
drives-out-of-sight = { $who } se pierde de vista.
not-the-escort = Solo la escolta puede cruzar la meta con él: { $escort } tenía cerca { $most } de blindaje, y { $name }, { $armour }.
road-rolls = Se quita el último tablero y se pone uno nuevo.
left-behind = { $who } se queda atrás.
shoots =
    { $who } dispara contra { $whom }, necesita { $need } y saca { $roll }. { $hit ->
        [yes] ¡Impacto!
       *[no] Falla.
    }
rams =
    { $who } embiste { $whom } y { $outcome ->
        [wins] gana
        [loses] pierde
       *[ties] empata
    }, { $own } a { $other }.
damaged = { $who } se queda con { $armour } de blindaje.
wrecked = { $who } queda destruido.
president-wrecked = { $who } queda destruido. ¡El Presidente ha caído!
wins-as-escort = ¡{ $name } pone a salvo al Presidente y gana!
wins-the-race = ¡{ $name } cruzó antes la meta y gana!
mysterons-win = No quedan equipos en la autopista. Ganan los Mysterons.
