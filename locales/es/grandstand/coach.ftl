hire =
    { $rank ->
        [1] Es la carta más rápida que queda libre, y tiene buenas opciones de terminar.
       *[other] Entre la parrilla, los mecánicos y el riesgo de abandono, este coche es el que más promete.
    }
charge = Atacar debería dar más puntos de los que cuesta el riesgo de chocar.
no-charge = Atacar arriesga más puntos de los que suele dar.
pit-under-caution = Parar cuesta menos mientras un choque frena a los demás.
pit =
    Tras { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    } con estas ruedas, parar ahora cuesta menos que esperar.
stay-out = Estas ruedas aguantan, y un choque puede abaratar la parada.
nothing-to-choose = Aquí no hay nada que elegir.
lesson-draft =
    { $picked ->
        [0] Tienes un equipo. Abre la carta de un piloto y fíchalo.
       *[other] Ficha a uno más. Cuantos más números altos tiene la carta, más rápido es el coche.
    }
lesson-rival-drafts = Los equipos fichan por turnos.
lesson-race =
    { $part ->
        [0] En cada turno, cada coche tira en su carta. Lidera el total más alto.
        [1] Tus mecánicos hacen las paradas. Una mala tirada puede traer un choque o una avería.
       *[other] Cada puesto en la meta da puntos. Gana el equipo que suma más.
    }
lesson-charge = Cerca de la meta, un coche próximo al líder puede atacar: más rápido, pero más arriesgado.
