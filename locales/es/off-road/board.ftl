tip-lay = Elige tierra o asfalto y toca hacia dónde va.
tip-study = ¿Dónde hay tierra y dónde asfalto? ¡Pronto quedará todo boca abajo!
tip-reshuffle = ¿No te gusta este camino? Pide otro circuito.
tip-roll-off = Tira el dado. Empieza la tirada más alta, y el coche gana al 3.
tip-roll = El dado dice cuántos tramos tienes que adivinar.
tip-guess = ¿Qué hay bajo la interrogación? Toca Tierra o Asfalto.
tip-second-chance = Gasta un corazón para repetir ese tramo.
tip-peek = El coche te deja espiar. Toca un tramo boca abajo.
tip-look = Se tapa otra vez cuando tocas el botón verde.
section-face =
    { $face ->
        [dirt] tierra
        [oil] asfalto con aceite
        [wreck] asfalto con un choque
       *[asphalt] asfalto
    }
section-bend =
    { $bend ->
        [L] curva a la izquierda
        [R] curva a la derecha
       *[S] recta
    }
piece-face =
    { $face ->
        [dirt] tierra
        [oil] aceite
        [wreck] choque
       *[asphalt] asfalto
    }
tap-any-section = Toca un tramo
keep-looking = Seguir mirando
sections-to-peek = Los tramos que puedes espiar
track-name = Un circuito de { $sections } tramos
peek-button = { $label }: el tramo { $section } es de { section-face }
section-revealed = Es de { section-face }.
lay-back = Atrás
lay-finish = Acabar
lay-sure = ¿Sí?
take-one-back = Quitar uno
does-not-fit = Ese no cabe aquí. Guárdalo para luego.
none-in-box = No quedan de esos en la caja.
no-way-to-finish = Por ahí, el camino nunca llegaría a la meta.
hazard-is-curve = Ese es una curva.
face-in-box = { piece-face }, { $count } en la caja
piece-in-box = { CAPITAL(section-bend) }, { piece-face }, { $count } en la caja
no-more-pieces =
    No quedan { $bend ->
        [S] rectas
       *[curve] curvas
    } de { piece-face } en la caja.
tap-again-to-finish = ¿{ $label }? Toca otra vez.
sure-to-finish = ¿De verdad? { $label }
face-up-count = Tramos boca arriba: { $count } de { $sections }.
face-up-section = { $section }, { section-bend }, { section-face }.
course-length = El circuito tiene { $sections } tramos.
car-at-start =
    { $name } está en la salida{ $skidded ->
        [yes] { " " }y pierde el próximo turno.
       *[no] .
    }
car-over-line = { $name } ha cruzado la meta.
car-on-section =
    { $name } está en el tramo { $section }, { section-bend }, { section-face }{ $skidded ->
        [yes] , y pierde el próximo turno.
       *[no] .
    }
chances-left = Segundas oportunidades: { $count }.
steps-to-guess = { $name } sacó un { $roll }; por adivinar: { $steps }. Sigue el tramo { $section }, una { section-bend }.
you-see-section = Ves que el tramo { $section } es de { section-face }.
steps-to-go =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
steps =
    { $count } { $count ->
        [one] paso
       *[other] pasos
    }
car-finished = En meta
won-at-start = Ningún coche había salido, así que hay empate.
won-in-front = Gana el coche que va delante.
won-over-line = Gana el primer coche en cruzar la meta.
won-together = Todos tuvieron los mismos turnos, así que ganan quienes cruzaron la meta en la última ronda.
