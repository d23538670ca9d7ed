# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1628
    level: 1
    title: La barque à louer
    picture: 🛶
    strand: measure
    family: best-offer
    ages: [8, 10]
    difficulty: 1
    topics: [money, time]
    let:
      a: 3
      b: 8
      c: 12
      h: 1
      t: 60 * h + 50
      heures: h + 1
      juste: h * c + b + 2 * a
    vary: {a: 3..5, b: 7..11, c: 10..16, h: 1..2}
    keep: [t <= 180, 2 * a < b < 3 * a, b + a < c < b + 2 * a, c < 2 * b]
    text: >
      Anna veut ramer pendant {t:duration}. Elle achète autant de billets qu'elle veut. Combien d'écus doit-elle payer,
      au minimum ?
    figure:
      kind: row
      height: 26
      items:
        - {label: 🎟️, caption: "10 min : {a} écus"}
        - {label: 🎟️, caption: "30 min : {b} écus"}
        - {label: 🎟️, caption: "1 heure : {c} écus"}
    answer: 24
    unit: écu|écus
    reward: {agility: 1}
    hint: >
      Cherche plusieurs façons de choisir les billets, et compare leurs prix.
    explanation: >
      Payer le temps tout juste coûte {juste} écus. Il vaut mieux prendre {heures} billets d'une heure, et rendre la
      barque en avance : {heures} × {c} = {answer} écus.
    proof:
      unknowns: {x: 0..18, y: 0..6, z: 0..3}
      firm: [x, y, z]
      given: [10 * x + 30 * y + 60 * z >= t]
      minimum: a * x + b * y + c * z

  - number: 1718
    level: 1
    title: Le vase du lutin
    picture: 🏺
    strand: measure
    family: best-offer
    ages: [10, 11]
    difficulty: 1
    topics: [money, decimals]
    let: {a: 3.5, b: 2, c: 4.5}
    vary: {a: [2.5, 3.5, 4.5, 5.5], b: 2..4, c: [2.5, 3.5, 4.5, 6.5]}
    keep: [a != c, a + c != 2 * b]
    text: >
      Un lutin achète un vase, puis le vend {a} écus plus cher. Il le rachète {b} écus plus cher qu'il ne l'a vendu.
      Enfin, il le revend {c} écus plus cher qu'il ne l'a racheté.

      Combien d'écus a-t-il de plus qu'avant son premier achat ?
    answer: 8
    unit: écu|écus
    reward: {agility: 2}
    hint: Invente un premier prix, puis note ce que le lutin paie et ce qu'il reçoit.
    explanation: >
      Tout se passe comme avec deux vases différents. Il gagne {a} écus sur le premier et {c} sur le second : {a} + {c} =
      {answer} écus. La hausse de {b} écus ne lui coûte rien, car il la récupère en revendant.
    proof:
      unknowns: {achat: positive, vente: positive, rachat: positive, revente: positive}
      given: [vente = achat + a, rachat = vente + b, revente = rachat + c]
      find: vente + revente - achat - rachat
