# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1622
    level: 1
    title: La balance sans virgule
    picture: 🎃
    strand: measure
    family: whole-and-part
    ages: [10, 11]
    difficulty: 2
    topics: [decimals, multiplication, mass]
    let:
      u: 2
      n: 2
      m: n + 1
      x: u + if(n = 2, 0.4, 0.3)
      a: floor(n * x)
      b: floor(m * x)
      plus: x + 0.1
      moins: x - 0.1
      lourd: n * plus
      léger: m * moins
      p: n * x
      q: m * x
    vary: {u: 1..5, n: 2..3}
    text: >
      Ces balances n'affichent jamais ce qui suit la virgule. Les citrouilles ont la même masse, en kg, avec un seul
      chiffre après la virgule.

      Combien pèse une citrouille ?
    figure:
      kind: balance
      height: 24
      balances:
        - {left: [{label: 🎃, repeat: n}], reading: "{a} kg"}
        - {left: [{label: 🎃, repeat: m}], reading: "{b} kg"}
    answer: 2.4
    unit: kg
    reward: {intelligence: 1, agility: 1}
    hint: >
      Une citrouille pèse un peu plus de {u} kg. Essaie, et vérifie sur les deux balances.
    explanation: >
      À gauche, {plus} kg serait trop : {n} × {plus} = {lourd}. À droite, {moins} kg serait trop peu : {m} × {moins} =
      {léger}. Une citrouille pèse {answer} kg : les balances portent {p} kg et {q} kg.
    proof:
      unknowns: {dixièmes: 1..199}
      given:
        - floor(n * dixièmes / 10) = a
        - floor(m * dixièmes / 10) = b
      find: dixièmes / 10
