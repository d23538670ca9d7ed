# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 104
    level: 1
    title: Le nombre masqué
    picture: 🎭
    strand: logic
    family: who-am-i
    ages: [8, 9]
    difficulty: 1
    topics: [multiples, logic]
    let: {table: 7, fois: 6, secret: table * fois, bas: 10 * floor((secret - table - 1) / 10), haut: bas + 20, voisin: secret - table}
    vary: {table: [7, 9], fois: 4..8 step 2}
    keep: [bas >= 10, secret < haut, secret - 2 * table <= bas, secret + 2 * table >= haut]
    text: >
      Je suis plus grand que {bas} et plus petit que {haut}.
      Je suis dans la table de {table}. Je suis un nombre pair.

      Qui suis-je ?
    answer: 42
    reward: {strength: 1}
    hint: Compte de {table} en {table}, et garde les nombres qui sont entre {bas} et {haut}.
    explanation: >
      Dans la table de {table}, {voisin} est bien entre {bas} et {haut}, mais il est impair.
      Le seul nombre pair qui convient est {fois} × {table} = {answer}.
    proof:
      unknowns: {n: 0..999}
      given:
        - bas < n < haut
        - n mod table = 0
        - n mod 2 = 0
      find: n

  - number: 118
    level: 1
    title: L'âge de la tortue
    picture: 🐢
    strand: logic
    family: who-am-i
    ages: [9, 11]
    difficulty: 1
    topics: [place-value, logic]
    let: {d: 7, u: 4, somme: d + u, écart: d - u, reste: 2 * u}
    vary: {d: 5..9, u: 2..d - 2}
    text: >
      « Mon âge a deux chiffres. Si tu les additionnes, tu trouves {somme}.
      Le chiffre des dizaines vaut {écart} de plus que celui des unités. »

      Quel âge a la tortue ?
    answer: 74
    unit: ans
    reward: {intelligence: 1, agility: 1}
    hint: Écris toutes les paires de chiffres qui font {somme}.
    explanation: >
      Parmi les paires de chiffres qui font {somme}, seuls {d} et {u} ont un écart de {écart}.
      Le plus grand est celui des dizaines : la tortue a {answer} ans.
    proof:
      unknowns: {dizaines: 1..9, unités: 0..9}
      given:
        - dizaines + unités = somme
        - dizaines = unités + écart
      find: 10 * dizaines + unités

  - number: 138
    level: 1
    title: Le code de Sifflesable
    picture: 🐍
    strand: logic
    family: who-am-i
    ages: [9, 11]
    difficulty: 3
    topics: [place-value, logic]
    let: {d: 3, u: 5, c: 2 * d, écart: u - d, somme: c + d + u}
    vary: {d: 2..4, u: d + 1..9}
    text: >
      Mon code a 3 chiffres. Le premier est le double du deuxième. Le dernier vaut {écart} de plus que le deuxième.
      La somme des trois chiffres est {somme}.

      Quel est mon code ?
    answer: 635
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Commence par le chiffre du milieu. Essaie 1, puis 2, puis 3.
    explanation: >
      Le chiffre du milieu donne les deux autres. Avec {d} au milieu, le premier est {c} et le dernier est {u}.
      C'est le seul essai qui donne la bonne somme : {c} + {d} + {u} = {somme}.
    proof:
      unknowns: {premier: 0..9, deuxième: 0..9, dernier: 0..9}
      given:
        - premier = 2 * deuxième
        - dernier = deuxième + écart
        - premier + deuxième + dernier = somme
      find: 100 * premier + 10 * deuxième + dernier
