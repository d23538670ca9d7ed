# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2242
    level: 2
    title: La revanche du hérisson
    picture: 🐇
    strand: measure
    family: head-start
    ages: [12, 13]
    difficulty: 3
    topics: [speed, proportion]
    let: {piste: 100, avance: 20, reste: piste - avance, gain: avance * avance / piste, fait: avance - gain}
    vary: {piste: [40, 50, 60, 80, 90, 100, 120, 150, 200], avance: [10, 20, 30, 40]}
    keep: [gain = floor(gain), 3 * avance <= piste, gain >= 2]
    text: >
      Sur {piste} m, le lièvre bat le hérisson de {avance} m. Pour la revanche, le lièvre part {avance} m derrière la
      ligne de départ. Chacun garde toujours sa vitesse.

      Quand le lièvre arrive, combien de mètres reste-t-il au hérisson ?
    answer: 4
    unit: m
    reward: {intelligence: 3, strength: 1}
    hint: Où sont-ils tous les deux quand le lièvre a couru la même distance que la première fois ?
    explanation: >
      Quand le lièvre a couru {piste} m, le hérisson en a couru {reste} : ils sont côte à côte, à {avance} m du but. Le
      lièvre court ces {avance} m pendant que le hérisson en fait {avance} × {reste} ÷ {piste} = {fait}. Il lui reste
      {answer} m.
    proof:
      # The first race lasts one unit of time.
      unknowns: {lièvre: positive, hérisson: positive, t: positive}
      given: [lièvre = piste, hérisson = piste - avance, lièvre * t = piste + avance]
      find: piste - hérisson * t
