# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 405
    level: 4
    title: L'échoppe sans prix
    picture: 🧪
    strand: arithmetic
    family: missing-equation
    ages: [15, 18]
    difficulty: 2
    topics: [algebra, multiples]
    let:
      p: 4
      q: 2
      g: 9
      un: 3 * p + 5 * q + g
      deux: 4 * p + 7 * q + g
      écart: deux - un
    vary:
      p: 3..9
      q: 2..6
      g: 7..20
    text: >
      Chez Abracadabrume, 3 fioles, 5 plumes et un grimoire coûtent {un} écus. Pour 4 fioles, 7 plumes et un
      grimoire, on paie {deux} écus.

      Combien coûtent ensemble une fiole, une plume et un grimoire ?
    answer: 15
    unit: écus
    reward: {strength: 1, agility: 1}
    hint: >
      Tu ne peux pas trouver chaque prix. Que coûte la différence entre les deux achats ?
    explanation: >
      Par différence, une fiole et 2 plumes coûtent {écart} écus. Retire deux fois ce lot du premier achat : il
      reste une fiole, une plume et un grimoire, pour {un} − 2 × {écart} = {answer} écus.
    proof:
      unknowns: {fiole: positive, plume: positive, grimoire: positive}
      given:
        - 3 * fiole + 5 * plume + grimoire = un
        - 4 * fiole + 7 * plume + grimoire = deux
      find: fiole + plume + grimoire

  - number: 425
    level: 4
    title: La foire aux familiers
    picture: 🦉
    strand: arithmetic
    family: missing-equation
    ages: [15, 18]
    difficulty: 2
    topics: [algebra, multiples]
    let:
      g: 3
      h: 5
      c: 22
      bêtes: g + h + c
      prix: 12 * g + 8 * h + c
      surplus: prix - bêtes
    vary:
      g: 2..5
      h: 2..7
      c: 11..35
    text: >
      À la foire, un chat coûte 12 écus, un hibou 8 écus et un crapaud un seul écu. Une sorcière achète {bêtes}
      de ces bêtes, pour {prix} écus exactement.

      Combien de crapauds a-t-elle achetés ?
    answer: 22
    unit: crapauds
    reward: {agility: 2}
    hint: >
      Paie d'abord 1 écu par bête. Que reste-t-il à payer, et pour qui ?
    explanation: >
      Après 1 écu par bête, il reste {surplus} écus à payer : 11 par chat et 7 par hibou. On retire des 11
      jusqu'à tomber sur un multiple de 7 : seul {g} × 11 + {h} × 7 convient. Il y a donc {bêtes} − {g} − {h} =
      {answer} crapauds.
    proof:
      unknowns: {chats: 0..bêtes, hiboux: 0..bêtes, crapauds: 0..bêtes}
      given:
        - chats + hiboux + crapauds = bêtes
        - 12 * chats + 8 * hiboux + crapauds = prix
      find: crapauds

  - number: 429
    level: 4
    title: Le prix impayable
    picture: 🪙
    strand: arithmetic
    family: missing-equation
    ages: [15, 18]
    difficulty: 3
    topics: [algebra, multiples]
    let:
      b: 13
      b2: 2 * b
      b3: 3 * b
      b4: 4 * b
    vary:
      b: [7, 8, 9, 11, 12, 13, 14, 16, 17]
    text: >
      Chez les trolls, il n'existe que des pièces de 5 écus et de {b} écus, et personne ne rend la monnaie. Tu
      as autant de pièces que tu veux.

      Quel est le plus grand nombre entier d'écus que tu ne peux pas payer exactement ?
    answer: 47
    unit: écus
    reward: {intelligence: 1, strength: 1, agility: 1}
    hint: >
      Si tu sais payer un prix, tu sais payer 5 écus de plus. Classe les prix selon leur reste dans la division
      par 5.
    explanation: >
      Les prix 0, {b}, {b2}, {b3} et {b4} donnent les cinq restes possibles dans la division par 5. Chacun est
      le premier prix payable de sa famille, et les suivants s'obtiennent avec des pièces de 5. Le dernier prix
      impossible est donc {b4} − 5 = {answer}.
    proof:
      # Five large coins can be swapped for small ones, so four at most are ever needed.
      unknowns: {prix: 1..300}
      given:
        - prix mod 5 != 0
        - prix < 1 * b or (prix - 1 * b) mod 5 != 0
        - prix < 2 * b or (prix - 2 * b) mod 5 != 0
        - prix < 3 * b or (prix - 3 * b) mod 5 != 0
        - prix < 4 * b or (prix - 4 * b) mod 5 != 0
      maximum: prix
