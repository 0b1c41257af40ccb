name = Grandstand
tagline = Recrute tes pilotes, puis regarde les dés disputer toute une course de stock-cars.
ordinal =
    { ORDINAL($place) ->
        [one] { $place }re
       *[other] { $place }e
    }
cause =
    { $code ->
        [brakes] freins
        [cooling] refroidissement
        [electrical] électricité
        [engine] moteur
        [fuel_pump] pompe à essence
        [handling] tenue de route
        [oil] huile
        [rear_end] pont arrière
        [steering] direction
        [transmission] transmission
        [wheel_bearing] roulement de roue
       *[other] { $cause }
    }
option-season = Saison
option-season-help = Les pilotes, les circuits et les tableaux : modernes, années 70, ou les tiens.
option-races = Courses
option-races-help = Le nombre d’épreuves à la suite. Avec 0, on va jusqu’au bout de la saison.
option-first-event = Première épreuve
option-first-event-help = Son numéro dans la saison. Avec 0, les dés choisissent le circuit d’une course seule, et une série ouvre la saison.
option-drivers-each = Pilotes par écurie
option-drivers-each-help = Le nombre de pilotes que recrute chaque écurie. Avec 0, on regarde seulement, et personne ne gagne.
option-pit-strategy = Stratégie des stands
option-pit-strategy-help = Une règle maison : les pneus s’usent, un arrêt après un accident fait gagner du terrain, et les écuries décident de leurs arrêts en secret à chaque tour.
option-race-days = Jours entre les courses
option-race-days-help = Pour une ligue : avec 7, une course démarre toute seule une semaine après la précédente. Avec 0, elle démarre quand tout le monde est prêt.
option-clumped-crashes = Accidents en série
option-clumped-crashes-help = À chaque tour, un lancer dit si un accident est possible : ils arrivent donc groupés.
option-retired-last = Abandons classés derniers
option-retired-last-help = Sinon, une voiture qui abandonne tard peut encore battre une voiture lente.
option-shared-car = Deux pilotes, une voiture
option-shared-car-help = Qui prend le départ quand deux pilotes qualifient la même voiture.
option-entries = Liste des engagés
option-entries-help = Les noms des pilotes qui tentent de se qualifier. Si elle est vide, tous essaient.
shared-car-faster = Le meilleur temps seulement
shared-car-both = Les deux, avec une autre voiture
entries-too-big = donne au plus { $names } noms, de { $characters } caractères au plus
season-shipped = { $id ->
        [seventies] Années 70
       *[modern] Moderne
    }
season-edited = { $season } (version modifiée)
season-chosen = Saison : { $season }
races-by-lot = Une course, choisie par les dés
races-none = Aucune course
races-one = Une course : { $event }
races-all = Les { $count } courses
races-some = { $count } courses, depuis { $event }
drivers-each =
    { $count ->
        [one] { $count } pilote
       *[other] { $count } pilotes
    } par écurie
race-days =
    { $count ->
        [1] Une course par jour
        [7] Une course par semaine
       *[other] Une course tous les { $count } jours
    }
just-watching = On regarde seulement
drivers-entered = Pilotes engagés : { $count } sur { $all }
unknown-entry = La liste des engagés cite { $driver }, qui n’est pas dans cette saison.
no-such-event = Cette saison finit à l’épreuve { $last }.
event-too-long = L’épreuve { $event } est trop longue.
too-many-stops =
    L’épreuve { $event } demande { $stops ->
        [one] { $stops } arrêt
       *[other] { $stops } arrêts
    }, mais n’a que { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } où l’on peut s’arrêter.
