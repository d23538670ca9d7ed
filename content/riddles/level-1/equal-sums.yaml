# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 1329
    level: 1
    title: L'écureuil éclair
    picture: 🐿️
    strand: arithmetic
    family: equal-sums
    ages: [8, 9]
    difficulty: 1
    topics: [addition, algebra]
    let: {a: 148, b: 267, c: 35, e: 1, f: 2, aa: a + e, bb: b + f, plus: e + f}
    vary: {a: 126..188, b: 235..387, c: 21..64, e: 1..2, f: 1..3}
    keep:
      - a mod 10 >= 4 and b mod 10 >= 4 and aa mod 10 >= 5 and bb mod 10 >= 5
    text: >
      Ces deux additions ont le même résultat. L'écureuil n'a pas besoin de le connaître !

      Quel nombre remplace le point d'interrogation ?
    figure:
      kind: equations
      lines: ["{a} + {b} + {c} = 🌰", "{aa} + {bb} + ? = 🌰"]
    answer: 32
    reward: {agility: 2}
    hint: >
      Compare chaque nombre avec celui qui est juste au-dessus.
    explanation: >
      En bas, le premier nombre a {e} de plus et le deuxième a {f} de plus. Pour garder le même total, le dernier doit
      avoir {plus} de moins : {c} - {plus} = {answer}.
    proof:
      unknowns: {x: 0..999}
      given:
        - a + b + c = aa + bb + x
      find: x

  - number: 1438
    level: 1
    title: L'addition intruse
    picture: 🦝
    strand: arithmetic
    family: equal-sums
    ages: [8, 10]
    difficulty: 1
    topics: [place-value, addition]
    let:
      a: 4
      b: 2
      c: 7
      u: 8
      v: 5
      w: 3
      p: 10 * a + u
      q: 10 * b + v
      r: 10 * c + w
      av: 10 * a + v
      aw: 10 * a + w
      bu: 10 * b + u
      bw: 10 * b + w
      cu: 10 * c + u
      cv: 10 * c + v
      wb: 10 * w + b
      somme: p + q + r
      autre: cu + av + wb
    vary: {a: 1..9, b: 2..8, c: 1..9, u: 1..9, v: 1..9, w: b - 1..b + 1}
    keep:
      - distinct(a, b, c, u, v, w)
    text: >
      Quatre de ces additions donnent le même résultat.

      Laquelle donne un autre résultat ?
    kind: choice
    choices:
      - {text: "{p} + {q} + {r}", value: 10000 * p + 100 * q + r}
      - {text: "{bu} + {cv} + {aw}", value: 10000 * bu + 100 * cv + aw}
      - {text: "{cu} + {av} + {wb}", value: 10000 * cu + 100 * av + wb}
      - {text: "{av} + {bw} + {cu}", value: 10000 * av + 100 * bw + cu}
      - {text: "{cv} + {p} + {bw}", value: 10000 * cv + 100 * p + bw}
    answer: C
    reward: {strength: 1}
    hint: >
      Ne calcule pas. Regarde les chiffres des dizaines, puis ceux des unités.
    explanation: >
      Dans quatre additions, les chiffres des dizaines sont {a}, {b} et {c}, et ceux des unités sont {u}, {v} et {w} :
      elles font toutes {somme}. Dans l'addition {answer}, {bw} est devenu {wb} : elle fait {autre}.
    proof:
      given:
        - floor(choice / 10000) + floor(choice / 100) mod 100 + choice mod 100 != somme
      find: choice
