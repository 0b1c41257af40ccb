server-unreachable = No hay conexión con el servidor. Prueba en un momento.
server-answered = El servidor respondió { $status }. Prueba en un momento.
close-dialog = Cerrar
unnamed-seat = Asiento { $seat }
