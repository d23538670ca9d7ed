# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 114
    level: 1
    title: La ferme de la fée
    picture: 🐐
    strand: arithmetic
    family: heads-and-legs
    ages: [8, 11]
    difficulty: 3
    topics: [multiplication, algebra]
    let: {p: 5, c: 3, têtes: p + c, pattes: 2 * p + 4 * c, base: 2 * têtes, reste: pattes - base}
    vary: {p: 2..6, c: 2..7}
    keep: [p != c, 6 <= têtes <= 10]
    text: >
      La fée élève des poules et des chèvres. Ce matin, elle compte {têtes} têtes et {pattes} pattes.

      Combien de chèvres a-t-elle ?
    answer: 3
    unit: chèvres
    reward: {intelligence: 2, strength: 1}
    hint: >
      Dessine les {têtes} têtes. Donne d'abord deux pattes à chaque animal.
    explanation: >
      Avec 2 pattes par animal, on place {base} pattes. Il en reste {reste}.
      Chaque chèvre en prend 2 de plus : il y a donc {answer} chèvres, et {p} poules.
    proof:
      unknowns: {poules: 0..99, chèvres: 0..99}
      given:
        - poules + chèvres = têtes
        - 2 * poules + 4 * chèvres = pattes
      find: chèvres

  - number: 120
    level: 1
    title: Un bonnet par tête
    picture: 🐲
    strand: arithmetic
    family: heads-and-legs
    ages: [9, 11]
    difficulty: 3
    topics: [multiplication, algebra]
    let: {r: 4, v: 2, bonnets: 3 * r + 7 * v, pour_verts: 7 * v, pour_rouges: 3 * r}
    vary: {r: 2..6, v: 1..2}
    keep: [bonnets >= 19, bonnets mod 3 != 0]
    text: >
      Les dragons rouges ont 3 têtes. Les verts en ont 7. Pour tous ses dragons,
      Mamie tricote {bonnets} bonnets : un par tête.

      Combien de dragons a-t-elle en tout ?
    answer: 6
    unit: dragons
    reward: {intelligence: 2, strength: 1, agility: 1}
    hint: >
      Essaie avec un dragon vert, puis deux, puis trois. Peux-tu grouper par trois les bonnets qui restent ?
    explanation: >
      On enlève des groupes de 7 bonnets, jusqu'à ce que le reste soit dans la table de 3.
      Un seul partage convient : {pour_verts} bonnets pour {v} {v|dragon vert|dragons verts}, et {pour_rouges} pour {r} dragons rouges.
      Cela fait {answer} dragons.
    proof:
      unknowns: {rouges: 0..40, verts: 0..40}
      given:
        - 3 * rouges + 7 * verts = bonnets
      find: rouges + verts

  - number: 136
    level: 1
    title: La chorale des bois
    picture: 🦉
    strand: arithmetic
    family: heads-and-legs
    ages: [9, 11]
    difficulty: 1
    topics: [multiplication, algebra]
    let: {paires: 5, pattes: 6 * paires}
    vary: {paires: 3..9}
    text: >
      Des hiboux et des loups forment une chorale. Il y a autant de hiboux que de loups. En tout, ils ont {pattes} pattes.

      Combien d'animaux chantent dans la chorale ?
    answer: 10
    unit: animaux
    reward: {intelligence: 1, agility: 1}
    hint: Place un hibou à côté de chaque loup. Combien de pattes ont-ils à eux deux ?
    explanation: >
      Un hibou et un loup ont 2 + 4 = 6 pattes. Comme {paires} × 6 = {pattes}, il y a {paires} hiboux et {paires} loups.
      Cela fait {answer} animaux.
    proof:
      unknowns: {hiboux: 0..99, loups: 0..99}
      given:
        - hiboux = loups
        - 2 * hiboux + 4 * loups = pattes
      find: hiboux + loups
