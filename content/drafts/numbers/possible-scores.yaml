# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17021
    level: 1
    title: Le concours de l'archer
    picture: 🎯
    strand: arithmetic
    family: possible-scores
    ages: [8, 9]
    difficulty: 2
    topics: [multiples, addition]
    let: {n: 4, bon: 22, f: 15, g: 27, h: 19, trop: 9 * n + 2, haut: 9 * n}
    vary: {bon: 14..32 step 2, f: 11..17 step 2, g: 25..33 step 2, h: 19..23 step 2}
    text: >
      Robin lance {n} flèches. Chaque flèche rapporte 1, 3, 5, 7 ou 9 points.

      Un seul de ces totaux est possible. Lequel ?
    kind: choice
    choices: ["{f}", "{h}", "{bon}", "{g}", "{trop}"]
    answer: C
    reward: {strength: 1}
    hint: >
      Fais quelques essais. Qu'ont en commun tous les totaux que tu trouves ?
    explanation: >
      Deux nombres impairs font un nombre pair, donc quatre aussi. Et le total ne peut pas dépasser 4 × 9 = {haut}. Il ne
      reste que {bon}.
    proof:
      unknowns: {a: [1, 3, 5, 7, 9], b: [1, 3, 5, 7, 9], c: [1, 3, 5, 7, 9], d: [1, 3, 5, 7, 9]}
      given:
        - a <= b <= c <= d
        - a + b + c + d = choice
      firm: [a, b, c, d]
      find: choice

  - number: 17022
    level: 2
    title: Le hibou se ravise
    picture: 🦉
    strand: arithmetic
    family: possible-scores
    ages: [12, 13]
    difficulty: 1
    topics: [negatives]
    let: {g: 4, p: 3, k: 2, justes: 3, score: g * justes - p * (10 - justes), saut: g + p, gain: k * saut}
    vary: {g: 3..5, p: 2..4, k: 2..3, justes: 1..4}
    keep:
      - score < -2 and g != p
      - answer != 0
    text: >
      Au jeu du hibou, une bonne réponse rapporte {g} points et une mauvaise en fait perdre {p}. Maya a {score} points.
      Mais le hibou s'est trompé : {k} réponses comptées mauvaises étaient bonnes !

      Quel est le vrai score de Maya ?
    answer: 5
    unit: point|points
    reward: {strength: 1}
    hint: >
      Pour chaque réponse mal corrigée, le hibou doit réparer deux choses.
    explanation: >
      Pour chaque réponse, le hibou rend les {p} points retirés et donne les {g} points gagnés, soit {saut} points. Le
      score monte de {gain} : il passe de {score} à {answer}.
    proof:
      unknowns: {bonnes: real, mauvaises: real}
      given:
        - g * bonnes - p * mauvaises = score
      find: g * (bonnes + k) - p * (mauvaises - k)

  - number: 17023
    level: 2
    title: Le score de la statue
    picture: 🗿
    strand: arithmetic
    family: possible-scores
    ages: [12, 14]
    difficulty: 3
    topics: [negatives, multiples]
    let:
      n: 21
      g: 3
      p: 2
      j: 6
      saut: g + p
      pire: -p * n
      bon: pire + saut * j
      a: bon + 1
      b: bon - 3
      c: bon + 7
      d: bon - 6
    vary: {n: 17..29, j: 3..9}
    keep:
      - n mod 5 != 0 and c < 0
    text: >
      La statue pose {n} questions, et il faut répondre à toutes. Une bonne réponse rapporte {g} points ; une mauvaise en
      fait perdre {p}.

      Un seul de ces scores est possible. Lequel ?
    kind: choice
    choices: ["{d}", "{b}", "{bon}", "{a}", "{c}"]
    answer: C
    reward: {strength: 1}
    hint: >
      Pars du pire score. De combien monte-t-il quand une mauvaise réponse devient bonne ?
    explanation: >
      Avec tout faux, le score est {pire}. Chaque réponse qui devient bonne le fait monter de {saut}. En montant de {saut}
      en {saut}, on ne rencontre que {bon}, avec {j} bonnes réponses.
    proof:
      unknowns: {bonnes: 0..n}
      given:
        - choice = g * bonnes - p * (n - bonnes)
      find: choice
