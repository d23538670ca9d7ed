# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 105
    level: 1
    title: Le collier à lettres
    picture: 🐲
    strand: patterns
    family: necklace
    ages: [8, 10]
    difficulty: 2
    topics: [patterns, multiples]
    let: {rang: 34, mots: floor(rang / 6), fin: 6 * mots, reste: rang - fin}
    vary: {rang: 25..53}
    keep: [reste > 0]
    text: >
      Sur son collier, Maya écrit DRAGON, encore et encore, avec une lettre par perle.

      Quelle lettre est sur la {rang:ordinal} perle ?
    figure:
      kind: row
      shape: bead
      items: [D, R, A, G, O, N, D, R, ...]
    kind: text
    answer: G
    accept: ["le {answer}", "un {answer}", "la lettre {answer}"]
    reward: {intelligence: 1, strength: 1}
    hint: Sur quelles perles tombe la lettre N ?
    explanation: >
      Le mot a 6 lettres. Après {mots} mots, on est à la {fin:ordinal} perle, sur un N.
      On avance encore de {reste} {reste|perle|perles} : c'est la lettre {answer}.
    proof:
      unknowns: {entiers: 0..99, place: 1..6}
      given:
        - 6 * entiers + place = rang
      find: if(place = 1, "D", if(place = 2, "R", if(place = 3, "A", if(place = 4, "G", if(place = 5, "O", "N")))))

  - number: 123
    level: 1
    title: Les perles de la sirène
    picture: 🧜
    strand: patterns
    family: necklace
    ages: [8, 10]
    difficulty: 2
    topics: [patterns, multiples]
    let: {groupes: 7, pleines: 3 * groupes, perles: pleines + 1, blanches: 2 * groupes}
    vary: {groupes: 5..10}
    text: >
      La sirène répète toujours : deux perles blanches, puis une noire. Elle enfile {perles} perles.

      Combien sont blanches ?
    figure:
      kind: row
      shape: bead
      items: ["", "", {dark: true}, "", "", {dark: true}, "", ...]
    answer: 15
    unit: perles
    reward: {intelligence: 1, strength: 1}
    hint: >
      Fais des groupes de trois perles. Que reste-t-il à la fin ?
    explanation: >
      Les {pleines} premières perles font {groupes} groupes de 3, avec {blanches} perles blanches.
      La dernière perle commence un nouveau groupe : elle est blanche aussi. Cela en fait {answer}.
    proof:
      unknowns: {place: 1..perles}
      given:
        - place mod 3 != 0
      count: place

  - number: 133
    level: 1
    title: Le long collier
    picture: 🐙
    strand: patterns
    family: necklace
    ages: [8, 11]
    difficulty: 3
    topics: [patterns, addition]
    let: {noires: 6, blanches: noires * (noires + 1) / 2}
    vary: {noires: 5..9}
    text: >
      Avant chaque perle noire, tu mets une blanche de plus que la fois d'avant. Tu t'arrêtes juste après la {noires:ordinal} noire.

      Combien de perles as-tu en tout ?
    figure:
      kind: row
      shape: bead
      items: ["", {dark: true}, "", "", {dark: true}, "", "", "", {dark: true}, ...]
    answer: 27
    unit: perles
    reward: {intelligence: 1, agility: 2}
    hint: Compte les blanches groupe par groupe. N'oublie pas les noires.
    explanation: >
      Les groupes ont 1, 2, 3 perles blanches, et ainsi de suite jusqu'à {noires}. Cela fait {blanches} perles blanches.
      Avec les {noires} noires, il y a {answer} perles.
    proof:
      unknowns: {groupe: 1..noires}
      total: groupe + 1
