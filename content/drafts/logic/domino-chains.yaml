# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 14010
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
    reward: {strength: 1}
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

  - number: 14053
    level: 2
    title: Les dominos du géant
    picture: 🎲
    strand: counting
    family: domino-chains
    ages: [12, 13]
    difficulty: 3
    topics: [counting]
    let: {n: 6, fois: n + 2, somme: n * (n + 1) / 2}
    vary: {n: 4..10}
    text: >
      Voici tous les dominos qu'on peut faire avec les nombres de zéro à deux. Le géant a tous ceux qu'on peut faire de
      zéro à {n}.

      Quelle est la somme de tous les nombres de son jeu ?
    figure:
      kind: grid
      height: 14
      cells: |
        0 _ 0 _ 0 _ 1 _ 1 _ 2
        0 _ 1 _ 2 _ 1 _ 2 _ 2
    answer: 168
    reward: {strength: 1}
    hint: Combien de fois un même nombre est-il écrit dans le jeu ? Attention à son double.
    explanation: >
      Chaque nombre est écrit une fois avec chacun des {n} autres, et deux fois sur son double : {fois} fois. Les nombres
      de 0 à {n} font {somme}, d'où {fois} × {somme} = {answer}.
    proof:
      unknowns: {petit: 0..n, grand: 0..n}
      given:
        - petit <= grand
      total: petit + grand
