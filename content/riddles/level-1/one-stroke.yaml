# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1546
    level: 1
    title: Le pont en travaux
    picture: 🌉
    strand: logic
    family: one-stroke
    ages: [10, 11]
    difficulty: 3
    topics: [space, logic, multiples]
    let:
      lot: 9524
      sens: -1
      haut: 1
      noms: shuffle("A B C D E F G H", lot)
      bord: if(sens = 1, "gauche", "droite")
      rang: if(haut = 1, "haut", "bas")
      face: if(haut = 1, "bas", "haut")
      n_pq: cell(noms, 1, 1)
      n_ps: cell(noms, 1, 2)
      n_qs: cell(noms, 1, 3)
      n_qt: cell(noms, 1, 4)
      n_st: cell(noms, 1, 5)
      n_qr: cell(noms, 1, 6)
      n_tu: cell(noms, 1, 7)
      n_ru: cell(noms, 1, 8)
    vary: {lot: 1..9999, sens: [-1, 1], haut: [-1, 1]}
    text: >
      Un seul de ces huit ponts est fermé. Zoé passe exactement une fois sur chacun des autres, et revient à son
      île de départ.

      Quel pont est fermé ?
    figure:
      kind: network
      description: >
        Six îles, en deux rangées de trois, comptées à partir de la {bord}. En {rang}, le pont {n_pq} relie la première
        à la deuxième, et le pont {n_qr} la deuxième à la troisième. En {face}, ce sont les ponts {n_st} et {n_tu}. Le pont
        {n_ps} relie la première île de chaque rangée, le pont {n_qt} les deuxièmes, et le pont {n_ru} les troisièmes.
        Le pont {n_qs} relie la deuxième île du {rang} à la première du {face}.
      nodes:
        P: {at: [0, 2 * haut], label: 🌴}
        Q: {at: [3 * sens, 2 * haut], label: 🌴}
        R: {at: [6 * sens, 2 * haut], label: 🌴}
        S: {at: [0, 0], label: 🌴}
        T: {at: [3 * sens, 0], label: 🌴}
        U: {at: [6 * sens, 0], label: 🌴}
      edges:
        - {nodes: P Q, label: "{n_pq}"}
        - {nodes: P S, label: "{n_ps}"}
        - {nodes: Q S, label: "{n_qs}"}
        - {nodes: Q T, label: "{n_qt}"}
        - {nodes: S T, label: "{n_st}"}
        - {nodes: Q R, label: "{n_qr}"}
        - {nodes: T U, label: "{n_tu}"}
        - {nodes: R U, label: "{n_ru}"}
    kind: text
    answer: F
    accept: ["le pont {answer}", "pont {answer}"]
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: Chaque fois que Zoé arrive sur une île, elle doit en repartir par un autre pont.
    explanation: >
      Zoé quitte chaque île autant de fois qu'elle y arrive : il faut partout un nombre pair de ponts ouverts. Deux îles
      en ont trois. Le pont fermé est celui qui les relie : le {answer}.
    proof:
      # A bridge is 1 or -1 for the way in which it is crossed, and 0 if it is closed. Each island is left as often as
      # it is reached.
      unknowns: {pq: -1..1, ps: -1..1, qs: -1..1, qt: -1..1, st: -1..1, qr: -1..1, tu: -1..1, ru: -1..1}
      given:
        - (pq = 0) + (ps = 0) + (qs = 0) + (qt = 0) + (st = 0) + (qr = 0) + (tu = 0) + (ru = 0) = 1
        - 0 = pq + ps
        - pq = qs + qt + qr
        - qr = ru
        - ps + qs = st
        - qt + st = tu
        - tu + ru = 0
      firm: [pq, ps, qs, qt, st, qr, tu, ru]
      find: >-
        if(pq = 0, n_pq, if(ps = 0, n_ps, if(qs = 0, n_qs, if(qt = 0, n_qt, if(st = 0, n_st, if(qr = 0, n_qr,
        if(tu = 0, n_tu, n_ru)))))))

  - number: 1720
    level: 1
    title: La tournée du hérisson
    picture: 🦔
    strand: logic
    family: one-stroke
    ages: [10, 11]
    difficulty: 2
    topics: [space, logic]
    let:
      lot: 8238
      sens: -1
      noms: shuffle("A B C D E F", lot)
      p: cell(noms, 1, 1)
      q: cell(noms, 1, 2)
      r: cell(noms, 1, 3)
      s: cell(noms, 1, 4)
      u: cell(noms, 1, 5)
      v: cell(noms, 1, 6)
    vary: {lot: 1..9999, sens: [-1, 1]}
    text: >
      Le hérisson parcourt tous les sentiers, une seule fois chacun. Il peut repasser par un rond.

      Sur quelle lettre finit-il ?
    figure:
      kind: network
      nodes:
        P: {at: [0, 0], label: "{p}"}
        Q: {at: [2 * sens, 0], label: "{q}"}
        R: {at: [4 * sens, 0], label: "{r}"}
        S: {at: [0, 2], label: "{s}"}
        T: {at: [2 * sens, 2], label: 🦔}
        U: {at: [4 * sens, 2], label: "{u}"}
        V: {at: [6 * sens, 1], label: "{v}"}
      description: >
        Sept ronds reliés par dix sentiers. Le hérisson est sur un rond, relié à {s}, à {q} et à {u}. Les autres sentiers
        relient {s} et {p}, {p} et {q}, {q} et {u}, {q} et {r}, {r} et {u}, {u} et {v}, {v} et {r}.
      edges: [P Q, Q R, P S, S T, T U, Q T, R U, R V, U V, Q U]
    kind: text
    answer: D
    accept: ["la lettre {answer}", "le {answer}"]
    reward: {intelligence: 2}
    hint: Compte les sentiers de chaque rond. Quand il y entre, peut-il toujours ressortir ?
    explanation: >
      Traverser un rond use deux sentiers : un pour entrer, un pour sortir. Le rond {answer} a trois sentiers : la
      deuxième fois qu'il y entre, le hérisson ne peut plus sortir. Il finit donc là.
    proof:
      start: {ici: '"🦔"', pq: 0, qr: 0, ps: 0, st: 0, tu: 0, qt: 0, ru: 0, rv: 0, uv: 0, qu: 0}
      moves:
        - {if: pq = 0 and (ici = p or ici = q), set: {ici: "if(ici = p, q, p)", pq: 1}}
        - {if: qr = 0 and (ici = q or ici = r), set: {ici: "if(ici = q, r, q)", qr: 1}}
        - {if: ps = 0 and (ici = p or ici = s), set: {ici: "if(ici = p, s, p)", ps: 1}}
        - {if: st = 0 and (ici = s or ici = "🦔"), set: {ici: 'if(ici = s, "🦔", s)', st: 1}}
        - {if: tu = 0 and (ici = "🦔" or ici = u), set: {ici: 'if(ici = "🦔", u, "🦔")', tu: 1}}
        - {if: qt = 0 and (ici = q or ici = "🦔"), set: {ici: 'if(ici = q, "🦔", q)', qt: 1}}
        - {if: ru = 0 and (ici = r or ici = u), set: {ici: "if(ici = r, u, r)", ru: 1}}
        - {if: rv = 0 and (ici = r or ici = v), set: {ici: "if(ici = r, v, r)", rv: 1}}
        - {if: uv = 0 and (ici = u or ici = v), set: {ici: "if(ici = u, v, u)", uv: 1}}
        - {if: qu = 0 and (ici = q or ici = u), set: {ici: "if(ici = q, u, q)", qu: 1}}
      until: pq + qr + ps + st + tu + qt + ru + rv + uv + qu = 10
      find: ici
