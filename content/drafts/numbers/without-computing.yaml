# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 17054
    level: 1
    title: L'écran usé
    picture: 📟
    strand: arithmetic
    family: without-computing
    ages: [10, 11]
    difficulty: 1
    topics: [decimals, multiplication]
    let:
      u: 4
      q: 0.25
      j: 36
      a: u + q
      b: j / 10
      bon: a * b
      écran: 10 * bon
      p: bon / 100
      r: bon / 10
      v: floor(b)
      uu: u + 1
      vv: v + 1
      bas: u * v
      haut: uu * vv
    vary: {u: 2..8, q: [0.25, 0.75], j: 24..88 step 4}
    keep:
      - j mod 10 != 0 and écran mod 10 != 0 and écran >= 100
    text: >
      Cette vieille calculatrice calcule juste, mais sa virgule ne s'allume plus. Tu tapes {a} × {b}.

      Quel est le vrai résultat ?
    figure: {kind: display, height: 14, text: "{écran}"}
    kind: choice
    choices: ["{p}", "{r}", "{bon}", "{écran}"]
    answer: C
    reward: {strength: 1}
    hint: >
      Sans rien poser, à peu près combien doit-on trouver ?
    explanation: >
      Le résultat est entre {u} × {v} = {bas} et {uu} × {vv} = {haut} : c'est {bon}. Compter trois chiffres après la virgule
      ne marche pas, car la calculatrice n'écrit pas les deux zéros de la fin.
    proof:
      given:
        - choice = a * b
      find: choice

  - number: 17055
    level: 2
    title: Le record de froid
    picture: 🥶
    strand: arithmetic
    family: without-computing
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, decimals]
    let: {i: 378, n: -i / 10, k: 0.8}
    vary: {i: 231..689, k: [0.6, 0.7, 0.8, 0.9]}
    keep:
      - i mod 10 != 0
    text: >
      Le yéti adore les nombres très froids, mais déteste les calculs.

      Lequel de ces résultats est le plus petit ?
    kind: choice
    choices:
      - {text: "{n} × {k}", value: n * k}
      - {text: "{n} − {k}", value: n - k}
      - {text: "{n} ÷ {k}", value: n / k}
      - {text: "{n} + {k}", value: n + k}
      - {text: "{n} × (−{k})", value: -n * k}
    answer: C
    reward: {strength: 1}
    hint: >
      Diviser par un nombre entre 0 et 1, est-ce que cela rapproche de zéro ?
    explanation: >
      Le plus petit est le négatif le plus loin de zéro. Multiplier par {k} rapproche de zéro, et soustraire {k} n'en
      éloigne même pas de 1. Diviser par {k} en éloigne de plus d'un dixième du nombre, donc de plus de 2.
    proof:
      minimum: choice

  - number: 17057
    level: 3
    title: L'automate en panne
    picture: 🤖
    strand: arithmetic
    family: without-computing
    ages: [14, 16]
    difficulty: 1
    topics: [algebra, powers]
    let: {n: 2468, k: 7, a: n - k, b: n + k}
    vary: {n: 1234..8765, k: 3..12}
    text: >
      L'automate à calculer est en panne, et pourtant son inventrice donne ce résultat aussitôt :

      {n}² − {a} × {b}

      Combien trouve-t-elle ?
    answer: 49
    reward: {strength: 1}
    hint: >
      Appelle n le premier nombre. Comment s'écrivent les deux autres ?
    explanation: >
      Avec n = {n}, le produit s'écrit (n − {k})(n + {k}), c'est-à-dire n² − {k}². Les n² s'en vont, et il reste {k}² =
      {answer}.
    proof:
      find: n^2 - a * b
