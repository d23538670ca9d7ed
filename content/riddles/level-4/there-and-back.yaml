# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 431
    level: 4
    title: Le tapis en retard
    picture: 🧞
    strand: measure
    family: there-and-back
    ages: [15, 18]
    difficulty: 1
    topics: [speed]
    let:
      v: 20
      m: 30
      retour: v * m / max(1, 2 * v - m)
      d: lcm(v, m)
      t1: d / v
      t: 2 * d / m
      t2: t - t1
    vary:
      v: [10, 12, 15, 20, 24, 30, 40]
      m: v + 3..2 * v - 3
    keep:
      - retour = floor(retour)
      - retour <= 150
      - d <= 200
    text: >
      Face au vent, un tapis volant va du palais à l'oasis à {v} km/h. Il revient aussitôt par le même chemin.
      Sur l'aller-retour, sa vitesse moyenne est de {m} km/h.

      À quelle vitesse est-il revenu ?
    answer: 60
    unit: km/h
    reward: {agility: 1}
    hint: >
      Choisis une distance commode, et calcule les durées.
    explanation: >
      La distance ne change rien : prenons {d} km. L'aller-retour dure {t} h et l'aller {t1} h. Il reste {t2} h
      pour les {d} km du retour, soit {answer} km/h.
    proof:
      # Durations for each kilometre of the way.
      unknowns: {aller: positive, revenir: positive}
      given:
        - v * aller = 1
        - m * (aller + revenir) = 2
      find: 1 / revenir

  - number: 436
    level: 4
    title: Par monts et par vaux
    picture: 🐴
    strand: measure
    family: there-and-back
    ages: [15, 18]
    difficulty: 3
    topics: [speed]
    let:
      monte: 6
      descend: 12
      plat: 2 * monte * descend / (monte + descend)
      heures: 5
      m1: 60 / monte
      m2: 60 / descend
      m: m1 + m2
    vary:
      monte: [3, 4, 6, 10, 12]
      descend: [6, 12, 15, 20]
      heures: 3..7
    keep:
      - descend > monte
      - plat = floor(plat)
    text: >
      Une mule fait {plat} km/h sur le plat, {monte} km/h en montée et {descend} km/h en descente. Elle va au
      moulin par un chemin qui a un peu de tout, et revient par le même chemin. Elle marche {heures} heures en
      tout.

      Combien de kilomètres a-t-elle parcourus, aller et retour ?
    answer: 40
    unit: km
    reward: {agility: 3}
    hint: >
      Combien de temps prend un kilomètre de pente, aller et retour ? Et un kilomètre de plat ?
    explanation: >
      Un kilomètre de pente est monté une fois et descendu une fois : {m1} + {m2} = {m} minutes. Un kilomètre de
      plat, aller et retour, prend aussi {m} minutes. Tout se passe comme sur le plat : {heures} × {plat} =
      {answer} km.
    proof:
      unknowns: {p: positive, m_aller: positive, d_aller: positive}
      given:
        - >
          (p / plat + m_aller / monte + d_aller / descend) + (p / plat + m_aller / descend + d_aller / monte) =
          heures
      find: 2 * (p + m_aller + d_aller)

  - number: 448
    level: 4
    title: Les deux passeurs
    picture: ⛴️
    strand: measure
    family: there-and-back
    ages: [15, 18]
    difficulty: 3
    topics: [speed]
    let:
      a: 70
      b: 40
      triple: 3 * a
    vary:
      a: 60..150 step 10
      b: 30..a - 10 step 10
    keep:
      - 2 * b > a
    text: >
      Deux barques quittent en même temps les deux rives d'un fleuve, chacune à sa vitesse constante. Elles se
      croisent à {a} m de la rive nord. Chacune touche l'autre rive et repart aussitôt. Elles se recroisent à
      {b} m de la rive sud.

      Quelle est la largeur du fleuve ?
    answer: 170
    unit: m
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: >
      À chaque croisement, combien de largeurs ont-elles parcourues à elles deux ?
    explanation: >
      À elles deux, elles ont fait une largeur au premier croisement, et trois au second. La barque partie du
      nord a donc fait 3 × {a} = {triple} m. C'est une largeur plus {b} m : le fleuve mesure {answer} m.
    proof:
      # The ratio of the distances covered is the same at both meetings.
      unknowns: {l: positive}
      given:
        - l > a and l > b
        - a * (2 * l - b) = (l - a) * (l + b)
      find: l
