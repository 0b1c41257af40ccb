take-over = Con estos dados, ese vehículo es el que más daño puede hacer.
hold-fire = Ningún impacto desde aquí ayudaría a ganar a este equipo.
hit-president = A este equipo le va mejor una carrera que la escolta, así que le conviene que caiga el Presidente.
hit-rival = Con menos blindaje, ese equipo es peor escolta y más fácil de frenar en una carrera.
hit-traitor = Un vehículo capturado es un peligro en todas las rondas.
share-dice = Así se reparten mejor los dados entre los vehículos que faltan.
move-president = El Presidente tiene que moverse, y este es el mejor camino.
bring-home = Gana quien cruce la meta con el Presidente.
ram = La embestida gana { $wins } de cada { $throws } tiradas: vale la pena.
take-aim = Desde ahí tiene un objetivo a tiro.
nothing-in-reach = En este turno no alcanza nada que valga la pena atacar.
first-off =
    { $president ->
        [yes] Si cae el Presidente
       *[no] Sin el Presidente
    }, gana el primer equipo en la meta.
guard = A { $rows } filas o menos del Presidente, su blindaje cuenta para ser la escolta.
catch-up = Va por detrás del Presidente, y así lo alcanza mejor.
race =
    { $president ->
        [yes] Por delante, lidera la carrera si cae el Presidente, y aún puede esperarlo.
       *[no] Sin el Presidente es una carrera, y así gana más terreno para el riesgo que corre.
    }
lesson-deal = En cada ronda, unas cartas secretas deciden quién hace de traidor. Puedes ser tú.
lesson-watch =
    { $traitor ->
        [yes] Haces de traidor, pero solo en esta ronda. Los guardias pueden responder.
       *[no] En esta ronda el traidor es el otro equipo, y tú proteges al Presidente.
    }
lesson-pick = Cada uno de tus vehículos usa un dado.
lesson-drive =
    { $traitor ->
        [yes] Si cae el Presidente, gana el primer equipo en la meta. Adelántate o apunta.
       *[no] Elige dónde para. La escolta es el equipo con más blindaje a { $rows } filas o menos del Presidente.
    }
lesson-president = Los guardias también mueven al Presidente. Si la escolta cruza la meta con él, gana.
lesson-mysteronise = ¡Haces de traidor! Captura un vehículo que pase.
lesson-taken-over = El vehículo capturado también usa un dado. Puede embestir y disparar.
lesson-shoot =
    { $traitor ->
        [yes] Tienes un objetivo a tiro.
       *[no] Los guardias pueden disparar al bando del traidor.
    } Cada impacto quita un escudo.
lesson-jetcopter = El traidor también pilota el Jetcóptero, que alcanza toda la autopista.
