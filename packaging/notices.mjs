// Prints the licence notices of the fonts and libraries that go into the two binaries, as their licences ask.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const repository = fileURLToPath(new URL("..", import.meta.url));
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

const run = (program, ...words) => execFileSync(program, words, { cwd: repository, encoding: "utf8", maxBuffer: 2 ** 28 });

function crates() {
  const host = run("rustc", "--print", "host-tuple").trim();
  const { packages } = JSON.parse(run("cargo", "metadata", "--locked", "--format-version=1", `--filter-platform=${host}`));
  const binaries = ["--package=toolbooth", "--package=toolbooth-studio"];
  const tree = run("cargo", "tree", "--locked", ...binaries, "--edges=normal,no-proc-macro", "--prefix=none");
  const linked = new Set(tree.split("\n").map((line) => line.split(/\s/, 2).join(" ")));
  return packages
    .filter(({ source, name, version }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({ name, version, license, folder: dirname(manifest_path) }));
}

function modules() {
  const { packages } = JSON.parse(readFileSync(join(repository, "ui/package-lock.json"), "utf8"));
  return Object.entries(packages)
    .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional)
    .map(([path, { version, license }]) => {
      return { name: path.split("node_modules/").pop(), version, license, folder: join(repository, "ui", path) };
    })
    .filter(({ folder }) => existsSync(folder));
}

function notices({ folder }) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile() && NOTICE_FILE.test(file.name));
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  return texts.length > 0 ? texts : ["These are published without a licence file. Each is under the licence named."];
}

const owners = new Map();
for (const part of [...modules(), ...crates()]) {
  for (const text of notices(part)) {
    owners.set(text, [...(owners.get(text) ?? []), `${part.name} ${part.version} (${part.license})`]);
  }
}
console.log("Toolbooth contains these fonts and libraries, unchanged. Their sources are on npm and crates.io.");
for (const [text, names] of owners) {
  console.log(["", "=".repeat(80), ...names, "-".repeat(80), text].join("\n"));
}
