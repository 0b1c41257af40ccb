name = Off Road Fun
tagline = ¿Tierra o asfalto? Recuerda el camino y corre a la meta.
length = Longitud
length-help = Cuántos tramos hay que recordar. El corto es ideal para peques.
length-short = Corto (12)
length-medium = Medio (24)
length-full = Largo (36)
course = Circuito
course-help = Empezar ya con un circuito nuevo, o construirlo por turnos.
course-random = Sorpresa
course-by-hand = Construirlo
second-chances = Segundas oportunidades
second-chances-help = Errores que se pueden repetir, para que un niño compita con un adulto.
study-seconds = Segundos para memorizar
study-seconds-help = Sin límite, el circuito sigue boca arriba hasta que todos avisen.
equal-turns = Mismos turnos
equal-turns-help = Se completa la última ronda, y ganan todos los que lleguen en ella.
equal-turns-short = En el circuito corto
equal-turns-always = Siempre
equal-turns-never = Nunca
ask-study = Memoriza el camino y avisa.
doing-study = memoriza el camino
ask-reshuffle = O prueba otro circuito.
doing-reshuffle = puede cambiar el circuito
ask-roll-off = Tira para ver quién empieza.
doing-roll-off = tira para empezar
ask-roll = Tira el dado.
ask-roll-again = Tira otra vez.
doing-roll = tira el dado
ask-guess = ¿Tierra o asfalto?
doing-guess = intenta adivinar
ask-second-chance = ¿Usas otra oportunidad?
doing-second-chance = puede repetir
ask-peek = Elige un tramo para espiar.
ask-peek-on-oil = ¡Aceite! Pierdes un turno, pero antes puedes espiar.
doing-peek = elige un tramo
ask-look = Solo lo ves tú. ¡Recuérdalo!
doing-look = está espiando
doing-lay = coloca un tramo
ask-lay = Coloca el tramo { $section } de { $sections }.
ask-dead-end =
    ¡Sin salida! Quita { $count } { $count ->
        [one] tramo
       *[other] tramos
    }.
ready = ¡Vamos!
reshuffle = Otro circuito
roll = Tirar
try-again = Repetir
stay = Quedarme
done = Ya está
take-back = Quitar uno
finish-course = Acabarlo al azar
pass-dead-end = Dejárselo a quien sigue
guess-dirt = Tierra
guess-asphalt = Asfalto
peek-at = Espiar el tramo { $section }
lay-section =
    { $way ->
        [left] Curva a la izquierda
        [right] Curva a la derecha
       *[straight] Recta
    }, { $face ->
        [dirt] tierra
        [oil] aceite
        [wreck] choque
       *[asphalt] asfalto
    }
take-back-and-finish =
    Quitar { $count } { $count ->
        [one] tramo
       *[other] tramos
    } y acabarlo al azar
mat-spread = El circuito se construye por turnos.
turned-over = Todos los tramos quedan boca abajo.
section-taken-back = { $name } quita un tramo.
left-dead-end = { $name } deja el callejón sin salida a quien sigue.
got-ready = { $name } ya se sabe el camino.
won-roll-off = Empieza { $name }.
section-laid =
    { $name } coloca una { $shape ->
        [curve] curva
       *[straight] recta
    }.
course-ready = El circuito está listo: ¡a memorizarlo!
course-replaced = { $name } pide otro circuito. { course-ready }
course-finished = { $name } pide que se coloque el resto. { course-ready }
rolled-off =
    { $name } saca { $roll ->
        [car] el coche
       *[number] un { $roll }
    } para la salida.
tied = { $names } empatan y tiran otra vez.
rolled =
    { $name } saca { $roll ->
        [car] el coche
       *[number] un { $roll }
    }.
guessed-right = { $name } acierta.
guessed-wrong = { $name } falla.
turn-passed = Le toca a { $name }.
drove-on = { $name } se pone al lado, sin adivinar.
zoomed = { $name } acelera y avanza dos.
peeked = { $name } espía un tramo.
tried-again = { $name } usa una segunda oportunidad.
skidded = { $name } derrapa y perderá un turno.
missed-turn = { $name } pierde un turno.
finished = ¡{ $name } cruza la meta!
saw = Solo lo ve { $name }.
swapped-places = { $name } tiene que cambiar de lugar con { $other }.
race-ended = Fin de la carrera.
