# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1415
    level: 1
    title: Le serpent de dominos
    picture: 🐍
    strand: logic
    family: domino-chains
    ages: [8, 9]
    difficulty: 3
    topics: [logic, multiples]
    let: {a: 2, b: 5, c: 1, d: 6, e: 3}
    vary: {a: 1..6, b: 0..6, c: 1..6, d: 1..6, e: 0..6}
    keep:
      - distinct(a, b, c, d, e)
    text: >
      Aligne tous ces dominos, tournés à ton choix. Deux dominos se touchent par le même nombre. Un bout porte {a}.

      Que porte l'autre bout ?
    figure:
      kind: grid
      height: 22
      cells: |
        {c} {a} _ {e} {d} _ {b} {a}
        _ _ _ _ _ _ _ _
        {b} {e} _ {a} {d} _ {b} {c}
    answer: 5
    reward: {intelligence: 1, agility: 2}
    hint: Compte combien de fois on voit chaque nombre.
    explanation: >
      À l'intérieur de la chaîne, les nombres vont par paires. Seuls {a} et {b} sont écrits trois fois : il en reste un de
      chaque pour les bouts. L'autre bout porte {answer}.
    proof:
      start: {bout: a, posé1: 0, posé2: 0, posé3: 0, posé4: 0, posé5: 0, posé6: 0}
      moves:
        - if: posé1 = 0 and (bout = c or bout = a)
          set: {posé1: 1, bout: 'if(bout = c, a, c)'}
        - if: posé2 = 0 and (bout = e or bout = d)
          set: {posé2: 1, bout: 'if(bout = e, d, e)'}
        - if: posé3 = 0 and (bout = b or bout = a)
          set: {posé3: 1, bout: 'if(bout = b, a, b)'}
        - if: posé4 = 0 and (bout = b or bout = e)
          set: {posé4: 1, bout: 'if(bout = b, e, b)'}
        - if: posé5 = 0 and (bout = a or bout = d)
          set: {posé5: 1, bout: 'if(bout = a, d, a)'}
        - if: posé6 = 0 and (bout = b or bout = c)
          set: {posé6: 1, bout: 'if(bout = b, c, b)'}
      until: posé1 + posé2 + posé3 + posé4 + posé5 + posé6 = 6
      find: bout
