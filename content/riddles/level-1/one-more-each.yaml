# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1205
    level: 1
    title: Le bal de la clairière
    picture: 🧚
    strand: counting
    family: one-more-each
    ages: [8, 10]
    difficulty: 3
    topics: [counting, patterns]
    let: {fées: 8, a: 5, b: a + 1, c: a + 2, écart: a - 1, lutins: fées + écart, n: fées + lutins, reste: n - écart}
    vary: {fées: 6..14, a: 3..7}
    keep:
      - distinct(answer, a, b, c)
    text: >
      Fées et lutins sont {n} en tout. La première fée salue {a} lutins, la deuxième {b}, la troisième {c}…
      La dernière les salue tous.

      Combien y a-t-il de fées ?
    answer: 8
    unit: fées
    reward: {intelligence: 1, agility: 2}
    hint: Compare le numéro de chaque fée avec le nombre de lutins qu'elle salue.
    explanation: >
      Chaque fée salue {écart} lutins de plus que son numéro. La dernière aussi : il y a donc {écart} lutins de plus que de
      fées. Sans eux, il reste {n} - {écart} = {reste} invités, dont la moitié sont des fées : {answer} fées, pour {lutins} lutins.
    proof:
      start: {rang: 1, salués: a}
      moves:
        - if: rang + salués < n
          set: {rang: rang + 1, salués: salués + 1}
      until: rang + salués = n
      find: rang
