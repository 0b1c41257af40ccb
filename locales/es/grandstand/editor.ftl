shelf-title = Tus temporadas
shelf-new = Nueva
shelf-shipped = Viene con Glovebox. Sus pilotos y circuitos son inventados.
shelf-race = Correr
shelf-edit = Editar
shelf-fit = Ajuste
shelf-download = Descargar
shelf-rename = Renombrar
shelf-remove = Quitar
shelf-remove-question = ¿Quitar { $season }?
shelf-remove-help = Sale de tu lista. Las mesas que ya la usan conservan su copia.
edit-title = Editor de temporadas
edit-season-name = Nombre de la temporada
edit-copy-name = { $season } (mi versión)
edit-save = Guardar como temporada nueva
edit-kept = Estos son los cambios que no habías guardado.
edit-start-again = Descartarlos
edit-part =
    { $part ->
        [drivers] Pilotos
        [events] Carreras
       *[charts] Tablas
    }
edit-unnamed = Aún sin nombre
edit-add = Añadir
edit-remove = Quitar
edit-undo = Recuperar: { $name }
edit-earlier = Antes
edit-later = Después
edit-driver-name = Nombre del piloto
edit-number = Número del coche
edit-make = Marca
edit-crew = Mecánicos
edit-qualifying = Clasificatoria
edit-card-help = Escribe cada línea como está impresa: tiradas como 00-09, y luego puntos, MECH o CRASH. Puedes pegar una columna entera.
edit-no-card = Sin carta: no corre aquí.
edit-races-entered = Carreras en que participa
edit-event-name = Nombre de la carrera
edit-track = Circuito
edit-type = Tipo de circuito
edit-figure =
    { $name ->
        [laps] Vueltas
        [miles] Millas
        [turns] Turnos
        [stops] Paradas
       *[field] Coches
    }
edit-crash-range = Tiradas de choque
edit-mech-range = Tiradas de avería
edit-event-help = Un coche que saca CRASH o MECH tiene problemas si su siguiente tirada cae en el rango del circuito, como 00-27. Si no pones turnos, se calculan por la distancia.
edit-chart =
    { $name ->
        [qualifying] Clasificatoria
        [pit_stop] Parada en boxes
        [mech_trouble] Problema mecánico
        [crash_trouble] Problema por choque
        [failure] Qué se rompió
        [charge] Atacar
       *[coast] Conservar
    }
edit-rating = Nivel { $rating }
column-rolls = Tiradas
column-result = Resultado
column-rolls-of = Tiradas, línea { $line }
column-result-of = Resultado, línea { $line }
column-clear = Vaciar
column-wants-rolls = Escribe las tiradas de menor a mayor, como 00-09, o una sola, como 45.
column-wants-result =
    { $holds ->
        [points] Un resultado va de 0 a 999 puntos.
        [fate] Un resultado es OUT o CONTINUES.
        [cause] Di qué se rompió, por ejemplo «motor».
       *[outcome] Un resultado es MECH, CRASH o de −50 a +50 puntos.
    }
column-gap = No hay resultado para { $rolls }.
column-overlap = Hay dos resultados para { $rolls }.
edit-fault = { $place }: { $cause }
edit-card-of = { $driver }, { $type }
edit-wants-season-name = Ponle nombre a la temporada.
edit-wants-name = Falta un nombre.
edit-name-taken = Otro piloto ya tiene este nombre.
edit-wants-number = El número de un coche tiene hasta tres cifras, con o sin letra.
edit-wants-card = Completa la carta de al menos un tipo de circuito.
edit-wants-figure = «{ $name }» debe ser un número de { $least } a { NUMBER($most, useGrouping: 0) }.
edit-wants-entries = Deben participar al menos dos pilotos con carta para este tipo de circuito.
