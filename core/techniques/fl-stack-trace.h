/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "spectrum/fl-spectrum.h"

/* A method of a spectrum that a stack trace names. */
typedef struct
{
  guint scope;
  guint depth; /* from 1 for the innermost, counting only the spectrum's methods and each once */
} FlTraceFrame;

/* Returns (element-type FlTraceFrame) the frames of every trace of Java, Python or JavaScript in
 * @text. The trace of a cause starts again at depth 1. A method is found by its name, since a
 * report is often of another release, and the line only chooses among namesakes. */
GArray *fl_stack_trace_find_frames (const char *text, FlSpectrum *spectrum);
