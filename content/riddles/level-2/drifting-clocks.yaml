# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2225
    level: 2
    title: Deux horloges têtues
    picture: 🕰️
    strand: measure
    family: drifting-clocks
    ages: [12, 13]
    difficulty: 2
    topics: [time, proportion]
    let:
      plus: 2
      moins: 3
      h: 6
      vraie: "9:00"
      a: vraie + plus * h
      b: vraie - moins * h
      écart: a - b
      pas: plus + moins
      avance: plus * h
    vary: {plus: 1..4, moins: 1..4, h: 4..9, vraie: "8:00..11:00 step 15"}
    keep: [plus != moins]
    text: >
      Cette nuit, on a mis deux horloges à l'heure en même temps. L'une prend {plus} {plus|minute|minutes} d'avance par
      heure, l'autre {moins} {moins|minute|minutes} de retard par heure. Elles indiquent maintenant
      {a:time} et {b:time}.

      Quelle heure est-il vraiment ?
    kind: time
    answer: 9:00
    reward: {strength: 1, agility: 2}
    hint: De combien les deux horloges s'écartent-elles en une heure ?
    explanation: >
      Elles s'écartent de {pas} minutes par heure, et leur écart est de {écart} minutes : {h} heures ont passé. La
      première a donc {avance} minutes d'avance. Il est {answer}.
    proof:
      unknowns: {heure: positive, écoulé: positive}
      given: [heure + plus * écoulé = a, heure - moins * écoulé = b]
      find: heure
