// SPDX-License-Identifier: GPL-3.0-or-later

'use strict';

/**
 * A bit for each counter that is not 0, in Base64.
 * @param {Float64Array} counts
 */
function encode(counts) {
  const bytes = Buffer.alloc(Math.ceil(counts.length / 8));

  for (let i = 0; i < counts.length; i++) {
    if (counts[i] !== 0) {
      bytes[i >> 3] |= 1 << (i & 7);
    }
  }
  return bytes.toString('base64');
}

/**
 * Raises each counter that has a bit in `hits`.
 * @param {Float64Array} counts
 * @param {string} hits
 */
function addTo(counts, hits) {
  Buffer.from(hits, 'base64').forEach((byte, at) => {
    for (let bit = 0; byte >> bit !== 0; bit++) {
      counts[at * 8 + bit] += (byte >> bit) & 1;
    }
  });
}

/**
 * @param {string} one
 * @param {string} other
 */
function unite(one, other) {
  const [short, long] = [one, other]
    .map((hits) => Buffer.from(hits, 'base64'))
    .sort((a, b) => a.length - b.length);

  short.forEach((byte, at) => (long[at] |= byte));
  return long.toString('base64');
}

/** @param {string} hits */
function hasAny(hits) {
  return Buffer.from(hits, 'base64').some((byte) => byte !== 0);
}

module.exports = { addTo, encode, hasAny, unite };
