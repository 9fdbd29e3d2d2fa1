/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-scores.h"

/* FLITSR finds a basis: a few elements that together explain all the failing tests. It takes the
 * element with the best score by @formula, sets aside the failing tests that execute it, scores the
 * rest again, and repeats. Then it drops each element whose tests the later ones explain too. The
 * basis ranks above all other elements, which keep their scores.
 *
 * With @repeats it is FLITSR*, which sets each basis aside and finds the next, until none is left.
 */
FlScores *fl_flitsr_score (FlElements *elements, FlFormula *formula, gboolean repeats);

/* Fails unless @parts (element-type FlTechnique) is one formula. */
gboolean fl_flitsr_check_parts (GPtrArray *parts, GError **error);
