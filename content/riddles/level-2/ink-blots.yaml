# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 215
    level: 2
    title: Six taches d'encre
    picture: 🐙
    strand: arithmetic
    family: ink-blots
    ages: [12, 13]
    difficulty: 3
    topics: [place-value, addition]
    let:
      dizaine: 4
      somme: 1909 + 10 * dizaine
      dizaines: 10 + dizaine
    vary:
      dizaine: 0..8
    text: >
      Tentaculine a éternué sur cette addition ! Chaque tache cache un chiffre.

      Quelle est la somme des six chiffres cachés ?
    figure:
      kind: column
      operator: +
      operands: [___, ___]
      result: "{somme}"
    answer: 41
    reward: {intelligence: 3, strength: 1}
    hint: Ne cherche pas chaque chiffre, mais le total de chaque colonne. Deux chiffres peuvent-ils faire 19 ?
    explanation: >
      Deux chiffres ne font jamais plus de 18. Les unités font donc 9, et non 19.
      Pour arriver à 19, les centaines font 18 et reçoivent une retenue : les dizaines font donc {dizaines}.
      En tout, 9 + {dizaines} + 18 = {answer}.
    proof:
      unknowns: {haut: 0..999, bas: 0..999}
      given:
        - haut + bas = somme
      find: digit_sum(haut) + digit_sum(bas)

  - number: 231
    level: 2
    title: Le grimoire taché
    picture: 🧪
    strand: arithmetic
    family: ink-blots
    ages: [12, 13]
    difficulty: 3
    topics: [multiplication, place-value]
    let:
      nombre: 563
      facteur: 7
      produit: nombre * facteur
      unité: nombre mod 10
      fin: produit mod 1000
      dernier: produit mod 10
      dizaine: floor(nombre / 10) mod 10
      centaine: floor(nombre / 100)
      étape1: unité * facteur
      retenue1: floor(étape1 / 10)
      étape2: dizaine * facteur + retenue1
      retenue2: floor(étape2 / 10)
      étape3: centaine * facteur + retenue2
    vary:
      nombre: 213..989
      facteur: [3, 7, 9]
    keep:
      - unité = 3 or unité = 7 or unité = 9
      - dizaine > 0 and retenue1 > 0 and retenue2 > 0
      - produit >= 1000
    text: >
      La potion de l'alchimiste a débordé sur sa multiplication. Chaque tache cache un chiffre.

      Quel était le nombre de trois chiffres écrit en haut ?
    figure:
      kind: column
      operator: x
      operands:
        - {value: "{nombre}", mask: __.}
        - {value: "{facteur}", mask: _}
      result: {value: "{produit}", mask: _...}
    answer: 563
    reward: {agility: 3}
    hint: Dans la table de {unité}, quel résultat se termine par {dernier} ? Pense ensuite aux retenues.
    explanation: >
      Seul {unité} × {facteur} = {étape1} donne le bon chiffre des unités : on multiplie par {facteur}
      et on retient {retenue1}. Aux dizaines, seul {dizaine} convient : {dizaine} × {facteur} + {retenue1} = {étape2}.
      Aux centaines, seul {centaine} convient : {centaine} × {facteur} + {retenue2} = {étape3}.
      On a bien {answer} × {facteur} = {produit}.
    proof:
      unknowns: {début: 0..99, bas: 0..9, milliers: 0..9}
      given:
        - (10 * début + unité) * bas = 1000 * milliers + fin
      firm: [début, bas]
      find: 10 * début + unité

  - number: 246
    level: 2
    title: Le chat du comptable
    picture: 🐈
    strand: arithmetic
    family: ink-blots
    ages: [12, 13]
    difficulty: 1
    topics: [place-value, addition]
    let:
      premier: 358
      second: 467
      somme: premier + second
      fin_haut: premier mod 10
      début_bas: floor(second / 10)
      dernier: somme mod 10
      fin_bas: second mod 10
      unités: fin_haut + fin_bas
    vary:
      premier: 123..699
      second: 123..999 - premier
    keep:
      - unités >= 11
      - premier mod 100 + second mod 100 >= 100
    text: >
      Le chat a trempé sa patte dans l'encrier, puis marché sur cette addition. Chaque tache cache un chiffre.

      Quel était le nombre du haut ?
    figure:
      kind: column
      operator: +
      operands:
        - {value: "{premier}", mask: __.}
        - {value: "{second}", mask: .._}
      result: "{somme}"
    answer: 358
    reward: {strength: 1}
    hint: Commence par les unités. Leur total peut-il vraiment être {dernier} ?
    explanation: >
      Aux unités, {fin_haut} plus un chiffre ne peut pas faire {dernier} : le total est {unités}, avec une retenue.
      Le nombre du bas est donc {second}.
      Celui du haut est {answer}, car {answer} + {second} = {somme}.
    proof:
      unknowns: {début_haut: 0..99, tache: 0..9}
      given:
        - (10 * début_haut + fin_haut) + (10 * début_bas + tache) = somme
      find: 10 * début_haut + fin_haut
