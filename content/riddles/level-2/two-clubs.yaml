# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 209
    level: 2
    title: Le bal masqué
    picture: 🎭
    strand: logic
    family: two-clubs
    ages: [12, 13]
    difficulty: 3
    topics: [percentages, logic]
    let:
      masque: 80
      cape: 60
      foule: 35
      cumul: masque + cape
      commun: cumul - 100
      les_deux: foule * commun / 100
      tranche: gcd(commun, 100)
      par_tranche: les_deux * tranche / commun
      masqués: les_deux * masque / commun
      capés: les_deux * cape / commun
    vary:
      masque: 55..90 step 5
      cape: 45..85 step 5
      foule: 20..80 step 5
    keep:
      - masque != cape
      - commun > tranche
      - par_tranche >= 2
      - par_tranche = floor(par_tranche)
      - masqués = floor(masqués)
    text: >
      Au bal du château, chaque invité porte un masque, une cape ou les deux.
      En tout, {masque} % des invités ont un masque et {cape} % ont une cape.
      Exactement {les_deux} invités portent les deux.

      Combien y a-t-il d'invités ?
    answer: 35
    unit: invités
    reward: {strength: 2, agility: 2}
    hint: Les deux pourcentages dépassent ensemble 100 %. Qui a été compté deux fois ?
    explanation: >
      {masque} % + {cape} % = {cumul} % : les {commun} % en trop sont les {les_deux} invités comptés deux fois.
      Alors {tranche} % font {par_tranche} invités, et 100 % en font {answer}.
      Il y a {masqués} masques et {capés} capes, et on a bien {masqués} + {capés} - {les_deux} = {answer}.
    proof:
      unknowns: {invités: 1..1000, masque_seul: 0..1000, cape_seule: 0..1000}
      given:
        - invités = masque_seul + cape_seule + les_deux
        - 100 * (masque_seul + les_deux) = masque * invités
        - 100 * (cape_seule + les_deux) = cape * invités
      find: invités

  - number: 221
    level: 2
    title: Le feu et la glace
    picture: 🐲
    strand: logic
    family: two-clubs
    ages: [12, 13]
    difficulty: 1
    topics: [logic, counting]
    let:
      dragons: 26
      feu: 19
      glace: 15
      cumul: feu + glace
      que_feu: dragons - glace
      que_glace: dragons - feu
    vary:
      dragons: 20..36
      feu: 12..dragons - 3
      glace: 10..dragons - 3
    keep:
      - 4 <= cumul - dragons <= 14
      - distinct(cumul - dragons, que_feu, que_glace)
    text: >
      Chaque dragon crache du feu, de la glace ou les deux.

      Combien de ces {dragons} dragons savent cracher les deux ?
    figure:
      kind: venn
      title: "{dragons} dragons"
      sets: ["Feu : {feu} en tout", "Glace : {glace} en tout"]
      regions: {AB: "?"}
    answer: 8
    unit: dragons
    reward: {intelligence: 1}
    hint: Additionne les cracheurs de feu et les cracheurs de glace. Pourquoi trouves-tu trop de dragons ?
    explanation: >
      {feu} + {glace} = {cumul}, mais il n'y a que {dragons} dragons : {answer} ont été comptés deux fois.
      Ce sont eux qui crachent les deux. Avec {que_feu} pour le feu seul et {que_glace} pour la glace seule,
      on retrouve bien {dragons} dragons.
    proof:
      unknowns: {feu_seul: 0..dragons, glace_seule: 0..dragons, les_deux: 0..dragons}
      given:
        - feu_seul + glace_seule + les_deux = dragons
        - feu_seul + les_deux = feu
        - glace_seule + les_deux = glace
      find: les_deux

  - number: 247
    level: 2
    title: Hiboux et crapauds
    picture: 🦉
    strand: logic
    family: two-clubs
    ages: [12, 13]
    difficulty: 2
    topics: [logic, counting]
    let:
      mages: 30
      hibou: 18
      crapaud: 15
      aucun: 4
      avec_animal: mages - aucun
      communs: hibou + crapaud - avec_animal
    vary:
      mages: 24..40
      hibou: 12..25
      crapaud: 10..22
      aucun: 2..6
    keep:
      - communs >= 3
      - hibou - communs >= 4 and crapaud - communs >= 3
      - hibou != crapaud
      - distinct(hibou - communs, communs, aucun)
    text: >
      Sur {mages} mages, {hibou} ont un hibou, {crapaud} ont un crapaud et {aucun} n'ont ni l'un ni l'autre.
      Combien ont un hibou, mais pas de crapaud ?
    figure:
      kind: venn
      title: "{mages} mages"
      sets: ["Hibou : {hibou}", "Crapaud : {crapaud}"]
      regions: {A: "?", outside: "{aucun}"}
      shaded: [A]
    answer: 11
    unit: mages
    reward: {intelligence: 2}
    hint: Fais sortir les mages sans animal, puis tous ceux qui ont un crapaud. Qui reste-t-il ?
    explanation: >
      Il y a {mages} - {aucun} = {avec_animal} mages qui ont un hibou, un crapaud ou les deux.
      Retire les {crapaud} qui ont un crapaud : les {answer} autres ont seulement un hibou.
      Avec les {communs} qui ont les deux, cela fait bien {hibou} hiboux.
    proof:
      unknowns: {hibou_seul: 0..mages, crapaud_seul: 0..mages, les_deux: 0..mages}
      given:
        - hibou_seul + crapaud_seul + les_deux + aucun = mages
        - hibou_seul + les_deux = hibou
        - crapaud_seul + les_deux = crapaud
      find: hibou_seul
