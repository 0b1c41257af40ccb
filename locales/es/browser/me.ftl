quiet-hours = Horas de silencio: dejar los avisos para después
quiet-from = Desde
quiet-until = Hasta
alerts-none = Sin avisos en ningún dispositivo
device-this = Este dispositivo
device-used = Último uso: { $date }
device-unknown = Un navegador o programa
device-sign-out = Cerrar sesión
sign-out-question = ¿Cerrar la sesión de este dispositivo?
sign-out-warning =
    { $isLastWay ->
        [yes] No tienes llave ni otro dispositivo, así que perderías tus asientos. Crea antes una llave.
       *[no] Podrá volver a entrar con tu llave o con un enlace de otro dispositivo.
    }
forget-question = ¿Te olvidamos?
forget-warning = Sales de todas las mesas y clubes, y tu nombre desaparece de tus asientos y resultados. Tu llave, tus dispositivos y tus avisos dejan de funcionar. Lo que dijiste e hiciste queda en el historial de cada mesa hasta que se borre. No se puede deshacer.
forget-confirm = Olvidarme
me-cancel = Cancelar
