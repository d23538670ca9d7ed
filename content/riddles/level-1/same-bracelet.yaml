# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1723
    level: 1
    title: Les bracelets ouverts
    picture: 📿
    strand: geometry
    family: same-bracelet
    ages: [10, 11]
    difficulty: 2
    topics: [patterns, symmetry]
    let:
      lot: 6527
      k: 2
      m: 5
      un: 'shuffle("## ## ## . . . .", lot)'
      autre: 'shuffle("## ## ## . . . .", lot + 10000)'
      deux: part(beside(un, un), 1, 1 + k, 1, 7)
      trois: part(beside(un, un), 1, 1 + m, 1, 7)
      anneau: beside(un, un)
    vary: {lot: 1..9999, k: 1..3, m: 4..6}
    keep:
      - mirror(autre) != un and mirror(autre) != deux and mirror(autre) != trois
      - mirror(autre) != part(anneau, 1, 2, 1, 7) and mirror(autre) != part(anneau, 1, 3, 1, 7)
      - mirror(autre) != part(anneau, 1, 4, 1, 7) and mirror(autre) != part(anneau, 1, 5, 1, 7)
      - mirror(autre) != part(anneau, 1, 6, 1, 7) and mirror(autre) != part(anneau, 1, 7, 1, 7)
    text: >
      On a ouvert quatre bracelets ronds, en coupant leur fil n'importe où. Trois étaient identiques.

      Lequel était différent ?
    kind: choice
    choices:
      - {kind: row, shape: bead, items: "{trois}"}
      - {kind: row, shape: bead, items: "{un}"}
      - {kind: row, shape: bead, items: "{deux}"}
      - {kind: row, shape: bead, items: "{autre}"}
    answer: D
    reward: {intelligence: 1, agility: 1}
    hint: >
      Referme chaque bracelet dans ta tête. Combien de perles blanches séparent les perles noires ?
    explanation: >
      Une fois le fil refermé, les deux bouts se rejoignent. Sur trois bracelets, les perles blanches forment alors les
      mêmes groupes entre les noires. Sur le bracelet {answer}, les groupes sont différents.
    proof:
      given:
        - choice != un and choice != part(anneau, 1, 2, 1, 7) and choice != part(anneau, 1, 3, 1, 7)
        - choice != part(anneau, 1, 4, 1, 7) and choice != part(anneau, 1, 5, 1, 7)
        - choice != part(anneau, 1, 6, 1, 7) and choice != part(anneau, 1, 7, 1, 7)
      find: choice
