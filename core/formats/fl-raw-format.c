/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files of coverage tools that do not give each test's lines. They are recognised only so that an
 * error can say what to do. */

#include "formats/fl-input-format.h"

extern const FlInputFormat fl_coverage_py_format, fl_istanbul_format, fl_jacoco_format,
    fl_lcov_format;

static gboolean
is_clover (const char *root_element, const char *head)
{
  return g_str_equal (root_element, "coverage") && strstr (head, "<project") != NULL;
}

static gboolean
is_gcov (GBytes *head, const char *name)
{
  return fl_head_has (head, 0, "adcg") || fl_head_has (head, 0, "gcda");
}

static gboolean
is_jacoco (GBytes *head, const char *name)
{
  return fl_head_has (head, 0, "\1\300\300");
}

static gboolean
is_coverage_py (GBytes *head, const char *name)
{
  return fl_head_has (head, 0, "SQLite format 3") && strstr (name, "coverage") != NULL;
}

/* Istanbul's summary and Clover report, and V8's own coverage. */
static const FlInputFormat javascript = {
  FL_CONTENT_RAW,
  .detect_xml = is_clover,
  .pattern = FL_JSON_START
  "\\s*\"(total\"\\s*:\\s*\\{\\s*\"lines|result\"\\s*:\\s*\\[\\s*\\{\\s*\"scriptId)",
  .becomes = &fl_istanbul_format,
};
static const FlInputFormat gcov = { FL_CONTENT_RAW, .detect_binary = is_gcov,
                                    .becomes = &fl_lcov_format, .next = &javascript };
static const FlInputFormat jacoco = { FL_CONTENT_RAW, .detect_binary = is_jacoco,
                                      .becomes = &fl_jacoco_format, .next = &gcov };
static const FlInputFormat python = { FL_CONTENT_RAW, .detect_binary = is_coverage_py,
                                      .becomes = &fl_coverage_py_format, .next = &jacoco };
const FlInputFormat fl_raw_format = { FL_CONTENT_RAW, .names = { "gzoltar.ser", "gzoltar.exec" },
                                      .becomes = &fl_gzoltar_format, .next = &python };
