/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "exhibits/fl-exhibit-kind.h"

/* Checks the request, loads the data, checks that, and makes the exhibit. Clear the result with
 * fl_exhibit_clear(). It has neither a figure nor a table after a failure, except that a table of
 * FL_SOURCE_GIT is returned, with the error, for the bugs that could be read. */
FlExhibit fl_exhibit_make (const FlExhibitKind *kind,
                           const FlExhibitRequest *request,
                           GError **error);

/* The same for data that is loaded already, so that a report loads it only once. */
FlExhibit fl_exhibit_make_from (const FlExhibitKind *kind,
                                const FlDataset *dataset,
                                GError **error);
