"""What verdicts and skills are called, on the screen and in reports."""

from jeux.marking.verdicts import Verdict
from jeux.messages import msg
from jeux.skills import Skill

VERDICT_NAMES = {
    Verdict.RIGHT: msg("right"),
    Verdict.WRONG: msg("wrong"),
    Verdict.REVIEW: msg("to review"),
    Verdict.BLANK: msg("blank"),
}
SKILL_NAMES = {Skill.INTELLIGENCE: msg("intelligence"), Skill.STRENGTH: msg("strength"), Skill.AGILITY: msg("agility")}
