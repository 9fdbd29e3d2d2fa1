# SPDX-License-Identifier: GPL-3.0-or-later
"""What a careful researcher would write: rank_with_numpy.py FOLDER.

It prints the ten most suspicious lines of a GZoltar report under Ochiai, as FILE,LINE,SCORE. The
matrix is mapped and summed in blocks that fit the processor's cache, and no cell is parsed.
Unlike Faultline it checks nothing, and takes each row to be of one width.
"""

import pathlib
import sys

import numpy as np

BLOCK_ROWS = 32


def main(folder: pathlib.Path) -> None:
    names = (folder / 'spectra.csv').read_text().splitlines()[1:]
    places = [name.split('#')[0].replace('.', '/').replace('$', '/') + '.java,'
              + name.rsplit(':', 1)[1] for name in names]
    lines, first, owner = np.unique(places, return_index=True, return_inverse=True)
    repeats = np.flatnonzero(first[owner] != np.arange(len(names)))

    text = np.memmap(folder / 'matrix.txt', np.uint8, 'r').reshape(-1, 2 * len(names) + 2)
    failed = text[:, -2] == ord('-')
    executed = np.zeros(len(names), np.int64)
    by_failing = np.zeros(len(names), np.int64)

    for start in range(0, len(text), BLOCK_ROWS):
        # A cell and its space are one little-endian word, whose lowest bit is the cell's.
        block = text[start:start + BLOCK_ROWS].view('<u2')[:, :-1] & 1
        for column in repeats:
            block[:, first[owner[column]]] |= block[:, column]
        executed += block.sum(axis=0, dtype=np.uint16)
        by_failing += block[failed[start:start + BLOCK_ROWS]].sum(axis=0, dtype=np.uint16)

    scores = by_failing[first] / np.sqrt(np.maximum(failed.sum() * executed[first], 1))
    for line in np.argsort(-scores, kind='stable')[:10]:
        print(f'{lines[line]},{scores[line]:.12f}')


main(pathlib.Path(sys.argv[1]))
