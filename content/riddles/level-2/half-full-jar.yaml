# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 217
    level: 2
    title: La soupe aux orties
    picture: 🍲
    strand: fractions
    family: half-full-jar
    ages: [12, 13]
    difficulty: 1
    topics: [fractions, mass]
    let:
      vide: 6
      demi: 7
      à_moitié: vide + demi
      double: 2 * à_moitié
    vary:
      vide: 3..9
      demi: 4..12
    keep:
      - vide != demi
    text: >
      Vide, le chaudron de la sorcière Mirabelle pèse {vide} kg.
      Rempli à moitié de soupe aux orties, il pèse {à_moitié} kg. Mirabelle le remplit jusqu'au bord.

      Combien pèse le chaudron plein ?
    answer: 20
    unit: kg
    reward: {strength: 1}
    hint: Il y a plus de soupe, mais toujours un seul chaudron.
    explanation: >
      La moitié de la soupe pèse {à_moitié} - {vide} = {demi} kg.
      Mirabelle ajoute l'autre moitié : {à_moitié} + {demi} = {answer} kg.
      Répondre {double} kg, ce serait compter deux fois le chaudron !
    proof:
      unknowns: {chaudron: positive, soupe: positive}
      given:
        - chaudron = vide
        - chaudron + soupe / 2 = à_moitié
      find: chaudron + soupe

  - number: 230
    level: 2
    title: La cruche du géant
    picture: 🏺
    strand: fractions
    family: half-full-jar
    ages: [12, 13]
    difficulty: 3
    topics: [fractions, mass]
    let:
      avant: 2/3
      après: 1/2
      tare: 11
      contenu: 18
      lourde: tare + avant * contenu
      légère: tare + après * contenu
      écart: avant - après
      perte: lourde - légère
      lait_restant: après * contenu
    vary:
      avant: [2/3, 3/5, 5/6, 5/8]
      tare: 5..15
      contenu: 12..40 step 2
    keep:
      - lourde = floor(lourde)
      - perte >= 2
      - distinct(tare, perte, lait_restant)
    text: >
      Remplie de lait aux {avant}, la cruche du géant pèse {lourde} kg. À moitié pleine, elle pèse {légère} kg.

      Combien pèse la cruche vide ?
    figure:
      kind: row
      shape: jug
      items:
        - {filled: avant, caption: "{lourde} kg"}
        - {filled: après, caption: "{légère} kg"}
        - {filled: 0, caption: "? kg"}
    answer: 11
    unit: kg
    reward: {intelligence: 3, strength: 1}
    hint: Combien pèse le lait en plus dans la première pesée ? Quelle fraction de la cruche remplit-il ?
    explanation: >
      Le lait en plus pèse {perte} kg et remplit {avant} − {après} = {écart:fraction} de la cruche.
      Le lait d'une cruche pleine pèse donc {contenu} kg, et la moitié {lait_restant} kg.
      La cruche vide pèse {légère} - {lait_restant} = {answer} kg.
    proof:
      unknowns: {cruche: positive, lait: positive}
      given:
        - cruche + avant * lait = lourde
        - cruche + après * lait = légère
      find: cruche

  - number: 245
    level: 2
    title: Les tonneaux de l'âne
    picture: 🫏
    strand: fractions
    family: half-full-jar
    ages: [12, 13]
    difficulty: 3
    topics: [mass, proportion]
    let:
      paires: 2
      demi: 17
      demain: 3
      tonneaux: 2 * paires
      charge: tonneaux * demi
    vary:
      paires: 2..4
      demi: 12..25
      demain: 3..7
    keep:
      - demain mod paires != 0
      - charge <= 120 and demain * demi <= 120
    text: >
      Un âne porte {paires} tonneaux pleins de sirop et {paires} tonneaux vides : {charge} kg en tout.
      Demain, il portera {demain} tonneaux à moitié pleins du même sirop. Tous les tonneaux sont identiques.

      Combien pèsera sa charge demain ?
    answer: 51
    unit: kg
    reward: {strength: 2, agility: 1}
    hint: Tu ne peux pas savoir ce que pèse un tonneau vide. Mais tu peux transvaser du sirop !
    explanation: >
      Verse la moitié de chaque tonneau plein dans un tonneau vide : la charge ne change pas.
      Tu obtiens {tonneaux} tonneaux à moitié pleins, de {charge} ÷ {tonneaux} = {demi} kg chacun.
      Demain, l'âne portera {demain} × {demi} = {answer} kg.
    proof:
      unknowns: {tonneau: positive, sirop: positive}
      given:
        - paires * (tonneau + sirop) + paires * tonneau = charge
      find: demain * (tonneau + sirop / 2)
