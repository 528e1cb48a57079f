// A user's program. install.js runs it in Node, bundles it for a browser and checks its types.
import init, { solve, step } from "guseul";

await init();
const solution = solve("4 5\n#####\n#R.O#\n#B..#\n#####", { variant: "15653" });
console.log(solution.output, step(solution, solution.steps - 1).phase);

// @ts-expect-error The types are real ones, not `any`.
step(solution, 0).noSuchField;
