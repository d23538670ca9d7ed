# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1202
    level: 1
    title: Le lutin change tout
    picture: 🖋️
    strand: arithmetic
    family: slips-of-the-pen
    ages: [8, 9]
    difficulty: 2
    topics: [place-value, addition]
    let: {d: 2, dd: 7, u: 9, uu: 3, s: 847, plus: 10 * (dd - d), moins: u - uu}
    vary: {d: 1..4, dd: 5..7, u: 8..9, uu: 2..6, s: 412..859}
    keep:
      - distinct(d, dd, u, uu)
      - moins != dd - d
      - s mod 10 >= moins and floor(s / 10) mod 10 + dd - d <= 9
      - distinct(d, u, s mod 10) and distinct(d, u, floor(s / 10) mod 10) and distinct(d, u, floor(s / 100))
    text: >
      Sans toucher aux taches, un lutin remplace le {d} par un {dd}, et le {u} par un {uu}.

      Quel est le nouveau résultat ?
    figure: {kind: column, height: 28, operator: +, operands: ["_{d}_", "__{u}"], result: "{s}"}
    answer: 891
    reward: {intelligence: 1, agility: 1}
    hint: >
      Inutile de retrouver les chiffres tachés. De combien chaque nombre change-t-il ?
    explanation: >
      Le {d} est un chiffre des dizaines : le premier nombre gagne {plus}. Le {u} est un chiffre des unités : le deuxième
      perd {moins}. Le résultat devient {s} + {plus} - {moins} = {answer}.
    proof:
      unknowns: {a: real, b: real, c: real, e: real}
      given:
        - (100 * a + 10 * d + b) + (100 * c + 10 * e + u) = s
      find: (100 * a + 10 * dd + b) + (100 * c + 10 * e + uu)

  - number: 1515
    level: 1
    title: Le diablotin des signes
    picture: 😈
    strand: arithmetic
    family: slips-of-the-pen
    ages: [8, 10]
    difficulty: 2
    topics: [addition]
    let: {x: 7, y: 2 * x, a: 9, b: 18, c: 5, s: a + y + c + x + b, t: s - y}
    vary: {x: 3..12, a: 3..13, b: 11..19, c: 3..9}
    keep:
      - distinct(x, y, a, b, c)
    text: >
      Un diablotin remplace un seul signe + par un signe −. Maintenant, le résultat est {t}.

      Quel nombre est juste après ce signe ?
    figure:
      kind: equations
      lines: ["{a} + {y} + {c} + {x} + {b} = {s}"]
    answer: 7
    reward: {strength: 1, agility: 1}
    hint: >
      Essaie avec un nombre, et regarde de combien le résultat baisse.
    explanation: >
      Le nombre n'est plus ajouté, et en plus il est enlevé : le résultat baisse de son double. Il a baissé de {s} - {t} =
      {y}, donc ce nombre est {answer}.
    proof:
      unknowns: {signe: 1..4}
      given:
        - a + if(signe = 1, -y, y) + if(signe = 2, -c, c) + if(signe = 3, -x, x) + if(signe = 4, -b, b) = t
      firm: [signe]
      find: if(signe = 1, y, if(signe = 2, c, if(signe = 3, x, b)))

  - number: 1640
    level: 1
    title: Le troll étourdi
    picture: 🧌
    strand: arithmetic
    family: slips-of-the-pen
    ages: [10, 11]
    difficulty: 3
    topics: [multiplication, place-value]
    let: {n: 61, d: 2, u: 3, m: 10 * d + u, k: d + u, faux: n * k}
    vary: {n: 41..92, d: 2..4, u: 2..6}
    keep:
      - d != u and n * min(d, u) >= 100 and n mod 10 <= 3 and n mod 10 != 0
    text: >
      Dans cette multiplication, le troll a oublié de décaler la ligne des dizaines. C'est sa seule erreur.

      Quel est le bon résultat ?
    figure: {kind: column, height: 36, operator: x, operands: [__, "{m}"], partials: [___, ___], result: "{faux}"}
    answer: 1403
    reward: {strength: 2, agility: 2}
    hint: >
      Sans le décalage, par combien le troll a-t-il multiplié en réalité ?
    explanation: >
      Il a pris le nombre {u} fois, puis {d} fois, donc {k} fois seulement. Ce nombre est {faux} ÷ {k} = {n}, et le bon
      résultat est {n} × {m} = {answer}.
    proof:
      unknowns: {x: 10..99}
      given:
        - x * u + x * d = faux
      find: x * m

  - number: 1725
    level: 1
    title: Le gnome et les virgules
    picture: 🍄
    strand: arithmetic
    family: slips-of-the-pen
    ages: [10, 11]
    difficulty: 1
    topics: [decimals, addition]
    let: {x: 2.7, y: 3.8, exemple: 5.15, e: 9, d: 13, faux: e + d / 100, dixièmes: d / 10}
    vary: {e: 6..19, d: 11..17}
    keep:
      - d != 15 and d != e
    text: >
      Le gnome additionne mal : pour {x} + {y}, il écrit {exemple}. Il fait la même erreur avec deux autres nombres, qui ont
      un seul chiffre après la virgule. Il écrit {faux}.

      Quel est le bon résultat de cette deuxième addition ?
    answer: 10.3
    reward: {intelligence: 1, strength: 1}
    hint: >
      D'où vient le 15 du gnome ? Que compte-t-il vraiment ?
    explanation: >
      Le gnome additionne les unités d'un côté, les dixièmes de l'autre. Il a donc trouvé {e} unités et {d} dixièmes.
      Inutile de connaître les deux nombres : {e} + {dixièmes} = {answer}.
    proof:
      unknowns: {a: 0..e, b: 0..e, p: 0..9, q: 0..9}
      given:
        - floor(x) + floor(y) + ((10 * x) mod 10 + (10 * y) mod 10) / 100 = exemple
        - p + q >= 10 and a + b + (p + q) / 100 = faux
      firm: [a, b, p, q]
      find: (a + p / 10) + (b + q / 10)
