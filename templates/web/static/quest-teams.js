// Shares the pupils who are present among the heroes that are ticked. A team has one level, so like goes with like.

const button = document.querySelector("[data-pupils]");

button?.addEventListener("click", () => {
  const pupils = JSON.parse(button.dataset.pupils).sort(([, one], [, other]) => one - other);
  const heroes = [...button.form.querySelectorAll(".step:has([type=checkbox]:checked)")];
  heroes.forEach((hero, rank) => {
    const team = pupils.splice(0, Math.ceil(pupils.length / (heroes.length - rank)));
    if (!team.length) return hero.querySelector("[type=checkbox]").click();
    const [lowest, highest] = [team[0][1], team.at(-1)[1]];
    hero.querySelector("[type=number]").value = team.length;
    hero.querySelector("textarea").value = team.map(([name]) => name).join("\n");
    hero.querySelector("select").value = highest > lowest ? `${lowest}+${lowest + 1}` : lowest;
  });
});
