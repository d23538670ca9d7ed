# Your own riddles for Énigmes et chimères. Lines that start with # are comments.
# Check this file with `jeux check FILE`, and print it with `jeux build --bank FILE`.
# Indent with spaces, and keep the keys of one riddle lined up.
riddles:
  # The least that a riddle needs. With no proof it prints, and the answer key says so.
  - number: $first
    # From 1 (age 8) to 4 (age 14 and up).
    level: 2
    # After ">", the text can take several lines and hold any sign.
    text: >
      Un nain met 6 minutes pour scier une bûche en 3 rondelles. Au même rythme,
      combien de minutes lui faut-il pour scier une bûche pareille en 6 rondelles ?
    answer: 15
    unit: minutes
    # From 1 to 6 tokens in all: intelligence, strength, agility.
    reward: {strength: 1}

  # A riddle with a proof. State the conditions of the text, not your arithmetic:
  # the program finds every solution, so it catches a wrong key and a second answer.
  - number: $second
    level: 2
    title: Poules et dragonneaux
    picture: 🐔
    # arithmetic, fractions, geometry, measure, logic, counting or patterns.
    strand: arithmetic
    # Each number is typed once: {name} in the texts, name in the proof.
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
      # One goal: find, all, count, minimum, maximum or total.
      find: dragonneaux

  # Other kinds of answer: time (14:05), duration (1:30), text, list and set ([2, 4, 6]).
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

# For creatures of your own, which replace the shipped ones, remove the # below.
# creatures:
#   - {number: 1, name: Troll des marais, points: 5, needs: {strength: 3, agility: 1}, picture: 🧌}
