sits-down = { $name } prend place.
is-in = { $name } est de la partie.
is-back = { $name } est de retour.
moves-to-seat = { $name } passe à la place { $seat }.
leaves = { $name } s’en va.
several-notes = { JOIN($notes) }
nobody-left = { $note } Il ne reste personne pour jouer.
is-now-host = { $name } est maintenant l’hôte.
host-is-back = L’hôte est de retour.
bot-sits-down = { $name }, un robot, prend place.
bot-stands-in = Un robot remplace { $name }.
stands-in = { $name } remplace { $former }.
seat-given = L’hôte donne à { $name } la place qu’occupait { $former }.
host-removes = L’hôte exclut { $name }.
a-stand-in = la personne en remplacement
options-changed = L’hôte change les options.
settings-changed = L’hôte change les réglages.
game-begins = La partie commence.
host-pauses = L’hôte met la partie en pause.
play-goes-on = La partie reprend.
ended-scored = La partie est arrêtée, et les points sont comptés en l’état.
ended-unscored = La partie est arrêtée, sans résultat.
the-host = l’hôte
the-operator = la personne qui gère le serveur
the-organiser = la personne qui gère le club
let-back-in = { $name } revient sur un autre appareil : { $by } a donné son accord.
back-on-first-device = { $name } est finalement là, et reprend sa place à l’autre appareil.
host-let-back-in = L’hôte revient sur un autre appareil : { $by } a donné son accord.
names = { $names }
time-is-up = Le temps est écoulé : un robot joue pour { $name }.
rematch-set-up = Une revanche se prépare.
nudges = { $name } relance { $names }.
former-player = Anonyme
other-game-set-up = Un autre jeu se prépare.
kept-as-club = Ce groupe est maintenant un club.
bot-of = Robot pour { $name }
numbered-name = { $name } ({ $number })
you-were-removed = L’hôte t’a retiré l’accès à cette table.
locked = L’hôte a verrouillé cette table.
only-host-moves-others = Il faut être l’hôte pour déplacer quelqu’un d’autre.
not-your-seat = Ce n’est pas ta place.
full = Toutes les places sont prises.
seat-taken = Quelqu’un vient de prendre cette place.
seat-empty = Il n’y a personne à cette place.
started = La partie a déjà commencé.
no-such-seat = Il n’y a pas de place { $seat } : elles vont de 0 à { $last }.
only-host = Il faut être l’hôte pour faire ça.
not-started = La partie n’a pas encore commencé.
game-over = La partie est finie.
everyone-here = Tout le monde est là.
no-seat-to-opponent = Ce jeu a des secrets : une place ne peut pas aller à un adversaire.
bot-cannot-leave = Un robot ne peut pas partir en pleine partie.
host-not-removable = On ne peut pas exclure l’hôte, mais l’hôte peut partir.
no-such-member = Cette personne n’est pas à la table.
still-here = { $name } est encore là.
wrong-setting =
    Le réglage { $name } est incorrect. { $name ->
        [pace] Le rythme est normal, fast ou instant.
        [turn_seconds] Un tour dure plus de 0 seconde et au plus 31 jours, ou n’a pas de limite.
       *[other] Il vaut true ou false.
    }
