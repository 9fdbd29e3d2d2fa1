/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tables/fl-table.h"

/* Returns the translated heading that stands below the column's span. */
char *fl_column_dup_heading (const FlColumn *column);

/* Returns a translated heading that needs no span, for formats that have none. */
char *fl_column_dup_title (const FlColumn *column);
