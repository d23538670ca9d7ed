# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3217
    level: 3
    title: L'île aux caméléons
    picture: 🦎
    strand: logic
    family: what-moves-keep
    ages: [14, 16]
    difficulty: 3
    topics: [logic, multiples]
    let: {a: 4, b: a + 5, d: a + 1, e: a + 2, f: a + 7, g: a + 9, h: a + 8}
    vary: {a: 2..8}
    text: >
      Sur l'île, les caméléons sont gris, bruns ou verts. Quand deux caméléons de couleurs différentes se rencontrent,
      ils prennent tous deux la troisième couleur.

      Dans quel groupe peuvent-ils tous finir de la même couleur ?
    kind: choice
    choices:
      - {text: "{d} gris, {b} bruns, {h} verts", value: 10000 * d + 100 * b + h}
      - {text: "{a} gris, {d} bruns, {e} verts", value: 10000 * a + 100 * d + e}
      - {text: "{d} gris, {b} bruns, {g} verts", value: 10000 * d + 100 * b + g}
      - {text: "{a} gris, {f} bruns, {h} verts", value: 10000 * a + 100 * f + h}
    answer: A
    reward: {intelligence: 2, strength: 2}
    hint: Comment l'écart entre deux couleurs change-t-il à chaque rencontre ?
    explanation: >
      L'écart entre deux couleurs ne change que de 0 ou de 3. Pour que deux couleurs disparaissent, leur écart doit être
      un multiple de 3. Seul le groupe {answer} convient, avec {b} et {h} : on les rend égaux, puis ils se rencontrent
      deux à deux.
    proof:
      unknowns:
        gris: 2..17
        bruns: 2..17
        verts: 2..17
        couleur: 1..3
        gris_brun: 0..15
        gris_vert: 0..15
        brun_vert: 0..15
      given:
        - 10000 * gris + 100 * bruns + verts = choice
        - gris_brun = 0 or gris_vert = 0 or brun_vert = 0
        - (couleur = 1) * (gris + bruns + verts) = gris - gris_brun - gris_vert + 2 * brun_vert
        - (couleur = 2) * (gris + bruns + verts) = bruns - gris_brun - brun_vert + 2 * gris_vert
      firm: [gris, bruns, verts, gris_brun, gris_vert, brun_vert, couleur]
      find: choice
