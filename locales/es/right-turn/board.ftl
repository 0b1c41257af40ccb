place-name =
    { $place ->
       *[house] la casa
        [tree] el árbol
        [ambulance] la ambulancia
        [streetlight] la farola
        [bicycle] la bicicleta
        [traffic_light] el semáforo
        [stop_sign] la señal de stop
    }
card-step =
    { $side ->
        [left] izquierda
       *[right] derecha
    } { $count }
card-face-down = La carta de ruta, boca abajo.
officers = Agentes, en sentido horario
get-ready = ¡Vamos!
show-route-again = Ver la ruta otra vez
card-in-words = Desde { place-name }: { JOIN($steps, separator: ", ") }.
card-side-left = IZQ.
card-side-right = DER.
officer =
    { $key }: { place-name }, { $seen ->
        [back] de espaldas
       *[front] de frente
    }
deck-count = { $count } en el mazo
player-tiles = Jugadores
has-called = ha respondido
has-buzzed = ha pulsado
buzzer-of = Pulsador:
handicap-short = +{ $seconds }s
cards-short = { $count }/{ $goal }
cards-held = { $count } de { $goal } cartas
call-time = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) }s
call-correct = dijo «{ place-name }» en { call-time }: acierto
call-wrong = dijo «{ place-name }» en { call-time }: error
call-missed = no respondió en { call-time }: error
tip-ready = Usa la izquierda y la derecha de cada agente. Toca dónde acabas.
ready-for-first-card = ¿Vamos? Toca el botón verde.
green-button-first = Toca el botón verde para sacar carta.
card-waits = La carta espera a todos.
card-coming = Ahí viene la carta…
hit-buzzer = ¿Lo sabes? ¡Dale al pulsador!
buzzer-first = ¡Primero, el pulsador!
one-answer-only = Solo una respuesta por carta.
you-give-up-card = No era ese agente: pierdes una carta.
round-paused = La pausa descartó la carta.
round-timed-out = ¡Tiempo! Nadie se lleva la carta.
nobody-right = Nadie acertó.
you-get-card = ¡Te llevas la carta!
right-but-slower = Bien, pero se te adelantaron.
gets-the-card = ¡{ $name } se lleva la carta!
tap-the-officer = ¡{ $name }, toca al agente!
news-then-ready = { $news } ¿Otra?
route-in-words = La ruta: { JOIN($places, separator: ", ") }.
call-by = { $name } { $call }.
officer-in-list =
    { $key }, { place-name }, { $seen ->
        [back] de espaldas
       *[front] de frente
    }
circle-in-words = En sentido horario: { JOIN($officers, separator: "; ") }.
which-way-round = De espaldas, la derecha de un agente va en sentido horario. De frente, al revés.
cards-in-list = { $name } { $count }
cards-won = Cartas ganadas: { JOIN($scores, separator: ", ") }.
deck-in-words = { $count } en el mazo.
nobody-holds-card = Nadie tiene cartas.
won-by-most = Gana quien tiene más cartas.
won-at-end-of-deck = Se acabó el mazo, así que gana quien tiene más cartas.
won-by-goal = Gana quien reúne antes { $goal } cartas.
cards-of-goal = { $count } de { $goal }
cards =
    { $count } { $count ->
        [one] carta
       *[other] cartas
    }
lesson-behind = De espaldas
lesson-facing = Cara a cara
lesson-steps = Paso a paso
lesson-in-head = De cabeza
lessons = Lecciones
next-card = Otra carta
practice-right = ¡Sí!
practice-wrong = Casi. Mira el coche.
count-again = Cuenta otra vez, desde su vecino.
tap-for-another-card = Toca el botón verde para otra carta.
all-steps-in-head = Haz los tres pasos de cabeza. Toca dónde acabas.
practice-right-in = ¡Sí, en { $time }!
stars-earned = { $count } de { $goal } estrellas
that-way-is-his =
    Por ahí está su { $side ->
        [left] izquierda
       *[right] derecha
    }.
go-from-back =
    { $side ->
        [left] Desde { place-name }, ve { $count } a su izquierda. Está de espaldas. Ponlo de pie y su izquierda es la tuya.
       *[right] Desde { place-name }, ve { $count } a su derecha. Está de espaldas. Ponlo de pie y su derecha es la tuya.
    }
go-from-front =
    Desde { place-name }, ve { $count } a su { $side ->
        [left] izquierda. Te mira: ¡su izquierda
       *[right] derecha. Te mira: ¡su derecha
    }, no la tuya!
