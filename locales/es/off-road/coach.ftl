remembered =
    Boca arriba, ese tramo era de { $surface ->
        [dirt] tierra
       *[asphalt] asfalto
    }.
forgotten = El entrenador tampoco lo recuerda: es cuestión de suerte.
stop-short =
    { $hazard ->
        [oil] La cuenta acabaría en el aceite. Parar antes cuesta menos que perder un turno.
       *[wreck] La cuenta acabaría en el choque. Parar antes conserva la ventaja.
    }
peek-unknown = Es el tramo difícil de recordar más cercano.
peek-known = Nunca está de más mirar lo que viene.
try-again = El tramo acaba de verse, así que el acierto es seguro.
any-will-do = Aquí da igual qué elegir.
lesson-study = Mira el camino: lo marrón es tierra y lo gris, asfalto. Ahora se pondrá boca abajo.
lesson-roll-off = Tira para ver quién empieza.
lesson-roll = Tira el dado. Dice cuánto puedes avanzar.
lesson-guess =
    Di de qué es el siguiente tramo. Este era de { $surface ->
        [dirt] tierra
       *[asphalt] asfalto
    }.
lesson-roll-again = ¡Todo bien, así que tiras otra vez!
lesson-peek = El coche te adelanta dos tramos y te deja espiar uno.
lesson-look = Recuérdalo. Luego le toca al otro coche.
lesson-watch = Un error acaba el turno. Fíjate: cada intento muestra un tramo.
