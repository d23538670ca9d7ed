# Vos énigmes pour Énigmes et chimères. Les lignes qui commencent par # sont des commentaires.
# Vérifiez ce fichier avec `jeux check FICHIER` et imprimez-le avec `jeux build --bank FICHIER`.
# Décalez les lignes avec des espaces, et gardez les clés d'une énigme bien alignées.
riddles:
  # Le minimum pour une énigme. Sans preuve, elle s'imprime et le corrigé le signale.
  - number: $first
    # De 1 (8 ans) à 4 (14 ans et plus).
    level: 2
    # Après « > », le texte peut tenir sur plusieurs lignes et contenir tous les signes.
    text: >
      Un nain met 6 minutes pour scier une bûche en 3 rondelles. Au même rythme,
      combien de minutes lui faut-il pour scier une bûche pareille en 6 rondelles ?
    answer: 15
    unit: minutes
    # De 1 à 6 jetons en tout : intelligence, strength (force), agility (agilité).
    reward: {strength: 1}

  # Une énigme avec sa preuve. Écrivez les conditions du texte, pas votre calcul : le programme
  # cherche toutes les solutions, et repère donc une réponse fausse ou une deuxième réponse.
  - number: $second
    level: 2
    title: Poules et dragonneaux
    picture: 🐔
    # arithmetic, fractions, geometry, measure, logic, counting ou patterns.
    strand: arithmetic
    # Chaque nombre n'est tapé qu'une fois : {nom} dans les textes, nom dans la preuve.
    let: {têtes: 9, pattes: 26}
    text: >
      Dans la cour, il n'y a que des poules à deux pattes et des dragonneaux à quatre pattes.
      Tu comptes {têtes} têtes et {pattes} pattes. Combien y a-t-il de dragonneaux ?
    answer: 4
    unit: dragonneaux
    reward: {intelligence: 1, agility: 1}
    hint: Donne d'abord deux pattes à chaque animal.
    explanation: >
      Avec deux pattes pour chacun, il reste des pattes à distribuer, deux par dragonneau.
      On trouve {answer} dragonneaux.
    proof:
      unknowns: {poules: 0..têtes, dragonneaux: 0..têtes}
      given:
        - poules + dragonneaux = têtes
        - 2 * poules + 4 * dragonneaux = pattes
      # Un seul but : find (trouver), all (tous), count (compter), minimum, maximum ou total.
      find: dragonneaux

  # Autres sortes de réponses : time (14:05), duration (1:30), text, list et set ([2, 4, 6]).
  - number: $third
    level: 2
    title: Sept fois mes chiffres
    text: >
      Trouve tous les nombres de deux chiffres, plus petits que 50, qui valent
      7 fois la somme de leurs chiffres.
    kind: set
    answer: [21, 42]
    reward: {intelligence: 2, strength: 1}
    proof:
      unknowns: {n: 10..99}
      given:
        - n < 50
        - n = 7 * digit_sum(n)
      all: n

# Pour avoir vos propres créatures à la place de celles du jeu, enlevez les # ci-dessous.
# creatures:
#   - {number: 1, name: Troll des marais, points: 5, needs: {strength: 3, agility: 1}, picture: 🧌}
