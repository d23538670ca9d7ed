# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1604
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
    choices: ["{bon}", "{r}", "{p}", "{écran}"]
    answer: A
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
