# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 15016
    level: 1
    title: Les poules d'or
    picture: 🐔
    strand: arithmetic
    family: twice-in-proportion
    ages: [10, 11]
    difficulty: 1
    topics: [proportion, multiplication]
    let: {a: 3, k: 2, b: a * k, œufs: 4, étape: k * œufs, faux: k * œufs}
    vary: {a: 2..5, k: 2..3, œufs: 3..8}
    keep: [œufs mod a != 0, œufs != b, œufs < a * a]
    text: >
      En {a} jours, {a} poules magiques pondent {œufs} œufs d'or en tout.

      Au même rythme, combien d'œufs pondent {b} poules magiques en {b} jours ?
    answer: 16
    unit: œufs
    reward: {strength: 1}
    hint: Change une seule chose à la fois, les poules puis les jours.
    explanation: >
      En {a} jours, {b} poules pondent {k} × {œufs} = {étape} œufs. Mais elles ont aussi {k} fois autant de jours !
      Elles pondent {k} × {étape} = {answer} œufs.
    proof:
      unknowns: {rythme: positive}
      given: [a * a * rythme = œufs]
      find: b * b * rythme

  - number: 15030
    level: 3
    title: Le roi en miniature
    picture: 🗿
    strand: geometry
    family: twice-in-proportion
    ages: [14, 16]
    difficulty: 1
    topics: [proportion, solids]
    let: {k: 5, petit: 20, masse: 2, grand: k * petit, cube: k^3, lourd: masse * cube}
    vary: {k: [3, 4, 5, 6, 7, 8, 9, 10, 20], petit: [10, 15, 20, 25, 30]}
    keep: [100 <= grand <= 400, petit != k]
    text: >
      On fait fondre une statue du roi en bronze plein, haute de {grand} cm. Avec tout ce bronze, on coule des statuettes
      pleines, exactement de la même forme, hautes de {petit} cm.

      Combien de statuettes obtient-on ?
    answer: 125
    unit: statuettes
    reward: {strength: 1}
    hint: Et si la statue était un simple cube ?
    explanation: >
      La hauteur est divisée par {k}, mais la largeur et l'épaisseur aussi.
      Une statue donne donc {k} × {k} × {k} = {answer} statuettes.
    proof:
      # A solid of a given shape has a volume proportional to the cube of its height.
      unknowns: {forme: positive, statuettes: positive}
      given: [statuettes * forme * petit^3 = forme * grand^3]
      find: statuettes
