traps = Cierra la última salida, y eso da los 20 puntos.
holds =
    { $cars ->
        [one]
            { $rolls ->
                [0] Así ninguna tirada saca el coche de la carretera.
                [one] Así solo una tirada de { $faces } saca el coche de la carretera.
               *[other] Así solo { $rolls } tiradas de { $faces } sacan el coche de la carretera.
            }
       *[other]
            { $rolls ->
                [0] Así ninguna tirada saca el último coche de la carretera.
                [one] Así solo una tirada de { $faces } saca el último coche de la carretera.
               *[other] Así solo { $rolls } tiradas de { $faces } sacan el último coche de la carretera.
            }
    }
cannot-hold = Ninguna loseta puede frenarlo ya, pero esta suma un punto.
leaves = Sale de la carretera, y este coche ya no da más puntos a quien construye.
into-tunnel = El túnel sale donde más cuesta seguir construyendo a tiempo.
hard-to-stop = Desde ahí, hasta la mejor loseta a la vista sirve de poco para retener el coche.
only-roll = Aún no hay nada que elegir.
lesson-lay =
    { $laid ->
        [0] Construyes tú primero. Pon una loseta donde acaba la carretera: cada una es un punto.
        [1] El coche quiere salir de la carretera. Pon la siguiente en su camino.
        [2] La carretera debe unirse con carretera. Sin ayuda, eliges loseta, tocas un hueco y la giras.
       *[other] Mantén cada extremo abierto lo más lejos posible del coche.
    }
lesson-watch =
    { $building ->
        [yes] Tras cada loseta, quien conduce tira y avanza.
       *[no] Quien construye pone una loseta para que no te escapes.
    }
lesson-scored = El coche escapó, y quien construye suma sus losetas. Ahora, cambio de papeles.
lesson-roll = Llevas el coche. Tira el dado.
lesson-drive = Avanza justo eso, hacia un extremo abierto.
lesson-into-tunnel = Si paras en un túnel, sales por otro.
lesson-tunnel = Sal cerca de un extremo abierto.
lesson-leave = ¡Sal de la carretera! Cuanto antes, menos suma quien construye.
