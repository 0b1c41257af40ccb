name = Right Turn, Left Turn
tagline = ¡Su izquierda, no la tuya! Descubre antes que nadie adónde te mandan los agentes.
handicap = Segundos extra
handicap-help = Para que un adulto compita con un niño: sus respuestas cuentan como así de lentas.
deck = Mazo
deck-help = Si se acaba el mazo y nadie tiene seis cartas, gana quien tenga más.
deck-full = Las 43 cartas
deck-short = 21 cartas
round-seconds = Segundos por carta
round-seconds-help = Si nadie la resuelve a tiempo, la carta se descarta.
buzz-seconds = Segundos tras pulsar
buzz-seconds-help = En un dispositivo compartido, el tiempo entre darle al pulsador y tocar un agente.
place =
    { $place ->
       *[house] la casa
        [tree] el árbol
        [ambulance] la ambulancia
        [streetlight] la farola
        [bicycle] la bicicleta
        [traffic_light] el semáforo
        [stop_sign] la señal de stop
    }
step =
    { $side ->
        [left] izquierda
       *[right] derecha
    } { $count }
ask-ready = ¿Sacamos carta?
doing-ready = se prepara
ready = ¡Vamos!
ask-call = ¿Dónde acabas?
doing-call = está pensando
no-answer = Sin respuesta
buzz = Pulsar
call-place = { CAPITAL(place) }
circle-laid = Los agentes forman un círculo. En sentido horario: { JOIN($places, separator: ", ") }.
countdown-began = Ahí viene una carta.
countdown-stopped = La carta espera a que todos se preparen otra vez.
card-turned = Desde { place }: { JOIN($steps, separator: ", ") }.
buzzed = { $name } pulsa.
called = { $name } ha respondido.
route = La ruta pasa por { $first } y { $second } hasta { $end }.
takes-card =
    { $name } se lleva la carta en { NUMBER($seconds, minimumFractionDigits: 2) } { $draw ->
        [yes] segundos, por sorteo.
       *[no] segundos.
    }
put-away =
    { $ending ->
        [all_wrong] Nadie acierta y la carta se descarta.
        [paused] La pausa descarta la carta.
       *[time_up] Se acaba el tiempo y la carta se descarta.
    }
penalised = { $name } se equivoca y pierde una carta.
