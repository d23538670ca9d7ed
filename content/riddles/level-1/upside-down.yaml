# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1740
    level: 1
    title: La chauve-souris
    picture: 🦇
    strand: geometry
    family: upside-down
    ages: [8, 11]
    difficulty: 3
    topics: [symmetry, place-value, addition]
    let:
      d: 6
      u: 8
      nombre: 10 * d + u
      lu: 10 * if(u = 6, 9, if(u = 9, 6, u)) + if(d = 6, 9, if(d = 9, 6, d))
      écart: lu - nombre
    vary: {d: [1, 6, 8], u: [6, 8, 9]}
    keep: [écart > 0]
    text: >
      Mes deux chiffres, pareils ou non, sont parmi 1, 6, 8 et 9. La tête en bas, j'augmente de {écart}.

      Quel nombre suis-je ?
    figure:
      kind: display
      height: 24
      displays: [{text: "109", caption: Un exemple}, {text: "109", view: turned, caption: La tête en bas}]
    answer: 68
    reward: {strength: 1, agility: 2}
    hint: >
      La tête en bas, les unités deviennent les dizaines. Et que deviennent le six et le neuf ?
    explanation: >
      La tête en bas, les deux chiffres changent de place, et le 6 et le 9 s'échangent. Le nombre {answer} devient {lu},
      et {lu} - {answer} = {écart}.
    proof:
      unknowns: {x: [1, 6, 8, 9], y: [1, 6, 8, 9]}
      given:
        - 10 * if(y = 6, 9, if(y = 9, 6, y)) + if(x = 6, 9, if(x = 9, 6, x)) = 10 * x + y + écart
      find: 10 * x + y
