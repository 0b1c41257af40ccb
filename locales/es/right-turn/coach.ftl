way = La ruta es: { $start }, { $first }, { $second }, { $end }.
card-won = Carta { $number }: ganada en { $seconds } s.
card-late = Carta { $number }: acierto en { $seconds } s, solo { $behind } s tarde.
card-wrong = Carta { $number }: error en { $seconds } s. { $way }
card-not-called = Carta { $number }: sin respuesta a tiempo. { $way }
lesson-ready =
    { $card ->
        [0] Cada carta indica tres pasos por el círculo. Descubre dónde acaban.
       *[other] En una partida de verdad, se lleva la carta quien acierta antes.
    }
lesson-call =
    { $card ->
        [1] Empieza en el dibujo de la carta, sigue sus tres pasos y toca dónde acaban.
        [2] La izquierda y la derecha son las del agente. Si te mira, las tiene al revés que tú.
       *[other] Sin prisa: un error cuesta una carta.
    }
lesson-watch = Mira el círculo.
