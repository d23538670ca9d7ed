# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 307
    level: 3
    title: Le mage et son corbeau
    picture: 🧙
    strand: arithmetic
    family: ages
    ages: [14, 16]
    difficulty: 2
    topics: [algebra]
    let: {fois: 5, jeune: 8, parts: fois - 1, ajout: fois - 2, délai: ajout * jeune}
    vary: {fois: 5..8, jeune: 4..12}
    keep: [30 <= fois * jeune <= 80]
    text: >
      Aujourd'hui, l'âge du mage Anatole est égal à {fois} fois l'âge de son corbeau.
      Dans {délai} ans, il n'en sera plus que le double.

      Quel âge le mage a-t-il aujourd'hui ?
    answer: 40
    unit: ans
    reward: {strength: 2}
    hint: La différence entre leurs âges ne change jamais.
    explanation: >
      Leur différence d'âge vaut {parts} fois l'âge actuel du corbeau.
      Le mage aura le double de l'âge du corbeau quand celui-ci aura vécu cette différence, donc encore {ajout} fois son âge actuel.
      Le corbeau a {délai} ÷ {ajout} = {jeune} ans, et le mage {fois} × {jeune} = {answer} ans.
    proof:
      unknowns: {mage: positive, corbeau: positive}
      given:
        - mage = fois * corbeau
        - mage + délai = 2 * (corbeau + délai)
      find: mage

  - number: 313
    level: 3
    title: Paroles de tortue
    picture: 🐢
    strand: arithmetic
    family: ages
    ages: [14, 16]
    difficulty: 3
    topics: [algebra]
    let: {écart: 12, somme: 7 * écart, cadette: 3 * écart, jadis: 2 * écart}
    vary: {écart: 7..25}
    text: >
      Une vieille tortue dit à sa petite sœur :
      « Quand j'avais l'âge que tu as aujourd'hui, tu avais la moitié de l'âge que j'ai aujourd'hui.
      Et maintenant, à nous deux, nous avons {somme} ans. »

      Quel âge a la vieille tortue ?
    answer: 48
    unit: ans
    reward: {intelligence: 1, strength: 2, agility: 1}
    hint: Sur une ligne, place l'âge de la petite autrefois, son âge actuel et celui de l'aînée. Qu'est-ce qui les sépare ?
    explanation: >
      L'écart d'âge sépare l'aînée de sa sœur, et aussi la sœur de l'âge qu'elle avait alors.
      Deux écarts font donc la moitié de l'âge de l'aînée : elle en a 4, et sa sœur 3.
      Un écart vaut {somme} ÷ 7 = {écart} ans. L'aînée a {answer} ans, et quand elle en avait {cadette}, sa sœur en avait bien {jadis}.
    proof:
      unknowns: {aînée: positive, sœur: positive, passé: positive}
      given:
        - aînée - passé = sœur
        - sœur - passé = aînée / 2
        - aînée + sœur = somme
      find: aînée

  - number: 322
    level: 3
    title: L'elfe et ses filles
    picture: 🧝
    strand: arithmetic
    family: ages
    ages: [14, 16]
    difficulty: 1
    topics: [algebra]
    let: {a: 4, b: 7, c: 10, délai: 13, somme: a + b + c, écart: 2 * délai, elfe: somme + écart, final: elfe + délai}
    vary: {a: 2..5, b: 6..8, c: 9..12, délai: 9..19}
    text: >
      Un elfe a {elfe} ans. Ses trois filles ont {a} ans, {b} ans et {c} ans.
      « Un jour, leur dit-il, la somme de vos âges sera égale au mien. Ce jour-là, je vous donnerai mon arc. »

      Dans combien d'années leur donnera-t-il son arc ?
    answer: 13
    unit: ans
    reward: {intelligence: 1}
    hint: Chaque année, de combien augmente la somme des âges des filles ? Et l'âge du père ?
    explanation: >
      Les filles totalisent {somme} ans : il leur en manque {écart}.
      Chaque année, elles gagnent 3 ans et leur père un seul, donc l'écart diminue de 2.
      Il faut {écart} ÷ 2 = {answer} ans : le père aura {final} ans, et les trois filles aussi, ensemble.
    proof:
      unknowns: {t: positive}
      given:
        - (a + t) + (b + t) + (c + t) = elfe + t
      find: t