nobody-enters = Personne sur la liste des engagés n’a de carte pour l’épreuve { $event }.
too-few-starters = Les écuries veulent { $wanted } pilotes, mais l’épreuve { $event } n’en a que { $starters } au départ. Recrutez moins de pilotes, ou engagez-en plus.
no-owners = Personne n’a d’écurie à cette table.
join-between-races = Une nouvelle écurie ne peut arriver qu’entre deux courses.
no-room-to-join = L’épreuve { $event } n’a que { $starters } voitures au départ : c’est trop peu pour une écurie de plus.
ask-draft = Choisis un pilote pour ton écurie.
ask-borrow = Un de tes pilotes manque cette course. Empruntes-en un autre.
doing-pick = choisit un pilote
ask-call =
    { $call ->
        [pit] { $driver } passe au stand à ce tour ?
       *[charge] { $driver } attaque ? Ça peut payer, ou finir dans le mur.
    }
call-yes =
    { $call ->
        [pit] Au stand
       *[charge] Attaquer
    }
call-no =
    { $call ->
        [pit] Rester en piste
       *[charge] Sans risque
    }
doing-call = prend une décision
ask-ready = En piste pour { $event } ?
next-race = Course suivante
doing-ready = lit les résultats
ask-crew = Parle à tes mécanos.
take-calls-back = Décider moi-même
leave-calls = Laisser décider le chef mécano
pit-next-turn = { $driver } : au stand au prochain tour
cancel-stop = { $driver } : annuler l’arrêt
ask-orders = Laisse des consignes.
order =
    { $order ->
        [always] Toujours attaquer
        [never] Ne jamais attaquer
        [with_the_field] S’arrêter avec le peloton
        [on_worn_tyres] S’arrêter sur pneus usés
        [best_placed] Emprunter le mieux qualifié
       *[ask]
            { $matter ->
                [charge] Me demander pour attaquer
                [pit] Me demander pour les arrêts
               *[borrow] Me demander qui emprunter
            }
    }
doing-crew = a une radio
ask-control = Dirige la course.
control-play = Jouer
control-hold = Pause
control-step = 1 tour
control-skip-race = Aller à l’arrivée
control-skip-season = Aller à la fin
control-start-race = Lancer la course
doing-control = dirige la course
one-event = Épreuve { $event }, circuit { $track }.
series = Une série de { $races } courses.
draft-order = Les dés fixent l’ordre de recrutement : { $names }.
drafted = { $name } recrute { $driver }.
takes-pole = { $driver } décroche la pole de l’épreuve { $event }.
borrowed = { $name } emprunte { $driver } pour cette course.
called =
    { $call ->
        [pit] { $driver } va passer au stand.
        [charge] { $driver } va attaquer.
       *[card] { $driver } continue sa course.
    }
radioed =
    { $pit ->
        [yes] { $driver } passera au stand au prochain tour.
       *[no] { $driver } s’arrêtera quand le chef mécano le dira.
    }
delegated =
    { $chief ->
        [yes] { $name } laisse décider le chef mécano.
       *[no] { $name } reprend les commandes.
    }
ordered = { $name } laisse une consigne aux mécanos.
corrected =
    { $gains ->
        [yes] L’hôte donne à { $name }
       *[no] L’hôte retire à { $name }
    } { $points ->
        [one] { $points } point
       *[other] { $points } points
    } : « { $reason } »
joined = { $name } rejoint la ligue.
plays-on = La course reprend.
skipping-race = On file à l’arrivée.
skipping-season = On file à la fin de la série.
wins = { $driver } remporte l’épreuve { $event } !
owner-scores =
    { $name } : { $places }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
turn = Tour { $turn } sur { $turns } : { $news }
last-turn = Dernier tour : { $news }
headline = { CAPITAL($news) }
none-running = plus aucune voiture ne roule, et { $driver } a tenu le plus longtemps.
out-but-ahead = { $driver } abandonne, mais reste devant.
inherits-lead = { $driver } hérite de la tête.
passes = { $driver } double { $other } et prend la tête !
alone = { $driver } a la piste pour soi.
leads-narrowly = { $driver } mène d’un pare-chocs devant { $other }.
leads =
    { $driver } mène { $points ->
        [one] d’un point
       *[other] de { $points } points
    }.
