# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1441
    level: 1
    title: Le lutin facteur
    picture: 📮
    strand: measure
    family: cheapest-roads
    ages: [8, 10]
    difficulty: 2
    topics: [space, addition]
    let:
      lot: 2495
      longueurs: shuffle("2 3 4 5 6 7 8 9", lot)
      a: cell(longueurs, 1, 1)
      b: cell(longueurs, 1, 2)
      c: cell(longueurs, 1, 3)
      loin: max(a, b, c)
      près: min(a, b, c)
      moyen: a + b + c - loin - près
    vary: {lot: 1..9999}
    keep:
      - c != loin
    text: >
      Le lutin visite les trois maisons, par les chemins. Il reste dormir dans la dernière.

      Combien de kilomètres fait-il, au minimum ?
    figure:
      kind: network
      nodes:
        L: {at: [0, 0], label: 🧝}
        A: {at: [-4, 0], label: 🏠}
        B: {at: [3.6, 1.2], label: 🏠}
        C: {at: [3.6, -1.2], label: 🏠}
      edges: [{nodes: L A, label: "{a} km"}, {nodes: L B, label: "{b} km"}, {nodes: L C, label: "{c} km"}]
      description: >
        Trois chemins partent de l'endroit où est le lutin, et chacun mène à une maison. Ils mesurent {a} km, {b} km et
        {c} km. Il n'y a pas d'autre chemin.
    answer: 16
    unit: km
    reward: {agility: 2}
    hint: Un seul chemin ne sera pas fait deux fois. Lequel choisir ?
    explanation: >
      Il fait un aller-retour pour chaque maison, sauf la dernière. Il garde donc la plus éloignée pour la fin : {près}
      + {près} + {moyen} + {moyen} + {loin} = {answer} km.
    proof:
      start: {ici: 0, vu_a: 0, vu_b: 0, vu_c: 0}
      moves:
        - {if: ici = 0, set: {ici: 1, vu_a: 1}, cost: a}
        - {if: ici = 1, set: {ici: 0}, cost: a}
        - {if: ici = 0, set: {ici: 2, vu_b: 1}, cost: b}
        - {if: ici = 2, set: {ici: 0}, cost: b}
        - {if: ici = 0, set: {ici: 3, vu_c: 1}, cost: c}
        - {if: ici = 3, set: {ici: 0}, cost: c}
      until: vu_a + vu_b + vu_c = 3
      minimum: cost

  - number: 1638
    level: 1
    title: Le chasse-neige
    picture: ⛄
    strand: logic
    family: cheapest-roads
    ages: [10, 11]
    difficulty: 1
    topics: [space, addition]
    let:
      lot: 7994
      gauche: part(shuffle("5 6 7 8 9", lot), 1, 1, 1, 3)
      droite: part(shuffle("1 2 3 4 5 6", lot + 1), 1, 1, 1, 4)
      sens: 1
      pq: cell(gauche, 1, 1)
      ps: cell(gauche, 1, 2)
      qs: cell(gauche, 1, 3)
      qr: cell(droite, 1, 1)
      qt: cell(droite, 1, 2)
      ru: cell(droite, 1, 3)
      tu: cell(droite, 1, 4)
      g: max(pq, ps, qs)
      d: max(qr, qt, ru, tu)
      total: sum(gauche) + sum(droite)
    vary: {lot: 1..9999, sens: [-1, 1]}
    keep:
      - pq + ps + qs - g - min(pq, ps, qs) > d
    text: >
      On déneige des routes pour relier toutes les maisons, même par un détour. Combien de kilomètres faut-il déneiger,
      au minimum ?
    figure:
      kind: network
      nodes:
        P: {at: [0, 3.6], label: 🏠}
        S: {at: [0, 0], label: 🏠}
        Q: {at: [2.4 * sens, 1.8], label: 🏠}
        R: {at: [4.7 * sens, 3.6], label: 🏠}
        T: {at: [4.7 * sens, 0], label: 🏠}
        U: {at: [7 * sens, 1.8], label: 🏠}
      edges:
        - {nodes: P Q, label: "{pq}"}
        - {nodes: P S, label: "{ps}"}
        - {nodes: Q S, label: "{qs}"}
        - {nodes: Q R, label: "{qr}"}
        - {nodes: Q T, label: "{qt}"}
        - {nodes: R U, label: "{ru}"}
        - {nodes: T U, label: "{tu}"}
      description: >
        Six maisons et sept routes. D'un côté, la maison du centre forme un triangle avec deux autres : ses routes
        mesurent {pq}, {ps} et {qs} km. De l'autre côté, elle forme un losange avec les trois dernières : ses routes
        mesurent, dans l'ordre, {qr}, {ru}, {tu} et {qt} km.
    answer: 21
    unit: km
    reward: {strength: 1}
    hint: Dans une boucle, combien de routes peut-on laisser sous la neige ?
    explanation: >
      Dans chaque boucle, on peut laisser une seule route sous la neige : la plus longue. Il reste {total} - {g} - {d} =
      {answer} km.
    proof:
      # A house is 1 once it is joined to the first.
      start: {p: 1, s: 0, q: 0, r: 0, t: 0, u: 0}
      moves:
        - {if: p != q, set: {p: 1, q: 1}, cost: pq}
        - {if: p != s, set: {p: 1, s: 1}, cost: ps}
        - {if: q != s, set: {q: 1, s: 1}, cost: qs}
        - {if: q != r, set: {q: 1, r: 1}, cost: qr}
        - {if: q != t, set: {q: 1, t: 1}, cost: qt}
        - {if: r != u, set: {r: 1, u: 1}, cost: ru}
        - {if: t != u, set: {t: 1, u: 1}, cost: tu}
      until: p + s + q + r + t + u = 6
      minimum: cost
