# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1402
    level: 1
    title: Le triangle de la fée
    picture: 🔺
    strand: arithmetic
    family: hidden-factors
    ages: [8, 9]
    difficulty: 3
    topics: [multiplication, multiples]
    let: {a: 4, b: 6, c: 9, ab: a * b, ac: a * c, bc: b * c}
    vary: {a: 2..9, b: 3..9, c: 3..9}
    keep:
      - distinct(a, b, c)
      - gcd(b, c) > 1 or a = 4 or a = 6 or a = 8
    text: >
      Chaque coin cache un nombre. En multipliant deux coins, on trouve le nombre écrit entre eux.

      Quel nombre est en haut ?
    figure:
      kind: network
      height: 32
      description: >
        Un triangle, avec un rond à chaque coin. Celui du haut porte un point d'interrogation ; les deux autres sont vides.
        On lit {ab} sur le côté gauche, {ac} sur le côté droit et {bc} sur le côté du bas.
      nodes:
        A: {at: [2, 2.6], label: "?"}
        B: {at: [0, 0], label: ""}
        C: {at: [4, 0], label: ""}
      edges:
        - {nodes: A B, label: "{ab}"}
        - {nodes: A C, label: "{ac}"}
        - {nodes: B C, label: "{bc}"}
    answer: 4
    reward: {intelligence: 1, agility: 2}
    hint: >
      Dans quelles tables trouves-tu à la fois {ab} et {ac} ? Vérifie ensuite le bas.
    explanation: >
      {ab} et {ac} sont tous les deux dans la table du nombre du haut. Avec {answer} en haut, on trouve {b} et {c} en bas,
      et c'est le seul essai qui donne {b} × {c} = {bc}.
    proof:
      unknowns: {x: 1..81, y: 1..81, z: 1..81}
      given:
        - x * y = ab
        - x * z = ac
        - y * z = bc
      firm: [x, y, z]
      find: x

  - number: 1714
    level: 1
    title: Les cartes du renard
    picture: 🦊
    strand: logic
    family: hidden-factors
    ages: [10, 11]
    difficulty: 3
    topics: [multiples, multiplication, logic]
    let:
      a: 3
      b: 8
      c: 2
      d: 6
      e: 5
      f: 7
      p: a * b
      q: c * d
      r: e * f
      # The fox's cards, from their sum and their product.
      somme: 44 - a - b - c - d - e - f
      basse: (somme - sqrt(abs(somme^2 - 4 * factorial(9) / (p * q * r)))) / 2
      haute: somme - basse
    vary: {a: [2, 3, 4], b: [4, 6, 8, 9], c: [2, 3, 4], d: [4, 6, 8, 9], e: [5, 7], f: 2..9}
    keep:
      - distinct(a, b, c, d, e, f) and p != q
      - (p = 12 or p = 18 or p = 24) and (q = 12 or q = 18 or q = 24 or q = 16 or q = 36)
    text: >
      Huit cartes sont numérotées de 2 à 9. Chaque animal en prend deux. Trois annoncent le produit de leurs cartes.

      Quelle est la somme des cartes du renard ?
    figure:
      kind: row
      height: 20
      items:
        - {label: 🐻, caption: "{p}"}
        - {label: 🐰, caption: "{q}"}
        - {label: 🐸, caption: "{r}"}
        - {label: 🦊, caption: "…"}
    answer: 13
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Commence par le produit qui ne s'obtient que d'une façon. Barre les cartes prises, pour trouver celles du renard.
    explanation: >
      La grenouille a forcément {e} et {f}. Sans reprendre une carte, l'ours a {a} et {b}, et le lapin {c} et {d}.
      Il reste {basse} et {haute} pour le renard : {basse} + {haute} = {answer}.
    proof:
      unknowns: {g: 2..9, h: 2..9, i: 2..9, j: 2..9, k: 2..9, l: 2..9, x: 2..9, y: 2..9}
      given:
        - g < h and g * h = p
        - i < j and i * j = q
        - k < l and k * l = r
        - x < y and distinct(g, h, i, j, k, l, x, y)
      firm: [g, h, i, j, k, l, x, y]
      find: x + y