never-slow = { $game } est un jeu de réflexes : il ne peut pas se jouer sur plusieurs jours.
wrong-option = Option { $problem }
no-such-setting = Aucun réglage ne s’appelle « { $name } ».
wrong-seat-count = { $game } demande de { $fewest } à { $most } places.
too-few = Pour { $game }, il faut être au moins { $fewest } à la table.
too-many-sitting = Il y a déjà plus de monde que ça. Libère d’abord une place.
paused = La partie est en pause.
id-reused = Cet identifiant a déjà servi pour un autre message.
not-by-yourself = C’est à quelqu’un d’autre de te laisser entrer.
only-insiders-answer = Seuls les joueurs et l’hôte peuvent répondre à ça.
host-decides = L’hôte est là, et décide.
only-just-left = Cette personne vient de partir, et recharge peut-être la page. Réessaie dans trente secondes.
only-just-back = Tu viens à peine de revenir. Réessaie dans quelques minutes.
have-a-place = Tu as déjà une place à cette table.
not-finished = La partie n’est pas encore finie.
takes-no-files = { $game } n’accepte pas de fichiers.
no-such-content-option = Option { $option } : donne l’identifiant d’un fichier envoyé, ou une valeur parmi { JOIN($choices, separator: ", ") }.
chat-off = L’hôte a coupé le chat.
club-chat-off = Le club a coupé le chat à toutes ses tables.
seats-are-dealt = Le tournoi a attribué ces places : elles ne peuvent pas changer.
ask-the-organiser = Demande à la personne qui gère le club de te rendre ta place.
not-your-member = Ce membre du club n’est pas sur cet appareil.
too-many-for-game = { $game } a { $most } places au plus : tout le monde ne pourrait pas jouer.
fault = Une panne du jeu a arrêté cette table. Tous les coups joués sont à l’abri.
name-before-chat = Donne un nom avant d’écrire.
only-players-nudge = Il faut jouer pour pouvoir relancer.
nudged-already = Tu as déjà relancé. Tu pourras recommencer une heure après.
slow-knock = Dans une partie sur plusieurs jours, c’est l’hôte qui décide. Les autres le peuvent quand cette place fait attendre tout le monde depuis une semaine, ou un jour après une demande de l’hôte.
push-off = La personne qui gère ce serveur a coupé les alertes. (GLOVEBOX_PUSH_ORIGINS)
push-origin = Ce serveur n’a pas le droit d’écrire à ce service de notifications. (GLOVEBOX_PUSH_ORIGINS)
push-keys = Les clés de l’abonnement doivent être un point P-256 et 16 octets, en base64url.
no-such-device = Cet appareil n’est pas connecté.
only-insiders-rematch = Seuls les joueurs et l’hôte peuvent demander une revanche.
rematch-taken-down = La personne qui gère ce serveur a supprimé la revanche.
no-such-table = Il n’y a pas de table ici. Elle a peut-être été supprimée.
nothing-here = Il n’y a rien à cette adresse.
wrong-method = Cette adresse n’accepte pas cette méthode.
cut-short = La requête a été interrompue.
wrong-parameter = { $name } : { $detail }.
host-header-too-long = L’en-tête Host est trop long pour une adresse.
foreign-origin = Un autre site ne peut pas agir ici à ta place. Si tu as ouvert cette page toi-même, le serveur est mal réglé, et son journal dit pourquoi.
not-json = Ce n’est pas du JSON valide : { $detail }.
wrong-shape = { $detail }.
text-has-controls =
    { $what ->
        [name] Un nom
       *[message] Un message
    } ne peut pas contenir de caractères de contrôle.
text-empty =
    { $what ->
        [name] Un nom
       *[message] Un message
    } ne peut pas être vide.
