mistake = Jugada: { $played }. Mejor: { $better }. { $reason }
praise = Bien jugado: { $played }. { $reason }
