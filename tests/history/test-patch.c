/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "git/fl-diff.h"
#include "git/fl-patch.h"
#include "programs.h"

#define HEADER "--- a/src/f\n+++ b/src/f\n"

/* Returns what @path holds after the patch, "(none)", or the error. */
static const char *
patched (const char *contents, const char *text, const char *path)
{
  const char *id = commit ("2020-01-01", "a", "src/f", contents, NULL);
  g_autoptr (FlRepository) repository = fl_repository_open ("repo", NULL);
  g_autoptr (FlSnapshot) snapshot = fl_snapshot_new (repository, id, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (FlPatch) patch = fl_patch_parse (bytes, "p", &error);
  g_autoptr (GBytes) result = NULL;

  if (patch == NULL || !fl_patch_apply (patch, snapshot, &error))
    return keep (g_strdup (error->message));

  result = fl_snapshot_read (snapshot, path, NULL);

  return result != NULL
             ? keep (g_strndup (g_bytes_get_data (result, NULL), g_bytes_get_size (result)))
             : "(none)";
}

static void
test_hunks (void)
{
  g_assert_cmpstr (patched ("a\nb\nc\nd\n",
                            HEADER "@@ -1,2 +1,3 @@\n a\n+x\n b\n@@ -4 +5 @@\n-d\n+y\n", "src/f"),
                   ==, "a\nx\nb\nc\ny\n");
  g_assert_cmpstr (patched ("a\nb\n", HEADER "@@ -1,0 +2 @@\n+x\n", "src/f"), ==, "a\nx\nb\n");
  g_assert_cmpstr (
      patched ("a\nb",
               HEADER
               "@@ -2 +2 @@\n-b\n\\ No newline at end of file\n+c\n\\ No newline at end of file\n",
               "src/f"),
      ==, "a\nc");
}

static void
test_tolerance (void)
{
  g_assert_cmpstr (patched ("a\n", "--- a/f\n+++ b/f\n@@ -1 +1 @@\n-a\n+b\n", "src/f"), ==, "b\n");
  g_assert_cmpstr (patched ("new\nnew\na\nb\n", HEADER "@@ -1,2 +1 @@\n a\n-b\n", "src/f"), ==,
                   "new\nnew\na\n");
  g_assert_cmpstr (patched ("a\r\n\r\nb\r\n", HEADER "@@ -1,3 +1,2 @@\n a\n\n-b\n", "src/f"), ==,
                   "a\r\n\r\n");
  g_assert_cmpstr (patched ("a\n",
                            "Index: src/f\n====\n--- src/f\t(revision 2)\n+++ src/f\t(revision "
                            "1)\n@@ -1 +1 @@\n-a\n+b\n",
                            "src/f"),
                   ==, "b\n");
  g_assert_cmpstr (
      patched ("a\n", "--- /tmp/old/src/f\n+++ /tmp/new/src/f\n@@ -1 +1 @@\n-a\n+b\n", "src/f"), ==,
      "b\n");
}

static void
test_whole_files (void)
{
  g_assert_cmpstr (patched ("a\n", "--- a/src/f\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n", "src/f"), ==,
                   "(none)");
  g_assert_cmpstr (patched ("a\n", "--- /dev/null\n+++ b/src/g\n@@ -0,0 +1 @@\n+g\n", "src/g"), ==,
                   "g\n");
}

static void
test_errors (void)
{
  assert_contains (patched ("a\n", HEADER "@@ -1 +1 @@\n-z\n+b\n", "src/f"),
                   "p:3: this hunk does not match");
  assert_contains (patched ("a\n", HEADER "@@ -1,2 +1,2 @@\n a\n", "src/f"),
                   "p:4: the patch ends within a hunk");
  assert_contains (patched ("a\n", "--- a/g\n+++ b/g\n@@ -1 +1 @@\n-a\n+b\n", "src/f"),
                   "p:1: the commit has no file a/g");
  assert_contains (patched ("a\n", "hello\n", "src/f"), "not a unified diff");
}

static void
test_alignment (void)
{
  g_autoptr (GArray) rows = fl_diff_align ("a\nb\nc\nd", "x\na\ny\nz\nc\n");
  const FlDiffRow expected[] = { { 0, 1, TRUE }, { 1, 2, FALSE }, { 2, 3, TRUE },
                                 { 0, 4, TRUE }, { 3, 5, FALSE }, { 4, 0, TRUE } };

  g_assert_cmpmem (rows->data, rows->len * sizeof (FlDiffRow), expected, sizeof expected);
  g_assert_cmpstr (keep (fl_diff_unify ("a\nb\nc\nd\ne\nf\ng", "a\nb\nc\nx\ny\nf\ng", 1)), ==,
                   "⋯\n c\n-d\n-e\n+x\n+y\n f\n⋯\n");
  g_assert_cmpstr (keep (fl_diff_unify ("a\nb", "a\nb", 0)), ==, " a\n b\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/patch/applies-hunks", test_hunks);
  test_add ("/patch/tolerates-offsets-line-endings-and-other-tools", test_tolerance);
  test_add ("/patch/adds-and-removes-files", test_whole_files);
  test_add ("/patch/errors-name-the-line", test_errors);
  test_add ("/diff/sets-two-texts-side-by-side", test_alignment);

  return g_test_run ();
}
