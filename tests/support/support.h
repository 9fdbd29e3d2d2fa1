/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "spectrum/fl-measurement.h"

/* Each test runs in an empty folder of its own, which is the current one. */
void test_init (int *argc, char ***argv);
void test_add (const char *path, GTestFunc func);

/* Returns @text, and frees it when the test ends. */
const char *keep (char *text);
#define text_printf(...) keep (g_strdup_printf (__VA_ARGS__))

void write_file (const char *path, const char *contents);
void write_bytes (const char *path, const void *data, gsize size);
const char *read_file (const char *path);

/* Every file under @folder with its checksum, to show that nothing changed. */
const char *fingerprint (const char *folder);

/* A path in the corpus. Without FAULTLINE_CORPUS it skips the test, and returns NULL. */
const char *corpus_path (const char *path);

/* Writes a GZoltar report. @elements are its lines without a header. Each line of @rows is
 * "NAME BITS SIGN", such as "T#a 0110 -". */
void write_spectrum (const char *folder, const char *elements, const char *rows);
FlMeasurement *make_measurement (const char *elements, const char *rows);

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *whole_ = (text);                                                                   \
    if (whole_ == NULL || strstr (whole_, (part)) == NULL)                                         \
      g_assertion_message_cmpstr (G_LOG_DOMAIN, __FILE__, __LINE__, G_STRFUNC, #text, whole_,      \
                                  "contains", (part));                                             \
  }                                                                                                \
  G_STMT_END

/* Checks that a call failed with a message that holds @part, and clears the error. */
#define assert_fails(error, part)                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    assert_contains ((error) != NULL ? (error)->message : NULL, part);                             \
    g_clear_error (&(error));                                                                      \
  }                                                                                                \
  G_STMT_END
