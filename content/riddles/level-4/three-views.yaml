# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 421
    level: 4
    title: L'entrepôt bien rempli
    picture: 📦
    strand: geometry
    family: three-views
    ages: [15, 18]
    difficulty: 1
    topics: [solids, space]
    let:
      p: 2
      q: 3
      r: 1
      s: 3
      x: p + q + 4
      y: min(p, r) + min(q, r) + r
      z: min(p, s) + min(q, s) + s
    vary:
      p: 1..3
      q: 2..3
      r: 1..3
      s: 2..3
    text: >
      Voici deux vues d'un même tas de cubes, empilés sur un damier.

      Combien y a-t-il de cubes, au maximum ?
    figure:
      kind: cubes
      views: [front, side]
      heights: |
        {p} 4 {q}
        0 {r} 0
        0 {s} 0
    answer: 20
    unit: cubes
    reward: {intelligence: 1}
    hint: >
      Dessine le sol, 3 cases sur 3. Jusqu'où chaque pile peut-elle monter ?
    explanation: >
      Chacune des 9 piles peut monter jusqu'à la plus petite des deux hauteurs que les vues lui permettent. De
      l'arrière à l'avant, les rangées ont alors {x}, {y} et {z} cubes, soit {answer} en tout.
    proof:
      unknowns: {a: 0..4, b: 0..4, c: 0..4, d: 0..4, e: 0..4, f: 0..4, g: 0..4, i: 0..4, j: 0..4}
      given:
        - max(a, b, c) = 4 and max(d, e, f) = r and max(g, i, j) = s
        - max(a, d, g) = p and max(b, e, i) = 4 and max(c, f, j) = q
      firm: [a, b, c, d, e, f, g, i, j]
      maximum: a + b + c + d + e + f + g + i + j

  - number: 424
    level: 4
    title: Le maçon économe
    picture: 🧱
    strand: geometry
    family: three-views
    ages: [15, 18]
    difficulty: 2
    topics: [solids, space]
    let:
      h: 4
      p: 2
      q: 3
      r: 1
    vary:
      h: 4..5
      p: 1..h - 1
      q: 1..h - 1
      r: 1..h - 1
    keep:
      - distinct(p, q, r)
    text: >
      Voici deux vues de piles de cubes posées sur un damier, voisines ou non. Combien y a-t-il de cubes, au
      minimum ?
    figure:
      kind: cubes
      views: [front, side]
      heights: |
        0 {h} {q}
        0 {r} 0
        {p} 0 0
    answer: 10
    unit: cubes
    reward: {intelligence: 1, agility: 1}
    hint: >
      Une pile peut servir dans les deux vues, si elle y a la même hauteur.
    explanation: >
      La pile de {h} et la pile de {p} peuvent servir chacune dans les deux vues. Il faut encore une pile de {q}
      et une pile de {r}, que la pile de {h} cache dans l'autre vue. Cela fait {h} + {p} + {q} + {r} = {answer}
      cubes.
    proof:
      unknowns: {a: 0..h, b: 0..h, c: 0..h, d: 0..h, e: 0..h, f: 0..h, g: 0..h, i: 0..h, j: 0..h}
      given:
        - max(a, b, c) = h and max(d, e, f) = r and max(g, i, j) = p
        - max(a, d, g) = p and max(b, e, i) = h and max(c, f, j) = q
      firm: [a, b, c, d, e, f, g, i, j]
      minimum: a + b + c + d + e + f + g + i + j

  - number: 428
    level: 4
    title: Ratafouille et le sucre
    picture: 🐀
    strand: geometry
    family: three-views
    ages: [15, 18]
    difficulty: 3
    topics: [solids, space]
    let:
      a: 7
      b: 11
      c: 5
      dessus: a * b
      côté: b * c
      a1: a - 1
      b1: b - 1
    vary:
      a: 4..9
      b: [5, 7, 11, 13]
      c: 3..7
    keep:
      - gcd(a, c) = 1
      - distinct(a, b, c)
    text: >
      Des cubes de sucre forment un bloc plein, en forme de brique. Ratafouille mange la couche du dessus :
      {dessus} cubes. Puis la couche de droite : {côté} cubes. Enfin, la couche de devant. Il n'a pas tout
      mangé.

      Combien de cubes reste-t-il ?
    answer: 300
    unit: cubes
    reward: {intelligence: 3}
    hint: >
      Les deux premières couches ont une dimension en commun.
    explanation: >
      La profondeur du bloc divise {dessus} et {côté}. Ce n'est pas 1, sinon il ne resterait rien : c'est {b}.
      Le bloc était large de {a}, et haut de {c} une fois le dessus mangé. Il reste {a1} × {b1} × {c} = {answer}
      cubes.
    proof:
      unknowns: {largeur: 1..200, profondeur: 1..200, hauteur: 1..200}
      given:
        - largeur * profondeur = dessus
        - profondeur * (hauteur - 1) = côté
        - (largeur - 1) * (profondeur - 1) * (hauteur - 1) > 0
      find: (largeur - 1) * (profondeur - 1) * (hauteur - 1)
