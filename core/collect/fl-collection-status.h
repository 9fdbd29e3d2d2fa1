/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "collect/fl-collect.h"
#include "tables/fl-table.h"

/* A row for each version that was asked for, with what the study has of it. The spectra are read on
 * @jobs threads. */
FlTable *fl_tabulate_collection (const FlCollectRequest *request, guint jobs);
