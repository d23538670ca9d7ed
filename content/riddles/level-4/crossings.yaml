# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 403
    level: 4
    title: Le chameau gourmand
    picture: 🐪
    strand: logic
    family: crossings
    ages: [15, 18]
    difficulty: 3
    topics: [logic, algorithms]
    let:
      charge: 30
      route: 24
      stock: 2 * charge
      dépôt: charge / 3
      suite: route - dépôt
    vary:
      charge: 24..48 step 6
      route: charge / 2 + 2..charge
    keep:
      - 3 * route != 2 * charge
    text: >
      Tu as {stock} kg de dattes, à {route} km du marché. Ton chameau en porte {charge} kg au plus, et grignote
      sa charge en marchant : 1 kg par km, à l'aller comme au retour. Tu peux faire des dépôts en route.

      Combien de kilos, au maximum, peux-tu apporter au marché ?
    answer: 16
    unit: kg
    reward: {intelligence: 2, strength: 2}
    hint: >
      Tant qu'il y a plus d'une charge, combien coûte chaque kilomètre gagné ?
    explanation: >
      Tant qu'il y a plus de {charge} kg, chaque kilomètre se fait trois fois (aller, retour, aller) et coûte 3
      kg. On fait donc un dépôt à {dépôt} km, où il reste juste une pleine charge. Les {suite} derniers
      kilomètres coûtent {suite} kg : il en arrive {answer}.
    proof:
      # The stock moves on one kilometre, in one load or in two.
      start: {km: 0, dattes: stock}
      moves:
        - {if: dattes >= 1, set: {km: km + 1, dattes: "min(dattes, charge) - 1"}}
        - {if: dattes > charge, set: {km: km + 1, dattes: dattes - 3}}
      until: km = route
      maximum: dattes

  - number: 423
    level: 4
    title: La passerelle de nuit
    picture: 🔦
    strand: logic
    family: crossings
    ages: [15, 18]
    difficulty: 2
    topics: [logic, algorithms]
    let:
      a: 2
      b: 3
      c: 8
      d: 12
    vary:
      a: 1..3
      b: a + 1..5
      c: 7..11
      d: c + 1..16
    keep:
      - 2 * b < a + c
    text: >
      Quatre nains passent un pont en {a}, {b}, {c} et {d} minutes. Ils y vont seuls ou à deux, au pas du plus
      lent, et jamais sans leur unique lanterne, qu'il faut donc rapporter.

      En combien de minutes, au minimum, peuvent-ils tous passer ?
    answer: 23
    unit: minutes
    reward: {strength: 2}
    hint: >
      Fais passer les deux plus lents ensemble, sans qu'aucun des deux ait à revenir.
    explanation: >
      Les deux rapides passent ({b} min) et le plus rapide revient ({a} min). Les deux lents passent ensemble
      ({d} min), l'autre rapide revient ({b} min), puis les deux rapides repassent ({b} min). Total : {answer}
      minutes, moins que si le plus rapide accompagnait chacun.
    proof:
      start: {A: 0, B: 0, C: 0, D: 0, t: 0}
      moves:
        - {if: A = t, set: {A: 1 - t, t: 1 - t}, cost: a}
        - {if: B = t, set: {B: 1 - t, t: 1 - t}, cost: b}
        - {if: C = t, set: {C: 1 - t, t: 1 - t}, cost: c}
        - {if: D = t, set: {D: 1 - t, t: 1 - t}, cost: d}
        - {if: A = B = t, set: {A: 1 - t, B: 1 - t, t: 1 - t}, cost: b}
        - {if: A = C = t, set: {A: 1 - t, C: 1 - t, t: 1 - t}, cost: c}
        - {if: A = D = t, set: {A: 1 - t, D: 1 - t, t: 1 - t}, cost: d}
        - {if: B = C = t, set: {B: 1 - t, C: 1 - t, t: 1 - t}, cost: c}
        - {if: B = D = t, set: {B: 1 - t, D: 1 - t, t: 1 - t}, cost: d}
        - {if: C = D = t, set: {C: 1 - t, D: 1 - t, t: 1 - t}, cost: d}
      until: A + B + C + D = 4
      minimum: cost

  - number: 426
    level: 4
    title: Le radeau des ogres
    picture: 🛶
    strand: logic
    family: crossings
    ages: [15, 18]
    difficulty: 1
    topics: [logic, algorithms]
    let:
      n: 7
    vary:
      n: 5..15
    text: >
      {n} ogres et 2 lutins veulent tous passer une rivière. Leur radeau porte soit un ogre seul, soit un ou
      deux lutins. Il ne traverse jamais à vide. Un aller-retour compte pour deux traversées.

      Combien de traversées faut-il, au minimum ?
    answer: 29
    unit: traversées
    reward: {strength: 1}
    hint: >
      Fais passer un seul ogre, et ramène le radeau et les lutins au départ.
    explanation: >
      Les deux lutins passent, l'un revient, un ogre passe, l'autre lutin revient : 4 traversées par ogre. Il en
      faut une dernière pour les lutins : 4 × {n} + 1 = {answer}.
    proof:
      # Who is still on the first bank; the raft leaves it when sens is 1.
      start: {ogres: n, lutins: 2, sens: 1}
      moves:
        - {if: 0 <= ogres - sens <= n, set: {ogres: ogres - sens, sens: -sens}}
        - {if: 0 <= lutins - sens <= 2, set: {lutins: lutins - sens, sens: -sens}}
        - {if: 0 <= lutins - 2 * sens <= 2, set: {lutins: lutins - 2 * sens, sens: -sens}}
      until: ogres + lutins = 0
      firm: [ogres, lutins, sens]
      minimum: cost
