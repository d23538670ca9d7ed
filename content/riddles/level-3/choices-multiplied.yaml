# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 3202
    level: 3
    title: Les tours bien en vue
    picture: 🏙️
    strand: counting
    family: choices-multiplied
    ages: [14, 16]
    difficulty: 2
    topics: [counting, powers]
    let: {n: 7, autres: n - 1}
    vary: {n: 4..9}
    text: >
      On aligne {n} tours de hauteurs toutes différentes. Vue d'un bout de la rangée, une tour cache toutes les tours plus
      basses placées derrière elle. Chaque tour doit être visible d'au moins un des deux bouts.

      De combien de façons peut-on les ranger, de gauche à droite ?
    answer: 64
    unit: façons
    reward: {intelligence: 1, strength: 1}
    hint: Pose d'abord la plus haute, puis les autres, de la plus haute à la plus basse.
    explanation: >
      Pose les tours de la plus haute à la plus basse. Chacune des {autres} dernières doit aller à un bout, sinon elle
      serait cachée des deux côtés. On double donc {autres} fois à partir de 1 : {answer} façons.
    proof:
      start: {rangée: 0, posées: 0, sommet: 0}
      moves:
        - if: n >= 1 and floor(posées / 1) mod 2 = 0 and (sommet < 1 or posées >= 2^n - 2)
          set: {rangée: 10 * rangée + 1, posées: posées + 1, sommet: 'max(sommet, 1)'}
        - if: n >= 2 and floor(posées / 2) mod 2 = 0 and (sommet < 2 or posées >= 2^n - 4)
          set: {rangée: 10 * rangée + 2, posées: posées + 2, sommet: 'max(sommet, 2)'}
        - if: n >= 3 and floor(posées / 4) mod 2 = 0 and (sommet < 3 or posées >= 2^n - 8)
          set: {rangée: 10 * rangée + 3, posées: posées + 4, sommet: 'max(sommet, 3)'}
        - if: n >= 4 and floor(posées / 8) mod 2 = 0 and (sommet < 4 or posées >= 2^n - 16)
          set: {rangée: 10 * rangée + 4, posées: posées + 8, sommet: 'max(sommet, 4)'}
        - if: n >= 5 and floor(posées / 16) mod 2 = 0 and (sommet < 5 or posées >= 2^n - 32)
          set: {rangée: 10 * rangée + 5, posées: posées + 16, sommet: 'max(sommet, 5)'}
        - if: n >= 6 and floor(posées / 32) mod 2 = 0 and (sommet < 6 or posées >= 2^n - 64)
          set: {rangée: 10 * rangée + 6, posées: posées + 32, sommet: 'max(sommet, 6)'}
        - if: n >= 7 and floor(posées / 64) mod 2 = 0 and (sommet < 7 or posées >= 2^n - 128)
          set: {rangée: 10 * rangée + 7, posées: posées + 64, sommet: 'max(sommet, 7)'}
        - if: n >= 8 and floor(posées / 128) mod 2 = 0 and (sommet < 8 or posées >= 2^n - 256)
          set: {rangée: 10 * rangée + 8, posées: posées + 128, sommet: 'max(sommet, 8)'}
        - if: n >= 9 and floor(posées / 256) mod 2 = 0 and (sommet < 9 or posées >= 2^n - 512)
          set: {rangée: 10 * rangée + 9, posées: posées + 256, sommet: 'max(sommet, 9)'}
      firm: [posées, sommet]
      until: posées = 2^n - 1
      count: rangée
