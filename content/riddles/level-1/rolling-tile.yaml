# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1525
    level: 1
    title: Le carreau acrobate
    picture: 🤸
    strand: geometry
    family: rolling-tile
    ages: [8, 11]
    difficulty: 2
    topics: [space, shapes]
    let:
      w: 1
      q: 0
      flèche: 'turn("↑", q)'
      mur: 'replace(blank(1, w), ".", "##")'
      haut: 'put(blank(1, w), 1, 1, cell(flèche, 1, 1))'
      bas: 'put(blank(1, w), 1, w, "?")'
      piste: 'beside(above(above(haut, mur), bas), "_ | . | _")'
      plat: 'if(w = 1, "Il ne roule jamais à plat", if(w = 2, "À plat, il a fait un quart de tour", "À plat, il a fait deux quarts de tour"))'
      un: turn(flèche, w)
      deux: turn(flèche, w - 1)
      trois: turn(flèche, w + 1)
      quatre: turn(flèche, w + 2)
    vary: {w: 1..3, q: 0..3}
    text: >
      Le carreau fléché roule vers la droite, sans glisser, autour du bloc noir.

      Comment est-il sur la case « ? », à la fin ?
    figure: {kind: grid, height: 22, cells: "{piste}"}
    kind: choice
    choices:
      - {kind: grid, height: 9, cells: "{un}"}
      - {kind: grid, height: 9, cells: "{deux}"}
      - {kind: grid, height: 9, cells: "{trois}"}
      - {kind: grid, height: 9, cells: "{quatre}"}
    answer: B
    reward: {intelligence: 1, strength: 1}
    hint: >
      Essaie avec deux carrés de papier. De combien le carreau tourne-t-il en passant un coin ?
    explanation: >
      Pour passer un coin, le carreau fait un demi-tour, et non un quart. Les deux coins font donc un tour complet.
      {plat} : il arrive comme sur le dessin {answer}.
    proof:
      # Each roll lays the tile's next side on the block's next side: a quarter turn, and one more round a corner.
      start: {carreau: flèche, case: 1}
      moves:
        - {if: case < w, set: {carreau: "turn(carreau, 1)", case: case + 1}}
        - {if: case >= w, set: {carreau: "turn(carreau, 2)", case: case + 1}}
      until: case = w + 2
      find: carreau
