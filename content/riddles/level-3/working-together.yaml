# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 305
    level: 3
    title: Les maçons bavards
    picture: 🧱
    strand: fractions
    family: working-together
    ages: [14, 16]
    difficulty: 3
    topics: [speed, fractions]
    let:
      a: 10
      b: 15
      t: 7
      mur: 420
      perte: mur * t / a + mur * t / b - mur
      moins: perte / t
      part: t / a + t / b
      surplus: part - 1
    vary: {a: [4, 6, 8, 10, 12], b: [6, 10, 12, 15, 20], t: 3..9, mur: 120..900 step 60}
    keep: [a < b, t < a, 0 < surplus <= 1/4, moins = floor(moins), 5 <= moins <= 30, mur mod a = 0, mur mod b = 0]
    text: >
      Seul, un nain bâtit un mur en {a} heures. Seule, sa sœur le bâtit en {b} heures.
      Ensemble, ils bavardent : à eux deux, ils posent {moins} briques de moins par heure que s'ils se taisaient.
      Le mur leur prend alors {t} heures.

      Combien de briques compte le mur ?
    answer: 420
    unit: briques
    reward: {intelligence: 1, agility: 3}
    hint: Sans bavarder, quelle fraction du mur auraient-ils bâtie en {t} heures ?
    explanation: >
      En {t} heures de silence, ils auraient bâti {part:fraction} du mur, soit {surplus:fraction} de mur en plus.
      Ce surplus, ce sont les {t} × {moins} = {perte} briques perdues à bavarder.
      Le mur compte donc {answer} briques.
    proof:
      unknowns: {briques: positive}
      given:
        - (briques / a + briques / b - moins) * t = briques
      find: briques

  - number: 336
    level: 3
    title: La corvée de patates
    picture: 🥔
    strand: fractions
    family: working-together
    ages: [14, 16]
    difficulty: 2
    topics: [speed, fractions]
    let:
      ensemble: 12
      seul: 20
      durée: lcm(ensemble, seul)
      sacs: durée / ensemble
      sacs_ogre: durée / seul
      sacs_lutin: sacs - sacs_ogre
      autre: durée / sacs_lutin
    vary: {ensemble: [6, 8, 10, 12, 15, 18, 20, 24], seul: ensemble + 2..2 * ensemble - 1}
    keep: [autre = floor(autre), autre <= 90, durée <= 120]
    text: >
      Seul, un ogre épluche un sac de patates en {seul} minutes.
      Quand un lutin l'aide, chacun gardant son propre rythme, le sac est épluché en {ensemble} minutes.

      Combien de minutes faut-il au lutin pour éplucher un sac tout seul ?
    answer: 30
    unit: minutes
    reward: {intelligence: 1, agility: 1}
    hint: Choisis une durée où l'ogre seul et le duo finissent des sacs entiers, et compte les sacs.
    explanation: >
      En {durée} minutes, ils épluchent {sacs} sacs à deux, dont {sacs_ogre} pour l'ogre.
      Le lutin épluche donc {sacs_lutin} {sacs_lutin|sac|sacs} en {durée} minutes : un sac lui prend {answer} minutes.
    proof:
      unknowns: {ogre: positive, lutin: positive}
      given:
        - ogre * seul = 1
        - (ogre + lutin) * ensemble = 1
      find: 1 / lutin

  - number: 342
    level: 3
    title: L'abreuvoir de Mastoc
    picture: 🦣
    strand: fractions
    family: working-together
    ages: [14, 16]
    difficulty: 2
    topics: [speed, fractions]
    let:
      a: 10
      b: 15
      c: 8
      durée: lcm(a, b, c)
      na: durée / a
      nb: durée / b
      nc: durée / c
      net: na + nb - nc
      temps: durée / net
    vary: {a: [4, 5, 6, 8, 10, 12], b: [6, 9, 10, 12, 15, 18, 20, 24, 30], c: [4, 5, 6, 8, 9, 10, 12, 15, 18, 20]}
    keep: [a < b, net > 0, temps = floor(temps), "distinct(a, b, c, temps)", durée <= 120, temps != a + b - c]
    text: >
      Seule, une source remplit un bassin en {a} minutes ; une autre, en {b} minutes.
      Sources fermées, Mastoc boit le bassin plein en {c} minutes.
      Le bassin est vide. On ouvre les deux sources, et Mastoc boit sans arrêt.

      Combien de minutes le bassin met-il à se remplir ?
    answer: 24
    unit: minutes
    reward: {intelligence: 1, strength: 1}
    hint: Choisis une durée multiple des trois autres. Combien de bassins sont alors remplis, et combien sont bus ?
    explanation: >
      En {durée} minutes, une source apporte {na} {na|bassin|bassins}, l'autre {nb}, et Mastoc en boit {nc}.
      Le gain est de {net} {net|bassin|bassins} en {durée} minutes : un bassin se remplit en {answer} minutes.
    proof:
      unknowns: {t: positive}
      given:
        - t / a + t / b - t / c = 1
      find: t
