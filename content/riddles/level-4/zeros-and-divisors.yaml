# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 404
    level: 4
    title: Deux sorts de fortune
    picture: 💰
    strand: arithmetic
    family: zeros-and-divisors
    ages: [15, 18]
    difficulty: 1
    topics: [multiples, powers]
    let:
      a: 12
      e: 5
      b: 2 * a - e
      deux: 2 * a
      tête: 2^e
    vary:
      a: 9..20
      e: 4..8
    keep:
      - a != b
    text: >
      Tu as 1 écu. Tu lances {a} fois le sort qui multiplie ta fortune par 4, puis {b} fois celui qui la
      multiplie par 5.

      Avec combien de chiffres s'écrit alors ton nombre d'écus ?
    answer: 21
    unit: chiffres
    reward: {strength: 1}
    hint: >
      Ne calcule pas tout : fabrique des dizaines.
    explanation: >
      Multiplier {a} fois par 4, c'est multiplier {deux} fois par 2. On forme {b} paires 2 × 5 = 10, et il reste
      {e} facteurs 2, qui font {tête}. Ta fortune s'écrit {tête} suivi de {b} zéros : {answer} chiffres.
    proof:
      unknowns: {chiffres: 1..80}
      given:
        - 10^(chiffres - 1) <= 4^a * 5^b < 10^chiffres
      find: chiffres

  - number: 414
    level: 4
    title: La parade des squelettes
    picture: 💀
    strand: arithmetic
    family: zeros-and-divisors
    ages: [15, 18]
    difficulty: 3
    topics: [multiples, powers]
    let:
      p: 3
      q: 5
      façons: p * q
      deux: q - 1
      trois: p - 1
      gauche: 2^deux
      droite: 3^trois
    vary:
      p: [2, 3]
      q: [5, 7]
    text: >
      Des squelettes défilent en rangées toutes égales. Pour la taille des rangées, leur chef a exactement
      {façons} choix, en comptant « un par rangée » et « tous sur une rangée ».

      Quel est le plus petit nombre possible de squelettes ?
    answer: 144
    unit: squelettes
    reward: {agility: 3}
    hint: >
      On cherche un nombre qui a {façons} diviseurs. Compte les diviseurs à partir des facteurs premiers.
    explanation: >
      Pour compter les diviseurs d'un nombre, on ajoute 1 à l'exposant de chaque facteur premier, puis on
      multiplie. Comme {façons} = {q} × {p}, le mieux est de donner l'exposant {deux} à 2 et l'exposant {trois}
      à 3 : {gauche} × {droite} = {answer}. Une puissance d'un seul nombre premier serait bien plus grande.
    proof:
      # The exponents of the four smallest primes.
      unknowns: {a: 0..30, b: 0..30, c: 0..30, d: 0..30}
      given:
        - (a + 1) * (b + 1) * (c + 1) * (d + 1) = façons
      minimum: 2^a * 3^b * 5^c * 7^d

  - number: 438
    level: 4
    title: La traîne de zéros
    picture: ☄️
    strand: arithmetic
    family: zeros-and-divisors
    ages: [15, 18]
    difficulty: 2
    topics: [multiples, powers]
    let:
      zéros: 13
    vary:
      zéros: [8, 9, 10, 13, 14, 15, 16, 19, 20]
    text: >
      Un automate multiplie les entiers dans l'ordre : un, fois deux, fois trois, fois quatre… Il s'arrête dès
      que son résultat se termine par {zéros} zéros.

      Quel est le dernier facteur qu'il a utilisé ?
    answer: 55
    reward: {intelligence: 1, agility: 1}
    hint: >
      Chaque zéro final vient d'un 2 × 5. Certains facteurs apportent plus d'un 5.
    explanation: >
      Chaque zéro final demande un facteur 2 et un facteur 5, et les 2 ne manquent jamais. Chaque multiple de 5
      apporte un 5, mais les multiples de 25 en apportent deux. Le {zéros:ordinal} facteur 5 arrive avec
      {answer}.
    proof:
      unknowns: {n: 1..120}
      given:
        - factorial(n) mod 10^zéros = 0
      minimum: n
