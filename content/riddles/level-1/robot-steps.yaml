# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1238
    level: 1
    title: Tout le contraire
    picture: 🐞
    strand: logic
    family: robot-steps
    ages: [8, 9]
    difficulty: 2
    topics: [space, symmetry, algorithms]
    let:
      r: 2
      c: 5
      bas: 1
      droite: 2
      demi: abs(droite)
      vide: put(put(blank(4, 7), r - bas, c - droite, "🐞"), r + bas, c + droite, "🐸")
      plan: deal(vide, ".", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z")
    vary: {r: 2..3, c: 3..5, bas: [-1, 1], droite: [-2, 2]}
    text: >
      Ces amies bougent ensemble, d'une case à la fois, toujours en sens contraires : ← et →, ou ↑ et ↓.

      Sur quelle lettre peuvent-elles se rencontrer ?
    figure: {kind: grid, cells: "{plan}", height: 27}
    kind: text
    answer: K
    accept: ["la lettre {answer}", "le {answer}", "la case {answer}"]
    reward: {intelligence: 1, agility: 1}
    hint: >
      Fais-les avancer l'une vers l'autre, pas à pas. L'une peut-elle faire plus de chemin que l'autre ?
    explanation: >
      Peu importe la promenade : quand l'une se rapproche, l'autre se rapproche autant. Chacune fait donc la moitié du
      chemin, {demi} colonnes et 1 ligne. Elles se rencontrent juste au milieu, sur la lettre {answer}.
    proof:
      start:
        l1: row_of(figure, "🐞")
        c1: column_of(figure, "🐞")
        l2: row_of(figure, "🐸")
        c2: column_of(figure, "🐸")
      moves:
        - {if: l1 > 1 and l2 < rows(figure), set: {l1: l1 - 1, l2: l2 + 1}}
        - {if: l2 > 1 and l1 < rows(figure), set: {l1: l1 + 1, l2: l2 - 1}}
        - {if: c1 > 1 and c2 < columns(figure), set: {c1: c1 - 1, c2: c2 + 1}}
        - {if: c2 > 1 and c1 < columns(figure), set: {c1: c1 + 1, c2: c2 - 1}}
      until: l1 = l2 and c1 = c2
      firm: [l1, c1, l2, c2]
      find: cell(figure, l1, c1)

  - number: 1538
    level: 1
    title: La ronde du fantôme
    picture: 👻
    strand: logic
    family: robot-steps
    ages: [10, 11]
    difficulty: 2
    topics: [space, algorithms]
    let: {d: 8, h: 3, pas: 2 * d + 2 * h, plats: 2 * d, autres: 2 * h}
    vary: {d: 4..12, h: 3..12}
    keep:
      - d != h
      - h != 2 * d
    text: >
      Sur un quadrillage, un fantôme fait {pas} pas d'une case : à droite, à gauche, en haut ou en bas. Il revient ainsi
      à son départ. Exactement {d} pas vont à droite.

      Combien vont en haut ?
    answer: 3
    unit: pas
    reward: {intelligence: 1, strength: 1}
    hint: Pour revenir au départ, combien de pas a-t-il faits à gauche ?
    explanation: >
      Il revient au départ : il a donc fait aussi {d} pas à gauche. Il reste {pas} - {plats} = {autres} pas, autant en
      haut qu'en bas : {answer} en haut.
    proof:
      unknowns: {gauche: 0..pas, haut: 0..pas, bas: 0..pas}
      given:
        - d + gauche + haut + bas = pas
        - d - gauche = 0
        - haut - bas = 0
      find: haut
