# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 110
    level: 1
    title: La file des fantômes
    picture: 👻
    strand: logic
    family: line-up
    ages: [8, 9]
    difficulty: 1
    topics: [counting, addition]
    let: {rang: 4, rang_fin: 6, devant: rang - 1, derrière: rang_fin - 1}
    vary: {rang: 3..8, rang_fin: 4..9}
    text: >
      Des fantômes sont en file. Dame Froussarde est la {rang:ordinal} en partant du début.
      Elle est la {rang_fin:ordinal} en partant de la fin.

      Combien de fantômes y a-t-il dans la file ?
    answer: 9
    unit: fantômes
    reward: {strength: 1}
    hint: Combien de fantômes sont devant elle ? Combien sont derrière ?
    explanation: >
      Il y a {devant} fantômes devant elle et {derrière} derrière. Elle-même ne compte qu'une fois.
      Cela fait {devant} + 1 + {derrière} = {answer} fantômes.
    proof:
      unknowns: {n: 1..99, place: 1..99}
      given:
        - place = rang
        - n + 1 - place = rang_fin
      find: n

  - number: 132
    level: 1
    title: La course en sacs
    picture: 🏁
    strand: logic
    family: line-up
    ages: [8, 11]
    difficulty: 3
    topics: [logic]
    let: {a: '"Zoé"', b: '"Tom"', c: '"Léa"', d: '"Max"'}
    vary:
      a: [Zoé, Tom, Léa, Max]
      b: [Zoé, Tom, Léa, Max]
      c: [Zoé, Tom, Léa, Max]
      d: [Zoé, Tom, Léa, Max]
    keep: ["distinct(a, b, c, d)"]
    text: >
      Léa, Max, Tom et Zoé font la course. {c} arrive juste après {b}.
      {b} ne gagne pas, mais arrive avant {d}.

      Quel est l'ordre d'arrivée, du premier au dernier ?
    kind: list
    answer: [Zoé, Tom, Léa, Max]
    reward: {strength: 1, agility: 2}
    hint: Cherche d'abord qui ne peut pas avoir gagné.
    explanation: >
      Ni {b}, ni {c}, ni {d} ne gagne : c'est donc {a}.
      Ensuite, {b} arrive avant {d}, et {c} juste après {b}. L'ordre est {a}, {b}, {c}, {d}.
    proof:
      unknowns: {pa: 1..4, pb: 1..4, pc: 1..4, pd: 1..4}
      given:
        - distinct(pa, pb, pc, pd)
        - pc = pb + 1
        - pb != 1 and pb < pd
      find:
        - if(pa = 1, a, if(pb = 1, b, if(pc = 1, c, d)))
        - if(pa = 2, a, if(pb = 2, b, if(pc = 2, c, d)))
        - if(pa = 3, a, if(pb = 3, b, if(pc = 3, c, d)))
        - if(pa = 4, a, if(pb = 4, b, if(pc = 4, c, d)))

  - number: 140
    level: 1
    title: Le défilé des lutins
    picture: 🥁
    strand: logic
    family: line-up
    ages: [9, 11]
    difficulty: 3
    topics: [counting, addition]
    let: {lutins: 15, pim: 12, place: 6, rang_lou: lutins + 1 - place, de: place + 1, à: pim - 1}
    vary: {lutins: 14..20, pim: 10..lutins - 2, place: 3..pim - 4}
    keep: [rang_lou != pim]
    text: >
      {lutins} lutins marchent en file. Pim est le {pim:ordinal} en partant du début.
      Lou est le {rang_lou:ordinal} en partant de la fin.

      Combien de lutins y a-t-il entre Pim et Lou ?
    answer: 5
    unit: lutins
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Dessine la file. Quelle est la place de Lou en partant du début ?
    explanation: >
      En partant du début, Lou est le {place:ordinal} : il marche devant Pim.
      Entre eux, il y a les places {de} à {à}. Cela fait {answer} lutins.
    proof:
      unknowns: {lou: 1..lutins, autre: 1..lutins}
      given:
        - lutins + 1 - lou = rang_lou
        - min(pim, lou) < autre < max(pim, lou)
      count: autre
