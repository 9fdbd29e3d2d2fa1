// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

// Istanbul numbers the functions that have no name of their own, each of its versions differently.
// These are the names that a reader would use.

/** @typedef {import('./types').SyntaxNode} SyntaxNode */

/** @param {SyntaxNode | undefined} node */
function spell(node) {
  const last = node && node.type === 'MemberExpression' && !node.computed ? node.property : node;

  return last && (last.name || (typeof last.value === 'string' ? last.value : undefined));
}

/**
 * Its own name, or else that of the method, property or variable that it is.
 * @param {SyntaxNode} node
 * @param {SyntaxNode} parent
 */
function findName(node, parent) {
  const holder = node.key ? node : parent;
  const isHeld = holder === node || [holder.value, holder.init, holder.right].includes(node);
  const target = holder.type === 'AssignmentExpression' ? holder.left : holder.id || holder.key;

  return spell(node.id) || (isHeld && !holder.computed && spell(target)) || '(anonymous)';
}

/** @param {import('./types').Range} body */
function getKey({ start }) {
  return `${start.line}:${start.column}`;
}

/**
 * Returns a function that names a function of `program`, given where its body is.
 * @param {import('./types').SyntaxPath} program
 */
function learn(program) {
  /** @type {Map<string, string>} */
  const names = new Map();

  program.traverse({
    Function({ node, parent }) {
      if (node.body) {
        names.set(getKey(node.body.loc), findName(node, parent));
      }
    },
  });
  return (/** @type {import('./types').Range} */ body) => names.get(getKey(body)) || '(anonymous)';
}

module.exports = { learn };
