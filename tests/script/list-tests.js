// SPDX-License-Identifier: GPL-3.0-or-later

// Reads paths from standard input, and prints the tests that TypeScript's parser finds in each.

"use strict";

const fs = require("fs");
const ts = require("typescript");

const HOLE = "${…}";
const SWITCHES = "(\\.(only|skip|todo|concurrent))*$";
const TEST = new RegExp("^(x?it|x?test|x?specify|fit)" + SWITCHES);
const SUITE = new RegExp("^([xf]?describe|x?context|suite)" + SWITCHES);

function title(node) {
  if (ts.isStringLiteralLike(node)) {
    return node.text;
  }
  if (ts.isTemplateExpression(node)) {
    return node.head.text + node.templateSpans.map((span) => HOLE + span.literal.text).join("");
  }
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken) {
    return title(node.left) + title(node.right);
  }
  return HOLE;
}

// A test goes on with what is called on it, as in "it(…).timeout(5)".
function end(call) {
  const isChained = ts.isPropertyAccessExpression(call.parent)
    && ts.isCallExpression(call.parent.parent) && call.parent.parent.expression === call.parent;

  return isChained ? end(call.parent.parent) : call.end;
}

function show(path, file, node, titles) {
  const isCall = ts.isCallExpression(node) && node.arguments.length > 0
    && (node.arguments.length > 1 || title(node.arguments[0]) !== HOLE);
  const callee = isCall ? node.expression.getText() : "";
  const line = (place) => file.getLineAndCharacterOfPosition(place).line + 1;

  if (TEST.test(callee) || SUITE.test(callee)) {
    titles = [...titles, title(node.arguments[0]).replace(/(\$\{…\})+/g, () => HOLE)];
  }
  if (TEST.test(callee)) {
    const whole = titles.join(" ").replace(/[ \t\n\r\f]+/g, " ").replace(/^ | $/g, "");

    console.log("%s %d-%d %s", path, line(node.getStart()), line(end(node)), whole);
  } else {
    ts.forEachChild(node, (child) => show(path, file, child, titles));
  }
}

for (const path of fs.readFileSync(0, "utf8").split("\n").filter(Boolean)) {
  const text = fs.readFileSync(path, "utf8");
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);

  if (file.parseDiagnostics.length > 0) {
    console.log("%s refused", path);
  } else {
    show(path, file, file, []);
  }
}
