"""The words that the headers of sheets use, in French and English. All are as `french.fold` gives them."""


def _listed(phrases: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in phrases.split(","))


FILLERS = frozenset(
    _listed("""a, and, d, de, des, donnee, du, ecris, ecrivez, enter, entre, est, et, given, ici, indique, is, l, la,
    le, les, ma, mon, my, of, quel, quelle, s, stp, svp, ta, the, to, ton, tes, votre, vos, what, your""")
)
"""These are left out of a header before it is looked up below."""

PUPIL = _listed("""eleve, eleves, pupil, pupils, student, students, enfant, child, etudiant, etudiante, apprenant,
    learner, participant, joueur, player, candidat""")
FULL_NAME = _listed("""prenom nom, nom prenom, noms prenoms, nom prenoms, prenoms noms, nom complet, full name,
    fullname, first last name, first name last name, last name first name, name surname, prenom nom famille,
    identite, comment t appelles tu, qui es tu""")
FIRST_NAME = _listed("prenom, prenoms, first name, firstname, first, forename, given name")
LAST_NAME = _listed("nom, noms, name, names, nom famille, last name, lastname, last, surname, family name")
FIRST_NAME_NOUNS = _listed("prenom, prenoms, firstname, forename")
NAME_NOUNS = _listed("nom, noms, name, names, surname, lastname")
OWN = _listed("ton, tes, votre, vos, mon, mes, your, my")
ASKING = _listed("""entrez, inscris, inscrivez, inscrire, indiquez, indiquer, ecrire, entrer, saisis, saisissez, saisir,
    tape, tapez, note, notez, donne, donnez, precise, precisez, choisis, choisissez, selectionne, selectionnez,
    veuillez, merci, il, te, vous, plait, sont, quels, mes, puis, ou, complet, famille, initiale, en, majuscules,
    obligatoire, dessous, ci, please, type, write, select, here, full, first, last, family, or""")
"""A form may put these and `FILLERS` around “nom” or “prénom”, and still ask for nothing else."""
WHO_ARE_YOU = _listed("""comment t appelles tu, comment tu t appelles, tu t appelles, vous appelez vous,
    comment vous appelez vous, s appelle votre enfant, je m appelle, qui es tu, qui etes vous, who are you,
    identifie toi, identifiez vous, identite, identification""")
EMAIL = _listed("""email, e mail, mail, courriel, mel, adresse e mail, adresse email, adresse mail, adresse courriel,
    adresse messagerie, adresse electronique, email address, e mail address, nom utilisateur, username""")

FRENCH_TIMESTAMPS = _listed("""heure fin, termine, horodateur, horodatage, date heure, date envoi, envoye, soumis,
    date soumission, heure debut, commence""")
ENGLISH_TIMESTAMPS = _listed("""completion time, completed, end time, timestamp, time stamp, submitted, submitted at,
    submitted on, submission time, date time, start time, started on, started""")
_STARTS = _listed("heure debut, commence, start time, started on, started")
TIMESTAMPS = (*(stamp for stamp in FRENCH_TIMESTAMPS + ENGLISH_TIMESTAMPS if stamp not in _STARTS), *_STARTS, "date")
"""The best comes first."""
FRENCH_PEOPLE = frozenset(_listed("eleve, eleves, nom, noms, prenom, prenoms, enfant"))

RIDDLE_NOUNS = _listed("enigme, riddle, carte, card, probleme, problem, puzzle, exercice, exercise, defi")
NUMBER_NOUNS = _listed("numero, number, num, no, nr, n")
RIDDLE = (
    *(
        header
        for noun in (*RIDDLE_NOUNS, "question")
        for header in (noun, f"{noun}s", f"{noun} id", *(f"{noun} {number}" for number in NUMBER_NOUNS))
    ),
    *(f"{number} {noun}" for noun in (*RIDDLE_NOUNS, "question") for number in NUMBER_NOUNS),
    *NUMBER_NOUNS,
)
"""The best comes first: beside “Énigme”, a column “N°” only counts the rows."""
ANSWER_NOUNS = _listed("reponse, response, answer, rep, r")
ANSWER = _listed("reponse, reponses, answer, answers, response, responses, rep, typed, reponse tapee, reponse saisie")

MARKS = _listed("""point, points, pts, score, note, notes, grade, mark, marks, feedback, commentaire, commentaires,
    comment, comments, remark, remarks, remarque, remarques, retroaction, verdict, correction,
    corrige, reponse correcte, bonne reponse,
    reponse attendue, right answer, correct answer, expected answer""")
"""With a riddle's number or question, these name a column that is about the answer and does not hold it."""
BATCH = _listed("serie, batch")
GROUP = _listed("classe, class, groupe, group")
UNIT = _listed("unite, unit")
OTHER = (
    BATCH
    + GROUP
    + _listed("""id, niveau, level, ecole, school, etat, state, status, statut, temps,
    duree, duration, time taken, quiz feedback, last modified, heure derniere modification, institution, departement,
    department, numero identification, observation, observations, raison, reason, motif, jetons, tokens, titre, title,
    enonce, rang, rank, langue, language, enseignant, enseignante, teacher, resultat, result, date""")
)
"""These are the first words of columns that are known to hold no answer."""

TOTALS = _listed("""total, totaux, totals, sous total, subtotal, grand total, moyenne, moyennes, average, mean,
    overall average, group average, class average, somme, sum, mediane, median, taux, reussite, reussites, score,
    scores, points, nombre, nb, count, pourcentage, reussis, reussies, justes, erreurs, bilan, maximum, minimum""")
SURE_TOTALS = _listed("total, totaux, moyenne, average")
"""The other totals could also be surnames."""
KEYS = _listed("""corrige, correction, solution, solutions, cle, answer key, bareme, reponse attendue, attendu,
    reponses attendues, bonne reponse, bonnes reponses, reponse correcte, reponses correctes, right answer,
    right answers, correct answer, correct answers, expected""")
"""Like `TOTALS`, these are the first words of a row that is no pupil's."""
