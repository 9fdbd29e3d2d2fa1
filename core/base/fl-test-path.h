#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether a file looks as if it belongs to the tests, in any language: by a folder such as test,
 * spec or __tests__, or by a name such as a.test.js, test_a.py or ATest.java. @path is from the top
 * of its project, since a folder above that could have any name. */
gboolean fl_path_is_test (const char *path);

G_END_DECLS
