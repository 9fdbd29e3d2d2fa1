/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "exhibits/fl-dataset.h"

/* Paragraphs that say how a dataset's numbers were reached: its bugs and their histories, how the
 * spectra were measured, how they were ranked, and what was left out. The dataset must have a
 * comparison. */
GStrv fl_dataset_describe_methods (const FlDataset *dataset);
