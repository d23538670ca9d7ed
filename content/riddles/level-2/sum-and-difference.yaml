# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 201
    level: 2
    title: La baguette et l'étui
    picture: 🪄
    strand: arithmetic
    family: sum-and-difference
    ages: [12, 13]
    difficulty: 1
    topics: [algebra, money]
    let:
      petit_prix: 4
      écart: 30
      ensemble: écart + 2 * petit_prix
      reste: ensemble - écart
      prix_baguette: (ensemble + écart) / 2
    vary:
      petit_prix: 2..9
      écart: 20..60 step 10
    text: >
      Au marché des sorciers, Naïma paie {ensemble} écus pour une baguette magique et son étui.
      La baguette coûte {écart} écus de plus que l'étui.

      Combien coûte l'étui ?
    answer: 4
    unit: écus
    reward: {agility: 1}
    hint: Mets de côté ce que la baguette coûte en plus. Que paie le reste ?
    explanation: >
      Sans les {écart} écus de plus, la baguette coûterait autant que l'étui.
      Les {reste} écus qui restent se partagent donc en deux : l'étui coûte {answer} écus.
      La baguette en coûte {prix_baguette}, et {prix_baguette} + {answer} = {ensemble}.
    proof:
      unknowns: {baguette: positive, étui: positive}
      given:
        - baguette + étui = ensemble
        - baguette = étui + écart
      find: étui

  - number: 214
    level: 2
    title: Le réveil du vampire
    picture: 🧛
    strand: arithmetic
    family: sum-and-difference
    ages: [12, 13]
    difficulty: 3
    topics: [time, algebra]
    let:
      lever: 5:15
      écart: 5
      reste: 24 - écart
      durée_nuit: 60 * reste / 2
      durée_jour: durée_nuit + 60 * écart
    vary:
      lever: 4:30..6:45 step 5
      écart: [3, 5, 7]
    keep:
      - 12 * 60 <= lever + durée_jour / 2 <= 13 * 60
    text: >
      Le comte Quenotte dort du lever au coucher du soleil. Aujourd'hui, le soleil s'est levé à {lever}.
      Quelle aubaine pour ce paresseux : le jour dure {écart} heures de plus que la nuit !

      À quelle heure le comte se réveillera-t-il ?
    kind: time
    answer: 19:45
    reward: {intelligence: 3}
    hint: Combien d'heures le jour et la nuit durent-ils ensemble ?
    explanation: >
      Ensemble, le jour et la nuit durent 24 heures. Sans les {écart} heures de plus, il reste {reste} heures
      à partager en deux : la nuit dure {durée_nuit:duration}, et le jour {durée_jour:duration}.
      Endormi à {lever}, le comte se réveille {durée_jour:duration} plus tard, à {answer}.
    proof:
      unknowns: {jour: 0..1440, nuit: 0..1440}
      given:
        - jour + nuit = 24 * 60
        - jour = nuit + écart * 60
      find: lever + jour

  - number: 229
    level: 2
    title: Trois ogres à table
    picture: 🥞
    strand: arithmetic
    family: sum-and-difference
    ages: [12, 13]
    difficulty: 2
    topics: [algebra]
    let:
      part: 12
      écart1: 4
      écart2: 6
      crêpes: 3 * part + 2 * écart1 + écart2
      avance: écart1 + écart2
      reste: 3 * part
      part_maman: part + écart1
    vary:
      part: 6..18
      écart1: 2..7
      écart2: 3..9
    keep:
      - écart1 != écart2
    text: >
      Trois ogres dévorent {crêpes} crêpes. La maman en mange {écart1} de plus que le papa.
      Le bébé, en pleine croissance, en mange {écart2} de plus que la maman.

      Combien de crêpes le bébé mange-t-il ?
    answer: 22
    unit: crêpes
    reward: {strength: 1, agility: 1}
    hint: Combien de crêpes le bébé mange-t-il de plus que le papa ?
    explanation: >
      La maman mange {écart1} crêpes de plus que le papa, et le bébé {avance} de plus que le papa.
      Sans ces crêpes, il en reste {reste}, soit trois parts de {part}.
      Le papa en mange {part}, la maman {part_maman} et le bébé {answer} : cela fait bien {crêpes}.
    proof:
      unknowns: {papa: 0..crêpes, maman: 0..crêpes, bébé: 0..crêpes}
      given:
        - papa + maman + bébé = crêpes
        - maman = papa + écart1
        - bébé = maman + écart2
      find: bébé
