// Bundles the pages' scripts and style sheets into static/dist, or into the folder that is named.
// The result is committed, so that running or installing Glovebox needs only Python.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const STATIC = fileURLToPath(new URL("../static", import.meta.url));
const OUT = resolve(process.argv[2] ?? join(STATIC, "dist"));
const GAME_FILES = ["board.js", "board.css", "create.js", "editor.js", "practice.js"];

const ENTRIES = [
  "table/main.js",
  "table/page.css",
  "coach/index.js",
  "site/home.js",
  "site/create.js",
  "site/dice/page.js",
  "club/home/main.js",
  "club/screen/main.js",
  "club/new-tournament.js",
  ...readdirSync(join(STATIC, "games"))
    .flatMap((game) => GAME_FILES.map((file) => `games/${game}/${file}`))
    .filter((path) => existsSync(join(STATIC, path))),
];
const KIT = readdirSync(join(STATIC, "kit")).filter((file) => file !== "types.js");
// Chromium then compiles the whole file on another thread as it arrives, and not each function on
// the page's own as it is first called.
const EAGER = "//# allFunctionsCalledOnLoad";

/** @type {Set<string>} */
const sources = new Set();

/**
 * @param {string} path of the result
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(path, options) {
  const { metafile } = await build({
    absWorkingDir: STATIC,
    outfile: join(OUT, path),
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["safari16.4", "chrome111", "firefox113"],
    metafile: true,
    ...options,
  });
  for (const source of Object.keys(metafile?.inputs ?? {})) sources.add(source);
}

/**
 * The kit keeps state, such as the tempo, so the page and its board must share one copy.
 * @param {string} entry
 * @returns {import("esbuild").Plugin}
 */
function sharedKit(entry) {
  const kit = { path: relative(dirname(entry), "kit/all.js"), external: true };
  return {
    name: "shared-kit",
    setup: (builder) => builder.onResolve({ filter: /\/kit\/[\w-]+\.js$/ }, () => kit),
  };
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(join(OUT, "kit"), { recursive: true });

const contents = KIT.map((file) => `export * from "./kit/${file}";`).join("\n");
const banner = { js: `${EAGER}\n// Includes @fluent/bundle, (c) Mozilla and others, Apache-2.0.` };
await bundle("kit/all.js", { stdin: { contents, resolveDir: STATIC }, banner });
// For scripts that are not bundled, such as an installed game's board.
for (const file of KIT) writeFileSync(join(OUT, "kit", file), 'export * from "./all.js";\n');

for (const entry of ENTRIES) {
  const isForPlay = /^table\/main\.js$|\/board\.js$/.test(entry);
  const hint = isForPlay ? { banner: { js: EAGER } } : {};
  await bundle(entry, { entryPoints: [entry], plugins: [sharedKit(entry)], ...hint });
}

sources.delete("<stdin>");
const digests = [...sources].sort().map((path) => {
  const digest = createHash("sha256").update(readFileSync(join(STATIC, path)));
  return [path, digest.digest("hex").slice(0, 16)];
});
writeFileSync(
  join(OUT, "sources.json"),
  `${JSON.stringify(Object.fromEntries(digests), null, 1)}\n`,
);
