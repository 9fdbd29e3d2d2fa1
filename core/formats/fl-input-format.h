/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-bundle.h"
#include "coverage/fl-coverage.h"
#include "coverage/fl-outcomes.h"
#include "spectrum/fl-measurement.h"

/* What a file holds. */
typedef enum
{
  FL_CONTENT_ARCHIVE,
  FL_CONTENT_SPECTRUM, /* coverage with outcomes, or the file of a spectrum that leads to its others
                        */
  FL_CONTENT_PART,     /* one of those others */
  FL_CONTENT_COVERAGE, /* without outcomes */
  FL_CONTENT_OUTCOMES, /* without coverage */
  FL_CONTENT_RAW,      /* coverage that its tool must first turn into a report */
} FlContent;

/* A format that Faultline reads or recognises. The format NAME is the constant fl_NAME_format in
 * the file fl-NAME-format.c, and a line in meson.build. Only @content, one way to recognise it and
 * the reader for that content are needed. */
typedef struct _FlInputFormat FlInputFormat;

struct _FlInputFormat
{
  FlContent content;

  /* The ways to recognise a file, in the order in which they are tried. @head is its start. */
  const char *names[3]; /* globs in lower case; a damaged file of such a name is reported as one */
  gboolean (*detect_binary) (GBytes *head, const char *name);
  gboolean (*detect_xml) (const char *root_element, const char *head);
  const char *pattern;   /* a regular expression for other text, multiline and caseless */
  int priority;          /* where several formats' patterns match, the highest wins */
  const char *extension; /* without its dot; it is not part of the name of a report's test */

  /* For a spectrum or a part. The bundle of @entry has @folder_depth levels of its folder, or is 0
   * for a file that is complete in itself. */
  FlMeasurement *(*read_spectrum) (FlEntry *entry, const FlProgress *progress, GError **error);
  guint folder_depth;

  /* For coverage. Adds one report to @coverage. What the report gives to no named test goes to the
   * run called @name. */
  gboolean (*read_coverage) (FlEntry *entry,
                             const char *name,
                             FlCoverage *coverage,
                             GError **error);

  /* One report names the tests of each line. It has no counts, and omits tests that executed
   * nothing. */
  gboolean has_contexts;

  /* Optional. Adds to @coverage once its runs are paired with @rows (element-type FlCoverageRow).
   */
  void (*complete_coverage) (FlCoverage *coverage,
                             GArray *rows,
                             FlEntry *report,
                             const FlProgress *progress);

  /* Optional sentences, marked with N_(), on how the tool measures each test apart and how it gives
   * the tests' outcomes. Each ends with commands on lines of their own. */
  const char *coverage_advice;
  const char *outcomes_advice;

  /* For raw coverage: the format that it has to become, whose advice applies. */
  const FlInputFormat *becomes;

  /* For outcomes. Adds the tests of @entry, which must outlive @outcomes. */
  gboolean (*read_outcomes) (FlEntry *entry,
                             FlOutcomes *outcomes,
                             const FlProgress *progress,
                             GError **error);

  /* Another format that the same source file defines, or NULL. */
  const FlInputFormat *next;
};

/* The start of a pattern for a JSON object. */
#define FL_JSON_START "\\A\\s*\\{"

/* Whether @head has the bytes of @mark at @offset. */
static inline gboolean
fl_head_has (GBytes *head, gsize offset, const char *mark)
{
  return g_bytes_get_size (head) >= offset + strlen (mark)
         && memcmp ((const char *) g_bytes_get_data (head, NULL) + offset, mark, strlen (mark))
                == 0;
}

extern const FlInputFormat *const fl_formats[];

/* Those that other code names. */
extern const FlInputFormat fl_bugsjs_format, fl_gzoltar_format, fl_junit_format, fl_mocha_format;
