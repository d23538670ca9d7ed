# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2213
    level: 2
    title: L'erreur du copiste
    picture: 🧾
    strand: arithmetic
    family: parity-check
    ages: [12, 13]
    difficulty: 2
    topics: [negatives, addition, algorithms]
    let:
      lot: 7692
      nombres: shuffle("2 3 4 5 6 7 8 9 10 11 12", lot)
      oublié: 6
      v: 0
      double: 2 * oublié
      p: cell(nombres, 1, 1)
      q: cell(nombres, 1, 2)
      u: cell(nombres, 1, 3)
      w: p + q - oublié - u - double
      fausses: shuffle(beside(beside(p, q), oublié), lot + 1)
      justes: shuffle(beside(beside(u, w), double), lot + 2)
      lignes: if(v = 0, fausses, justes)
      colonnes: if(v = 0, justes, fausses)
      total_l: sum(lignes)
      total_c: sum(colonnes)
    vary: {lot: 1..9999, oublié: 2..9, v: 0..1}
    keep:
      - distinct(p, q, u, abs(w), oublié, double) and -16 <= w < 0
    text: >
      Chaque case cache un nombre, positif ou négatif. Un copiste a écrit la somme de chaque ligne et de chaque colonne.
      Il a oublié le signe « − » d'une seule somme.

      Que vaut vraiment cette somme ?
    figure:
      kind: grid
      cells: "# # # | # # # | # # #"
      right: "{lignes}"
      bottom: "{colonnes}"
      height: 29
    answer: -6
    reward: {intelligence: 2}
    hint: Il y a deux façons d'obtenir le total des neuf cases.
    explanation: >
      Les lignes et les colonnes devraient donner le même total. On trouve {total_l} et {total_c} : un écart de
      {double}. Oublier un signe « − » ajoute deux fois le nombre écrit, qui est donc {oublié}. La vraie somme est
      {answer}.
    proof:
      # Sum `k` lost its sign: 1 to 3 are the rows, 4 to 6 the columns. Nine numbers fit when the two totals agree.
      unknowns: {k: 1..6}
      given:
        - cell(beside(lignes, colonnes), 1, k) > 0
        - >-
          sum(lignes) - 2 * (k <= 3) * cell(beside(lignes, colonnes), 1, k) = sum(colonnes) - 2 * (k > 3) *
          cell(beside(lignes, colonnes), 1, k)
      firm: [k]
      find: 0 - cell(beside(lignes, colonnes), 1, k)
