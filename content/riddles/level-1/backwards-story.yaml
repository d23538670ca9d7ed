# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 102
    level: 1
    title: Le repas de Gloups
    picture: 🐸
    strand: arithmetic
    family: backwards-story
    ages: [8, 9]
    difficulty: 1
    topics: [addition]
    let: {avalées: 7, venues: 4, fin: 15, avant: fin - venues}
    vary: {avalées: 5..9, venues: 2..avalées - 2, fin: 12..19}
    text: >
      Des mouches volent sur l'étang. Gloups en avale {avalées}. Puis {venues} autres arrivent.
      Il y a maintenant {fin} mouches sur l'étang.

      Combien y en avait-il au début ?
    answer: 18
    unit: mouches
    reward: {intelligence: 1}
    hint: Raconte l'histoire à l'envers, en partant de la fin.
    explanation: >
      Avant l'arrivée des nouvelles mouches, il y en avait {fin} - {venues} = {avant}.
      Avant le repas de Gloups, il y en avait {avant} + {avalées} = {answer}.
    proof:
      unknowns: {début: 0..999}
      given:
        - début - avalées + venues = fin
      find: début

  - number: 124
    level: 1
    title: Le haricot pressé
    picture: 🌱
    strand: arithmetic
    family: backwards-story
    ages: [8, 10]
    difficulty: 2
    topics: [multiplication, patterns]
    let: {petit: 5, vendredi: 2 * petit, samedi: 4 * petit, dimanche: 8 * petit}
    vary: {petit: [3, 4, 5, 6, 7, 8, 10, 11]}
    text: >
      Chaque nuit, la hauteur du haricot magique double. Dimanche à midi, il mesure {dimanche} cm.

      Combien mesurait-il jeudi à midi, trois jours plus tôt ?
    answer: 5
    unit: cm
    reward: {intelligence: 1, agility: 1}
    hint: Combien mesurait-il samedi ? Recule d'un jour à la fois.
    explanation: >
      Pour reculer d'un jour, on prend la moitié.
      Le haricot mesurait {samedi} cm samedi, {vendredi} cm vendredi et {answer} cm jeudi.
    proof:
      unknowns: {jeudi: positive}
      given:
        - jeudi * 2 * 2 * 2 = dimanche
      find: jeudi

  - number: 148
    level: 1
    title: Le puits qui double
    picture: 🪙
    strand: arithmetic
    family: backwards-story
    ages: [9, 11]
    difficulty: 3
    topics: [algebra, money]
    let: {d: 7, prix: 8, double1: 2 * d, milieu: double1 - prix, double2: 2 * milieu, fin: double2 - prix}
    vary: {d: 5..13, prix: [6, 8, 10, 12]}
    keep: [2 <= fin <= 20, fin != d, milieu != d]
    text: >
      À chaque visite, le puits magique double tes écus, puis il t'en prend {prix}.
      Après deux visites, tu as {fin} écus.

      Combien d'écus avais-tu avant la première visite ?
    answer: 7
    unit: écus
    reward: {intelligence: 2, agility: 2}
    hint: Pars de la fin. Reprends les {prix} écus, puis fais le contraire de doubler.
    explanation: >
      On remonte le temps : {fin} + {prix} = {double2}, et la moitié de {double2} est {milieu}.
      Tu avais donc {milieu} écus entre les deux visites.
      On recommence : {milieu} + {prix} = {double1}, et la moitié de {double1} est {answer}.
    proof:
      unknowns: {début: 0..999, ensuite: 0..999}
      given:
        - ensuite = 2 * début - prix
        - fin = 2 * ensuite - prix
      find: début
