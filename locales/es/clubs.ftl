tournament-of =
    { $final ->
        [yes] Final de { $game }
       *[no] Torneo de { $game }
    }
former-member = Exmiembro
a-bot = Un bot
absent-ones-bot = Bot de { $name }
a-visitor = Visitante
no-such-club = Aquí no hay ningún club. Quizá cambió de enlace o se borró.
club-locked = Este club está cerrado: solo sus miembros pueden verlo y ver sus mesas. Si eres miembro y cambiaste de dispositivo, pide a quien lo dirige que te devuelva tu lugar.
club-takes-nobody = Este club está cerrado y no admite a nadie más.
only-members = Solo los miembros del club pueden hacer eso.
only-organiser = Solo quien dirige el club puede hacer eso.
only-insiders-keep = Solo quienes juegan o dirigen la mesa pueden guardar este grupo.
no-such-club-member = Ese miembro no existe.
member-has-no-device = Ese miembro no tiene dispositivo. Devuélvele antes su lugar.
last-organiser = Alguien tiene que dirigir el club. Comparte antes el cargo o borra el club.
no-such-result = El club no tiene ese resultado.
no-such-sheet = Esa hoja no existe. Elige entre: { JOIN($sheets, separator: ", ") }.
pass-used = Este código ya se usó o venció. Pide otro a quien dirige el club.
no-such-tournament = Aquí no hay ningún torneo. Quizá se canceló.
wrong-entrants = Cada participante debe ser miembro del club y figurar una sola vez.
too-few-entrants = Un torneo necesita al menos dos participantes.
table-needs-two = Las mesas de un torneo necesitan al menos dos asientos.
no-round-to-enter = No quedan rondas en las que entrar.
tournament-over = El torneo ha terminado.
round-not-over = Esta ronda no ha terminado. Espera a la última mesa o termina las partidas tal como están.
no-round-yet = Aún no se ha sorteado ninguna ronda.
next-round-is = La próxima ronda es la { $number }.
not-in-this-round = Esa mesa no es de esta ronda.
limit-members = Un club puede tener hasta { $most } miembros.
limit-tournaments = Un club puede guardar hasta { $most } torneos. Borra antes uno antiguo.
limit-entrants = Un torneo puede tener hasta { $most } participantes.
limit-rounds = Un torneo puede tener hasta { $most } rondas.