coasts =
    { $driver } gère, et mène { $points ->
        [one] d’un point
       *[other] de { $points } points
    }.
some-pit =
    { $drivers } { $count ->
        [one] passe
       *[other] passent
    } au stand.
some-charge =
    { $drivers } { $count ->
        [one] attaque
       *[other] attaquent
    }.
many-pit = { $count } voitures passent au stand.
many-charge = { $count } voitures attaquent.
gains = { $driver } gagne { $gain } places et passe en { $place } position.
crashes = { $driver } sort de la piste en { $place } position !
drops-out = { $driver } abandonne en { $place } position : { $cause }.
standings = Classement
standings-after = Classement après la course { $race } sur { $races }
race-title = { $event }, { $track }
series-race-title = Course { $number } : { $event }, { $track }
results = Résultats
running-order =
    Classement après { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
scoresheet = Feuille de score : totaux après chaque tour
qualifying = Qualifications
drivers = Pilotes
winners = Vainqueurs
owners = Écuries
owners-provisional = Écuries, avec la course { $race } en l’état
corrections = Pénalités et corrections
owners-race = Le championnat des écuries, course par course
drivers-race = Le championnat des pilotes, course par course
behind-the-leader = Points de retard sur la tête
real-year = Ton année face à la vraie
real-year-after = Après { $race } des { $races } courses de l’année
your-average-finish = Place moyenne dans ton année
running = En course
crashed-on-turn = Abandon au tour { $turn } : accident
out-on-turn = Abandon au tour { $turn } : { $cause }
starts = Au départ
too-slow = Hors délai
car-taken = Voiture prise
column-points = Points
column-starts = Départs
column-wins = Victoires
column-top-5 = Top 5
column-top-10 = Top 10
column-poles = Poles
column-turns-led = Tours en tête
column-retired = Abandons
column-average-start = Départ moyen
column-average-finish = Place moyenne
column-place = Place
column-start = Départ
column-car = Voiture
column-driver = Pilote
column-owner = Écurie
column-total = Total
column-status = État
column-grid = Grille
column-pitted-on = Arrêts aux tours
column-rank = Rang
column-rating = Note
column-rolls = Lancers
column-result = Résultat
column-race = Course
column-event = Épreuve
column-track = Circuit
column-winner = Vainqueur
column-after-race = Après la course
column-reason = Motif
column-real-rank = Rang réel
column-real-average-finish = Place moyenne réelle
column-real-wins = Victoires réelles
column-real-starts = Départs réels
column-real-points = Points réels
quoted = « { $text } »
quoted-start = « { $text }… »
either = { $one } ou { $other }
the-sheet = La feuille
added-drivers = Pilotes ajoutés
the-results = Résultats
your-choices = Tes choix
your-tracks = Tes circuits
summary =
    { $season } : { $drivers ->
        [one] { $drivers } pilote
       *[other] { $drivers } pilotes
    } et { $events ->
        [one] { $events } épreuve
       *[other] { $events } épreuves
    }.
from-file = Pris dans ton fichier : { JOIN($sheets, separator: ", ") }.
all-from-file = Pris dans ton fichier : toutes les feuilles.
from-base = Le reste vient de la saison { $base }.
drivers-join = Tes pilotes rejoignent ceux de la saison { $base }.
drivers-replace = Tes pilotes remplacent ceux de la saison { $base }.
you-added =
    Tu as ajouté { $count ->
        [one] { $count } pilote
       *[other] { $count } pilotes
    } avec un nom et un niveau.
not-read = Non lu : { JOIN($things, separator: " ; ") }.
ignored-sheet = la feuille { $sheet }
ignored-columns = { JOIN($columns, separator: ", ") } sur la feuille { $sheet }
renamed = { $changes }.
is-now = { $old } devient { $new }
left-out = Écartés, car absents de la feuille drivers : { $drivers }.
idle-grades = Un niveau ne remplace pas les lignes de la feuille cards. Pour une nouvelle carte, supprime celles qui concernent { $drivers }.
names = { JOIN($names, separator: ", ") }
names-and-more = { JOIN($names, separator: ", ") } et { NUMBER($more, useGrouping: 0) } de plus
no-such-choice = Le choix { $found } n’existe pas. Il y a seulement { JOIN($choices, separator: ", ") }.
wrong-choice = « { $choice } » doit valoir { OR($allowed) }, et non { $found }.
no-such-sheet = Il n’y a pas de feuille { $found }. Choisis parmi : { JOIN($sheets, separator: ", ") }.
empty-file = Le fichier est vide.
damaged-file = Ce fichier est abîmé, ou n’est pas un classeur Excel. Enregistre-le en .xlsx ou en CSV.
old-excel = C’est un ancien fichier .xls, ou il a un mot de passe. Enregistre-le en simple .xlsx.
numbers-file = C’est un fichier Numbers. Dans Numbers, choisis Exporter vers, puis Excel.
strict-file = C’est un fichier « Open XML strict ». Enregistre-le comme « Classeur Excel ».
odd-packing = Ce classeur est compressé d’une façon qu’Excel n’utilise pas.
not-utf-8 = La ligne { NUMBER($line, useGrouping: 0) } n’est pas du texte UTF-8. Enregistre le fichier en « CSV UTF-8 » ou en .xlsx.
endless-cell = Ligne { NUMBER($line, useGrouping: 0) } : une cellule est bien trop longue. Manque-t-il un guillemet fermant ?
no-header = Aucune ligne d’en-tête n’a été trouvée. Une liste de pilotes demande les colonnes « name » et « grade » ; de vrais résultats, « driver » et « position » ; les modèles montrent les autres feuilles.
header-missing = { $sheet }, ligne 1 : l’en-tête manque. Le voici : { JOIN($columns, separator: ", ") }.
unpacks-too-big = Décompressé, ce classeur dépasse la limite de { $most } octets.
too-many-parts = Ce classeur a plus de { $most } éléments, comme des images.
too-many-sheets = Ce classeur a plus de { $most } feuilles.
workbook-too-full = Ce classeur contient bien plus de cellules ou de mise en forme qu’il n’en faut pour une saison. Copie les valeurs dans un nouveau classeur.
too-many-cells = { $sheet }, ligne { NUMBER($row, useGrouping: 0) } : le fichier s’étend sur plus de { $most } cellules. Supprime les lignes et les colonnes au-delà de tes données.
too-many-lines = Ce fichier a plus de { $most } lignes. Ne garde que les années que tu veux.
csv-too-big = Ce fichier CSV fait plus de { $most } octets. Ne garde que les années ou les colonnes que tu veux.
json-too-big = Une saison en JSON peut faire { $most } octets au plus.
not-a-season = Ce JSON n’est pas une saison : { $detail }
too-much-text = { $sheet }, ligne { NUMBER($row, useGrouping: 0) } : le fichier contient plus de { $most } caractères en tout.
cell-too-long = { $sheet }, cellule { $cell } : une cellule peut contenir { $most } caractères au plus.
some-cell-too-long = Une cellule de ce classeur contient plus de { $most } caractères.
unreadable = { $sheet }, cellule { $cell } : « { $column } » { $why }.
is-unsaved-formula = est une formule sans valeur enregistrée. Ouvre le fichier dans un tableur et enregistre-le de nouveau
is-date = est une date ou une heure. Mets la cellule au format texte, et retape-la
is-error = contient l’erreur de tableur { $error }
at-row = { $sheet }, ligne { NUMBER($row, useGrouping: 0) } : { $cause }.
on-sheet = { $sheet } : { $cause }.
missing-column = il manque la colonne { $column }
heading-twice = deux colonnes s’appellent « { $column } »
no-heading = { $what } se trouve dans une colonne sans titre
sheet-twice = le classeur a deux feuilles de ce genre
no-rows = aucune ligne ne suit l’en-tête
too-many-rows = plus de { $most } lignes suivent l’en-tête
empty-cell = « { $column } » est vide
unprintable = « { $column } » contient un caractère non imprimable
holds-error = « { $column } » contient l’erreur de tableur { $error }
wants-short-text = « { $column } » doit faire { $most } caractères au plus, et non { $found }
wants-whole = « { $column } » doit être un nombre entier de { NUMBER($least, useGrouping: 0) } à { NUMBER($most, useGrouping: 0) }, et non { $found }
wants-number = « { $column } » doit être un nombre de { NUMBER($least, useGrouping: 0) } à { NUMBER($most, useGrouping: 0) }, sans séparateur de milliers, et non { $found }
wants-choice = « { $column } » doit être une valeur parmi { JOIN($choices, separator: ", ") }, et non { $found }
wants-car-number = « { $column } » doit avoir trois chiffres au plus, avec ou sans lettre, et non { $found }
wants-rating = « { $column } » doit être une seule lettre, A étant la meilleure, et non { $found }
wants-outcome = « { $column } » doit être MECH, CRASH ou un nombre entier de { $least } à { $most }, et non { $found }
rolls-backwards = les lancers vont à l’envers, de { $low } à { $high }
rolls-missing =
    { $several ->
        [yes] les lancers { $low }–{ $high } n’ont pas de résultat
       *[no] le lancer { $low } n’a pas de résultat
    }
rolls-twice =
    { $several ->
        [yes] les lancers { $low }–{ $high } ont aussi un résultat à la ligne { NUMBER($row, useGrouping: 0) }
       *[no] le lancer { $low } a aussi un résultat à la ligne { NUMBER($row, useGrouping: 0) }
    }
bonus-twice = ce bonus est donné deux fois
no-points = aucune place ne rapporte de points
place-twice = la place { $place } figure aussi à la ligne { NUMBER($row, useGrouping: 0) }
place-missing = il manque la place { $place }
trouble-missing = le tableau se termine sans aucune ligne pour { $kind }
crew-missing = le tableau { $chart } n’a pas de lignes pour les mécanos { $crew }, qu’utilise { $driver }
rating-missing = le tableau des qualifications n’a pas de lignes pour la note { $rating }, que possède { $driver }
too-many-drivers = une saison a de la place pour { $most } pilotes
driver-twice = { $driver } figure aussi à la ligne { NUMBER($row, useGrouping: 0) }
driver-unknown = aucun pilote ne s’appelle { $driver }
card-without-driver = aucun pilote ne s’appelle { $driver }. Ajoute ce nom sur une feuille drivers
needs-rating = { $driver } a besoin d’une valeur « { $column } » sur une feuille drivers
rating-without-card = { $driver } a une valeur « { $column } », mais aucun résultat { $type } sur une feuille cards
no-card = { $driver } n’a pas de carte. Donne un niveau entre { $best } et { $worst }, ou des résultats sur une feuille cards
maybe-new-name-for = { $driver } n’a pas de carte. Si ce nom remplace { $old }, change-le aussi sur la feuille cards, avec Rechercher et remplacer. Pour un nouveau pilote, donne un niveau de A à E
maybe-new-name = { $driver } n’a pas de carte. Si c’est le nouveau nom d’un autre pilote, change-le aussi sur la feuille cards, avec Rechercher et remplacer. Pour un nouveau pilote, donne un niveau de A à E
too-many-events = une saison a de la place pour { $most } épreuves
too-many-turns = il faudrait { $turns } tours ; indique « turns », jusqu’à { $most }
stops-do-not-fit = « stops » vaut { $most } au plus dans une course de { $turns } tours, car personne ne s’arrête aux deux premiers ni aux deux derniers
too-few-cars = l’épreuve { $event } demande au moins deux voitures dont les pilotes ont une carte { $type }
event-twice = plusieurs épreuves s’appellent { $event }
event-unknown = aucune épreuve ne s’appelle { $event }
cannot-enter = { $driver } n’a pas de carte { $type }, et ne peut donc pas courir l’épreuve { $event }
two-bases = la base est { $here } ici, mais { $there } à la ligne { NUMBER($row, useGrouping: 0) } ({ $sheet })
two-names = une saison n’a qu’un nom
fitted = Ajustée sur { $rows } résultats réels.
fitted-to-totals = Ajustée sur les totaux réels de { $rows } pilotes.
shipped-calendar = Les totaux ne nomment aucune course : le calendrier est celui de la saison { $base }.
fewest-left-out =
    { $count ->
        [one] Le pilote qui a le moins de départs est écarté, faute de place.
       *[other] Les { $count } pilotes qui ont le moins de départs sont écartés, faute de place.
    }
retirements-by-laps = Le fichier ne dit pas qui a abandonné : une voiture qui a fait moins des neuf dixièmes des tours compte comme un abandon.
retirements-usual = Le fichier ne dit pas qui a abandonné : les voitures abandonnent aussi souvent que les stock-cars de l’époque.
no-grid = Le fichier n’a pas de places de départ : les pilotes se qualifient aussi bien qu’ils ont fini.
guessed =
    Ces types de circuit sont devinés, et tu peux les corriger : { JOIN($tracks, separator: ", ") }{ $more ->
        [0] { "" }
       *[other] { " " }et { $more } de plus
    }.
guess = { $track } ({ $type })
which-year = Ce fichier couvre { $count } années, de { $first } à { $last }. Laquelle veux-tu ?
no-such-year =
    Ce fichier n’a aucun résultat de { $year }. { $count ->
        [one] Il n’a que l’année { $first }.
       *[other] Choisis une année de { $first } à { $last }.
    }
not-a-year = L’année doit avoir quatre chiffres, comme 1992, et non { $found }.
which-series = Ce fichier a plusieurs championnats, comme { $series }. Lequel veux-tu ?
too-many-series = Ce fichier a plus de { $most } championnats. Ne garde que celui que tu veux.
year-too-big = Une saison peut avoir { $most } résultats au plus. Si le fichier en contient plusieurs, ajoute une colonne « year ».
too-many-races = Ces résultats couvrent { $count } courses, et une saison a de la place pour { $most }. S’ils viennent de plusieurs années, ajoute une colonne « year ».
no-race-of-two = Aucune course de ce fichier n’a deux partants. Il faut une ligne par pilote et par course.
no-such-track = Aucune course de ce fichier n’a lieu sur le circuit { $found }.
no-driver-column = aucune colonne ne nomme les pilotes. Appelle-la « Driver »
no-place-column = aucune colonne ne donne la place à l’arrivée. Appelle-la « Pos » ou « Finish »
no-starts-column = les totaux d’une saison demandent le nombre de départs de chaque pilote. Appelle cette colonne « Starts »
no-average-column = les totaux d’une saison demandent la place moyenne de chaque pilote. Appelle cette colonne « Avg finish »
driver-is-number = le pilote est { $found }, un nombre. Il faut une colonne de noms, appelée « Driver »
wants-place = la place à l’arrivée doit être un nombre entier, ou un code comme DNF, et non { $found }
wants-year = l’année doit avoir quatre chiffres, et non { $found }
wants-date = { $found } ne se lit pas comme une date. Écris les dates comme 1992-02-16, ou numérote les courses dans une colonne « Race »
wants-lap = un tour de piste doit faire { $most } miles au plus, et non { $found }
two-way-dates = dans des dates comme { $found }, le jour ou le mois peut venir en premier. Écris-les comme 1992-02-16, ou numérote les courses dans une colonne « Race »
races-mixed = { $driver } figure aussi à la ligne { NUMBER($row, useGrouping: 0) }, apparemment dans la même course. Numérote les courses dans une colonne « Race », et donne son année à chacune dans « Year »
