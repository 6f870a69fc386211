/** The shortest ways through the steps of "First towers" that are for everyone. */
const TOWERS = ["AC", "AB AC BC", "AC AB CB AC BA BC AC", "AB AC BC AB CA CB AB AC", "BC BA CA BC AB AC BC"].map((moves) => moves.split(" "));
export const valueOf = (app, fact) => app.fact(fact).getAttribute("data-value");

export async function solve(pupil, step, { withHint = false } = {}) {
  await pupil.expectFact("step", step);
  if (withHint) await pupil.action("hint").click();
  await pupil.move(...TOWERS[step - 1]);
  await pupil.expectFact("goal", "met");
  await pupil.action("next-step").click();
  await pupil.expectFact("step", step + 1);
}

export async function typeCode(app, code) {
  await app.field("code").fill(code);
  await app.field("code").press("Enter");
}

export async function cardOf(pupil) {
  await pupil.action("card").click();
  return valueOf(pupil, "progress-code");
}