name-first = Donne d’abord ton nom.
barred = L’hôte t’a fermé cette table.
no-such-game = Ce jeu n’existe pas. Choisis parmi : { JOIN($games, separator: ", ") }.
no-such-language = Cette langue n’est pas proposée. Choisis parmi : { JOIN($languages, separator: ", ") }.
no-practice = Ce jeu n’a pas de page d’entraînement.
metrics-token = Les métriques demandent le bon jeton d’accès.
passphrase = Pour créer une table ou un club ici, il faut la bonne phrase secrète.
no-such-section = Le rapport n’a pas cette section.
correction-incomplete = Donne les points, et un motif à noter.
only-insiders-share = Seuls l’hôte et les joueurs peuvent partager un rapport.
no-such-report = Ce rapport n’existe pas, ou pas encore.
link-used = Ce lien a déjà servi, a expiré, ou a été remplacé par un plus récent.
seat-or-member = Indique soit une place, soit un membre.
file-out-of-memory = Le serveur a manqué de mémoire pour ce fichier.
no-such-content = Rien de ce nom n’est fourni ou n’a été envoyé.
file-field = Envoie le fichier en multipart/form-data, dans un champ nommé « file ».
database-away = Le serveur n’arrive pas à joindre sa base de données. Réessaie dans un instant.
no-such-code = Aucune table ni aucun club n’a ce code. Vérifie-le, ou demande le lien : un code ne dure qu’un jour.
limit-waits = Au plus { $most } requêtes peuvent attendre sur une même session.
limit-table-connections = Cette table ne peut pas accueillir plus de connexions.
rate-wrong-codes-per-hour = La limite est de { $most } codes erronés par heure et par adresse. Demande plutôt le lien.
rate-all-wrong-codes-per-hour = Ce serveur a reçu { $most } codes erronés en une heure : c’est sa limite. Demande plutôt le lien.
limit-options = Les options d’une table peuvent occuper { $size } au plus.
limit-steps = Une partie peut compter { $most } coups. L’hôte peut encore arrêter celle-ci.
limit-changes = Les places et les réglages d’une table peuvent changer { $most } fois.
limit-chat = Le chat d’une table peut compter { $most } lignes.
limit-unused-uploads = Ce serveur garde déjà { $size } de fichiers qu’aucune table n’utilise.
past-limit = { $limit } ({ $setting })
size-in-units = { $count } { $unit }
size-in-bytes =
    { $count ->
        [one] { $count } octet
       *[other] { $count } octets
    }
rate-requests-per-second = La limite est de { $most } requêtes par seconde et par adresse. Réessaie plus tard.
rate-address-messages-per-second = La limite est de { $most } messages par seconde et par adresse. Réessaie plus tard.
rate-changes-per-minute = La limite est de { $most } modifications d’une table ou d’un club par minute et par adresse. Réessaie plus tard.
rate-chat-per-minute = La limite est de { $most } lignes de chat à une table par minute et par adresse. Réessaie plus tard.
rate-guests-per-hour = La limite est de { $most } nouveaux invités par heure et par adresse. Réessaie plus tard.
rate-tables-per-hour = La limite est de { $most } nouvelles tables par heure et par adresse. Réessaie plus tard.
rate-clubs-per-hour = La limite est de { $most } nouveaux clubs et tournois par heure et par adresse. Réessaie plus tard.
rate-members-per-hour = La limite est de { $most } demandes d’entrée dans un club par heure et par adresse. Réessaie plus tard.
rate-dealt-tables-per-hour = La limite est de { $most } tables de tournoi par heure et par adresse. Réessaie plus tard.
rate-uploads-per-hour = La limite est de { $most } envois de fichier par heure et par adresse. Réessaie plus tard.
rate-wrong-passwords-per-hour = La limite est de { $most } mots de passe erronés par heure et par adresse. Réessaie plus tard.
limit-connections = La limite est de { $most } connexions à la fois par adresse.
limit-downloads = La limite est de { $most } téléchargements et envois à la fois par adresse.
limit-nesting = Le JSON peut avoir { $most } niveaux d’imbrication au plus.
limit-body = Ça dépasse la limite de { $size }.
limit-text =
    { $what ->
        [name] Un nom
       *[message] Un message
    } peut faire { $most } caractères au plus.
limit-file-seconds = Ce fichier a pris plus de { $most } secondes.
limit-file = Un fichier peut faire { $size } au plus.
rate-messages-per-second = Ralentis : la limite est de { $most } messages par seconde.
asked-for-hint = { $name } demande un conseil au coach : cette partie ne compte ni pour la cote ni contre les robots.
dice-are-fixed = C’est une partie guidée. Ses dés sont fixés d’avance : il n’y a pas de relevé à vérifier.
