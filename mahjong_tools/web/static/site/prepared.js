// Answers that need no engine: enough to draw a page and its keypad, long before Python runs. The
// build prepared those for the rulesets. Those for house rules and options are kept once given.

const KEY = "mahjong-score/described";
const MOST_KEPT = 8;

let loading;

function built() {
  loading ??= fetch(new URL("../../engine/answers.json", import.meta.url)).then((response) => response.json());
  return loading.catch(() => {
    loading = null;
    throw new Error("the site could not be loaded; the first visit needs a network");
  });
}

function kept() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? [];
  } catch {
    return [];
  }
}

async function describedRules(body, askWorker) {
  const { version, rules } = await built();
  const isPlain = !body.house && Object.keys(body.options ?? {}).length === 0;
  if (isPlain && Object.hasOwn(rules, body.ruleset)) return rules[body.ruleset];
  const question = JSON.stringify([version, body]);
  const earlier = new Map(kept()).get(question);
  if (earlier) return earlier;
  const answer = await askWorker();
  try {
    localStorage.setItem(KEY, JSON.stringify([...kept(), [question, answer]].slice(-MOST_KEPT)));
  } catch {
    // then it is asked again next time
  }
  return answer;
}

export async function preparedOr(askWorker, route, body) {
  if (route === "rules") return describedRules(body, askWorker);
  return ["rulesets", "tiles"].includes(route) ? (await built())[route] : askWorker();
}
