take-over = Avec ces dés, c’est ce véhicule qui peut faire le plus de dégâts.
hold-fire = Aucun tir d’ici n’aiderait cette équipe à gagner.
hit-president = Cette équipe a plus de chances à la course que comme escorte : perdre le Président l’arrangerait.
hit-rival = Avec moins de boucliers, cette équipe escorte moins bien, et s’arrête plus facilement dans une course.
hit-traitor = Un véhicule détourné reste un danger à chaque manche.
share-dice = C’est le meilleur partage des dés entre les véhicules qui doivent encore rouler.
move-president = Le Président doit avancer, et c’est le meilleur chemin pour lui.
bring-home = Qui fait franchir la ligne au Président gagne.
ram = Le choc réussit { $wins } fois sur { $throws } : ça vaut le risque.
take-aim = De là, ce véhicule a une cible en vue.
nothing-in-reach = Ce véhicule ne peut rien atteindre d’intéressant à ce tour.
first-off =
    { $president ->
        [yes] Si le Président est perdu, la première équipe à franchir la ligne gagne.
       *[no] Le Président est perdu : la première équipe à franchir la ligne gagne.
    }
guard = À { $rows } rangées ou moins du Président, ses boucliers comptent pour l’escorte.
catch-up = Ce véhicule a pris du retard sur le Président, et c’est la meilleure façon de le rattraper.
race =
    { $president ->
        [yes] Devant, ce véhicule mène la course si le Président est perdu, et peut toujours l’attendre.
       *[no] Sans Président, c’est une course, et ce coup gagne le plus de terrain pour le risque pris.
    }
lesson-deal = À chaque manche, des cartes secrètes désignent un traître. Ce sera peut-être toi.
lesson-watch =
    { $traitor ->
        [yes] Le traître, c’est toi, mais juste pour cette manche. Les gardes peuvent riposter.
       *[no] Dans cette manche, l’autre équipe est le traître, et tu protèges le Président.
    }
lesson-pick = Chacun de tes véhicules prend un dé.
lesson-drive =
    { $traitor ->
        [yes] Si le Président est perdu, la première équipe arrivée gagne. Alors prends de l’avance, ou vise.
       *[no] Choisis où t’arrêter. L’équipe qui a le plus de boucliers à { $rows } rangées ou moins du Président est son escorte.
    }
lesson-president = Les gardes font aussi avancer le Président. Si l’escorte lui fait franchir la ligne, elle gagne.
lesson-mysteronise = Le traître, c’est toi ! Détourne un véhicule qui passe.
lesson-taken-over = Le véhicule que tu as détourné a aussi un dé. Il peut percuter et tirer.
lesson-shoot =
    { $traitor ->
        [yes] Une cible est à portée. Chaque coup lui coûte un bouclier.
       *[no] Les gardes peuvent tirer sur le camp du traître. Chaque coup coûte un bouclier.
    }
lesson-jetcopter = Le traître pilote aussi le Jetcopter, qui peut tout atteindre sur la route.
