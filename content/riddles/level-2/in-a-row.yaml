# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2227
    level: 2
    title: Le billet perdu
    picture: 🎟️
    strand: arithmetic
    family: in-a-row
    ages: [12, 14]
    difficulty: 3
    topics: [algebra, multiples]
    let: {m: 25, d: 3, x: m + d, s: 9 * m - x, huit: 8 * m, tout: 9 * m, a: m - 4, b: m + 4}
    vary: {m: 12..40, d: [-3, -2, -1, 1, 2, 3]}
    text: >
      Nina avait neuf billets de loterie, dont les numéros se suivaient. Elle en perd un. La somme des huit numéros qui
      restent est {s}.

      Quel est le numéro du billet perdu ?
    answer: 28
    reward: {strength: 2, agility: 2}
    hint: >
      Et si Nina avait perdu le billet du milieu ? Compare alors la somme à ce numéro.
    explanation: >
      Sans le billet du milieu, la somme ferait 8 fois son numéro ; sans un autre, elle s'en écarte de 4 au plus. Le
      seul multiple de 8 assez proche de {s} est 8 × {m} = {huit}. Le milieu est donc {m}, et les billets de {a} à {b}
      font 9 × {m} = {tout}. Il manque {tout} - {s} = {answer}.
    proof:
      unknowns: {n: 1..999, rang: 0..8}
      given:
        - n + (n + 1) + (n + 2) + (n + 3) + (n + 4) + (n + 5) + (n + 6) + (n + 7) + (n + 8) - (n + rang) = s
      firm: [rang]
      find: n + rang

  - number: 2309
    level: 2
    title: La fourmi comptable
    picture: 🐜
    strand: arithmetic
    family: in-a-row
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, addition]
    let: {n: 18, a: -n, b: a + 1, c: a + 2, p: n + 1, q: n + 2, r: n + 3, s: p + q + r, nuls: 2 * n + 1}
    vary: {n: 12..39}
    text: >
      La fourmi additionne les nombres entiers dans l'ordre :

      ({a}) + ({b}) + ({c}) + …

      Elle s'arrête quand son total vaut {s}. Combien de nombres a-t-elle additionnés ?
    answer: 40
    unit: nombres
    reward: {intelligence: 2, strength: 1}
    hint: >
      À quel moment son total repasse-t-il par zéro ?
    explanation: >
      De {a} à {n}, les opposés s'annulent : cela fait {nuls} nombres, en comptant le 0. Il faut encore {p} + {q} + {r} =
      {s}, soit {answer} nombres en tout.
    proof:
      start: {suivant: a, somme: 0, nombres: 0}
      moves:
        - set: {suivant: suivant + 1, somme: somme + suivant, nombres: nombres + 1}
      until: somme = s
      find: nombres
