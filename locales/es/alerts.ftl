turn =
    { $others ->
        [0] Te toca.
       *[other] Te toca en la partida con { $names }.
    }
warning-hour =
    Tu turno acaba en { $count ->
        [one] una hora
       *[other] unas { $count } horas
    }. Después, un bot jugará por ti.
warning-minute =
    Tu turno acaba en { $count ->
        [one] un minuto
       *[other] unos { $count } minutos
    }. Después, un bot jugará por ti.
nudge = { $name } te espera.
start =
    { $others ->
        [0] La partida ha empezado.
       *[other] La partida con { $names } ha empezado.
    }
end-won = Fin de la partida: ¡has ganado!
end =
    { $count ->
        [0] Fin de la partida.
        [one] Fin de la partida: gana { $names }.
       *[other] Fin de la partida: ganan { $names }.
    }
full = La mesa está completa. Puedes empezar.
invited = Tienes un asiento reservado en una mesa nueva.
opened = Hay una mesa nueva en tu club.
knock = Alguien perdió su asiento y pide volver.
knock-for-yours = Alguien pide tu asiento en tu nombre. Si no eres tú, abre la mesa.
