# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2218
    level: 2
    title: Les résultats mélangés
    picture: 🌪️
    strand: arithmetic
    family: number-tricks
    ages: [12, 13]
    difficulty: 2
    topics: [algebra, negatives]
    let: {x: -8, y: 3, s: x + y, d: y - x, opposé: -d}
    vary: {x: -13..-4, y: 1..9}
    keep:
      - s < -1 and s != -y
    text: >
      Sami choisit deux nombres a et b, positifs ou négatifs. Il calcule :

      a + b, a − b et b − a.

      Voici ses résultats, en désordre. Quel est le plus petit des deux nombres choisis ?
    figure: {kind: row, shape: card, height: 16, items: ["{opposé}", "{s}", "{d}"]}
    answer: -8
    reward: {intelligence: 1, strength: 2}
    hint: >
      Compare a − b et b − a sur un exemple.
    explanation: >
      a − b et b − a sont opposés : ce sont {d} et {opposé}. La somme est donc {s}. Deux nombres qui ont pour somme {s} et
      pour écart {d} sont {y} et {answer}.
    proof:
      unknowns: {a: -40..40, b: -40..40}
      given:
        - min(a + b, a - b, b - a) = min(s, d, opposé)
        - max(a + b, a - b, b - a) = max(s, d, opposé)
        - (a + b) + (a - b) + (b - a) = s + d + opposé
      find: min(a, b)

  - number: 2419
    level: 2
    title: Le tour troué
    picture: 🪄
    strand: arithmetic
    family: number-tricks
    ages: [12, 13]
    difficulty: 1
    topics: [algebra]
    let: {a: 7, k: 4, r: 2, ka: k * a, kr: k * r}
    vary: {a: 5..9, k: 3..6, r: 1..4}
    keep:
      - answer != a and answer != k
    text: >
      « Pense à un nombre. Ajoute {a}. Multiplie par {k}. Retire ⭐. Divise par {k}. Retire ton nombre de départ. Tu
      trouves {r} ! » Ce tour marche toujours.

      Quel nombre l'étoile cache-t-elle ?
    answer: 20
    reward: {intelligence: 1}
    hint: >
      Si le tour marche toujours, choisis le nombre de départ le plus facile.
    explanation: >
      Le tour marche aussi en partant de zéro : on obtient {a}, puis {ka}. Pour finir sur {r}, il faut avoir {kr} avant de
      diviser. L'étoile cache {ka} - {kr} = {answer}.
    proof:
      unknowns: {départ: real, étoile: real}
      given:
        - ((départ + a) * k - étoile) / k - départ = r
      find: étoile
